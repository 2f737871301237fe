package raid

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// phaseColors grow hotter as the boss weakens.
var phaseColors = [len(cabinet.RaidMarks)]term.Color{tui.Violet, 0xff875f, 0xff005f}

// bar is the health that everyone shares.
type bar struct {
	health, left int
	// lost is the damage to pick out, which lies just beyond what is left.
	lost int
}

// markColumn is where a phase ends, in a bar of a width.
func markColumn(phase, width int) int { return cabinet.RaidMarks[phase] * width / 100 }

// draw fills c. Any health that is left shows, and so does any that was lost.
func (b bar) draw(c term.Canvas) {
	if c.Look().Page() {
		b.drawPlates(c)
		return
	}
	cells := func(amount int) int { return (amount*c.W + b.health - 1) / b.health }
	filled, lost := cells(b.left), 0
	if b.lost > 0 {
		filled = min(filled, c.W-1)
		lost = max(cells(b.left+b.lost)-filled, 1)
	}
	c.Fill(c.Area(), '░', tui.Border)
	c.Fill(term.Rect{X: filled, W: lost, H: c.H}, '▒', term.Fg(tui.Gold))
	end := filled
	for phase, color := range phaseColors {
		c.Fill(term.Rect{W: end, H: c.H}, '█', term.Fg(color))
		end = min(end, markColumn(phase, c.W))
	}
	for phase := range len(cabinet.RaidMarks) - 1 {
		x, style := markColumn(phase, c.W), tui.Dim
		if x < filled {
			style = term.Style{Fg: tui.Night, Bg: phaseColors[phase]}
		}
		c.Fill(term.Rect{X: x, W: 1, H: c.H}, '┃', style)
	}
}

func (b bar) drawPlates(c term.Canvas) {
	whole := c.Area().Box().Inset(0, 0.15*float32(c.H))
	lay := func(health int, color term.Color) {
		if part := whole; health > 0 {
			part.W = max(whole.W*float32(health)/float32(b.health), 0.5)
			c.Plate(part, term.Plate{Fill: color})
		}
	}
	lay(b.health, tui.Raised)
	lay(b.left+b.lost, tui.Gold)
	end := b.left
	for phase, color := range phaseColors {
		lay(end, color)
		end = min(end, cabinet.RaidMarks[phase]*b.health/100)
	}
	for _, mark := range cabinet.RaidMarks[:len(cabinet.RaidMarks)-1] {
		c.Plate(term.Box{X: whole.W*float32(mark)/100 - 0.15, W: 0.3, H: float32(c.H)}, term.Plate{Fill: tui.Ink})
	}
}
