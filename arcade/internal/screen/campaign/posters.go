package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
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
		ASCII: []string{`<>  .-. .-.  /\`, `    \  V  /    `, `[]   \   /   **`, `      \_/      `},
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
		ASCII: []string{`   \   |   /   `, ` -   .---.   - `, `    /     \    `, `~~~~~~~~~~~~~~~`},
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
		ASCII: []string{` --    / /     `, `---   / /__    `, ` --  /__  /  60`, `       /_/     `},
	}
)
