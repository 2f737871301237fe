package puzzle

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
)

// placeJigsaw is the backdrop of a page.
func placeJigsaw(c term.Canvas) {
	const rows = 10
	c.Backdrop(felt)
	square := c.Look().Square(term.Box{W: 10 * rows, H: rows})
	for square.Y = 0; square.Y < float32(c.H); square.Y += square.H {
		for square.X = 0; square.X < float32(c.W); square.X += square.W {
			c.Place(term.Sprite{Picture: seams, Box: square, Behind: true})
		}
	}
}

var felt = term.NewPicture(vector.Bands([]term.Color{tui.Night}, 0, vector.Side))

// seams are the edges of four pieces of a jigsaw, and join those of the squares beside them.
var seams = term.NewPicture(drawSeams())

func drawSeams() vector.Drawing {
	seam := vector.Stroke(vector.MustPath("M25 25 L45 25 C50 25 38 13 50 13 C62 13 50 25 55 25 L75 25 95 25 "+
		"C100 25 88 37 100 37 M0 37 C12 37 0 25 5 25 L25 25"), 0.8, vector.Solid(0xffffff0e))
	return vector.Layers(seam, seam.Turned(180), seam.Turned(90), seam.Turned(270))
}

func jigsawPiece(light, dark vector.Color) vector.Drawing {
	piece := vector.MustPath("M10 30 L33 30 C40 30 22 8 42 8 C62 8 44 30 51 30 L72 30 72 51 C72 58 94 40 94 60 " +
		"C94 80 72 62 72 69 L72 92 51 92 C44 92 60 72 42 72 C24 72 40 92 33 92 L10 92 10 69 " +
		"C10 62 30 78 30 60 C30 42 10 58 10 51 Z")
	return vector.Layers(
		vector.Outlined(piece, vector.Down(light, dark, 8, 92), 3, vector.Solid(0x1c1830ff)),
		vector.Stroke(vector.MustPath("M16 44 L16 36 28 36 M37 17 Q39 13 44 14"), 3, vector.Solid(0xffffffb0)),
	)
}
