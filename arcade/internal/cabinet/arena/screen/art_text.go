package screen

import (
	"strings"

	"gemfall/arcade/internal/term"
)

// textSheet draws every sprite in characters. Each differs from the rest in
// shape, so a sheet works without colour. No block is filled in, lest it
// outshine the viewer's figure. A figure's ? is its seat's number.
type textSheet struct {
	w, h       int
	sprites    [sprites]string
	own, other [poses]string
	// rich replaces sprites with forms that only read well in colour.
	rich      map[sprite]string
	richOther string
}

var narrowText = textSheet{
	w: 2, h: 1,
	sprites: [...]string{"##", "▒▒", "»]", "○]", "✚]", "!!", "‹›", "()", "‹›", "()", "≈≈", "~~"},
	own:     [...]string{"^^", "()", "xx"},
	other:   [...]string{"P?", "(?", "x?"},
	rich:    map[sprite]string{solid: "▀▀", crate: "[]", shoes: "» ", extraBubble: "○ ", potion: "✚ "},
}

var wideText = textSheet{
	w: 3, h: 1,
	sprites:   [...]string{"###", "▒▒▒", "[»]", "[○]", "[✚]", "!!!", "(•)", "(●)", "(•)", "(●)", "≈≈≈", "~~~"},
	own:       [...]string{"^_^", "(^)", "x_x"},
	other:     [...]string{"<?>", "(?)", "x?x"},
	rich:      map[sprite]string{solid: "▀▀▀", crate: "[×]", shoes: "‹»›", extraBubble: "‹○›", potion: "‹✚›"},
	richOther: "▐?▌",
}

var tallText = textSheet{
	w: 4, h: 2,
	sprites: [...]string{
		"####" + "####", "▒▒▒▒" + "▒▒▒▒", "[»»]" + "[»»]", "[○○]" + "[○○]", "[✚✚]" + "[✚✚]", "!!!!" + "!!!!",
		" __ " + "(__)", "/''\\" + "\\__/", " __ " + "(!!)", "/!!\\" + "\\__/", "≈≈≈≈" + "≈≈≈≈", "~~~~" + "~~~~",
	},
	own:   [...]string{"^__^" + "YOU!", "^__^" + "(__)", "x__x" + "~~~~"},
	other: [...]string{"<P?>" + " /\\ ", "<P?>" + "(__)", "xP?x" + "~~~~"},
}

var plainStyles = [sprites]term.Style{
	solid:          term.Fg(stoneLight).On(stone),
	crate:          term.Fg(woodLight),
	shoes:          term.Fg(shoesColor).Bold(),
	extraBubble:    term.Fg(aqua).Bold(),
	potion:         term.Fg(brewColor).Bold(),
	warning:        term.Fg(alarm).Bold(),
	smallBubble:    term.Fg(aqua).Bold(),
	bigBubble:      term.Fg(foam).Bold(),
	smallHotBubble: term.Fg(hot).Bold(),
	bigHotBubble:   term.Fg(ink).On(hot).Bold(),
	splash:         term.Fg(sea).On(foam).Bold(),
	water:          term.Fg(foam).On(sea).Bold(),
}

var richStyles = map[sprite]term.Style{
	solid:       term.Fg(stoneLight.Mix(stone, 45)).On(stone),
	crate:       term.Fg(woodLight).On(wood),
	shoes:       term.Fg(shoesColor).On(itemPlate).Bold(),
	extraBubble: term.Fg(aqua).On(itemPlate).Bold(),
	potion:      term.Fg(brewColor).On(itemPlate).Bold(),
}

func (s textSheet) art(color bool) *art {
	a := &art{w: s.w, h: s.h}
	for i, text := range s.sprites {
		style := plainStyles[i]
		if rich, ok := s.rich[sprite(i)]; ok && color {
			text = rich
		}
		if rich, ok := richStyles[sprite(i)]; ok && color {
			style = rich
		}
		a.sprites[i] = textTile(text, style)
	}
	for seat, hue := range seatColors {
		filled, outlined := term.Fg(ink).On(hue).Bold(), term.Fg(hue).Bold()
		for p := range poses {
			// Only the viewer's own figure fills its cell, which shows without colour too.
			text := s.other[p]
			if color && p == standing && s.richOther != "" {
				text = s.richOther
			}
			a.own[seat][p] = textTile(s.own[p], filled)
			a.other[seat][p] = textTile(strings.ReplaceAll(text, "?", string(rune('1'+seat))), outlined)
			if text == s.richOther {
				a.other[seat][p][1].style = filled
			}
		}
	}
	return a
}

func textTile(text string, style term.Style) (t tile) {
	for _, char := range text {
		t = append(t, glyph{char, style})
	}
	return t
}
