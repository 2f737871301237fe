package versus

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/cartoon"
)

const (
	ink              = cartoon.Outline
	fur   term.Color = 0x9a6a32
	cream term.Color = 0xffe3c0
	moss  term.Color = 0x5fd75f
)

// faceImages draws each opponent on the ladder.
var faceImages = map[string]func() vector.Drawing{
	"Dozy": snail, "Bristle": hedgehog, "Skitter": mouse, "Rumble": ram, "Trinket": magpie,
	"Sprocket": robot, "Pincer": crab, "Tally": owl, "Squall": cloud, "Delver": mole,
	"Vixen": fox, "Cinder": dragon, "Wisp": ghost, "Basalt": golem,
}

func snail() vector.Drawing {
	return vector.Layers(
		cartoon.Form(vector.Circle(64, 56, 29), flame),
		cartoon.Line("M64 56 C72 56 72 44 62 44 C48 44 48 70 66 70 C82 70 86 46 72 36", 4, fur),
		cartoon.Line("M18 46 L13 22 M32 46 L36 22", 6, moss),
		cartoon.Shape("M8 58 C6 34 44 34 42 60 Q42 78 60 80 L90 82 Q96 92 84 92 L22 92 Q8 90 8 58 Z", moss),
		cartoon.Form(vector.Circle(13, 19, 8), term.White),
		cartoon.Form(vector.Circle(36, 19, 8), term.White),
		cartoon.Line("M8 19 Q13 24 18 19 M31 19 Q36 24 41 19 M17 60 Q25 68 33 60", 3, ink),
	)
}

func hedgehog() vector.Drawing {
	return vector.Layers(
		cartoon.Form(vector.Polygon(vector.Ring(30, 46, 35)...), fur),
		cartoon.Shape("M50 42 C24 18 8 66 38 84 Q50 92 62 84 C92 66 76 18 50 42 Z", cream),
		cartoon.Both(cartoon.Eye(37, 55, 6)),
		cartoon.Cheeks(31, 68),
		cartoon.Patch(vector.Ellipse(50, 69, 7, 5), ink),
		cartoon.Line("M44 79 Q50 82 56 79", 2.5, ink),
	)
}

func mouse() vector.Drawing {
	return vector.Layers(
		cartoon.Both(cartoon.Form(vector.Circle(23, 26, 19), slate)),
		cartoon.Both(cartoon.Patch(vector.Circle(23, 26, 12), cartoon.Blush)),
		cartoon.Form(vector.Rect(45, 78, 10, 14, 2), term.White),
		cartoon.Shape("M50 28 C88 28 88 70 50 84 C12 70 12 28 50 28 Z", slate),
		cartoon.Both(cartoon.Patch(vector.Circle(38, 52, 9), term.White)),
		cartoon.Both(cartoon.Eye(39, 52, 5)),
		cartoon.Both(cartoon.Line("M8 62 L34 69 M10 76 L35 73", 2, term.White)),
		cartoon.Patch(vector.Ellipse(50, 72, 6, 5), cartoon.Blush),
	)
}

func ram() vector.Drawing {
	return vector.Layers(
		cartoon.Both(cartoon.Shape("M40 20 C8 -2 -6 50 16 58 C30 60 32 44 22 42 C20 32 30 30 36 36 Z", 0xe0b040)),
		cartoon.Shape("M28 32 L72 32 Q74 60 64 84 Q50 96 36 84 Q26 60 28 32 Z", cream),
		cartoon.Form(vector.Rounded(6, vector.Ring(12, 24, 18)...), term.White).Scaled(0.95).Moved(0, -24),
		cartoon.Both(cartoon.Eye(39, 58, 5)),
		cartoon.Both(cartoon.Line("M32 49 L45 55", 4, ink)),
		cartoon.Line("M45 75 L50 80 55 75 M43 86 Q50 82 57 86", 3, ink),
	)
}

