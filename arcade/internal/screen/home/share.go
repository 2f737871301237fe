package home

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// share shows lines on a bare screen, where they are easy to select and copy.
type share struct {
	session      *tui.Session
	about, lines words.Text
}

func (*share) Update(tea.Msg) tea.Cmd { return nil }

func (p *share) Chrome() tui.Chrome { return tui.Chrome{Title: "Share", Copy: p.session.Say(p.lines)} }

func (p *share) Draw(c term.Canvas) {
	how := words.Text("This is on your clipboard if your terminal allows that. If not, select it with the mouse:")
	if c.Look().Browser {
		how = "The Copy button puts this on your clipboard:"
	}
	y := c.Paragraph(1, c.Say(words.Join(" ", p.about, how)), tui.Dim)
	c.Paragraph(y+1, c.Say(p.lines), tui.Bright)
}
