package gems

import (
	"cmp"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// The sets of gems: the usual one, and the elements of a battle.
var (
	Jewels   = art.Jewels
	Elements = art.Elements
)

// The colours that the board's own marks share.
const (
	ink              = art.Ink
	gold  term.Color = 0xffd700
	fire  term.Color = 0xff5f00
	coal  term.Color = 0xd70000
	glare term.Color = 0xffffd7
)

// Theme is the look of a board. The zero value is the usual one.
type Theme struct {
	// Tint colours the frame.
	Tint term.Color
	// Set is [Jewels] if nil.
	Set *art.Set
	// skin overrides the player's own.
	skin *Skin
}

func (t Theme) skinFor(look term.Look) *Skin {
	if t.skin != nil {
		return t.skin
	}
	return skinNamed(look.Theme)
}

func (t Theme) set() *art.Set { return cmp.Or(t.Set, Jewels) }

func (t Theme) atlas(size Size, look term.Look) *art.Atlas {
	return t.set().Atlas(art.Size(size), t.skinFor(look).sheen, look)
}

// Name returns what players call gems of a colour, such as "hearts". It names
// the shape, which is the same in every palette.
func (t Theme) Name(colour match3.Colour) words.Text { return t.set().Name(colour) }

// Count returns so many gems of a colour, as in "3 hearts".
func (t Theme) Count(colour match3.Colour, n int) words.Text { return t.set().Count(colour, n) }

// Color returns the colour that gems of a colour have in a look.
func (t Theme) Color(look term.Look, colour match3.Colour) term.Color {
	return t.atlas(Tiny, look).Tone(match3.Cell{Colour: colour}).Base
}

// Icon draws one cell's piece by itself, just as a board would.
func (t Theme) Icon(c term.Canvas, x, y int, size Size, cell match3.Cell) {
	w, h := size.Piece()
	if c.Look().Images() {
		t.Image(c.Sub(term.Rect{X: x, Y: y, W: w, H: h}), cell)
		return
	}
	t.atlas(size, c.Look()).Draw(&c, x, y, cell)
	narrow(c.Sub(term.Rect{X: x, Y: y, W: w, H: h}.Inset(-metricsOf[size].gutter, 0)))
}

// Picture returns the image of a cell's piece, or nil if it has none.
func (t Theme) Picture(look term.Look, cell match3.Cell) term.Picture {
	return t.atlas(Large, look).Picture(cell)
}

// Image is [Theme.Icon] for a screen that shows images, at the largest size that fits c.
func (t Theme) Image(c term.Canvas, cell match3.Cell) {
	if picture := t.Picture(c.Look(), cell); picture != nil {
		c.EraseText()
		c.Place(term.Sprite{Picture: picture, Box: c.Look().Square(c.Area().Box()), Layer: pieceLayer})
	}
}

// Heap is [Theme.Image] for gems of any colour.
func (t Theme) Heap(c term.Canvas) {
	c.EraseText()
	whole := c.Look().Square(c.Area().Box())
	for i, offset := range [...][2]float32{{0, -0.2}, {-0.2, 0.2}, {0.2, 0.2}} {
		picture := t.Picture(c.Look(), match3.Cell{Kind: match3.Gem, Colour: match3.Red + match3.Colour(i)})
		box := whole.Scaled(0.6).Moved(offset[0]*whole.W, offset[1]*whole.H)
		c.Place(term.Sprite{Picture: picture, Box: box, Layer: pieceLayer})
	}
}

// Emblem draws the [EmblemOf] a kind of piece.
func (t Theme) Emblem(c term.Canvas, x, y int, size Size, kind match3.Kind) {
	t.Icon(c, x, y, size, EmblemOf(kind))
}

// EmblemOf returns the cell that stands for a kind of piece, as in a goal. A floor has no gem on it.
func EmblemOf(kind match3.Kind) match3.Cell {
	if art.Of(kind).IsFloor() {
		return match3.Cell{Kind: kind}
	}
	return sampleOf(kind)
}
