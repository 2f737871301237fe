package stack

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// garden is the backdrop: hills and bamboo at night, behind the table that the tray stands on.
type garden struct{ table term.Rect }

var sky = []term.Color{0x08080c, 0x0a0a10, 0x12121a}

func drawBackdrop(c term.Canvas, table term.Rect) {
	if tui.Scenic(c.Look()) {
		g := garden{table}
		tui.Cached(c, g, g.paint)
	}
}

func (g garden) paint(c term.Canvas) {
	for y := range c.H {
		c.Fill(term.Rect{Y: y, W: c.W, H: 1}, ' ', term.Style{Bg: tui.Gradient(c.Look(), sky, y, c.H*2/3)})
	}
	if cell := c.Look().Cell; c.Look().Images() {
		c.Backdrop(gardenPicture{aspect: float64(c.W*cell.W) / float64(max(c.H, 1)*cell.H)})
		return
	}
	for i := range c.W * c.H / 70 {
		c.Set(tui.Speckle(i, 1)*c.W/256, tui.Speckle(i, 2)*c.H/512, '·', tui.Border)
	}
	paintHills(c, 0x1c1c20, c.H, c.H/2, 0)
	paintHills(c, 0x12121a, c.H*3/2, c.H/3, c.W/5)
	for i, x := range [...]int{1, 5, 8} {
		if x*8 < c.W {
			paintBamboo(c, x*c.W/100, i, 1)
			paintBamboo(c, c.W-1-x*c.W/100, i+1, -1)
		}
	}
	c.Fill(g.table, ' ', term.Style{Bg: tui.Panel})
}

// paintHills draws a range whose valleys lie at a row of pixels.
func paintHills(c term.Canvas, color term.Color, valleys, height, shift int) {
	peak := func(x, period int) int { return height * min(x%period, period-x%period) * 2 / period }
	for x := range c.W {
		for y := valleys - max(peak(x+shift, c.W*2/5), peak(x+shift, c.W/4)*2/3); y < 2*c.H; y++ {
			c.Pixel(x, y, color)
		}
	}
}

// paintBamboo draws the nth stalk, with leaves that lean one way.
func paintBamboo(c term.Canvas, x, n, lean int) {
	const stalk, joint, segment = 0x005f00, 0x303030, 9
	for y := n % 3 * c.H / 3; y < 2*c.H; y++ {
		if (y+4*n)%segment != 0 {
			c.Pixel(x, y, stalk)
			continue
		}
		c.Pixel(x, y, joint)
		if tui.Speckle(x, y) < 140 {
			c.Pixel(x+lean, y-1, stalk)
			c.Pixel(x+2*lean, y-2, stalk)
			c.Pixel(x+3*lean, y-2, stalk)
		}
	}
}
