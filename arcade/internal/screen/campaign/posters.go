package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine/match3"
)

var posterColors = term.Palette{
	'R': 0xff87af, 'r': 0xff005f, 'Y': 0xffff87, 'y': 0xffd700, 'o': 0xff8700, 'B': 0x87d7ff, 'b': 0x0087ff,
	'G': 0x87ffaf, 'g': 0x00d75f, 'P': 0xd7afff, 'p': 0xaf5fff, 'W': 0xffffff,
}

var (
	campaignPoster = tui.Poster{
		Palette: posterColors,
		Pixels: []string{
			"..Y..........B..",
			".YYy.RR.rr..BBb.",
			"..y.RWRrrrr.Bbb.",
			"....RRrrrrr.....",
			"GGG..rrrrr...P..",
			"Ggg...rrr..PPPpp",
			"Ggg....r....Ppp.",
			"............p.p.",
		},
		ASCII:    []string{`<>  .-. .-.  /\`, `    \  V  /    `, `[]   \   /   **`, `      \_/      `},
		Pictures: []term.Picture{term.NewPicture(campaignImage())},
	}
	dailyPoster = tui.Poster{
		Palette: posterColors,
		Pixels: []string{
			"...o...oo...o...",
			"....o......o....",
			"o.....YYYy.....o",
			".o...YYYyyy...o.",
			"....YYYyyyyo....",
			"....Yyyyyyoo....",
			"bBBbbbBBBbbbbBBb",
			"..bbb.yyyy.bbb..",
		},
		ASCII:    []string{`   \   |   /   `, ` -   .---.   - `, `    /     \    `, `~~~~~~~~~~~~~~~`},
		Pictures: []term.Picture{term.NewPicture(dailyImage())},
	}
	blitzPoster = tui.Poster{
		Palette: posterColors,
		Pixels: []string{
			".........WYy....",
			"ppPP....WYy...R.",
			".......WYy...Rrr",
			"..ppP.WYYYYy..r.",
			".....YYYYYy.....",
			"ppP.....Yy...B..",
			".......Yy...Bbb.",
			"......Yy........",
		},
		ASCII:    []string{` --    / /     `, `---   / /__    `, ` --  /__  /  60`, `       /_/     `},
		Pictures: []term.Picture{term.NewPicture(blitzImage())},
	}
)

func gemImage(colour match3.Colour) vector.Drawing {
	return gems.Theme{}.Picture(term.Look{}, gemOf(colour)).Drawing()
}

func campaignImage() vector.Drawing {
	return vector.Layers(
		gemImage(match3.Yellow).Scaled(0.46).Turned(-18).Moved(-27, -25),
		gemImage(match3.Blue).Scaled(0.46).Turned(18).Moved(27, -27),
		gemImage(match3.Red).Scaled(0.8).Moved(0, 11),
	)
}

func dailyImage() vector.Drawing {
	sky := vector.Rect(0, 0, vector.Side, 68, 0)
	sunrise := vector.Layers(spun(12, line("M50 6 L50 15", 4.5, 0xff9a30)), oval(50, 50, 27, 27, brass))
	return vector.Layers(
		sunrise.Moved(0, 6).Within(sky),
		line("M6 72 Q17 64 28 72 Q39 80 50 72 Q61 64 72 72 Q83 80 94 72", 7, 0x40a8ff),
		line("M28 87 Q39 95 50 87 Q61 79 72 87", 6, 0x2f78d8),
	)
}

func blitzImage() vector.Drawing {
	return vector.Layers(
		limb("M50 20 L50 8 M42 7 L58 7 M77 27 L83 20", 5, 0xc8c8d8),
		oval(50, 57, 39, 39, 0xaf5fff),
		oval(50, 57, 31, 31, 0x30204a),
		boltImage().Scaled(0.72).Moved(0, 7),
	)
}
