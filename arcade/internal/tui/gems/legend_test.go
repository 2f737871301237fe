package gems

import (
	"slices"
	"testing"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/match3"
)

func wholeLegend(theme Theme) []tui.Figure {
	marks := []tui.Figure{theme.CursorFigure(), theme.HintFigure(), theme.WarningFigure("warning", "")}
	return slices.Concat(theme.Gems(match3.MaxColours), theme.WholeLegend(), marks)
}

func TestFiguresFitTheHelpAndDifferInEveryLook(t *testing.T) {
	for _, look := range []term.Look{{}, {Depth: term.Colors16}, {Depth: term.Mono}, {Depth: term.Mono, ASCII: true}} {
		seen := map[string]string{}
		for _, figure := range wholeLegend(Theme{}) {
			if term.Width(look.Say(figure.Name)) > 16 || term.Width(look.Say(figure.Means)) > 48 || figure.W > 10 ||
				figure.H > 4 {
				t.Errorf("%s is too large for the help", figure.Name)
			}
			var f term.Frame
			figure.Draw(f.Begin(figure.W, figure.H, look, epoch, term.Style{Bg: ink}))
			picture := string(term.Paint(nil, &f))
			if twin, ok := seen[picture]; ok {
				t.Errorf("%+v: %s looks like %s", look, figure.Name, twin)
			}
			seen[picture] = look.Say(figure.Name)
		}
	}
}

func TestAFigureIsWhatTheBoardDraws(t *testing.T) {
	for _, look := range []term.Look{{}, {Theme: "sorbet"}, wideLook, {Depth: term.Mono}} {
		for _, cell := range everyPiece(match3.MaxColours) {
			if cell.Kind == match3.Hole {
				continue // it is drawn by its neighbours
			}
			grid := match3.NewGrid(3, 3)
			grid[1][1] = cell
			board := new(term.Frame).Begin(18, 8, look, epoch, term.Style{Bg: ink})
			Still{Grid: grid}.Draw(board, Medium)
			var got, want term.Frame
			Theme{}.Piece("", "", cell).Draw(got.Begin(6, 2, look, epoch, term.Style{Bg: ink}))
			tile := want.Begin(6, 2, look, epoch, term.Style{Bg: ink})
			for i := range 12 {
				glyph, style := board.At(6+i%6, 3+i/6)
				tile.Set(i%6, i/6, glyph, style)
			}
			if diff := term.Paint(&got, &want); len(diff) > 0 {
				t.Errorf("%+v: %v differs by %q", look, cell, diff)
			}
		}
	}
}
