package arena

import (
	"strings"

	"gemfall/arcade/internal/term"
)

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

func (a *pixelArt) cell() (columns, halfRows int) { return a.w / 2, a.h }

// draw works a row of characters at a time, since two cells may share one.
func (a *pixelArt) draw(c term.Canvas, p *picture, colors *palette) {
	var lines [2][2 * term.MaxWidth]ink
	w, h := span(a, len(p.tiles))
	upper, lower := lines[0][:2*w], lines[1][:2*w]
	for y := range h {
		a.scan(upper, p, 2*y, 2*h)
		a.scan(lower, p, 2*y+1, 2*h)
		for x := range w {
			glyph, fg, bg := '▀', upper[2*x], lower[2*x]
			switch {
			case fg != upper[2*x+1] || bg != lower[2*x+1]:
				glyph, fg, bg = character([4]ink{fg, upper[2*x+1], bg, lower[2*x+1]})
			case fg == bg:
				glyph = ' ' // a third of the bytes of a block
			case prominence[bg] > prominence[fg]:
				glyph, fg, bg = '▄', bg, fg // as its neighbours have them, which saves setting colours
			}
			c.Set(x, y, glyph, term.Style{Fg: colors[fg], Bg: colors[bg]})
		}
	}
}

// scan fills in line y of a picture that is cut off at a height.
func (a *pixelArt) scan(line []ink, p *picture, y, height int) {
	row := min(y/a.h, len(p.tiles)-1)
	for x, t := range p.tiles[row][:len(p.tiles)] {
		pixels := line[x*a.w : (x+1)*a.w]
		for i := range pixels {
			pixels[i] = t.ground
		}
		overlay(pixels, a.sprites[t.piece], y-row*a.h, bodyInk)
	}
	for i := range p.actors {
		actor := &p.actors[i]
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
	for i, letter := range "zsSWwNMexAbrkha4321X" {
		rank[letter] = i + 1
	}
	return rank
}()

// character draws four unlike pixels in the two colours that a character has. The
// most prominent ink keeps its shape, on the commonest of the rest.
func character(quarters [4]ink) (glyph rune, fg, bg ink) {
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
