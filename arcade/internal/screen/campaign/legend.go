package campaign

import (
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/tui/gems/art"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// legend names the pieces of a level that its goals do not.
type legend []goalLook

// legendOf lists what is on the board now, its parts first and specials last.
func legendOf(view rules.View) legend {
	kinds := view.Grid.Kinds()
	var named [match3.KindCount]bool
	named[match3.Gem], named[match3.Hole] = true, true
	for _, goal := range view.Goals {
		named[goal.Kind.Piece()] = true
	}
	if view.Boss != nil {
		for _, weakness := range view.Boss.Weaknesses {
			named[weakness.Kind.Piece()] = true
		}
	}
	var l legend
	for _, piece := range slices.Backward(art.Pieces()) {
		familiar := piece.Kind.Fires() && !teachesSpecials(view)
		if !named[piece.Kind] && !familiar && slices.Contains(kinds, piece.Kind) {
			l = append(l, legendEntry(piece, view.Grid))
		}
	}
	return l
}

// teachesSpecials reports whether a game is early enough for its specials to need naming.
func teachesSpecials(view rules.View) bool { return view.Mode == rules.LevelMode && view.World <= 2 }

// legendSlots returns how many entries to keep room for, so that nothing moves as pieces come and go.
func legendSlots(view rules.View) int {
	if teachesSpecials(view) {
		return max(len(legendOf(view)), 2)
	}
	return len(legendOf(view))
}

// legendEntry pictures a piece as it is on the board, if it is there and fills a cell.
func legendEntry(piece *art.Piece, grid match3.Grid) goalLook {
	for _, row := range grid {
		if i := slices.IndexFunc(row, func(cell match3.Cell) bool { return cell.Kind == piece.Kind }); i >= 0 {
			cell := row[i]
			cell.Chained = false
			return goalLook{name: piece.Name, cell: cell}
		}
	}
	return goalLook{name: piece.Name, piece: piece.Kind}
}

// rowsOfEach is the least height of a goal or an entry. At one row a piece would not look as it does on a larger board.
func rowsOfEach(size gems.Size) int {
	if size > gems.Compact {
		return 2
	}
	return 1
}

// shareRows returns the height of each of n goals and entries: up to that of the board's pieces and a gap.
func shareRows(rows, n int, size gems.Size) int {
	_, h := size.Piece()
	return max(min(rows/max(n, 1), h+min(h-1, 1)), rowsOfEach(size))
}

// draw lists as many as fit.
func (l legend) draw(c term.Canvas, size gems.Size) {
	rows := shareRows(c.H, len(l), size)
	for i, entry := range l[:min(len(l), c.H/rows)] {
		label := entry.drawBeside(tui.Rows(c, i*rows, rows), size)
		label.Paragraph(0, c.Say(entry.name), tui.Dim)
	}
}
