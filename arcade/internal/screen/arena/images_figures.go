package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/cartoon"
)

const beak term.Color = 0xff9f1c

// animal is the outline of a figure, and where its left eye goes.
type animal struct {
	body func(term.Color) vector.Drawing
	eye  vector.Point
}

var animals = [pieces]animal{
	cat:     {catDrawing, vector.Point{X: 35, Y: 47}},
	frog:    {frogDrawing, vector.Point{X: 30, Y: 28}},
	chick:   {chickDrawing, vector.Point{X: 36, Y: 44}},
	octopus: {octopusDrawing, vector.Point{X: 36, Y: 43}},
}

func (c costume) drawing(colors *palette) vector.Drawing {
	a := animals[c.kind]
	body := a.body(colors[c.body])
	if c.pose == sinking {
		shut := cartoon.Line("M-6 -6 L6 6 M6 -6 L-6 6", 4.5, cartoon.Outline).Moved(a.eye.X, a.eye.Y)
		return vector.Layers(
			vector.Layers(body, cartoon.Both(shut)).Scaled(0.78).Turned(-18),
			vector.Fill(vector.Circle(50, 50, 46), cartoon.Sheer(shallows, 30)),
			vector.Stroke(vector.Circle(50, 50, 46), 4, cartoon.Flat(0xd7f7ff)),
			cartoon.Line("M17 42 Q21 23 38 16", 5, term.White),
		)
	}
	body = vector.Layers(body, cartoon.Both(cartoon.Eye(a.eye.X, a.eye.Y, 8)))
	if c.pose == wading { // it perches, so that the bubble shows
		return body.Scaled(0.74).Moved(0, -13)
	}
	shadow := vector.Ellipse(50, 84, 42, 12)
	under := vector.Fill(shadow, cartoon.Sheer(cartoon.Outline, 55))
	if c.body == ownInk {
		under = vector.Layers(under, vector.Stroke(shadow, 7, cartoon.Flat(tui.Gold)))
	}
	return vector.Layers(under, body)
}

func catDrawing(c term.Color) vector.Drawing {
	return vector.Layers(
		cartoon.Both(cartoon.Form(vector.Ellipse(36, 82, 11, 8), c)),
		cartoon.Shape("M16 40 Q12 18 18 8 Q32 10 40 21 Q50 19 60 21 Q68 10 82 8 Q88 18 84 40 "+
			"C94 66 76 79 50 79 C24 79 6 66 16 40 Z", c),
		cartoon.Both(vector.Fill(vector.MustPath("M22 17 L33 24 22 32 Z"), cartoon.Flat(cartoon.Blush))),
		cartoon.Cheeks(27, 61),
		cartoon.Both(cartoon.Line("M5 52 L19 55 M6 64 L17 62", 2.5, cartoon.Outline)),
		cartoon.Line("M41 62 Q46 68 50 60 Q54 68 59 62", 3, cartoon.Outline),
	)
}

func frogDrawing(c term.Color) vector.Drawing {
	return vector.Layers(
		cartoon.Both(cartoon.Form(vector.Ellipse(26, 82, 15, 7), c)),
		cartoon.Shape("M15 40 C6 10 40 6 45 22 Q50 25 55 22 C60 6 94 10 85 40 "+
			"C102 68 78 82 50 82 C22 82 -2 68 15 40 Z", c),
		cartoon.Both(vector.Fill(vector.Circle(30, 28, 11), cartoon.Flat(term.White))),
		vector.Fill(vector.Ellipse(50, 74, 22, 7), cartoon.Sheer(term.White, 45)),
		cartoon.Cheeks(21, 58),
		cartoon.Line("M31 54 Q50 70 69 54", 4, cartoon.Outline),
	)
}

func chickDrawing(c term.Color) vector.Drawing {
	return vector.Layers(
		cartoon.Both(cartoon.Form(vector.Ellipse(37, 85, 9, 5), beak)),
		cartoon.Both(cartoon.Shape("M22 48 Q4 50 6 68 Q16 72 26 66 Z", c)),
		cartoon.Shape("M42 18 Q36 4 47 8 Q54 0 57 10 Q66 6 60 19 C92 28 94 82 50 82 C6 82 8 26 42 18 Z", c),
		cartoon.Cheeks(27, 58),
		vector.Outlined(
			vector.Rounded(3, vector.MustPoints("50 49 61 56 50 67 39 56")...),
			cartoon.Flat(beak),
			2,
			cartoon.Flat(cartoon.Outline),
		),
	)
}

func octopusDrawing(c term.Color) vector.Drawing {
	return vector.Layers(
		cartoon.Shape("M20 60 C2 -6 98 -6 80 60 Q82 70 92 70 C96 86 76 88 70 76 C74 94 52 94 50 77 "+
			"C48 94 26 94 30 76 C24 88 4 86 8 70 Q18 70 20 60 Z", c),
		vector.Stroke(vector.MustPath("M29 27 Q34 19 44 17"), 5, cartoon.Sheer(term.White, 60)),
		cartoon.Cheeks(27, 56),
		vector.Outlined(vector.Circle(50, 59, 4), cartoon.Flat(cartoon.Blush), 2.5, cartoon.Flat(cartoon.Outline)),
	)
}
