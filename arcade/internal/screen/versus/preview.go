package versus

import (
	"gemfall/arcade/internal/cabinet/versus"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

func preview(c term.Canvas, option int) {
	const posterRows = 4
	about := versus.SetUps[option].About
	rows := len(term.Wrap(c.Say(about), min(c.W, 40)))
	top := min((c.H-rows-2)/posterRows, c.W/(4*posterRows), 2)*posterRows + 1
	c = tui.Centered(c, 40, top+1+rows)
	poster.Draw(tui.Rows(c, 0, top-1), flame)
	c.Center(top, c.Say(versus.SetUps[option].Name), tui.Bright)
	tui.CenterText(c, top+1, about, tui.Dim)
}
