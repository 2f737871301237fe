package screen

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/versus"
)

// modes are the kinds of match that a host chooses from.
var modes = [...]struct {
	name, about string
	config      versus.Config
}{
	{"Standard", "Two minutes. Attacks count double in the last 30 seconds.", versus.Standard()},
	{"Sprint", "One minute, and attacks count double all the way.", versus.Config{Seconds: 60, Frenzy: 60, Colours: 6}},
	{"Avalanche", "Two minutes with only five colours: long chains and heavy falls.", versus.Config{Seconds: 120, Frenzy: 30, Colours: 5}},
	{"Marathon", "Five minutes, which few survive. Attacks count double in the last.", versus.Config{Seconds: 300, Frenzy: 60, Colours: 6}},
}

func options() (options []cabinet.Option) {
	for _, mode := range modes {
		options = append(options, cabinet.Option{Name: mode.name, Config: mode.config})
	}
	return options
}

func preview(c term.Canvas, option int) {
	const posterRows = 4
	about := modes[option].about
	rows := len(term.Wrap(about, min(c.W, 40)))
	top := min((c.H-rows-2)/posterRows, c.W/(4*posterRows), 2)*posterRows + 1
	c = tui.Centered(c, 40, top+1+rows)
	poster.Draw(tui.Rows(c, 0, top-1), flame)
	c.Center(top, modes[option].name, tui.Bright)
	tui.CenterText(c, top+1, about, tui.Dim)
}
