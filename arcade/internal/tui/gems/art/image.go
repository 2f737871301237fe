package art

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/engine/match3"
)

// picture is one piece or floor of an atlas, for a screen that shows images.
type picture struct {
	atlas *Atlas
	cell  match3.Cell
}

// Picture returns a cell's piece with its chain, or nil if it has none. Given a floor
// or a chain as the kind, it returns that alone.
func (a *Atlas) Picture(cell match3.Cell) term.Picture {
	switch {
	case cell.Kind == match3.Empty, cell.Kind == match3.Hole:
		return nil
	case cell.Plain():
		return a.images[cell.Colour]
	}
	return picture{a, match3.Cell{
		Kind: cell.Kind, Colour: cell.Colour, Layers: cell.Layers, Gives: cell.Gives, Chained: cell.Chained,
	}}
}

// HolePicture stands for a hole in the help.
func (a *Atlas) HolePicture() term.Picture { return picture{a, match3.Cell{Kind: match3.Hole}} }

// FloorPicture returns all that lies under a cell's piece, or nil for a bare tile.
func (a *Atlas) FloorPicture(cell match3.Cell) term.Picture {
	if floor := floorOf(cell); floor != (match3.Cell{}) {
		return picture{a, floor}
	}
	return nil
}

func (p picture) Drawing() (drawing vector.Drawing) {
	for _, piece := range pieces {
		if p.cell.Kind != piece.Kind && piece.IsFloor() && p.cell.Has(piece.Kind) {
			drawing = vector.Layers(drawing, piece.image(p.atlas.subject(p.cell)))
		}
	}
	if piece := Of(p.cell.Kind); piece != nil {
		s := p.atlas.subject(p.cell)
		if p.cell.Gives != match3.Empty {
			s.giftImage = picture{p.atlas, p.cell.Gives.Sample()}.Drawing()
		}
		drawing = piece.image(s)
	}
	if p.cell.Chained {
		drawing = vector.Layers(drawing, chainImage(subject{}))
	}
	return drawing
}

// The colours that images share.
const (
	white  vector.Color = 0xffffffff
	black  vector.Color = 0x000000ff
	night  vector.Color = 0x17121fff
	golden vector.Color = 0xffd24aff
)

func solid(c term.Color) vector.Paint { return vector.Solid(vector.Opaque(c)) }

// lit is a tone under the light, from the top of the box to its foot.
func (t Tone) lit() vector.Paint {
	return vector.Down(vector.Opaque(t.Light), vector.Opaque(t.Dark), 5, 95)
}

func (t Tone) rim() vector.Paint { return solid(t.Dark.Mix(term.Black, 60)) }

// body is a shape in a tone, with its rim and its shadow.
func (t Tone) body(outline vector.Path) vector.Drawing {
	return vector.Layers(shadow(outline), vector.Outlined(outline, t.lit(), 2, t.rim()))
}

func shadow(outline vector.Path) vector.Drawing {
	return vector.Fill(outline, vector.Solid(black.Alpha(40))).Moved(1.5, 5)
}

// gloss is the light on the upper left of something smooth.
func gloss(outline vector.Path) vector.Drawing {
	shine := vector.Fill(vector.Ellipse(34, 12, 48, 34), vector.Down(white.Alpha(45), white.Alpha(6), 8, 46))
	return shine.Within(outline)
}

// Glint returns a spark of light with four points, round x, y.
func Glint(x, y, radius float64) vector.Drawing {
	spark := vector.Fill(vector.Polygon(vector.Ring(8, radius, radius/4.5)...), vector.Solid(white))
	return spark.Moved(x-vector.Center.X, y-vector.Center.Y)
}

// line strokes a path in one colour.
func line(path string, width float64, color vector.Color) vector.Drawing {
	return vector.Stroke(vector.MustPath(path), width, vector.Solid(color))
}

// rimmed is a [line] with a dark edge, which shows on any piece.
func rimmed(path string, width float64, color vector.Color) vector.Drawing {
	return vector.Layers(line(path, width+4, night), line(path, width, color))
}

// counter is a number on a disc at the lower right.
func counter(n uint8, disc vector.Color) vector.Drawing {
	text := strconv.Itoa(int(n))
	figures := vector.Figures(text, vector.Solid(white), disc).Scaled(0.44 - 0.07*float64(len(text)))
	plate := vector.Outlined(vector.Circle(50, 50, 21), vector.Solid(disc), 2, vector.Solid(white.Alpha(85)))
	return vector.Layers(plate, figures).Moved(26, 26)
}
