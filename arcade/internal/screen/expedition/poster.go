package expedition

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
)

var poster = tui.Poster{
	Palette: term.Palette{
		'W': 0xffffff, 'm': 0x8787af, 'M': 0x5f5f87, 'r': 0xff005f, 'y': 0xffd700, 'o': 0xff8700, 'O': 0xd75f00,
		'g': 0x00af5f, 'k': 0x5f0000, 'b': 0x5fd7ff,
	},
	Pixels: []string{
		"..b.......Wrr...",
		".bbb......Wr....",
		"..b......WWW....",
		"........WmWMM...",
		"...o...mmmyMMM..",
		"..ooO.mmyymMMMM.",
		".ookOOmymmmmMMMM",
		"gggkgyyggggggggg",
	},
	ASCII:    []string{`  <>     |>     `, `        /^\     `, `  /\   / .'\    `, ` /||\ /.'   \   `},
	Pictures: []term.Picture{campPicture, term.NewPicture(peakDrawing())},
}

var camp = tui.Poster{
	Palette: term.Palette{
		'Y': 0xffff87, 'y': 0xffd700, 'o': 0xff8700, 'r': 0xff005f, 'n': 0x875f00, 't': 0x5fafff, 'T': 0x005fd7,
		'k': 0x121212, 'g': 0x00875f,
	},
	Pixels: []string{
		"................YY..",
		"......t........YY...",
		".....ttT........YY..",
		"....tttTT...........",
		"...ttttTTT.....r....",
		"..ttttkTTTT...ror...",
		".ttttkkkTTTT..oyo...",
		"ttttkkkkkTTTT.oYo...",
		"gggggggggggggnnnnngg",
		"....................",
	},
	ASCII:    []string{`    /\        C`, `   /  \        `, `  / /\ \    )  `, ` /_/  \_\  (,) `, `           === `},
	Pictures: []term.Picture{campPicture},
}

func shape(path string, color vector.Color) vector.Drawing {
	return vector.Fill(vector.MustPath(path), vector.Solid(color))
}

var grass = vector.Fill(vector.Rect(1, 89, 98, 7, 3.5), vector.Solid(0x00af5fff))

// campPicture is a tent and a fire under the moon.
var campPicture = term.NewPicture(vector.Layers(
	shape("M80 10 Q62 14 66 30 Q72 44 90 36 Q74 32 80 10 Z", 0xffff87ff),
	shape("M36 34 L4 90 36 90 Z", 0x5fafffff),
	shape("M36 34 L68 90 36 90 Z", 0x2f7fe0ff),
	shape("M36 58 L24 90 48 90 Z", 0x12203fff),
	shape("M83 56 Q98 76 91 85 L74 85 Q67 76 77 68 Q82 66 83 56 Z", 0xff8700ff),
	shape("M83 70 Q90 80 86 85 L79 85 Q76 80 83 70 Z", 0xffd700ff),
	vector.Stroke(vector.MustPath("M72 88 L94 84 M72 84 L94 88"), 3.5, vector.Solid(0x875f00ff)),
	grass,
))

// peakDrawing is a mountain with a trail up to its flag.
func peakDrawing() vector.Drawing {
	return vector.Layers(
		vector.Stroke(vector.MustPath("M50 28 L50 5"), 2.5, vector.Solid(0xffffffff)),
		shape("M51 4 L72 11 51 18 Z", 0xff005fff),
		shape("M50 24 L3 90 97 90 Z", 0x8787afff),
		shape("M50 24 L60 58 54 90 97 90 Z", 0x5f5f87ff),
		shape("M50 24 L35 45 43 42 50 50 57 42 65 45 Z", 0xffffffff),
		vector.Stroke(vector.MustPath("M22 89 L58 77 34 67 50 56"), 3, vector.Solid(0xffd700ff)),
		grass,
	)
}
