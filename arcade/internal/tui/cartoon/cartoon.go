// Package cartoon is the house style of drawn characters and props: soft light from
// above, and a dark line round every form. It knows no game.
package cartoon

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// The colours that all characters share.
const (
	Outline term.Color = 0x14142b
	Blush   term.Color = 0xff87af
)

// Flat is the paint of one colour.
func Flat(c term.Color) vector.Paint { return vector.Solid(vector.Opaque(c)) }

// Sheer is [Flat] with an opacity, as a percentage.
func Sheer(c term.Color, percent int) vector.Paint {
	return vector.Solid(vector.Opaque(c).Alpha(percent))
}

// Lit is a colour under a light from above.
func Lit(c term.Color) vector.Paint {
	return vector.Down(vector.Opaque(c.Mix(term.White, 30)), vector.Opaque(c.Mix(Outline, 22)), 15, 95)
}

// Form is a lit shape with an outline.
func Form(path vector.Path, c term.Color) vector.Drawing {
	return vector.Outlined(path, Lit(c), 3, Flat(Outline))
}

// Shape is [Form] for a path in the notation of [vector.MustPath].
func Shape(path string, c term.Color) vector.Drawing { return Form(vector.MustPath(path), c) }

// Patch fills a path with one colour, and has no outline.
func Patch(path vector.Path, c term.Color) vector.Drawing { return vector.Fill(path, Flat(c)) }

// Line strokes a path in the notation of [vector.MustPath].
func Line(path string, width float64, c term.Color) vector.Drawing {
	return vector.Stroke(vector.MustPath(path), width, Flat(c))
}

// Both is a drawing with its mirror image.
func Both(d vector.Drawing) vector.Drawing { return vector.Layers(d, d.Mirrored()) }

// Eye is dark and shiny, and about twice size high.
func Eye(x, y, size float64) vector.Drawing {
	return vector.Layers(
		Patch(vector.Ellipse(x, y, 0.8*size, size), Outline),
		Patch(vector.Circle(x+size/5, y-0.4*size, size/3), term.White),
	)
}

// Cheeks is a blush at x, y and its mirror image.
func Cheeks(x, y float64) vector.Drawing {
	return Both(vector.Fill(vector.Ellipse(x, y, 6, 4), Sheer(Blush, 70)))
}
