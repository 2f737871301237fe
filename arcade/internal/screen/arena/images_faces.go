package arena

import (
	"slices"

	"gemfall/arcade/internal/tui/cartoon"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/arena"
)

// worn is drawn over the frog of each opponent, and may reach 14 above its box.
var worn = [len(outfits)]func(skin term.Color) vector.Drawing{
	arena.Sleeper: func(skin term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Both(
				vector.Layers(
					cartoon.Patch(vector.Circle(30, 28, 12), skin),
					cartoon.Line("M21 29 Q30 37 39 29", 3.5, cartoon.Outline),
				),
			),
			cartoon.Shape("M32 14 C36 -14 74 -16 88 6 Q74 -2 68 14 Z", 0x5f87ff),
			cartoon.Form(vector.Rect(28, 9, 44, 9, 4), term.White),
			cartoon.Form(vector.Circle(89, 8, 5), term.White),
		)
	},
	arena.Digger: func(term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Shape("M24 13 C24 -16 76 -16 76 13 Z", tui.Gold),
			cartoon.Form(vector.Rect(16, 10, 68, 7, 3), tui.Gold),
			cartoon.Form(vector.Circle(50, 1, 6), term.White),
			cartoon.Patch(slices.Concat(vector.Ellipse(24, 66, 7, 4), vector.Ellipse(74, 48, 5, 3)), 0x875f00),
		)
	},
	arena.Hider: func(term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Shape("M2 26 C8 -4 92 -4 98 26 Q76 18 58 23 L50 12 46 23 Q24 18 2 26 Z", 0x1f9f4f),
			cartoon.Shape(
				"M60 6 Q50 0 52 -8 Q59 -6 62 -2 Q62 -10 68 -13 Q73 -8 73 -1 Q78 -5 84 -4 Q82 8 60 6 Z",
				cartoon.Blush,
			),
		)
	},
	arena.Hoarder: func(term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Form(vector.Circle(42, 0, 7), tui.Gold),
			cartoon.Form(vector.Polygon(vector.MustPoints("58 -12 67 -3 58 8 49 -3")...), 0x5fd7ff),
			cartoon.Shape("M31 3 L69 3 63 20 37 20 Z", 0xc8914f),
			cartoon.Line("M22 71 Q50 92 78 71", 5, tui.Gold),
			cartoon.Form(vector.Polygon(vector.MustPoints("50 75 58 83 50 92 42 83")...), tui.Red),
		)
	},
	arena.Litterer: func(term.Color) vector.Drawing {
		b := bubbleDrawing(aqua)
		return vector.Layers(
			b.Scaled(0.42).Moved(0, 16), b.Scaled(0.22).Moved(-42, -46),
			b.Scaled(0.26).Moved(2, -50), b.Scaled(0.18).Moved(44, -48),
		)
	},
	arena.Keeper: func(term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Shape("M32 10 L20 -4 Q50 -18 80 -4 L68 10 Z", term.White),
			cartoon.Shape("M31 7 L69 7 72 15 Q50 24 28 15 Z", 0x2f4f9f),
			cartoon.Patch(vector.Circle(50, -2, 5), tui.Gold),
			cartoon.Both(cartoon.Shape("M50 50 C38 40 30 58 14 52 C20 70 44 68 50 56 Z", term.White)),
		)
	},
	arena.Stalker: func(term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Shape("M41 25 Q42 -2 62 -12 Q56 8 60 25 Z", 0x8787af),
			cartoon.Both(cartoon.Line("M18 15 L42 26", 6, cartoon.Outline)),
			cartoon.Shape("M27 53 Q50 59 73 53 Q68 73 50 73 Q32 73 27 53 Z", term.White),
			cartoon.Line("M31 59 L37 67 43 59 50 70 57 59 63 67 69 59", 2.5, cartoon.Outline),
		)
	},
	arena.Dodger: func(term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Shape("M86 28 L102 12 104 24 Z M86 30 L104 34 98 44 Z", tui.Red),
			cartoon.Shape("M13 20 Q30 12 50 24 Q70 12 87 20 L87 37 Q70 44 50 35 Q30 44 13 37 Z", tui.Red),
			cartoon.Both(
				vector.Layers(cartoon.Patch(vector.Ellipse(30, 28, 10, 7), term.White), cartoon.Eye(32, 28, 6)),
			),
		)
	},
	arena.Trapper: func(term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Form(vector.Rect(36, -12, 28, 27, 3), 0x8700af),
			cartoon.Patch(vector.Rect(36, 5, 28, 6, 0), tui.Red),
			cartoon.Form(vector.Rect(27, 12, 46, 6, 3), 0x8700af),
			vector.Stroke(vector.Circle(70, 29, 13), 4, cartoon.Flat(tui.Gold)),
			cartoon.Line("M81 37 Q92 52 84 68", 2.5, tui.Gold),
		)
	},
	arena.Champion: func(term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Shape("M35 20 L29 -6 41 4 50 -12 59 4 71 -6 65 20 Z", tui.Gold),
			cartoon.Patch(vector.Circle(50, 10, 4.5), tui.Red),
			cartoon.Shape("M8 68 Q50 86 92 68 L96 88 Q50 96 4 88 Z", 0xd7263f),
			cartoon.Line("M11 70 Q50 87 89 70", 8, term.White),
			cartoon.Form(vector.Circle(50, 80, 5), tui.Gold),
		)
	},
}

// faceImage is an opponent on the ladder.
func faceImage(rung int) term.Picture {
	skin, eye := outfits[rung].skin, animals[frog].eye
	face := vector.Layers(frogDrawing(skin), cartoon.Both(cartoon.Eye(eye.X, eye.Y, 8)), worn[rung](skin))
	return term.NewPicture(face.Scaled(0.86).Moved(0, 9))
}

// posterImages are a cat in a stream, and a frog behind a bubble.
func posterImages() []term.Picture {
	wave := cartoon.Shape(
		"M4 84 Q14 70 27 80 Q38 68 50 80 Q62 68 73 80 Q86 70 96 84 Q98 96 84 96 L16 96 Q2 96 4 84 Z",
		deeps,
	)
	figure := func(kind piece, body ink) vector.Drawing { return costume{kind, body, standing}.drawing(&usualInks) }
	return []term.Picture{
		term.NewPicture(vector.Layers(figure(cat, '1').Scaled(0.9).Moved(0, -3), wave)),
		term.NewPicture(vector.Layers(
			figure(frog, '2').Scaled(0.6).Moved(18, -16),
			bubbleDrawing(aqua).Scaled(0.76).Moved(-12, 14),
			bubbleDrawing(aqua).Scaled(0.22).Moved(34, 34),
		)),
	}
}
