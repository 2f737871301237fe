package tui

import "gemfall/arcade/internal/term"

// The arcade's colours. Each means the same on every screen, and survives 256 colours.
const (
	Night  term.Color = 0x12121a // the background
	Panel  term.Color = 0x24242e // bars and boxes
	Raised term.Color = 0x3a3a46 // empty parts of meters
	Line   term.Color = 0x62626e // borders
	Muted  term.Color = 0x9494a4 // secondary text
	Ink    term.Color = 0xe4e4ec // text
	Gold   term.Color = 0xffd75f // the cursor, keys and stars
	Green  term.Color = 0x5fd787 // success
	Red    term.Color = 0xff5f5f // danger and failure
	Blue   term.Color = 0x5fbfff // news and notes; cyan in 16 colours, whose blue is too dark to read
	Violet term.Color = 0xd787ff
)

// The styles of text.
var (
	Plain    = term.Fg(Ink)
	Bright   = term.Fg(term.White).Bold()
	Dim      = term.Fg(Muted)
	Accent   = term.Fg(Gold).Bold()
	Good     = term.Fg(Green).Bold()
	Bad      = term.Fg(Red).Bold()
	Note     = term.Fg(Blue)
	Border   = term.Fg(Line)
	Alarm    = term.Style{Fg: Night, Bg: Red}
	Selected = term.Style{Fg: Night, Bg: Gold}
)
