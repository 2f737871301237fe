package home

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// share shows lines on a bare screen, where they are easy to select and copy.
type share struct {
	session             *tui.Session
	title, about, lines words.Text
	// code leads a phone to where the lines do.
	code tui.QR
}

func (*share) Update(tea.Msg) tea.Cmd { return nil }

func (p *share) Chrome() tui.Chrome { return tui.Chrome{Title: p.title, Copy: p.session.Say(p.lines)} }

func (p *share) Draw(c term.Canvas) {
	const leastText = 24
	look := c.Look()
	how := words.Text("This is on your clipboard if your terminal allows that. If not, select it with the mouse.")
	if look.Spoken {
		how = ""
	} else if look.InBrowser() {
		how = "The Copy button puts this on your clipboard."
	}
	if look.InBrowser() { // a terminal keeps the lines at its edge, where they are easy to select
		c = tui.Centered(c, min(c.W-2, 76), c.H)
	}
	y := c.Paragraph(0, c.Say(p.lines), tui.Bright)
	rest := tui.Rows(c, y, c.H-y)
	if w, h := p.code.Size(); w > 0 && w+leastText <= rest.W && h <= rest.H && look.HasKeys() && !look.ASCII {
		p.code.Draw(tui.Rows(rest, min(rest.H-h, 1), h))
		rest, how = tui.Columns(rest, w+2, rest.W-w-2), words.Join("\n\n", how, "A phone's camera opens the square.")
	}
	rest.Paragraph(1, c.Say(words.Join("\n\n", p.about, how)), tui.Dim)
}

// download offers a browser the player's data.
type download struct{}

func (*download) Update(tea.Msg) tea.Cmd { return nil }

func (*download) Chrome() tui.Chrome { return tui.Chrome{Title: "Export your data", Download: true} }

func (*download) Draw(c term.Canvas) {
	tui.Empty(c, "Export your data", "One JSON file has all that the arcade stores about you.")
}
