package gems

import (
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/match3"
)

// figureWidth is the most that the help allows.
const figureWidth = 10

// Piece returns the figure of one cell for a cabinet's help. It shows the cell
// on its tile, and beside that its form in a small window.
func (t Theme) Piece(name, means string, cell match3.Cell) tui.Figure {
	return t.figure(name, means, func(s *stage) { s.position(match3.Grid{{cell}}) })
}

// figure draws with the code that draws boards, so that the two cannot differ.
func (t Theme) figure(name, means string, draw func(*stage)) tui.Figure {
	medium, compact := metricsOf[Medium], metricsOf[Compact]
	tiles := [...]term.Rect{
		Medium:  {W: medium.w + medium.gutter, H: medium.h},
		Compact: {X: medium.w + medium.gutter + 1, W: compact.w, H: compact.h},
	}
	return tui.Figure{Name: name, Means: means, W: figureWidth, H: medium.h, Draw: func(c term.Canvas) {
		for _, size := range [...]Size{Medium, Compact} {
			s := newStage(c.Sub(tiles[size]), t, size)
			draw(&s)
			narrow(s.Canvas)
		}
	}}
}

// Gems returns the figures of the plain gems of a board with so many colours, two to a figure.
func (t Theme) Gems(colours int) (figures []tui.Figure) {
	for first := match3.Red; int(first) <= colours; first += 2 {
		var pair []match3.Cell
		var names []string
		for colour := first; colour <= first+1 && int(colour) <= colours; colour++ {
			pair = append(pair, match3.Cell{Kind: match3.Gem, Colour: colour})
			names = append(names, strings.TrimSuffix(t.Name(colour), "s"))
		}
		figures = append(figures, tui.Figure{Name: "gem", Means: strings.Join(names, ", "), W: figureWidth, H: 2, Draw: func(c term.Canvas) {
			s := newStage(c, t, Medium)
			s.position(match3.Grid{pair})
			narrow(c)
		}})
	}
	return figures
}

// legend explains each kind of piece but the plain gem.
var legend = [match3.Hole + 1][]struct {
	name, means string
	layers      uint8
}{
	match3.RowStripe:    {{name: "row stripe", means: "from four in line; clears its row"}},
	match3.ColumnStripe: {{name: "column stripe", means: "from four; clears its column"}},
	match3.Bomb:         {{name: "bomb", means: "a lit fuse, from an L or T; clears 3×3"}},
	match3.Rainbow:      {{name: "rainbow", means: "from five; clears a whole kind"}},
	match3.Prism:        {{name: "prism", means: "matches any gem"}},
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
			figures = append(figures, t.figure("exit", "lit when a relic is above it", drawExit))
		case match3.Hole:
			figures = append(figures, t.figure("hole", "gems fall past it", drawHole))
		}
	}
	return figures
}

// specimen is the gem that marks are shown on, since its outline is the plainest.
var specimen = match3.Cell{Kind: match3.Gem, Colour: match3.Green}

// Covers returns the figures of what lies under and over gems: ice and chains.
func (t Theme) Covers() []tui.Figure {
	heart := match3.Cell{Kind: match3.Gem, Colour: match3.Red}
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
	return t.figure("cursor", "the only white on the board", func(s *stage) {
		s.position(match3.Grid{{specimen}})
		s.cursor(match3.Pos{}, specimen, false)
	})
}

func drawExit(s *stage) {
	for y := range s.h {
		s.Fill(term.Rect{Y: y, W: s.W, H: 1}, '─', s.frame(term.Keep, 0).style)
		s.exit(s.Canvas, term.Rect{X: s.gutter, Y: y, W: s.w - s.gutter, H: 1}, y == 0)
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
