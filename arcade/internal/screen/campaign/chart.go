package campaign

import (
	"slices"

	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

const (
	// chartMoves is the most that the widest panel shows.
	chartMoves = 36
	// A chart has a heading and from two to eight rows of bars.
	leastChartRows, mostChartRows = 3, 9
)

// chart is a bar for each of the latest moves, where a panel has room to spare.
// It holds the score before each of them.
type chart []int

// note takes in a change of score, which a replay can also take back.
func (h *chart) note(before, after int) {
	*h = slices.DeleteFunc(*h, func(score int) bool { return score >= after })
	if after > before {
		*h = append((*h)[max(len(*h)-chartMoves+1, 0):], before)
	}
}

// draw fills c. The last bar grows with the score as it is shown.
func (h chart) draw(c term.Canvas, score int, color term.Color) {
	if len(h) == 0 || c.H < leastChartRows {
		return
	}
	c = tui.Rows(c, max(c.H-mostChartRows, 0), min(c.H, mostChartRows))
	c.Text(0, 0, c.Say("Move by move"), tui.Dim)
	h = h[max(len(h)-c.W, 0):]
	for x, before := range slices.Backward(h) {
		halves := (2*(c.H-1)*campaign.Bar(score-before) + campaign.TallestBar - 1) / campaign.TallestBar
		c.Fill(term.Rect{X: x, Y: c.H - halves/2, W: 1, H: halves / 2}, '█', term.Fg(color))
		c.Fill(term.Rect{X: x, Y: c.H - halves/2 - 1, W: 1, H: halves % 2}, '▄', term.Fg(color))
		score = min(score, before)
	}
}
