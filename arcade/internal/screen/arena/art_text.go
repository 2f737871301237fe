package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/arena"
)

// textArt draws in ASCII on coloured ground. It serves small windows, few
// colours, and terminals whose blocks are two cells wide. Each piece has a
// shape of its own, so it works without colour too.
type textArt struct {
	w, h int
	// A sprite is its rows, run together.
	sprites [pieces]string
	sunk    string // any figure that is out
}

var narrowText = &textArt{w: 2, h: 1, sunk: "xx", sprites: [pieces]string{
	solid: "##", crate: "[]", shoes: ">>", extraBubble: "o+", potion: "++",
	floodMark: ". ", urgentMark: "::", wallMark: "!!", wave: "~~", smallBubble: "<>", bigBubble: "()",
	cat: "^^", frog: "@@", chick: "''", octopus: "**",
}}

var wideText = &textArt{w: 3, h: 1, sunk: "x_x", sprites: [pieces]string{
	solid: "###", crate: "[=]", shoes: " > ", extraBubble: " o ", potion: " + ",
	floodMark: " . ", urgentMark: ":::", wallMark: "!!!", wave: "~~~", smallBubble: "(o)", bigBubble: "(O)",
	cat: "^w^", frog: "@_@", chick: "'v'", octopus: "*m*",
}}

var tallText = &textArt{w: 4, h: 2, sunk: "x__x" + "~~~~", sprites: [pieces]string{
	solid: "####" + "####", crate: "[==]" + "[==]", shoes: " >> " + " >> ",
	extraBubble: " oo " + " o  ", potion: " ++ " + " ++ ",
	floodMark: " .. " + "    ", urgentMark: "::::" + "::::", wallMark: "!!!!" + "!!!!", wave: "~~~~" + "~~~~",
	smallBubble: ".--." + "'--'", bigBubble: `/''\` + `\__/`,
	cat: "^..^" + "=ww=", frog: "@..@" + "(--)", chick: "('')" + `<\/>`, octopus: "(**)" + `/||\`,
}}

var largeText = &textArt{w: 6, h: 3, sunk: "      " + " x__x " + "~~~~~~", sprites: [pieces]string{
	solid:       "######" + "######" + "######",
	crate:       "+----+" + "|====|" + "+----+",
	shoes:       "      " + " >>>> " + "      ",
	extraBubble: " o  o " + "  oo  " + "      ",
	potion:      "  ++  " + " ++++ " + "  ++  ",
	floodMark:   "      " + "  ..  " + "      ",
	urgentMark:  " :::: " + " :::: " + " :::: ",
	wallMark:    "!!!!!!" + "!!!!!!" + "!!!!!!",
	wave:        "~~~   " + "   ~~~" + "~~~   ",
	smallBubble: " .--. " + " (' ) " + " '--' ",
	bigBubble:   `/''''\` + "|O   |" + `\____/`,
	cat:         `/\__/\` + "(o  o)" + " =ww= ",
	frog:        "(@)(@)" + "(----)" + "_/  \\_",
	chick:       " .--. " + "<'\\/'>" + " _||_ ",
	octopus:     " .--. " + "(*  *)" + `//||\\`,
}}

// textInks has each piece's characters and, unless the ground shows, what lies behind them.
var textInks = [pieces]struct{ fg, bg ink }{
	solid: {'S', 's'}, crate: {'W', 'w'}, shoes: {fg: shoesInk}, extraBubble: {fg: extraInk}, potion: {fg: potionInk},
	floodMark: {fg: 'e'}, urgentMark: {fg: 'M'}, wallMark: {fg: 'x'}, wave: {fg: foam},
}

func (a *textArt) span(cells int) (w, h int) { return cells * a.w, cells * a.h }

func (a *textArt) cellAt(x, y int) arena.Cell { return arena.Cell{X: x / a.w, Y: y / a.h} }

func (a *textArt) middleOf(at arena.Cell) (x, y int) { return at.X*a.w + a.w/2, at.Y*a.h + a.h/2 }

func (a *textArt) draw(c term.Canvas, p picture, s *skin) {
	colors := &s.palette
	for y := range p.size {
		for x := range p.undrawn(y).all() {
			t := p.tiles[y][x]
			inks := textInks[t.piece]
			style := term.Fg(colors[inks.fg]).On(colors[t.ground])
			switch {
			case t.ground == foam:
				style.Fg = colors[waterInk]
			case inks.bg == 0:
				style = style.Bold()
			case t.piece == solid || t.ground == floorDark || t.ground == floorLight: // a crate shows a flood's mark
				style.Bg = colors[inks.bg]
			}
			a.put(c, x, y, a.sprites[t.piece], style)
		}
	}
	for _, actor := range p.actors() {
		text, style := a.sprites[actor.piece], term.Fg(colors[eyeInk]).On(colors[actor.body])
		// With few colours, only the viewer's figure and the bubbles are filled in.
		if fewColors(c.Look()) && actor.piece >= cat && actor.body != ownInk {
			style = term.Fg(colors[actor.body]).On(colors[floorDark]).Bold()
		}
		switch actor.pose {
		case sinking:
			text = a.sunk
		case wading:
			text = text[:len(text)-a.w] + "(" + text[len(text)-a.w+1:len(text)-1] + ")"
		}
		a.put(c, actor.at.X, actor.at.Y, text, style)
	}
}

func (a *textArt) put(c term.Canvas, x, y int, text string, style term.Style) {
	for i := range a.w * a.h {
		char := ' '
		if text != "" {
			char = rune(text[i])
		}
		c.Set(x*a.w+i%a.w, y*a.h+i/a.w, char, style)
	}
}
