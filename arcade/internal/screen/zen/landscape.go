package zen

import (
	"image"
	"iter"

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
	props []*prop
}

// draw shows the landscape after so many columns of travel, with the orb a percentage
// of the way across.
func (v *landscape) draw(c term.Canvas, travelled, across int) {
	scenic, scale := tui.Scenic(c.Look()), scaleOf(c)
	if scenic {
		v.drawSky(c, across, scale)
	}
	if c.Look().Images() && !c.Look().Touch { // under a finger, rows differ in height
		v.placeScenery(c, travelled, scale)
		return
	}
	for depth := range v.layers {
		l := v.layerAt(depth, travelled, scale)
		if scenic {
			l.fill(c)
		} else if l.relief > 0 {
			l.trace(c, v.tint)
		}
		if scenic && !c.Look().Images() {
			for p, foot := range l.standing(c) {
				stamp(c, foot.X-len(p.pixels[0])*scale/2, foot.Y+1-len(p.pixels)*scale, p.pixels, scale, propColors)
			}
		}
	}
}

// placeImages adds the orb and the props. Each has a canvas of its own, so that it stays
// on its hill when a page stretches rows for a finger.
func (v *landscape) placeImages(c term.Canvas, travelled, across int) {
	scale := scaleOf(c)
	put := func(picture term.Picture, middle, foot, pixels int) {
		on := c.Sub(term.Rect{Y: (foot - pixels) / 2, W: c.W, H: pixels/2 + 2})
		box := c.Look().Square(term.Box{X: float32(middle - 2*pixels), W: float32(4 * pixels), H: float32(pixels) / 2})
		box.Y = float32(foot-pixels)/2 - float32((foot-pixels)/2)
		on.Place(term.Sprite{Picture: picture, Box: box, Behind: true})
	}
	// It keeps higher than in cells, since it cannot go behind a hill.
	x, y := orbAt(c, across, scale)
	put(orbPicture(v.orb), x+3*scale, y/4+8*scale, 8*scale)
	for depth := range v.layers {
		for p, foot := range v.layerAt(depth, travelled, scale).standing(c) {
			put(p, foot.X, foot.Y+2, (max(len(p.pixels), len(p.pixels[0]))+1)*scale)
		}
	}
}

func scaleOf(c term.Canvas) int { return max(c.H/22, 1) }

// passing is the stretch of a layer that is in sight.
type passing struct {
	layer
	// from is the column of the country at the picture's left edge.
	depth, from int
}

func (v *landscape) layerAt(depth, travelled, scale int) *passing {
	l := &passing{v.layers[depth], depth, travelled * scale << depth / 4}
	l.span *= scale
	return l
}

func (v *landscape) drawSky(c term.Canvas, across, scale int) {
	for y := range c.H {
		c.Fill(term.Rect{Y: y, W: c.W, H: 1}, ' ', term.Style{Bg: tui.Gradient(c.Look(), v.sky, y, c.H*2/3)})
	}
	for i := 0; v.starry && i < c.W*c.H/45; i++ {
		c.Set(tui.Speckle(i, 1)*c.W/256, tui.Speckle(i, 2)*c.H/400, [...]rune{'·', '·', '·', '+'}[i%4], term.Fg(v.orb))
	}
	if !c.Look().Images() {
		x, y := orbAt(c, across, scale)
		stamp(c, x, y, orb, scale, term.Palette{'#': v.orb})
	}
}

// orbAt is the corner of the sun or the moon, in pixels.
func orbAt(c term.Canvas, across, scale int) (x, y int) {
	rise := across * (100 - across) // an arc, from 0 to 2500
	return 4*scale + (c.W-14*scale)*across/100, c.H*(2500-rise)/7000 + 2
}

// top returns the skyline's row of pixels at a column of the picture.
func (l *passing) top(c term.Canvas, x int) int {
	return 2*c.H - 2*c.H*l.heightAt(l.from+x)/(100*fineness)
}

// fineness is how many parts of a percent heights are reckoned in.
const fineness = 256

// heightAt returns the skyline's at a column of the country.
func (l *passing) heightAt(column int) int {
	knot, along := column/l.span, column%l.span*fineness/l.span
	if !l.jagged {
		along = along * along * (3*fineness - 2*along) / (fineness * fineness)
	}
	// Hills and vales take turns.
	height := func(knot int) int { return knot%2*fineness/2 + tui.Speckle(knot, l.depth)/2 }
	rise := (height(knot)*(fineness-along) + height(knot+1)*along) / fineness
	return l.base*fineness + l.relief*rise
}

func (l *passing) fill(c term.Canvas) {
	for x := range c.W {
		top := l.top(c, x)
		c.Fill(term.Rect{X: x, Y: (top + 1) / 2, W: 1, H: c.H}, ' ', term.Style{Bg: l.color})
		if top%2 == 1 {
			c.Pixel(x, top, l.color)
		}
	}
}

// trace is fill for looks that have no shades: it draws the skyline alone.
func (l *passing) trace(c term.Canvas, tint term.Color) {
	for x := range c.W {
		here, next := l.top(c, x)/2, l.top(c, x+1)/2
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

// standing yields the props in sight, each with the pixel under its middle.
func (l *passing) standing(c term.Canvas) iter.Seq2[*prop, image.Point] {
	return func(yield func(*prop, image.Point) bool) {
		for knot := l.from / l.span; len(l.props) > 0 && (knot-1)*l.span < l.from+c.W; knot++ {
			luck, x := tui.Speckle(knot, 7+l.depth), knot*l.span-l.from
			if luck%4 > 0 && !yield(l.props[luck/4%len(l.props)], image.Pt(x, l.top(c, x))) {
				return
			}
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
