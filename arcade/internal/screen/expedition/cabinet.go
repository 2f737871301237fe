// Package expedition draws the Expedition: its base camp, the map, the offers
// and the perks that have been found. The boards are drawn by package campaign.
package expedition

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/expedition"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/expedition"
	"gemfall/engine/match3"
)

const tint term.Color = 0xffaf5f

// Cabinets returns the Expedition.
func Cabinets() []*tui.Cabinet {
	return []*tui.Cabinet{{
		Cabinet:   expedition.Cabinet(),
		Tagline:   "Nine boards, three bosses, and perks that change the rules.",
		Color:     tint,
		Poster:    poster,
		Summary:   summary,
		Details:   details,
		Help:      words.Join("", help, gems.KeyHelp, boardHelp),
		Figures:   figures,
		Spoken:    true,
		Open:      func(s *tui.Session) tui.Screen { return &baseCamp{session: s} },
		NewScene:  func(stage *tui.Stage) tui.Scene { return &scene{stage: stage} },
		Highlight: highlight,
	}}
}

// summary and details take a journal that cannot be read as empty. Starting a run reports it.
func summary(progress cabinet.Progress) words.Text {
	if best, ok := progress.Best(expedition.Board); ok {
		return words.Format("Best %s", expedition.Reached(best))
	}
	return "Nine boards"
}

func details(progress cabinet.Progress) []words.Text {
	journal, _ := expedition.ReadJournal(progress)
	return []words.Text{
		words.Plural(journal.Runs, "%d of %d run finished", "%d of %d runs finished", journal.Wins, journal.Runs),
		words.Format("%d of %d perks found", len(journal.Found), len(allPerks)),
	}
}

// highlight marks the end of each board, and a move that clears a boardful of gems.
func highlight(events []engine.Event) bool {
	const boardful = 64
	return expedition.GemsIn(events) >= boardful || slices.ContainsFunc(events, isBoardCleared)
}

func isBoardCleared(event engine.Event) bool {
	_, ok := event.(rules.BoardCleared)
	return ok
}

func figures(term.Look) []tui.Figure {
	var t gems.Theme
	marks := []tui.Figure{t.CursorFigure(), t.HintFigure(), t.WarningFigure("warning", "a boss is about to act here")}
	return slices.Concat(marks, t.Gems(int(match3.Orange)), t.Legend(
		match3.RowStripe, match3.ColumnStripe, match3.Bomb, match3.Rainbow, match3.Seeker, match3.Prism,
		match3.Crate, match3.Ice, match3.Chain, match3.Moss, match3.Relic, match3.Carpet, match3.Armour,
		match3.ColourCrate,
	), []tui.Figure{
		t.Piece("key", "a gem to collect; match it with its colour", match3.Key.Sample()),
		t.Piece("fuse", "costs two moves if it burns down", match3.Fuse.Sample()),
	})
}

const help = `# Expedition
A run is nine boards in three acts, and each act ends with a boss. Meet every goal of a board before your moves run out, or the run is over.
Each board gives you moves. Two thirds of those that you save are carried on to the next.
# The map
easy	The easier board, and then a perk
hard	The harder one. It scores double, and offers rare perks
rest	More moves and the easier board, but no perk. Once in each act
# Perks
After a board you take one of three perks, or three moves instead. You hold at most six, and those of one family feed each other. A perk lights up under the board when it fires.
A move is given back at most once, and at most six times on a board.
# Between runs
Finish a run to open the next tier. Each adds a handicap to those before it. The boards that you clear, in any run, unlock more perks to be offered.
The week's Expedition has the same boards and perks for everybody. Your first attempt is ranked from the moment it starts, and closes on Monday at 00:00 UTC.
# Keys
`

const boardHelp = `t	Hint
i	Read your perks
1 2 3	Choose a way or a perk
# Touch
Drag a gem onto its neighbour, or tap one and then the other. Tap a special twice to fire it, and a way or a perk to choose it.
# Making specials
stripe	Four in a line
bomb	An L, a T or a cross
rainbow	Five in a line
seeker	A 2×2 square
two together	Swap two specials for a far bigger blast`
