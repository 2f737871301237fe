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
type legend []match3.Kind

// legendOf puts the newest kinds of piece first, and specials last.
func legendOf(view rules.View) legend {
	kinds := view.Grid.Kinds()
	if view.Seekers && !slices.Contains(kinds, match3.Seeker) {
		kinds = append(kinds, match3.Seeker)
	}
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
		if !named[piece.Kind] && slices.Contains(kinds, piece.Kind) {
			l = append(l, piece.Kind)
		}
	}
	return l
}

// rowsOfEach is the height of an entry. At one row a piece would not look as it does on a larger board.
func rowsOfEach(size gems.Size) int {
	if size > gems.Compact {
		return 2
	}
	return 1
}

// draw lists as many as fit.
func (l legend) draw(c term.Canvas, size gems.Size) {
	rows := rowsOfEach(size)
	for i, kind := range l[:min(len(l), c.H/rows)] {
		label := goalLook{piece: kind}.drawBeside(tui.Rows(c, i*rows, rows), size)
		label.Paragraph(0, c.Say(art.Of(kind).Name), tui.Dim)
	}
}
