package gems

import (
	"cmp"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

// Nothing else on a board has these colours.
const (
	cursorColor   term.Color = term.White
	selectedColor term.Color = 0xffff5f
)

// keptSigns stay in sight in the cursor's left and right sides: a row stripe's
// arrows, a seeker's wings, and the marks of conveyors and portals.
var keptSigns = [2]string{"◀▚«»^v123456789", "▶▞"}

// tallestCup keeps a step cheap on the largest pieces.
const tallestCup = 3

// cursor holds a piece in a white cup: both gutters and its lowest row. To
// light the rest would repaint the whole piece at every step, which is too many
// bytes; for the same reason it is all drawn with one pen.
func (s *stage) cursor(p match3.Pos, cell match3.Cell, selected bool) {
	pen, sides := term.Style{Fg: s.art.Tone(cell).Deep, Bg: cursorColor}, [2]rune{' ', ' '}
	switch {
	case selected:
		pen.Bg, sides = selectedColor, [2]rune{'>', '<'}
	case s.gutter == 0, lettersOnly(s.Look()):
		sides = [2]rune{'[', ']'}
	}
	r, mono := s.tile(p), s.Look().Depth == term.Mono
	s.Focus(r.X+r.W/2, r.Y+(r.H-1)/2)
	if r.H > tallestCup && !mono {
		r.Y, r.H = r.Y+r.H-tallestCup, tallestCup
	}
	for y := r.Y; y < r.Y+r.H; y++ {
		for i, x := range [...]int{r.X, r.X + r.W - 1} {
			// The smallest pieces have signs for sides.
			glyph, _ := s.At(x, y)
			isSign := s.gutter == 0 && !cell.Plain() || strings.ContainsRune(keptSigns[i], glyph)
			if !isSign || glyph == ' ' {
				glyph = sides[i]
			}
			s.Set(x, y, glyph, pen)
		}
		if y == r.Y+r.H-1 || lettersOnly(s.Look()) && (mono || s.size == Medium) {
			for x := r.X + 1; x < r.X+r.W-1; x++ {
				s.light(x, y, pen, cmp.Or(s.art.Floor(cell), &bare).Bed)
			}
		}
	}
	if mono && s.gutter > 0 && !lettersOnly(s.Look()) {
		s.slab(s.rect(p), cell, pen)
	}
}

// light draws a cell again with the cursor's pen.
func (s *stage) light(x, y int, pen term.Style, bed term.Color) {
	glyph, was := s.At(x, y)
	switch was.Bg {
	case s.floor, bed, betterStyle.plate, warningBed, ink:
	default:
		// Both its colours are the piece's. A wide terminal has no full block, and would need a second pen for one.
		if art.IsBlock(glyph) && s.Look().Wide {
			glyph = '▟'
		} else if art.IsBlock(glyph) {
			glyph = '█'
		}
	}
	s.Set(x, y, glyph, pen)
}

// slab is the cursor in monochrome, where a cup would be lost among gems as
// white as itself: a solid tile with the piece's compact form on it.
func (s *stage) slab(r term.Rect, cell match3.Cell, pen term.Style) {
	s.Fill(r, ' ', pen)
	for _, d := range s.theme.atlas(Compact, s.Look()).Stamp(cell) {
		s.Set(r.X+(r.W-3)/2+int(d.X), r.Y+(r.H-1)/2, d.Glyph, pen)
	}
	if cell.Chained {
		s.Fill(term.Rect{X: r.X, Y: r.Y + r.H - 1, W: r.W, H: 1}, '○', pen)
	}
}
