package art

import (
	"slices"
	"strings"

	"gemfall/arcade/internal/term"
)

// Stamp is a picture as finished cells, so that drawing it only copies.
type Stamp []term.Dot

func dot(x, y int, glyph rune, style term.Style) term.Dot {
	return term.Dot{X: int8(x), Y: int8(y), Glyph: glyph, Style: style}
}

// Flash draws the stamp's outline in one colour.
func (s Stamp) Flash(c term.Canvas, x, y int, color term.Color) {
	for _, d := range s {
		style := term.Fg(color)
		if d.Style.Bg != term.Keep {
			style.Bg = color
		}
		c.Set(x+int(d.X), y+int(d.Y), d.Glyph, style)
	}
}

// moved shifts the stamp, and returns it.
func (s Stamp) moved(x, y int) Stamp {
	for i := range s {
		s[i].X += int8(x)
		s[i].Y += int8(y)
	}
	return s
}

// under returns the stamp with the cells of another in place of its own.
func (s Stamp) under(top Stamp) Stamp {
	covered := func(d term.Dot) bool { return top.find(d) >= 0 }
	return append(slices.DeleteFunc(s, covered), top...)
}

// find returns the index of the stamp's cell at the place of d, or -1.
func (s Stamp) find(d term.Dot) int {
	return slices.IndexFunc(s, func(own term.Dot) bool { return own.X == d.X && own.Y == d.Y })
}

// etched returns the stamp with characters on it, from column left on. They
// are dark where they are cut into the piece, and light where they lie beside it.
func (s Stamp) etched(left int, text string, dark, light term.Color) Stamp {
	for y, row := range strings.Split(text, "\n") {
		for x, glyph := range []rune(row) {
			if glyph == ' ' {
				continue
			}
			mark := dot(left+x, y, glyph, term.Fg(light))
			if i := s.find(mark); i >= 0 && (glyph == '●' || isSolid(s[i])) {
				mark.Style = term.Style{Fg: dark, Bg: colorOf(s[i])}
			}
			s = s.under(Stamp{mark})
		}
	}
	return s
}

// isSolid reports whether a piece fills most of a cell.
func isSolid(d term.Dot) bool {
	return d.Style.Bg != term.Keep || strings.ContainsRune("█▟▙▛▜", d.Glyph)
}

// colorOf returns the main colour of a cell of a piece.
func colorOf(d term.Dot) term.Color {
	if IsBlock(d.Glyph) && d.Style.Fg != Ink {
		return d.Style.Fg
	}
	return d.Style.Bg
}

// pixels is art with four letters to a cell, its rows parted by white space.
// [Tone.color] lists the letters. Most leave their last row clear, or pieces
// would run into those below.
type pixels string

// plain returns the art without its shading.
func (p pixels) plain() pixels {
	return pixels(strings.NewReplacer("L", "#", "W", "#", "d", "#").Replace(string(p)))
}

// IsBlock reports whether a character is made of quarters of a cell.
func IsBlock(glyph rune) bool {
	return glyph >= '▀' && glyph <= '▟' && (glyph < '░' || glyph > '▓')
}

func (p pixels) stamp(of subject) (s Stamp) {
	rows := strings.Fields(string(p))
	at := func(x, y int) term.Color {
		if y >= len(rows) {
			return term.Keep
		}
		return of.color(rows[y][x])
	}
	for y := 0; y < len(rows); y += 2 {
		for x := 0; x < len(rows[y]); x += 2 {
			glyph, style := block([4]term.Color{at(x, y), at(x+1, y), at(x, y+1), at(x+1, y+1)})
			if glyph != ' ' {
				s = append(s, dot(x/2, y/2, glyph, style))
			}
		}
	}
	return s
}

// block makes one cell of four pixels. A cell has two colours, and the outline
// matters more than the shading, so clear pixels always stay clear.
func block(quarters [4]term.Color) (rune, term.Style) {
	fg := commonest(quarters, term.Keep)
	bg := commonest(quarters, fg)
	for _, color := range quarters {
		if color == term.Keep {
			bg = term.Keep
		}
	}
	glyph := term.Quadrant(quarters[0] != bg, quarters[1] != bg, quarters[2] != bg, quarters[3] != bg)
	return glyph, term.Style{Fg: fg, Bg: bg}
}

func commonest(quarters [4]term.Color, except term.Color) (best term.Color) {
	most := 0
	for _, color := range quarters {
		n := 0
		for _, other := range quarters {
			if other == color {
				n++
			}
		}
		if n > most && color != except && color != term.Keep {
			best, most = color, n
		}
	}
	return best
}
