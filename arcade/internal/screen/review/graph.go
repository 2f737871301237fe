package review

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
)

const takenColor term.Color = 0x5f87d7

// drawGraph draws a bar for each move: what it took, and on top what it missed.
// The last row marks the costliest moves and the one that is shown.
func (s *screen) drawGraph(c term.Canvas) {
	const widestBar = 3
	moves := s.review.Moves
	bars := min(len(moves), c.W)
	width, top := min(c.W/bars, widestBar), graphTop(moves)
	c = tui.Centered(c, bars*width, c.H)
	c.Fill(term.Rect{Y: c.H - 1, W: c.W, H: 1}, '─', tui.Border)
	for bar := range bars {
		first, end := bar*len(moves)/bars, (bar+1)*len(moves)/bars
		// A bar that stands for several moves shows the costliest.
		i := first
		for other := first; other < end; other++ {
			if moves[other].Loss > moves[i].Loss {
				i = other
			}
		}
		column := tui.Columns(c, bar*width, max(width-1, 1))
		shown := s.shown >= first && s.shown < end
		drawBar(tui.Rows(column, 0, c.H-1), moves[i], top, shown)
		for rank, costly := range s.costliest {
			if costly == i {
				column.Text(0, c.H-1, strconv.Itoa(rank+1), term.Fg(gems.PlayedColor).Bold())
			}
		}
		if shown {
			column.Set(0, c.H-1, '▲', tui.Accent)
		}
		tui.OnClick(tui.Columns(c, bar*width, width), func() tea.Cmd { return s.show(i) })
	}
}

// graphTop is the worth of a full bar. It is not the highest, or one huge move would flatten the rest.
func graphTop(moves []coach.Move) int {
	total, highest := 0, 0
	for _, move := range moves {
		offer := max(move.Worth, 0) + move.Loss
		total, highest = total+offer, max(highest, offer)
	}
	return max(min(highest, 2*total/len(moves)), 1)
}

func drawBar(c term.Canvas, move coach.Move, top int, shown bool) {
	taken, missed := takenColor, gems.PlayedColor
	if shown {
		taken, missed = 0xd7ffff, 0xffd7af
	}
	steps := c.H
	if tui.Scenic(c.Look()) {
		steps *= 2
	}
	offer := max(move.Worth, 0) + move.Loss
	whole := max(min(offer, top)*steps/top, 1)
	part := whole - (move.Loss*whole+offer/2)/max(offer, 1)
	for step := range whole {
		color, glyph := taken, '█'
		if step >= part {
			color, glyph = missed, '▒'
		}
		for x := range c.W {
			if steps > c.H {
				c.Pixel(x, steps-1-step, color)
			} else {
				c.Set(x, steps-1-step, glyph, term.Fg(color))
			}
		}
	}
}
