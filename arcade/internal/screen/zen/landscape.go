package zen

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// landscape is a country without end, seen from a point along the way. Heights in it
// are percentages of the picture's.
type landscape struct {
	name words.Text
	// tint stands for the place on the board's frame.
	tint   term.Color
	sky    []term.Color // from the top
	orb    term.Color   // the sun or the moon
	starry bool
	layers [3]layer // from the back, where things pass slowest
}

// layer is one skyline, and what stands on it.
type layer struct {
	color        term.Color
	base, relief int
	// span is the columns between two of its turning points, at 22 rows.
	span   int
	jagged bool
	// props stand at some of the turning points.
	props [][]string
}

// draw shows the landscape after so many columns of travel, with the orb a percentage
// of the way across.
func (v *landscape) draw(c term.Canvas, travelled, across int) {
	scenic, scale := tui.Scenic(c.Look()), max(c.H/22, 1)
	if scenic {
		v.drawSky(c, across, scale)
	}
	for depth, l := range v.layers {
		l.span *= scale
		from := travelled * scale << depth / 4
		if scenic {
			l.fill(c, depth, from)
			l.drawProps(c, depth, from, scale)
		} else if l.relief > 0 {
			l.trace(c, depth, from, v.tint)
		}
	}
}

func (v *landscape) drawSky(c term.Canvas, across, scale int) {
	for y := range c.H {
		c.Fill(term.Rect{Y: y, W: c.W, H: 1}, ' ', term.Style{Bg: tui.Gradient(c.Look(), v.sky, y, c.H*2/3)})
	}
	for i := 0; v.starry && i < c.W*c.H/45; i++ {
		c.Set(tui.Speckle(i, 1)*c.W/256, tui.Speckle(i, 2)*c.H/400, [...]rune{'·', '·', '·', '+'}[i%4], term.Fg(v.orb))
	}
	rise := across * (100 - across) // an arc, from 0 to 2500
	stamp(c, 4*scale+(c.W-14*scale)*across/100, c.H*(2500-rise)/7000+2, orb, scale, term.Palette{'#': v.orb})
}

// top returns the skyline's row of pixels at a column of the country.
func (l *layer) top(c term.Canvas, depth, column int) int {
	const whole = 256
	knot, along := column/l.span, column%l.span*whole/l.span
	if !l.jagged {
		along = along * along * (3*whole - 2*along) / (whole * whole)
	}
	height := func(knot int) int { return knot%2*whole/2 + tui.Speckle(knot, depth)/2 } // hills and vales take turns
	rise := (height(knot)*(whole-along) + height(knot+1)*along) / whole
	return 2*c.H - 2*c.H*(l.base*whole+l.relief*rise)/(100*whole)
}

func (l *layer) fill(c term.Canvas, depth, from int) {
	for x := range c.W {
		top := l.top(c, depth, from+x)
		c.Fill(term.Rect{X: x, Y: (top + 1) / 2, W: 1, H: c.H}, ' ', term.Style{Bg: l.color})
		if top%2 == 1 {
			c.Pixel(x, top, l.color)
		}
	}
}

// trace is fill for looks that have no shades: it draws the skyline alone.
func (l *layer) trace(c term.Canvas, depth, from int, tint term.Color) {
	for x := range c.W {
		here, next := l.top(c, depth, from+x)/2, l.top(c, depth, from+x+1)/2
		glyph := '_'
		if next < here {
			glyph = '/'
		} else if next > here {
			glyph, here = '\\', next
		}
		c.Fill(term.Rect{X: x, Y: here, W: 1, H: c.H}, ' ', term.Style{})
		c.Set(x, here, glyph, term.Fg(tint))
	}
}

func (l *layer) drawProps(c term.Canvas, depth, from, scale int) {
	for knot := from / l.span; len(l.props) > 0 && (knot-1)*l.span < from+c.W; knot++ {
		if luck := tui.Speckle(knot, 7+depth); luck%4 > 0 {
			art, column := l.props[luck/4%len(l.props)], knot*l.span
			stamp(c, column-from-len(art[0])*scale/2, l.top(c, depth, column)+1-len(art)*scale, art, scale, propColors)
		}
	}
}

func stamp(c term.Canvas, left, top int, art []string, scale int, palette term.Palette) {
	for y, row := range art {
		for x := range len(row) {
			color := palette[row[x]]
			for i := 0; color != term.Keep && i < scale*scale; i++ {
				c.Pixel(left+x*scale+i%scale, top+y*scale+i/scale, color)
			}
		}
	}
}
