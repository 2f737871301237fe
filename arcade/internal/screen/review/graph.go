package review

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

const (
	barColor      term.Color = 0x5f87d7
	shownBarColor term.Color = 0xd7ffff
)

// drawGraph draws a bar for each move, which is full and gold for the best there was.
// The last row marks the moments and the move that is shown.
func (s *screen) drawGraph(c term.Canvas) {
	const widestBar = 3
	moves := s.review.Moves
	bars := min(len(moves), c.W)
	width := min(c.W/bars, widestBar)
	c = tui.Centered(c, bars*width, c.H)
	c.Fill(term.Rect{Y: c.H - 1, W: c.W, H: 1}, '─', tui.Border)
	for bar := range bars {
		i := s.pickOf(bar*len(moves)/bars, (bar+1)*len(moves)/bars)
		column := tui.Columns(c, bar*width, max(width-1, 1))
		drawBar(tui.Rows(column, 0, c.H-1), moves[i].Loss, i == s.shown)
		if i == s.shown {
			column.Set(0, c.H-1, '▲', tui.Accent)
		} else if moment := s.momentOf(i); moment >= 0 {
			column.Text(0, c.H-1, strconv.Itoa(moment+1), tui.Bright)
		}
		if !c.Look().Touch { // a bar is narrower than a finger
			tui.OnClick(tui.Columns(c, bar*width, width), func() tea.Cmd { return s.show(i) })
		}
	}
}

// pickOf chooses the move that stands for a run of them, where they must share a bar.
func (s *screen) pickOf(first, end int) int {
	if s.shown >= first && s.shown < end {
		return s.shown
	}
	for i := first; i < end; i++ {
		if s.momentOf(i) >= 0 {
			return i
		}
	}
	return first
}

func drawBar(c term.Canvas, loss int, shown bool) {
	color := barColor
	switch {
	case shown:
		color = shownBarColor
	case loss == 0:
		color = tui.Gold
	}
	if c.Look().Page() {
		height := max(float32(c.H*(100-loss))/100, 0.25)
		c.Plate(term.Box{X: 0.1, Y: float32(c.H) - height, W: float32(c.W) - 0.2, H: height}, term.Plate{Fill: color})
		return
	}
	halves := max(2*c.H*(100-loss)/100, 1)
	c.Fill(term.Rect{Y: c.H - halves/2, W: c.W, H: halves / 2}, '█', term.Fg(color))
	c.Fill(term.Rect{Y: c.H - halves/2 - 1, W: c.W, H: halves % 2}, '▄', term.Fg(color))
}
