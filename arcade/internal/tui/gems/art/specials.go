package art

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// forms are a gem and its specials, each drawn with characters.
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
		match3.RowStripe:    {"═?═", "k", "#"},
		match3.ColumnStripe: {"║?║", "k", "#"},
		match3.Bomb:         {"*?*", "k", "L#L"},
	}
	bareCompactGem = glyphs{" ? ", "#", "."}
	asciiForms     = forms{
		match3.RowStripe:    {"<??>\n====", "k", "#"},
		match3.ColumnStripe: {"|??|\n||||", "k", "#"},
		match3.Bomb:         {"*??*\n(__)", "k", "#"},
	}

	// signs are what a special adds to its gem. They start in the gutter at its left.
	signs = [sizes][match3.Bomb + 1]string{
		Medium: {match3.RowStripe: "◀   ▶", match3.ColumnStripe: "    ▲\n    ▼", match3.Bomb: "  ● ✸\n    ╯"},
		Roomy:  {match3.RowStripe: "\n ◀   ▶", match3.ColumnStripe: "   ▲\n\n   ▼", match3.Bomb: "    ╭✸\n   ●╯"},
		Large:  {match3.RowStripe: "\n ◀     ▶", match3.ColumnStripe: "    ▲\n\n\n    ▼", match3.Bomb: "   ╭──\n   │\n   ●"},
	}
	// wideSigns stand on a plate, since a wide terminal's arrows are small.
	wideSigns = forms{
		match3.RowStripe:    {"\n<==>", "k", "L"},
		match3.ColumnStripe: {"   ^\n   v", "k", "...L...L"},
		match3.Bomb:         {"   ✸\n (*)", "yyyyk", ".....L"},
	}
)

// spark burns at the end of a large bomb's fuse.
const spark pixels = `
..........o..o
...........yy.
..........o..o`

func (f face) sprite(kind match3.Kind, size Size, t Tone, look finish) Sprite {
	symbol := f.symbol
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
	case kind == match3.Gem && size == Medium && !look.wide:
		return f.medium.sprite(symbol, t, look).etched(0, f.facets, t.Deep, t.Deep)
	case kind == match3.Gem:
		return f.pixels(size, look).sprite(symbol, t, look)
	}
	return f.special(kind, size, t, look)
}

// special is the gem's own outline with one mark: stripes and arrows the way
// that it fires, or a charge with a lit fuse.
func (f face) special(kind match3.Kind, size Size, t Tone, look finish) Sprite {
	var s Sprite
	switch {
	case size == Medium && look.wide:
		return append(f.tall.plain().sprite(0, t, look), wideSigns[kind].sprite(f.symbol, t, look)...)
	case size == Medium:
		s = f.slim.sprite(0, t, look)
	case size == Large && kind == match3.Bomb:
		s = append(spark.sprite(0, t, look), f.pixels(Roomy, look).plain().sprite(0, t, look).lowered()...)
	default:
		s = f.pixels(size, look).plain().sprite(0, t, look)
	}
	if kind != match3.Bomb {
		s.stripe(kind, t, size > Medium && look.depth == term.Colors256 && !look.wide)
	}
	return s.etched(-1, signs[size][kind], Ink, sparkle)
}

// stripe rules the solid cells of a sprite with lines, or with bands of light and shade.
func (s Sprite) stripe(kind match3.Kind, t Tone, banded bool) {
	line, band := '═', '▀'
	if kind == match3.ColumnStripe {
		line, band = '║', '▌'
	}
	for i := range s {
		switch {
		case s[i].Glyph != '█':
		case banded:
			s[i].Glyph, s[i].Style = band, term.Style{Fg: t.Base, Bg: cream}
		default:
			s[i].Glyph, s[i].Style = line, term.Style{Fg: Ink, Bg: t.Base}
		}
	}
}
