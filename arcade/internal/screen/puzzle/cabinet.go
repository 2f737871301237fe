// Package puzzle is the face of Puzzle: the page of all puzzles, and one being played.
package puzzle

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	puzzles "gemfall/arcade/internal/cabinet/puzzle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
)

const name = "puzzle"

// Cabinets returns Puzzle.
func Cabinets() ([]*tui.Cabinet, error) {
	b, err := puzzles.Open()
	if err != nil {
		return nil, err
	}
	return []*tui.Cabinet{{
		Cabinet: b.Cabinet(),
		Tagline: "No gems drop in and no clock runs. Clear the board in a few moves.",
		Color:   0x5fd7d7, Poster: poster, Help: help, Figures: figures, Spoken: true,
		Summary: func(progress cabinet.Progress) words.Text {
			marks, _ := puzzles.ReadMarks(progress) // the cabinet's own screen reports a fault
			return tui.StarTotal(marks.Total(), b.Len())
		},
		Details: func(progress cabinet.Progress) []words.Text {
			marks, _ := puzzles.ReadMarks(progress)
			return []words.Text{
				words.Format("%d of %d puzzles solved", len(marks.Stars), b.Len()),
				words.Plural(marks.Longest, "Longest streak: %d day", "Longest streak: %d days"),
			}
		},
		Open: func(s *tui.Session) tui.Screen {
			return &picker{session: s, book: b, links: tui.Menu{Blurred: true}}
		},
		NewScene: func(stage *tui.Stage) tui.Scene {
			return &scene{stage: stage, book: b, board: gems.Board{NoCursor: stage.Watching()}}
		},
		Highlight: highlight,
	}}, nil
}

// highlight marks the moves that set off a blast or a cascade.
func highlight(events []engine.Event) bool {
	return slices.ContainsFunc(events, func(event engine.Event) bool {
		step, ok := event.(match3.Cleared)
		return ok && (step.Step > 1 || len(step.Blasts) > 0)
	})
}

var help = words.Join("\n",
	"Clear every piece from the board within the moves given. Nothing drops in, so nothing is left to luck.",
	"As soon as a position can no longer be won, the frame turns red and you are told how far to go back.",
	"# Keys",
	words.Join("", gems.KeyHelp, "u, backspace\tUndo a move\nr\tUndo every move\nt\tShow the next move of a solution"),
	"# Touch",
	words.Join("", gems.TouchHelp, "# Puzzles"),
	"Each of the eight sets teaches one idea, and all are open from the start. Undoing is free. "+
		"A hint costs one of a puzzle's three stars, on every try for a week. "+
		"After that, solve the puzzle again to win the star back.",
	"Today's puzzle is the same for everyone, and gives you a line to share. It changes at midnight UTC.",
)

func figures(term.Look) []tui.Figure {
	var theme gems.Theme
	chained := match3.Cell{Kind: match3.Gem, Colour: match3.Red, Chained: true}
	return slices.Concat(
		theme.Legend(match3.RowStripe, match3.ColumnStripe, match3.Bomb, match3.Rainbow, match3.Crate),
		[]tui.Figure{theme.Piece("chain", "hangs in place until a line frees it", chained), theme.CursorFigure()},
		theme.Gems(6))
}

var poster = tui.Poster{
	Pictures: []term.Picture{
		term.NewPicture(jigsawPiece(0x9ffcffff, 0x0a9bd0ff)),
		term.NewPicture(jigsawPiece(0xffff87ff, 0xf0a800ff).Turned(14).Scaled(0.88)),
	},
	Palette: term.Palette{'C': 0x87ffff, 'c': 0x00afd7, 'Y': 0xffff87, 'y': 0xffd700},
	Pixels: []string{
		"...CC...........",
		"...Cc......YYY..",
		".CCCccc...Y...y.",
		".Cccccc.C.....y.",
		".Cccccccc...yy..",
		"...cccc.c...y...",
		".Cccccc.........",
		".cc..cc.....y...",
	},
	ASCII: []string{`  __( )__   .-. `, ` |_      |_   / `, `  _)      _) |  `, ` |__( )__|   o  `},
}
