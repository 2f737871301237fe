package stack

import (
	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// The pictures that are no tile. Each is a [term.Picture].
type (
	// gardenPicture is for a box that is so many times as wide as it is high.
	gardenPicture struct{ aspect float64 }
	// propIcon is a path in SVG's notation, as a line of one colour.
	propIcon struct {
		path  string
		color term.Color
	}
)

func (g gardenPicture) Drawing() vector.Drawing {
	grove := bamboo().Stretched(1/g.aspect, 1)
	return vector.Layers(vector.Bands(sky, 0, 66), hills().Stretched(1, 0.6).Moved(0, 40), grove, grove.Mirrored())
}

func hills() vector.Drawing {
	far := vector.MustPath("M0 34 C8 30 12 4 20 6 C28 8 32 36 42 34 C52 32 56 14 64 16 C70 18 72 30 78 26 " +
		"C86 16 90 2 100 12 L100 100 0 100 Z")
	near := vector.MustPath("M0 50 C14 40 24 44 36 56 C50 68 62 46 76 46 C86 46 94 54 100 56 L100 100 0 100 Z")
	return vector.Layers(
		vector.Fill(far, vector.Down(0x1d2733ff, 0x141b24ff, 0, 60)),
		vector.Fill(near, vector.Down(0x162b29ff, 0x10191bff, 45, 100)),
	)
}

func bamboo() (drawing vector.Drawing) {
	const segment = 17
	leaves := vector.MustPath("M0 0 Q5 -5 12 -4 Q6 0 0 0 Z M0 0 Q6 0 10 4 Q4 4 0 0 Z")
	for i, color := range [...]vector.Color{0x142e24ff, 0x1b4230ff} {
		x, paint := 7-5*float64(i), vector.Solid(color)
		for n := range 6 {
			y := float64(24 - 17*i + segment*n - 5*i)
			drawing = vector.Layers(drawing, vector.Fill(vector.Rect(x, y, 2.2, segment-0.5, 0.8), paint))
			if (n+i)%2 == 0 || n == 0 {
				drawing = vector.Layers(drawing, vector.Fill(leaves, paint).Moved(x+1, y))
			}
		}
	}
	return drawing
}

func (i propIcon) Drawing() vector.Drawing {
	return vector.Stroke(vector.MustPath(i.path), 10, vector.Solid(vector.Opaque(i.color)))
}

// threeTiles is a picture of one tile on two others.
func threeTiles(left, right, top int) term.Picture {
	tile := func(kind int) vector.Drawing { return tiles.Picture(kind, term.Look{}).Drawing().Scaled(0.5) }
	return term.NewPicture(vector.Layers(
		tile(left).Turned(-14).Moved(-19, -16),
		tile(right).Turned(12).Moved(19, -14),
		tile(top).Scaled(1.1).Moved(0, 19),
	))
}
