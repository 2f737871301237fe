package campaign

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// mostLeaders is how many rows of a board are shown beside a game.
const mostLeaders = 10

// winners returns the rows above the first loss.
func winners(rows []cabinet.Row) []cabinet.Row {
	if i := slices.IndexFunc(rows, func(row cabinet.Row) bool { return row.Lost }); i >= 0 {
		return rows[:i]
	}
	return rows
}

// DrawLeaders lists the top of a board, and picks out one player.
func DrawLeaders(c term.Canvas, rows []cabinet.Row, player string) {
	if len(rows) == 0 {
		tui.CenterText(c, (c.H-1)/2, "No scores yet", tui.Dim)
	}
	for y, row := range rows {
		style := tui.Plain
		if row.Name == player {
			style = tui.Accent
		}
		x := c.Right(c.W, y, words.Number(row.Score), style)
		c.Right(2, y, words.Number(row.Rank), tui.Dim)
		c.Text(3, y, term.Fit(row.Name, x-4), style)
	}
}
