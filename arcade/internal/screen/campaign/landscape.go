package campaign

import (
	"math"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// landscape is a picture that can be drawn at any size. Heights and places in it
// are percentages, counted from the bottom left.
type landscape struct {
	// tint is the colour that stands for the place on frames and titles.
	tint term.Color
	sky  []term.Color // from the top
	// speck, if set, is strewn over the sky as snow, bubbles or stars.
	speck  rune
	ridges []ridge // from the back
	props  []prop
}

// ridge is a skyline that swings round a height, once in so many columns.
type ridge struct {
	color                 term.Color
	shape                 func(turns float64) float64
	height, swing, period int
}

// rise returns the ridge's height at a column, in a view that is so many pixels high.
func (r ridge) rise(x float64, pixels int) float64 {
	turns := x / float64(r.period) * 36 / float64(max(pixels, 18))
	swing := float64(r.swing) * (3*r.shape(turns) + r.shape(turns*0.43+0.3)) / 4
	return float64(pixels) * (float64(r.height) + swing) / 100
}

// prop is a small picture that stands at a place.
type prop struct {
	*figure
	x, y int
}

// nearby is the height below which a prop stands in the foreground.
const nearby = 15

func hills(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }
func mesas(turns float64) float64 { return min(max(4*hills(turns), -1), 1) }
func peaks(turns float64) float64 { return 4*math.Abs(turns-math.Floor(turns)-0.5) - 1 }

// draw fills c. The foreground is rows of open ground below the view.
func (l *landscape) draw(c term.Canvas, foreground int) {
	type view struct {
		*landscape
		foreground int
	}
	if tui.Scenic(c.Look()) {
		tui.Cached(c, view{l, foreground}, func(c term.Canvas) { l.paint(c, foreground) })
	}
}

func (l *landscape) paint(c term.Canvas, foreground int) {
	view := tui.Rows(c, 0, c.H-foreground)
	l.drawSky(view)
	pixels := 2 * view.H
	for i, r := range l.ridges {
		for x := range c.W {
			top := pixels - int(r.rise(float64(x+11*i), pixels))
			c.Fill(term.Rect{X: x, Y: (top + 1) / 2, W: 1, H: c.H}, ' ', term.Style{Bg: r.color})
			if top&1 == 1 {
				c.Pixel(x, top, r.color)
			}
		}
	}
	if c.Look().Images() {
		c.Backdrop(vista{l, c.W, c.H, foreground})
	}
	// Under a finger, idle rows give way to buttons, and a prop would keep them from that.
	if c.Look().Touch && foreground == 0 {
		return
	}
	for i, p := range l.props {
		bottom := pixels - pixels*p.y/100
		if p.y < nearby {
			bottom = 2*c.H - 2*c.H*p.y/100
		}
		// A small picture has room for only some of them.
		if c.W >= 60 || i%3 == 0 {
			p.draw(c, bottom, 1+min(c.W/130, c.H/40))
		}
	}
}

func (p prop) draw(c term.Canvas, bottom, scale int) {
	w, h := len(p.pixels[0])*scale, len(p.pixels)*scale
	left, top := c.W*p.x/100-w/2, max(bottom-h, 0)
	if c.Look().Images() {
		side := float32(max(w, h)) * 1.15
		rows := side * float32(c.Look().Cell.W) / float32(c.Look().Cell.H)
		box := term.Box{
			X: float32(left) + (float32(w)-side)/2,
			Y: max(float32(top+h)/2-rows, -rows/3),
			W: side,
			H: rows,
		}
		c.Place(term.Sprite{Picture: p.figure, Box: box, Behind: true})
		return
	}
	for y := range h {
		for x := range w {
			if color, ok := propColors[p.pixels[y/scale][x/scale]]; ok {
				c.Pixel(left+x, top+y, color)
			}
		}
	}
}

func (l *landscape) drawSky(c term.Canvas) {
	horizon := max(c.H*3/5, 1)
	for y := range c.H {
		color := tui.Gradient(c.Look(), l.sky, y, horizon)
		c.Fill(term.Rect{Y: y, W: c.W, H: 1}, ' ', term.Style{Bg: color})
		// Strides that share no factor look scattered, and are the same in every frame.
		for x := y * y * 17 % 29; l.speck != 0 && x < c.W; x += 19 + (x*7+y*13)%23 {
			c.Set(x, y, [...]rune{l.speck, '·'}[(x+y)&1], term.Fg(term.White))
		}
	}
}
