package arena

import (
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/engine/arena"
)

// widestCell is the most characters that an art gives a cell.
const widestCell = 12

// pixelArt draws in quarters of a character.
type pixelArt struct {
	w, h    int // of a cell, in pixels
	sprites [pieces][]string
}

// newPixelArt takes each sprite as its rows of inks, with spaces between.
func newPixelArt(sprites [pieces]string) *pixelArt {
	a := &pixelArt{}
	for p, sprite := range sprites {
		a.sprites[p] = strings.Fields(sprite)
	}
	a.w, a.h = len(a.sprites[solid][0]), len(a.sprites[solid])
	return a
}

func (a *pixelArt) doubled() *pixelArt {
	twice := &pixelArt{w: 2 * a.w, h: 2 * a.h}
	for p, rows := range a.sprites {
		for _, row := range rows {
			var wide []byte
			for _, pixel := range []byte(row) {
				wide = append(wide, pixel, pixel)
			}
			twice.sprites[p] = append(twice.sprites[p], string(wide), string(wide))
		}
	}
	return twice
}

// span leaves a last half row off a whole field, which is what lets 15 cells of a row and a half fit 24 lines.
func (a *pixelArt) span(cells int) (w, h int) { return cells * a.w / 2, max(cells*a.h/2, (a.h+1)/2) }

// cellAt gives a row of characters that two cells share to the lower one.
func (a *pixelArt) cellAt(x, y int) arena.Cell { return arena.Cell{X: 2 * x / a.w, Y: (2*y + 1) / a.h} }

func (a *pixelArt) middleOf(at arena.Cell) (x, y int) {
	return (2*at.X + 1) * a.w / 4, ((2*at.Y+1)*a.h - 2) / 4
}

// draw works a row of characters at a time, since two cells may share one.
func (a *pixelArt) draw(c term.Canvas, p picture, s *skin) {
	var upper, lower [2 * term.MaxWidth]ink
	var dots [widestCell]term.Dot
	_, h := a.span(p.size)
	for y := range h {
		columns := p.undrawn(2*y/a.h) | p.undrawn(min((2*y+1)/a.h, p.size-1))
		if columns == 0 {
			continue
		}
		a.scan(upper[:], &p, columns, 2*y, 2*h)
		a.scan(lower[:], &p, columns, 2*y+1, 2*h)
		for x := range columns.all() {
			for i := range a.w / 2 {
				at := x*a.w + 2*i
				glyph, fg, bg := halves(upper[at], lower[at])
				if upper[at] != upper[at+1] || lower[at] != lower[at+1] {
					glyph, fg, bg = quadrant([4]ink{upper[at], upper[at+1], lower[at], lower[at+1]})
				}
				dots[i] = term.Dot{X: int8(i), Glyph: glyph, Style: term.Style{Fg: s.palette[fg], Bg: s.palette[bg]}}
			}
			c.Stamp(x*a.w/2, y, dots[:a.w/2])
		}
	}
}

// scan fills in some columns of line y of a picture that is cut off at a height.
func (a *pixelArt) scan(line []ink, p *picture, columns columnSet, y, height int) {
	row := min(y/a.h, p.size-1)
	for x := range columns.all() {
		t, pixels := p.tiles[row][x], line[x*a.w:(x+1)*a.w]
		for i := range pixels {
			pixels[i] = t.ground
		}
		overlay(pixels, a.sprites[t.piece], y-row*a.h, bodyInk)
	}
	for i := range p.actors() {
		actor := &p.cast[i]
		// An actor on a row that is cut off stands back, so as to be seen whole.
		top, rows := min((actor.at.Y+actor.from.Y)*a.h/2, height-a.h), a.sprites[actor.piece]
		if actor.pose != standing {
			rows = rows[:a.h-a.h/3]
		}
		if actor.pose == sinking {
			top += a.h / 3
		}
		overlay(line[(actor.at.X+actor.from.X)*a.w/4*2:], rows, y-top, actor.body)
	}
}

// overlay draws row y of a sprite, if it has one.
func overlay(pixels []ink, sprite []string, y int, body ink) {
	if y < 0 || y >= len(sprite) {
		return
	}
	for x, pixel := range []byte(sprite[y]) {
		switch pixel {
		case clearInk:
		case bodyInk:
			pixels[x] = body
		default:
			pixels[x] = pixel
		}
	}
}

// prominence ranks the inks by how much their outlines matter.
var prominence = func() (rank [len(palette{})]int) {
	for i, letter := range "fgnmdFzsSWwNMexAbrkha4321X" {
		rank[letter] = i + 1
	}
	return rank
}()

// halves draws a character whose left and right are alike.
func halves(upper, lower ink) (glyph rune, fg, bg ink) {
	switch {
	case upper == lower:
		return ' ', upper, lower // a third of the bytes of a block
	case prominence[lower] > prominence[upper]:
		return '▄', lower, upper // as its neighbours have them, which saves setting colours
	default:
		return '▀', upper, lower
	}
}

// quadrant draws four unlike pixels in the two colours that a character has. The
// most prominent ink keeps its shape, on the commonest of the rest.
func quadrant(quarters [4]ink) (glyph rune, fg, bg ink) {
	fg = quarters[0]
	for _, q := range quarters[1:] {
		if prominence[q] > prominence[fg] {
			fg = q
		}
	}
	best := -1
	for i, q := range quarters {
		merit := prominence[q]
		for _, other := range quarters[i+1:] {
			if other == q {
				merit += len(prominence)
			}
		}
		if q != fg && merit > best {
			bg, best = q, merit
		}
	}
	return term.Quadrant(quarters[0] == fg, quarters[1] == fg, quarters[2] == fg, quarters[3] == fg), fg, bg
}
