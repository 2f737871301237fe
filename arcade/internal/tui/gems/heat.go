package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// MaxHeat is the [Board.Heat] at which the frame is on fire.
const MaxHeat = 4

// line is the characters of a frame, by their [links].
type line [16]rune

var (
	lightLine  = line([]rune(" │││─╯╮┤─╰╭├─┴┬┼"))
	heavyLine  = line([]rune(" ┃┃┃━┛┓┫━┗┏┣━┻┳╋"))
	doubleLine = line([]rune(" ║║║═╝╗╣═╚╔╠═╩╦╬"))
	plainLine  = line([]rune(" |||-+++-+++-+++"))
	plainHot   = line([]rune(" ###=###=###=###"))
)

// heats are the frames of a board that is warming up. They differ in weight as well as colour.
var heats = [MaxHeat]struct {
	color       term.Color
	line, ascii *line
}{
	{term.Keep, &lightLine, &plainLine},
	{0xffd75f, &lightLine, &plainLine},
	{0xffaf00, &heavyLine, &plainLine},
	{0xff5f00, &doubleLine, &plainHot},
}

const embers term.Color = 0x5f0000

// frameCell returns one cell of the frame, at x, y of the board's box.
func (s *stage) frameCell(joined links, x, y int) (rune, term.Style) {
	if s.heat == MaxHeat {
		return s.flame(joined, x, y)
	}
	heat := &heats[s.heat]
	style, line := term.Style{Fg: heat.color, Bg: tui.Night}, heat.line
	if s.heat == 0 {
		style.Fg = s.tint
	}
	if s.Look().ASCII {
		line = heat.ascii
	}
	return line[joined], style
}

// flame is a cell of a burning frame. It does not flicker, for a still screen sends nothing.
func (s *stage) flame(joined links, x, y int) (rune, term.Style) {
	tongues := [...]rune{'▟', '▙', '▗', '▟', '▖', '▟', '▙'}
	glyph := tongues[(x+3*y)%len(tongues)]
	if s.Look().ASCII {
		return '^', term.Style{Fg: gold, Bg: flame.dark, Attr: term.Bold}
	}
	if y == 0 {
		return glyph, term.Style{Fg: flame.base, Bg: tui.Night}
	}
	if joined&(linkUp|linkDown) != 0 {
		return glyph, term.Style{Fg: flame.base, Bg: flame.dark}
	}
	return glyph, term.Style{Fg: gold, Bg: flame.base}
}
