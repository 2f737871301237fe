package home

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// share shows lines on a bare screen, where they are easy to select and copy.
type share struct {
	about string
	lines []words.Text
}

func (*share) Update(tea.Msg) tea.Cmd { return nil }

func (p *share) Chrome() tui.Chrome {
	return tui.Chrome{Title: "Share", Copy: words.Join("\n", p.lines...).String()}
}

func (p *share) Draw(c term.Canvas) {
	how := " This is on your clipboard if your terminal allows that. If not, select it with the mouse:"
	if c.Look().Browser {
		how = " The Copy button puts this on your clipboard:"
	}
	y := c.Paragraph(1, strings.TrimSpace(p.about+how), tui.Dim) + 1
	for _, line := range p.lines {
		y = c.Paragraph(y, c.Say(line), tui.Bright)
	}
}
