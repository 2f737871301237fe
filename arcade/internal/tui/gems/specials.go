package gems

import (
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// forms are a gem and its specials in the sizes that are too small for pixels.
type forms [match3.Bomb + 1]glyphs

var (
	tinyForms = forms{
		match3.Gem:          {"? ", "#", "."},
		match3.RowStripe:    {"?═", "k", "#"},
		match3.ColumnStripe: {"?║", "k", "#"},
		match3.Bomb:         {"?*", "k", "#"},
	}
	compactForms = forms{
		match3.Gem:          {"▐?▌", "#k#", ".#."},
		match3.RowStripe:    {"═?═", "k", "L#L"},
		match3.ColumnStripe: {"║?║", "k", "L#L"},
		match3.Bomb:         {"*?*", "k", "L#L"},
	}
	bareCompactGem = glyphs{" ? ", "#", "."}
	mediumForms    = forms{
		match3.RowStripe:    {"◀??▶\n▀▀▀▀", "kkkkd", "W##W."},
		match3.ColumnStripe: {"▐▲?▌\n▐?▼▌", "#kk##kk#", ".W#..#W."},
		match3.Bomb:         {"╲??╱\n╱??╲", "k", "W##WW##W"},
	}
	asciiForms = forms{
		match3.RowStripe:    {"<??>\n====", "k", "#"},
		match3.ColumnStripe: {"|??|\n||||", "k", "#"},
		match3.Bomb:         {"*??*\n****", "k", "#"},
	}
)

// bombs are cut out of a ball, with the gem's symbol on top.
var bombs = [sizes]pixels{
	Roomy: `
	......sy.y
	.LLL###.y.
	LL######d.
	L#######d.
	.#####dd..`,
	Large: `
	........ss.y.y
	....tttt..yWy.
	..LLLL####.y.y
	.LLW#######d..
	LL#########dd.
	.#########dd..
	...##ddddd....`,
}

func (f face) sprite(kind match3.Kind, size Size, look finish) sprite {
	t, symbol := f.tone(look), f.symbol
	if look.ascii {
		symbol = f.letter
	}
	switch {
	case size == Tiny:
		return tinyForms[kind].sprite(symbol, t, look)
	case size == Compact && kind == match3.Gem && (look.ascii || look.depth == term.Mono):
		return bareCompactGem.sprite(symbol, t, look)
	case size == Compact:
		return compactForms[kind].sprite(symbol, t, look)
	case look.ascii && kind == match3.Gem:
		return glyphs{f.ascii, "#", "."}.stretch(size.Piece()).sprite(symbol, t, look)
	case look.ascii:
		return asciiForms[kind].stretch(size.Piece()).sprite(symbol, t, look)
	case kind == match3.Gem:
		return f.pixels(size).sprite(symbol, t, look)
	case size == Medium:
		return mediumForms[kind].sprite(symbol, t, look)
	case kind == match3.Bomb:
		w, h := size.Piece()
		badge := dot((w-1)/2, h/2, symbol, term.Style{Fg: ink, Bg: t.base})
		if size == Roomy {
			badge.Y = 1
		}
		return append(bombs[size].sprite(symbol, t, look), badge)
	}
	return f.striped(kind, size, t, look)
}

// striped rules bands across the solid cells of a gem and points arrows out of it.
func (f face) striped(kind match3.Kind, size Size, t tone, look finish) sprite {
	w, h := size.Piece()
	s := f.pixels(size).over(func(_, _ int) byte { return '#' }).sprite(0, t, look)
	band, arrows := '▀', glyphs{"\n◀" + strings.Repeat(" ", w-2) + "▶", "W", "."}
	if kind == match3.ColumnStripe {
		middle := strings.Repeat(" ", w/2)
		band, arrows.text = '▌', middle+"▲"+strings.Repeat("\n", h-1)+middle+"▼"
	}
	for i, d := range s {
		if d.Glyph == '█' {
			s[i].Glyph, s[i].Style = band, term.Style{Fg: t.color('S', look), Bg: t.base}
		}
	}
	return append(s, arrows.sprite(0, t, look)...)
}
