package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// figureWidth is the most that the help allows.
const figureWidth = 10

// specimen is the gem that marks are shown on, since its outline is the plainest.
var specimen = match3.Cell{Kind: match3.Gem, Colour: match3.Green}

// Piece returns the figure of one cell for a cabinet's help. It shows the cell
// on its tile, and beside that its form in a small window.
func (t Theme) Piece(name, means words.Text, cell match3.Cell) tui.Figure {
	return t.figure(name, means, cutting{grid: match3.Grid{{cell}}})
}

// cutting is one column of a board, with what may be shown on it.
type cutting struct {
	grid    match3.Grid
	hint    mark
	warning Warning
	cursor  bool
}

// figure draws with the code that draws boards, so that the two cannot differ.
func (t Theme) figure(name, means words.Text, part cutting) tui.Figure {
	medium, compact, rows := metricsOf[Medium], metricsOf[Compact], part.grid.Rows()
	tiles := [...]term.Rect{
		Medium:  {W: medium.w + medium.gutter, H: rows * medium.h},
		Compact: {X: medium.w + medium.gutter + 1, W: compact.w, H: rows * compact.h},
	}
	draw := func(c term.Canvas) {
		if c.Look().Images() {
			part.drawImages(newTable(c, t, part.grid, term.Rect{W: figureWidth, H: rows * medium.h}.Box()))
			return
		}
		for _, size := range [...]Size{Medium, Compact} {
			part.drawCells(newStage(c.Sub(tiles[size]), t, size))
		}
	}
	return tui.Figure{Name: name, Means: means, W: figureWidth, H: rows * medium.h, Draw: draw}
}

func (part cutting) isHole() bool { return !onBoard(part.grid, match3.Pos{}) }

func (part cutting) drawCells(s stage) {
	s.warning = &part.warning
	s.position(part.grid, part.hint)
	if part.isHole() {
		drawHole(&s)
	} else if part.cursor {
		s.cursor(match3.Pos{}, specimen, false)
	}
	narrow(s.Canvas)
}

func (part cutting) drawImages(t table) {
	t.tiles(part.grid, 0)
	t.position(part.grid, &part.warning, part.hint)
	if part.isHole() {
		t.put(t.art.HolePicture(), match3.Pos{}, pieceLayer)
	} else if part.cursor {
		t.put(cursorFrame{}, match3.Pos{}, overLayer)
	}
}

// Gems returns the figures of the plain gems of a board with so many colours.
func (t Theme) Gems(colours int) (figures []tui.Figure) {
	w, h := Medium.Piece()
	for colour := match3.Red; int(colour) <= colours; colour++ {
		draw := func(c term.Canvas) { t.Icon(c, w/2, 0, Medium, match3.Cell{Kind: match3.Gem, Colour: colour}) }
		figures = append(figures, tui.Figure{Name: t.set().Singular(colour), W: 2 * w, H: h, Draw: draw})
	}
	return figures
}

// sampleOf returns a cell that shows a kind of piece.
func sampleOf(kind match3.Kind) match3.Cell {
	cell := kind.Sample()
	switch {
	case cell.Colour == match3.NoColour:
	case kind.Fires() || kind == match3.Fuse:
		cell.Colour = specimen.Colour
	case kind == match3.Butterfly || kind == match3.ColourCrate:
		cell.Colour = match3.Blue
	default:
		cell.Colour = match3.Yellow
	}
	return cell
}

// Legend returns the figures of some kinds of piece, each with its variants. A relic comes with its exit.
func (t Theme) Legend(kinds ...match3.Kind) (figures []tui.Figure) {
	for _, kind := range kinds {
		piece := art.Of(kind)
		figures = append(figures, t.Piece(piece.Name, piece.Means, sampleOf(kind)))
		for _, variant := range piece.Variants {
			figures = append(figures, t.Piece(variant.Name, variant.Means, variant.Cell))
		}
		if kind == match3.Relic {
			figures = append(figures, t.exits()...)
		}
	}
	return figures
}

// WholeLegend is the [Theme.Legend] of every piece but the plain gem.
func (t Theme) WholeLegend() (figures []tui.Figure) {
	for _, piece := range art.Pieces() {
		if piece.Kind != match3.Gem {
			figures = append(figures, t.Legend(piece.Kind)...)
		}
	}
	return figures
}

// CursorFigure returns the figure of the cursor.
func (t Theme) CursorFigure() tui.Figure {
	return t.figure("cursor", "the only white on the board", cutting{grid: match3.Grid{{specimen}}, cursor: true})
}

// HintFigure returns the figure of a move that is pointed out.
func (t Theme) HintFigure() tui.Figure {
	return t.figure("hint", "arrows between two gems: swap them", cutting{
		grid: match3.Grid{{specimen}, {match3.Gem.Sample()}},
		hint: newMark("swap a1 a2", &betterStyle),
	})
}

// WarningFigure returns the figure of a [Warning].
func (t Theme) WarningFigure(name, means words.Text) tui.Figure {
	return t.figure(name, means, cutting{
		grid:    match3.Grid{{specimen}},
		warning: Warning{Cells: []match3.Pos{{}}, Sign: '!', Imminent: true},
	})
}

// exits returns two cuttings from the foot of a small board.
func (t Theme) exits() []tui.Figure {
	grid := match3.Grid{{specimen, specimen, specimen}, {{Kind: match3.Wall}, specimen, {Kind: match3.Relic}}}
	w, h := Medium.Box(grid)
	rows := metricsOf[Medium].h + 1
	foot := func(name, means words.Text, from, width int) tui.Figure {
		draw := func(c term.Canvas) {
			if look := c.Look(); look.Images() {
				color := t.atlas(Large, look).Tone(match3.Cell{Kind: match3.Relic}).Base
				c.Place(term.Sprite{Picture: exit{color, from > 1}, Box: look.Square(c.Area().Box())})
				return
			}
			window := c.Sub(term.Rect{W: width, H: rows})
			Still{Theme: t, Grid: grid}.Draw(window.Sub(term.Rect{X: -from, Y: rows - h, W: w, H: h}), Medium)
		}
		return tui.Figure{Name: name, Means: means, W: figureWidth, H: rows, Draw: draw}
	}
	return []tui.Figure{
		foot("exit", "for relics; arrows in a wall or frame", 1, figureWidth),
		foot("lit exit", "a relic is on its way down to it", 1+figureWidth, w-1-figureWidth),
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
