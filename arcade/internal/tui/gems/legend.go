package gems

import (
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// figureWidth is the most that the help allows.
const figureWidth = 10

// Piece returns the figure of one cell for a cabinet's help. It shows the cell
// on its tile, and beside that its form in a small window.
func (t Theme) Piece(name string, means words.Text, cell match3.Cell) tui.Figure {
	return t.figure(name, means, 1, func(s *stage) { s.position(match3.Grid{{cell}}) })
}

// figure draws with the code that draws boards, so that the two cannot differ.
func (t Theme) figure(name string, means words.Text, rows int, draw func(*stage)) tui.Figure {
	medium, compact := metricsOf[Medium], metricsOf[Compact]
	tiles := [...]term.Rect{
		Medium:  {W: medium.w + medium.gutter, H: rows * medium.h},
		Compact: {X: medium.w + medium.gutter + 1, W: compact.w, H: rows * compact.h},
	}
	return tui.Figure{Name: words.Verbatim(name), Means: means, W: figureWidth, H: rows * medium.h, Draw: func(c term.Canvas) {
		for _, size := range [...]Size{Medium, Compact} {
			s := newStage(c.Sub(tiles[size]), t, size)
			draw(&s)
			narrow(s.Canvas)
		}
	}}
}

// Gems returns the figures of the plain gems of a board with so many colours.
func (t Theme) Gems(colours int) (figures []tui.Figure) {
	w, h := Medium.Piece()
	for colour := match3.Red; int(colour) <= colours; colour++ {
		figures = append(figures, tui.Figure{Name: words.Verbatim(strings.TrimSuffix(t.Name(colour), "s")), W: 2 * w, H: h, Draw: func(c term.Canvas) {
			t.Icon(c, w/2, 0, Medium, match3.Cell{Kind: match3.Gem, Colour: colour})
		}})
	}
	return figures
}

// legend explains each kind of piece but the plain gem.
var legend = [match3.Hole + 1][]struct {
	name   string
	means  words.Text
	layers uint8
}{
	match3.RowStripe:    {{name: "row stripe", means: "from four in line; clears its row"}},
	match3.ColumnStripe: {{name: "column stripe", means: "from four; clears its column"}},
	match3.Bomb:         {{name: "bomb", means: "a lit fuse, from an L or T; clears 3×3"}},
	match3.Rainbow:      {{name: "rainbow", means: "an arch, from five; clears a whole kind"}},
	match3.Prism:        {{name: "prism", means: "a pale crystal; matches any gem"}},
	match3.Crate: {
		{"crate", "match beside it to break it", 1},
		{"double crate", "takes two hits", 2},
		{"triple crate", "takes three hits", 3},
	},
	match3.Stone: {{name: "stone", means: "match beside it to break it"}},
	match3.Relic: {{name: "relic", means: "bring the crown down to an exit"}},
	match3.Moss:  {{name: "moss", means: "match beside it, or it spreads"}},
	match3.Wall:  {{name: "wall", means: "never breaks; gems slide round it"}},
}

// Legend returns the figures of some kinds of piece. A relic comes with its exit.
func (t Theme) Legend(kinds ...match3.Kind) (figures []tui.Figure) {
	for _, kind := range kinds {
		for _, entry := range legend[kind] {
			cell := match3.Cell{Kind: kind, Layers: entry.layers}
			if kind <= match3.Bomb {
				cell.Colour = specimen.Colour
			}
			figures = append(figures, t.Piece(entry.name, entry.means, cell))
		}
		switch kind {
		case match3.Relic:
			figures = append(figures, t.exits()...)
		case match3.Hole:
			figures = append(figures, t.figure("hole", "gems fall past it", 1, drawHole))
		}
	}
	return figures
}

// specimen is the gem that marks are shown on, since its outline is the plainest.
var specimen = match3.Cell{Kind: match3.Gem, Colour: match3.Green}

// heart is the gem that ice and chains are shown with.
var heart = match3.Cell{Kind: match3.Gem, Colour: match3.Red}

// Covers returns the figures of what lies under and over gems: ice and chains.
func (t Theme) Covers() []tui.Figure {
	thin, thick, chained := heart, heart, heart
	thin.Ice, thick.Ice, chained.Chained = 1, 2, true
	return []tui.Figure{
		t.Piece("ice", "clear a gem on it to melt it", thin),
		t.Piece("thick ice", "frosted; takes two gems", thick),
		t.Piece("chain", "holds its gem until that is matched", chained),
	}
}

// CursorFigure returns the figure of the cursor.
func (t Theme) CursorFigure() tui.Figure {
	return t.figure("cursor", "the only white on the board", 1, func(s *stage) {
		s.position(match3.Grid{{specimen}})
		s.cursor(match3.Pos{}, specimen, false)
	})
}

// HintFigure returns the figure of a move that is pointed out.
func (t Theme) HintFigure() tui.Figure {
	return t.figure("hint", "arrows between two gems: swap them", 2, func(s *stage) {
		s.position(match3.Grid{{specimen}, {heart}}, newMark("swap a1 a2", &betterStyle))
	})
}

// exits returns two cuttings from the foot of a small board.
func (t Theme) exits() []tui.Figure {
	board := Still{Theme: t, Grid: match3.Grid{{specimen, specimen, specimen}, {{Kind: match3.Wall}, specimen, {Kind: match3.Relic}}}}
	w, h := Medium.Box(board.Grid)
	rows := metricsOf[Medium].h + 1
	cutting := func(name string, means words.Text, from, width int) tui.Figure {
		return tui.Figure{Name: words.Verbatim(name), Means: means, W: figureWidth, H: rows, Draw: func(c term.Canvas) {
			board.Draw(c.Sub(term.Rect{W: width, H: rows}).Sub(term.Rect{X: -from, Y: rows - h, W: w, H: h}), Medium)
		}}
	}
	return []tui.Figure{
		cutting("exit", "for relics; arrows in a wall or frame", 1, figureWidth),
		cutting("lit exit", "a relic is on its way down to it", 1+figureWidth, w-1-figureWidth),
	}
}

func drawHole(s *stage) {
	f := s.frame(term.Keep, 0)
	s.Fill(s.Area(), ' ', term.Style{Bg: s.floor})
	const everywhere = 1<<9 - 1
	for _, stroke := range strokes()[s.size][everywhere&^neighbourBit(0, 0)] {
		glyph, style := f.cell(stroke.links, 0, 0)
		s.Set(int(stroke.x), int(stroke.y), glyph, style)
	}
}
