// Package coop shows Co-op: the campaign's own scene, with a bar that says whose turn it is
// and each player's marks on the board.
package coop

import (
	"sync"

	"gemfall/arcade/internal/cabinet"
	levels "gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/cabinet/coop"
	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/coop"
)

// seatColors are none of the cursor's, a hint's or a warning's.
var seatColors = [rules.MaxSeats]term.Color{0x5fd7ff, 0xff87d7, 0xffaf5f}

// Cabinet returns Co-op on the levels of a file, or on the built-in ones if the path is
// empty. Its help has the pieces of the campaign's.
func Cabinet(levelsPath string, solo *tui.Cabinet) (*tui.Cabinet, error) {
	loaded, err := levels.Load(levelsPath)
	if err != nil {
		return nil, err
	}
	all := coop.Levels(loaded)
	c := all.Cabinet()
	return &tui.Cabinet{
		Cabinet:    c,
		Tagline:    "Two or three of you, one board. Make specials for each other to fire.",
		Color:      seatColors[0],
		Poster:     poster,
		Help:       help,
		Figures:    solo.Figures,
		Highlight:  solo.Highlight,
		SeatColors: func(term.Look) []term.Color { return seatColors[:] },
		Preview:    previews(c.Match.Options),
		NewScene:   newScene,
		Summary: func(progress cabinet.Progress) words.Text {
			if stars := all.Standing(progress).Total.Stars; stars > 0 {
				return tui.StarTotal(stars, len(all))
			}
			return words.Format("%d-%d players", rules.MinSeats, rules.MaxSeats)
		},
		Details: teamLines,
	}, nil
}

// teamLines gives the stars of the teams that the player was last in.
func teamLines(progress cabinet.Progress) (lines []words.Text) {
	const most, nameWidth = 3, 29
	for _, team := range progress.Teams() {
		if row, _, ok := progress.With(team).Standing(coop.TotalBoard); ok && len(lines) < most {
			lines = append(lines, words.Format("★ %d %s", row.Stars, term.Fit(row.Name, nameWidth)))
		}
	}
	return lines
}

// previews deals each level once, when it is first looked at.
func previews(options []cabinet.Option) func(term.Canvas, int) {
	dealt := make([]func() (rules.View, error), len(options))
	for i, option := range options {
		dealt[i] = sync.OnceValues(func() (rules.View, error) {
			game, err := rules.Rules.Start(engine.Seed{}, rules.MinSeats, option.Config)
			if err != nil {
				return rules.View{}, err
			}
			return game.View(engine.Nobody).(rules.View), nil
		})
	}
	return func(c term.Canvas, option int) {
		if view, err := dealt[option](); err == nil {
			campaign.DrawBriefing(c, options[option].Name, view.View)
		}
	}
}
