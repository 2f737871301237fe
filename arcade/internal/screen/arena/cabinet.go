package arena

import (
	"slices"

	rules "gemfall/arcade/internal/cabinet/arena"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// Cabinets returns Bubble Arena.
func Cabinets() []*tui.Cabinet {
	maps := arena.Maps()
	return []*tui.Cabinet{{
		Cabinet:    rules.New(),
		Tagline:    "Drop bubbles, dodge the splash, and be the last one dry.",
		Color:      aqua,
		SeatColors: seatColors,
		Poster:     poster,
		Help:       help,
		Figures:    figures,
		Faces:      faces(),
		Preview:    func(c term.Canvas, option int) { drawPreview(c, maps[option]) },
		NewScene:   newScene,
		Highlight:  func(events []engine.Event) bool { return slices.Contains(events, engine.Event(arena.WentOut{})) },
	}}
}

var poster = tui.Poster{
	Pictures: posterImages(),
	Palette: term.Palette{
		'F': term.White, 'a': aqua, 'e': 0x0087ff, 'c': usualInks['1'],
		'k': usualInks[eyeInk], 'W': usualInks['W'], 'w': usualInks['w'],
	},
	Pixels: []string{
		"........aaaa...F",
		"c....c.aFFaae...",
		"cccccc.aFaaae.a.",
		"ckcckc.aaaaae...",
		"cccccc.aaaaee...",
		".cccc...eeee.WWW",
		".c..c........Www",
		"eeaaeeeeaaee.Www",
	},
	ASCII: []string{
		`       .--.  o  `,
		` ^w^  ( '  )  . `,
		` /|\   '--'  [=]`,
		`~~~~~~~~~~~~ [=]`,
	},
}
