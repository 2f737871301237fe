// Package zen is the face of Zen: a board in a country that drifts by.
package zen

import (
	"gemfall/arcade/internal/cabinet"
	journeys "gemfall/arcade/internal/cabinet/zen"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

const name = "zen"

// Cabinets returns Zen.
func Cabinets() []*tui.Cabinet {
	return []*tui.Cabinet{{
		Cabinet: journeys.Cabinet(),
		Tagline: "No clock and no losing. Match gems while the country drifts by.",
		Color:   0x87d7af, Poster: poster, Help: help, Figures: figures, Spoken: true,
		Summary: func(progress cabinet.Progress) words.Text {
			return words.Format("Level %d", journeys.LevelOf(progress).Number)
		},
		Open: func(s *tui.Session) tui.Screen {
			return &startPage{session: s, level: journeys.LevelOf(s.Progress())}
		},
		NewScene: newScene,
	}}
}

var help = words.Join("\n",
	"Swap gems into lines of three or more, for as long as you like. There is no clock and no way to lose.",
	"Your score carries you through the country, a new place with each level. "+
		"Leave whenever you want: it will be just as you left it.",
	"# Keys",
	words.Join("", gems.KeyHelp, "t\tShow a good move. It is free"),
	"# Touch",
	gems.TouchHelp,
)

func figures(term.Look) []tui.Figure {
	var theme gems.Theme
	specials := theme.Legend(match3.RowStripe, match3.ColumnStripe, match3.Bomb, match3.Rainbow)
	return append(append(specials, theme.CursorFigure()), theme.Gems(6)...)
}

var poster = tui.Poster{
	Pictures: []term.Picture{term.NewPicture(lotusImage()), cherry},
	Palette:  term.Palette{'b': 0x0087af, 'B': 0x5fd7d7, 'G': 0x87ffaf, 'g': 0x00af5f, 'P': 0xffd7d7, 'p': 0xff87af},
	Pixels: []string{
		".......Pp.......",
		"...P..PPpp..p...",
		"...PP.PPpp.pp...",
		"P..PPpPPppPpp..p",
		".PP.PppPpPpp.pp.",
		"..PPPppppppppp..",
		"GGg..pppppp..Ggg",
		".GgggbBBbbbGggg.",
	},
	ASCII: []string{`    .  /\  .    `, ` .  |\(  )/|  . `, `  \_\ \  / /_/  `, `~~~~'--\/--'~~~~`},
}