func magpie() vector.Drawing {
	return vector.Layers(
		cartoon.Shape("M44 14 L46 4 54 12 C98 14 96 94 50 94 C4 94 2 18 44 14 Z", 0x2f5fd7),
		cartoon.Patch(vector.Ellipse(50, 76, 25, 17), term.White),
		cartoon.Both(cartoon.Patch(vector.Circle(34, 40, 11), term.White)),
		cartoon.Both(cartoon.Eye(35, 40, 7)),
		cartoon.Shape("M50 66 L62 76 50 90 38 76 Z", 0xff2f6f),
		cartoon.Shape("M39 52 Q50 44 61 52 L50 68 Z", tui.Gold),
	)
}

func robot() vector.Drawing {
	return vector.Layers(
		cartoon.Line("M50 26 L50 12", 4, slate),
		cartoon.Form(vector.Circle(50, 11, 6), tui.Red),
		cartoon.Both(cartoon.Form(vector.Rect(6, 42, 14, 24, 4), tui.Gold)),
		cartoon.Form(vector.Rect(16, 25, 68, 64, 12), slate),
		cartoon.Patch(vector.Rect(23, 34, 54, 26, 9), ink),
		cartoon.Both(cartoon.Patch(vector.Circle(37, 47, 7), 0x5fd7ff)),
		cartoon.Form(vector.Rect(32, 69, 36, 10, 3), term.White),
		cartoon.Line("M41 69 L41 79 M50 69 L50 79 M59 69 L59 79", 2.5, ink),
	)
}

func crab() vector.Drawing {
	return vector.Layers(
		cartoon.Both(cartoon.Line("M26 60 Q12 54 16 38 M24 72 L8 80 M30 80 L18 93 M41 52 L40 36", 6, 0xd73f3f)),
		cartoon.Both(cartoon.Shape("M12 6 L17 22 26 8 C38 26 26 40 16 40 C2 38 0 18 12 6 Z", tui.Red)),
		cartoon.Form(vector.Ellipse(50, 68, 31, 21), tui.Red),
		cartoon.Both(cartoon.Form(vector.Circle(41, 35, 7), term.White)),
		cartoon.Both(cartoon.Eye(41, 35, 4.5)),
		cartoon.Line("M38 68 Q52 80 63 65", 3.5, ink),
	)
}

func owl() vector.Drawing {
	return vector.Layers(
		cartoon.Shape("M12 8 L34 20 Q50 16 66 20 L88 8 C96 60 86 94 50 94 C14 94 4 60 12 8 Z", fur),
		cartoon.Patch(vector.Ellipse(50, 78, 23, 14), cream),
		cartoon.Line("M36 75 Q41 81 46 75 M54 75 Q59 81 64 75 M45 84 Q50 90 55 84", 2, fur),
		cartoon.Both(cartoon.Patch(vector.Circle(32, 42, 16), term.White)),
		cartoon.Both(vector.Stroke(vector.Circle(32, 42, 16), 4, cartoon.Flat(tui.Gold))),
		cartoon.Both(cartoon.Eye(33, 42, 9)),
		cartoon.Shape("M44 54 L56 54 50 66 Z", flame),
	)
}

func cloud() vector.Drawing {
	return vector.Layers(
		cartoon.Shape("M48 62 L38 82 48 82 44 96 64 76 54 76 60 62 Z", tui.Gold),
		cartoon.Both(cartoon.Line("M24 76 L21 86 M12 74 L10 80", 4, 0x5fd7ff)),
		cartoon.Shape("M20 66 C-2 64 0 34 20 34 C18 8 48 2 58 18 C72 8 86 20 82 34 C102 38 100 66 80 66 Z", 0x9aa0c0),
		cartoon.Both(cartoon.Eye(37, 43, 6)),
		cartoon.Both(cartoon.Line("M28 32 L44 38", 4, ink)),
		cartoon.Line("M41 58 Q50 50 59 58", 3.5, ink),
	)
}

