package tui

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
)

// Share shows lines on a bare screen, where they are easy to select and copy.
func (s *Session) Share(lines []string) { s.Push(share(lines)) }

type share []string

func (share) Update(tea.Msg) {}
func (share) Chrome() Chrome { return Chrome{Title: "Share"} }

func (lines share) Draw(c term.Canvas) {
	y := c.Paragraph(1, "Hold Shift and drag over this to copy it:", Dim) + 1
	for _, line := range lines {
		y = c.Paragraph(y, line, Bright)
	}
}
