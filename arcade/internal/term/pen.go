package term

import (
	"slices"
	"strconv"
)

// pen is a style as one terminal knows it. A colour is an index or an RGB
// value, by the depth.
type pen struct {
	fg, bg uint32
	attr   Attr
}

// unknownPen differs from every real pen, so the next cell sets everything.
var unknownPen = pen{fg: 1 << 31, bg: 1 << 31, attr: 1 << 7}

// reduce returns the glyph and pen that show a cell in a look.
func reduce(c cell, look *Look) (rune, pen) {
	glyph, fg, bg := c.glyph, c.fg&rgbMask, c.bg&rgbMask
	p := pen{attr: Attr(c.fg >> attrShift)}
	switch look.Depth {
	case TrueColor:
		p.fg, p.bg = uint32(fg), uint32(bg)
	case Colors256:
		p.fg, p.bg = fg.index256(), bg.index256()
	case Colors16:
		p.fg, p.bg = fg.index16(), bg.index16()
		if blockIndex(glyph) < 0 {
			p.fg = legible16(p.fg, p.bg)
		}
	case Mono:
		glyph, p.attr = monochrome(glyph, fg, bg, p.attr)
	}
	if look.Wide {
		glyph = toNarrow(glyph)
	} else if look.ASCII {
		glyph = toASCII(glyph)
	}
	return glyph, p
}

// legible16 rescues text that was reduced to its background's colour, or to
// dark grey on black, which several terminal themes do not tell apart.
func legible16(fg, bg uint32) uint32 {
	const black, grey, darkGrey = 0, 7, 8
	switch {
	case bg == black && (fg == black || fg == darkGrey):
		return grey
	case fg == bg:
		return black
	}
	return fg
}

func blockIndex(glyph rune) int {
	if glyph != ' ' && (glyph < '▀' || glyph > '▟') {
		return -1
	}
	return slices.Index(quadrants[:], glyph)
}

// monochrome redraws blocks from their lit quarters and reverses dark text on a
// lit background.
func monochrome(glyph rune, fg, bg Color, attr Attr) (rune, Attr) {
	bgLit := bg.brightness() >= litFrom
	if quarters := blockIndex(glyph); quarters > 0 {
		lit := 0
		if fg.brightness() >= litFrom {
			lit |= quarters
		}
		if bgLit {
			lit |= 15 &^ quarters
		}
		return quadrants[lit], 0
	}
	if bgLit {
		attr |= reverse
	}
	return glyph, attr
}

// appendChange appends the one sequence that turns pen p into pen to.
func (p pen) appendChange(out []byte, to pen, depth Depth) []byte {
	out = append(out, "\x1b["...)
	// On the Linux console a bright colour turns bold on, and only a reset turns it off.
	if p.attr != to.attr || depth == Colors16 && p.fg >= 8 && to.fg < 8 {
		out = append(out, "0;"...)
		for i, code := range [...]string{"1;", "4;", "7;"} {
			if to.attr&(1<<i) != 0 {
				out = append(out, code...)
			}
		}
		p = unknownPen
	}
	if depth != Mono && p.fg != to.fg {
		out = appendColor(out, 30, to.fg, depth)
	}
	if depth != Mono && p.bg != to.bg {
		out = appendColor(out, 40, to.bg, depth)
	}
	out[len(out)-1] = 'm'
	return out
}

// appendColor appends SGR parameters; base is 30 for foreground, 40 for background.
func appendColor(out []byte, base, color uint32, depth Depth) []byte {
	switch {
	case depth == TrueColor:
		if index, ok := Color(color).inPalette(); ok {
			return appendParams(out, base+8, 5, index) // half as long
		}
		return appendParams(out, base+8, 2, color>>16, color>>8&0xff, color&0xff)
	case depth == Colors256:
		return appendParams(out, base+8, 5, color)
	case color >= 8:
		return appendParams(out, base+60+color-8)
	}
	return appendParams(out, base+color)
}

func appendParams(out []byte, params ...uint32) []byte {
	for _, n := range params {
		out = append(strconv.AppendUint(out, uint64(n), 10), ';')
	}
	return out
}