func mole() vector.Drawing {
	return vector.Layers(
		cartoon.Shape("M18 92 C8 20 92 20 82 92 Z", 0x77708a),
		cartoon.Shape("M24 38 C24 0 76 0 76 38 Z", tui.Gold),
		cartoon.Form(vector.Rect(15, 34, 70, 7, 3), tui.Gold),
		cartoon.Form(vector.Circle(50, 22, 7), term.White),
		cartoon.Both(cartoon.Line("M30 54 Q36 49 42 54", 3.5, ink)),
		cartoon.Form(vector.Rect(45, 70, 10, 10, 2), term.White),
		cartoon.Form(vector.Ellipse(50, 64, 11, 8), cartoon.Blush),
		cartoon.Both(cartoon.Shape("M6 93 L6 76 14 82 18 72 24 81 32 76 32 93 Z", cartoon.Blush)),
	)
}

func fox() vector.Drawing {
	return vector.Layers(
		cartoon.Shape("M12 6 L38 26 Q50 23 62 26 L88 6 87 44 96 60 50 92 4 60 13 44 Z", flame),
		cartoon.Both(cartoon.Patch(vector.MustPath("M18 18 L32 30 19 38 Z"), ink)),
		cartoon.Both(cartoon.Patch(vector.MustPath("M5 60 Q38 54 50 84 L50 91 Z"), term.White)),
		cartoon.Both(cartoon.Eye(34, 53, 5.5)),
		cartoon.Both(cartoon.Line("M23 45 L41 50", 3.5, ink)),
		cartoon.Patch(vector.Ellipse(50, 83, 7, 5), ink),
	)
}

func dragon() vector.Drawing {
	return vector.Layers(
		cartoon.Both(cartoon.Shape("M26 34 Q6 24 10 5 Q20 18 38 22 Z", tui.Gold)),
		cartoon.Shape("M41 24 L50 7 59 24 Z", flame),
		cartoon.Both(cartoon.Shape("M22 40 L4 42 12 50 6 58 24 60 Z", 0x1f9f4f)),
		cartoon.Shape("M50 20 C86 20 88 54 74 64 C84 100 16 100 26 64 C12 54 14 20 50 20 Z", moss),
		cartoon.Both(cartoon.Patch(vector.Ellipse(35, 45, 9, 7), tui.Gold)),
		cartoon.Both(cartoon.Line("M36 41 L36 50 M24 35 L44 42 M42 66 L43 68", 4, ink)),
		cartoon.Line("M32 77 Q50 85 68 77", 3, ink),
		cartoon.Both(cartoon.Patch(vector.MustPath("M36 80 L43 82 39 90 Z"), term.White)),
	)
}

func ghost() vector.Drawing {
	return vector.Layers(
		vector.Fill(vector.Circle(50, 50, 50), vector.Radial(0xaf87ffc0, 0xaf87ff00, vector.Center, 50)),
		cartoon.Shape(
			"M20 50 C18 -2 82 -2 80 50 L92 58 80 66 82 90 68 81 59 92 50 81 41 92 32 81 18 90 20 66 8 58 Z",
			0xf0e8ff,
		),
		cartoon.Both(cartoon.Eye(38, 41, 8)),
		cartoon.Cheeks(31, 55),
		cartoon.Patch(vector.Ellipse(50, 60, 5, 7), ink),
	)
}

func golem() vector.Drawing {
	return vector.Layers(
		cartoon.Form(vector.Rounded(6, vector.MustPoints("20 28 80 28 94 62 78 94 22 94 6 62")...), 0x77778a),
		cartoon.Shape("M26 30 L22 7 37 18 50 4 63 18 78 7 74 30 Z", tui.Gold),
		cartoon.Patch(vector.Circle(50, 22, 4.5), tui.Red),
		cartoon.Both(cartoon.Patch(vector.MustPath("M19 45 L45 52 43 63 23 61 Z"), ink)),
		cartoon.Both(cartoon.Patch(vector.MustPath("M26 52 L40 55 39 59 27 58 Z"), 0xffaf1f)),
		cartoon.Line("M28 81 L38 76 46 81 55 76 63 81 72 77", 5, ink),
		cartoon.Line("M84 62 L76 68 79 74 M15 66 L21 71", 2.5, flame),
	)
}
