package versus

import (
	"gemfall/arcade/internal/cabinet/versus"
	"gemfall/arcade/internal/screen/review"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// Cabinets returns the Versus cabinet.
func Cabinets() []*tui.Cabinet {
	rules := versus.Cabinet()
	c := &tui.Cabinet{
		Cabinet:    rules,
		Tagline:    "Match at the same time as your rivals, and bury them in stones.",
		Color:      flame,
		SeatColors: func(term.Look) []term.Color { return seatColors[:] },
		Poster:     poster,
		Help:       help,
		Figures:    figures,
		Preview:    preview,
		Highlight:  highlight,
		NewReview:  review.New,
		Faces:      facesOf(rules.Match.Ladder),
	}
	c.NewScene = func(stage *tui.Stage) tui.Scene { return newScene(stage, rivalIn(stage, c)) }
	return []*tui.Cabinet{c}
}

// poster is a sapphire and a ruby, with lightning between them.
var poster = tui.Poster{
	Pictures: posterImages(),
	Pixels: []string{
		".........yy.....",
		".BBb....yy..RRr.",
		"BBbbb..yy..RRrrr",
		"Bbbbd.yyyy.Rrrre",
		".bbd....yy..rre.",
		"..d....yy....e..",
		"Ss.....y......Ss",
		"stSs..y.....Ssst",
	},
	Palette: term.Palette{
		'B': 0x87d7ff, 'b': 0x0087ff, 'd': 0x005fd7, 'R': 0xff87af, 'r': 0xff005f, 'e': 0xaf005f,
		'y': tui.Gold, 'S': slate, 's': 0x8a8a8a, 't': 0x585858,
	},
	ASCII: []string{
		` /\     /    /\ `,
		`<  >   /_   <  >`,
		` \/     /    \/ `,
		`:::    /     :::`,
	},
}
