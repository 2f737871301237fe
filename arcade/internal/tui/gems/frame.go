package gems

import (
	"cmp"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// MaxHeat is the [Board.Heat] at which the frame is on fire.
const MaxHeat = 4

const (
	frameBg            = tui.Night
	embers  term.Color = 0x5f0000
)

// line is the characters of a frame, by their [links].
type line [16]rune

var (
	lightLine  = line([]rune(" │││─╯╮┤─╰╭├─┴┬┼"))
	squareLine = line([]rune(" │││─┘┐┤─└┌├─┴┬┼"))
	dashedLine = line([]rune(" ╎╎╎╌╯╮┤╌╰╭├╌┴┬┼"))
	heavyLine  = line([]rune(" ┃┃┃━┛┓┫━┗┏┣━┻┳╋"))
	doubleLine = line([]rune(" ║║║═╝╗╣═╚╔╠═╩╦╬"))
	blockLine  = line([]rune(" ▚▚▚▚▚▚▚▚▚▚▚▚▚▚▚"))
	plainLine  = line([]rune(" |||-+++-+++-+++"))
	plainHot   = line([]rune(" ###=###=###=###"))
	plainFire  = line([]rune(" ^^^^^^^^^^^^^^^"))
	// narrowLine has only characters that take one cell in every terminal.
	narrowLine = line([]rune(" ╏╏╏╍▪▪▪╍▪▪▪╍▪▪▪"))
)

// frame is how a board's outline is drawn. With no line it is flames.
type frame struct {
	line  *line
	style term.Style
}

// heats are the frames of a board as it warms up. They differ in weight as well as colour.
var heats = [MaxHeat + 1]struct {
	color       term.Color
	line, ascii *line
}{
	1: {0xffd75f, &lightLine, &plainLine},
	2: {0xffaf00, &heavyLine, &plainLine},
	3: {0xff5f00, &doubleLine, &plainHot},
	4: {gold, nil, &plainFire},
}

func (s *stage) frame(tint term.Color, heat int) frame {
	f, ascii := frame{s.skin.line, term.Style{Fg: cmp.Or(tint, s.skin.tint), Bg: frameBg}}, &plainLine
	if heat > 0 {
		hot := heats[min(heat, MaxHeat)]
		f.line, f.style.Fg, ascii = hot.line, hot.color, hot.ascii
	}
	if heat >= MaxHeat {
		f.style.Bg = coal
	}
	switch {
	case lettersOnly(s.Look()):
		f.line = ascii
	case s.Look().Wide && f.line != nil && f.line != &blockLine:
		f.line = &narrowLine
	}
	return f
}

var tongues = []rune("▲▟▙▲▲▗▙")

// cell returns one cell of the frame, at x, y of the board's box. Flames do not
// flicker, for a still screen sends nothing.
func (f frame) cell(joined links, x, y int) (rune, term.Style) {
	if f.line != nil {
		return f.line[joined], f.style
	}
	glyph := tongues[(x+3*y)%len(tongues)]
	switch {
	case y == 0:
		return glyph, term.Style{Fg: fire, Bg: frameBg}
	case joined&(linkUp|linkDown) != 0:
		return glyph, term.Style{Fg: fire, Bg: embers}
	}
	return glyph, term.Style{Fg: gold, Bg: coal}
}
