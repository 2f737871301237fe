package art

import (
	"gemfall/arcade/internal/term/vector"
)

var (
	attackOutline = vector.MustPath(
		"M50 9 C76 9 89 25 89 45 C89 58 82 65 73 68 L73 82 Q73 89 66 89 L34 89 Q27 89 27 82 L27 68 " +
			"C18 65 11 58 11 45 C11 25 24 9 50 9 Z",
	)
	waterCut = newCut(
		"50 6 67 30 81 53 81 70 70 85 50 91 30 85 19 70 19 53 33 30",
		0.55, vector.Point{X: 50, Y: 60}, vector.Point{X: 37, Y: 50},
	)
	waterOutline = waterCut.outline()
	fireOutline  = vector.MustPath(
		"M52 5 C52 22 68 26 68 42 C74 38 77 32 77 25 C96 52 88 91 50 91 C14 91 6 58 23 31 " +
			"C24 40 28 44 33 46 C30 28 38 14 52 5 Z",
	)
	windOutline = vector.MustPath("M30 14 L92 14 70 86 8 86 Z")
	earthCut    = newCut(
		"22 14 76 12 88 26 87 76 76 87 24 86 12 74 13 27",
		0.64, vector.Point{X: 49, Y: 47}, vector.Point{X: 29, Y: 28},
	)
	earthOutline = earthCut.outline()
	coinOutline  = vector.Circle(50, 49, 40)
)

func attackImage(t Tone) vector.Drawing {
	bone := Tone{Light: cream, Base: t.Light, Dark: t.Base}
	eye := vector.Fill(vector.MustPath("M23 40 L44 46 C45 64 20 62 23 40 Z"), vector.Solid(night))
	return vector.Layers(
		bone.body(attackOutline), gloss(attackOutline), eye, eye.Mirrored(),
		vector.Fill(vector.MustPath("M50 57 L56 69 44 69 Z"), vector.Solid(night)),
		line("M39 78 L39 88 M50 78 L50 88 M61 78 L61 88", 3, night),
	)
}

func waterImage(t Tone) vector.Drawing { return waterCut.drawing(t) }

func fireImage(t Tone) vector.Drawing {
	core := vector.MustPath("M51 42 C54 56 69 60 68 73 C67 91 33 91 32 73 C32 60 46 56 51 42 Z")
	return vector.Layers(
		Tone{Light: t.Base, Dark: t.Dark}.body(fireOutline),
		vector.Fill(core, vector.Down(vector.Opaque(t.Light), vector.Opaque(cream), 50, 88)),
		gloss(fireOutline),
	)
}

func windImage(t Tone) vector.Drawing {
	gusts := vector.MustPath(
		"M14 36 L52 36 C70 36 70 12 54 14 M10 54 L74 54 C96 54 94 28 80 32 M20 72 L58 72 C74 72 72 90 60 88",
	)
	return vector.Layers(
		vector.Stroke(gusts, 16, t.rim()),
		vector.Stroke(gusts, 12, vector.Down(t.shade(0.5), t.shade(-0.3), 10, 90)),
		vector.Stroke(gusts, 3, vector.Solid(white.Alpha(55))).Moved(-0.5, -2.5),
	)
}

func earthImage(t Tone) vector.Drawing {
	return vector.Layers(earthCut.drawing(t), line("M33 60 L45 44 54 55 60 48 68 60", 4, t.shade(-1)))
}

func coinImage(t Tone) vector.Drawing {
	face := vector.Down(t.shade(-0.5), t.shade(0.5), 20, 80)
	return vector.Layers(
		t.body(coinOutline),
		vector.Outlined(vector.Circle(50, 49, 29), face, 1.5, solid(t.Deep)),
		vector.Outlined(vector.Rect(44, 32, 12, 34, 5), solid(t.Light), 1.5, solid(t.Deep)),
		gloss(coinOutline), Glint(27, 26, 11),
	)
}
