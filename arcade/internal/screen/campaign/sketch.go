package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// The strokes that all of this package's images are made of.

const (
	outlineColor term.Color = 0x1b1424
	ivory        term.Color = 0xfff6e0
	brass        term.Color = 0xffcf3f
)

func solid(color term.Color) vector.Paint { return vector.Solid(vector.Opaque(color)) }

// lit is a colour under a light from above.
func lit(color term.Color) vector.Paint {
	return vector.Down(vector.Opaque(color.Mix(term.White, 22)), vector.Opaque(color.Mix(term.Black, 22)), 5, 95)
}

// body is a lit shape with a dark edge.
func body(outline vector.Path, color term.Color) vector.Drawing {
	return vector.Outlined(outline, lit(color), 1.8, solid(color.Mix(outlineColor, 75)))
}

func shape(path string, color term.Color) vector.Drawing { return body(vector.MustPath(path), color) }

func oval(x, y, across, down float64, color term.Color) vector.Drawing {
	return body(vector.Ellipse(x, y, across, down), color)
}

func slab(x, y, w, h, radius float64, color term.Color) vector.Drawing {
	return body(vector.Rect(x, y, w, h, radius), color)
}

// limb is a thick line with a dark edge.
func limb(path string, width float64, color term.Color) vector.Drawing {
	edge := line(path, width+3.6, color.Mix(outlineColor, 75))
	return vector.Layers(edge, vector.Stroke(vector.MustPath(path), width, lit(color)))
}

// patch, dot and line are flat, and have no edge.
func patch(path string, color term.Color) vector.Drawing {
	return vector.Fill(vector.MustPath(path), solid(color))
}

func dot(x, y, radius float64, color term.Color) vector.Drawing {
	return vector.Fill(vector.Circle(x, y, radius), solid(color))
}

func line(path string, width float64, color term.Color) vector.Drawing {
	return vector.Stroke(vector.MustPath(path), width, solid(color))
}

// halo fades from the middle of the box to its edge.
func halo(color term.Color) vector.Drawing {
	glow := vector.Opaque(color)
	return vector.Fill(vector.Circle(50, 50, 50), vector.Radial(glow, glow.Alpha(0), vector.Center, 50))
}

// paired draws the parts on the left, and again on the right.
func paired(parts ...vector.Drawing) vector.Drawing {
	left := vector.Layers(parts...)
	return vector.Layers(left, left.Mirrored())
}

// spun repeats a part round the middle of the box.
func spun(n int, part vector.Drawing) (drawing vector.Drawing) {
	for i := range n {
		drawing = vector.Layers(drawing, part.Turned(360*float64(i)/float64(n)))
	}
	return drawing
}

// placeSquare shows a picture as large as fits in the middle of c.
func placeSquare(c term.Canvas, picture term.Picture, layer uint8) {
	c.EraseText()
	c.Place(term.Sprite{Picture: picture, Box: c.Look().Square(c.Area().Box()), Layer: layer})
}

// The layers of this package's sprites, where they overlap.
const (
	pathLayer uint8 = iota
	figureLayer
	badgeLayer
)
