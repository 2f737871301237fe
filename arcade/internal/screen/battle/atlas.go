package battle

import (
	"image"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// atlas is a chapter's map stretched over a canvas. Its points are in pixels.
type atlas struct {
	scenery
	tiles picture
	c     term.Canvas
}

func newAtlas(c term.Canvas, chapter string) atlas {
	return atlas{sceneries[chapter], landMaps[chapter], c}
}

func (a atlas) zoom() int { return min(1+a.c.H/36, 1+a.c.W/140) }

func (a atlas) middleOf(col, row int) image.Point {
	return image.Pt((2*col+1)*a.c.W/(2*len(a.tiles[0])), (2*row+1)*a.c.H/len(a.tiles))
}

// stop returns where a stage lies. Stages count from 1, through all chapters.
func (a atlas) stop(stage int) image.Point {
	for row, line := range a.tiles {
		if col := strings.IndexByte(line, byte('0'+stage%10)); col >= 0 {
			return a.middleOf(col, row)
		}
	}
	return image.Point{}
}

// sign returns the cells of a stage's number and stars.
func (a atlas) sign(stage int) term.Rect {
	at := a.stop(stage)
	return term.Rect{X: at.X - 2, Y: at.Y / 2, W: 4, H: 2}
}

// tileAt looks a little to the side of a pixel, which frays the tiles' edges.
func (a atlas) tileAt(x, y int) byte {
	x, y = x+tui.Speckle(0, y/2)%3-1, y+tui.Speckle(x/2, 0)%3-1
	row := a.tiles[min(max(y*len(a.tiles)/(2*a.c.H), 0), len(a.tiles)-1)]
	col := min(max(x*len(row)/a.c.W, 0), len(row)-1)
	for col > 0 && row[col] >= 'A' && row[col] <= 'Z' { // a prop stands on its neighbour's ground
		col--
	}
	return row[col]
}

func (a atlas) drawLand() {
	type land scenery
	tui.Cached(a.c, land(a.scenery), func(c term.Canvas) { atlas{a.scenery, a.tiles, c}.paintLand() })
}

func (a atlas) paintLand() {
	if plainLook(a.c) {
		a.drawPlainLand()
		return
	}
	for y := range 2 * a.c.H {
		for x := range a.c.W {
			color := a.ground
			switch a.tileAt(x, y) {
			case ',':
				color = a.rough
			case ':':
				color = a.shore
			case '~':
				color = a.liquid
			}
			if tui.Speckle(x/2, y) < 10 {
				color = color.Mix(term.White, 14)
			}
			a.c.Pixel(x, y, color)
		}
	}
	if a.c.W < 60 {
		return // props would hide the road
	}
	for row, line := range a.tiles {
		for col := range len(line) {
			at := a.middleOf(col, row)
			props[line[col:col+1]].stand(a.c, at.X, at.Y+1, a.zoom(), nil)
		}
	}
}

func (a atlas) drawPlainLand() {
	for y := range a.c.H {
		for x := range a.c.W {
			switch tile := a.tileAt(x, 2*y); {
			case tile == '~' && (x+y)%2 == 0:
				a.c.Set(x, y, '~', term.Fg(a.liquid))
			case tile == ',' && tui.Speckle(x, y) < 70:
				a.c.Set(x, y, '^', term.Fg(a.ground))
			}
		}
	}
}

// between returns the point that is done/whole of the way from a stage to the next.
func (a atlas) between(stage, done, whole int) image.Point {
	from, to := a.stop(stage), a.stop(stage+1)
	return from.Add(to.Sub(from).Mul(done).Div(whole))
}

// drawRoad joins a stage to the next, with a dotted line until it has been opened.
func (a atlas) drawRoad(stage int, open bool) {
	span := a.stop(stage + 1).Sub(a.stop(stage))
	steps := max(span.X, -span.X, span.Y, -span.Y, 1)
	for step := range steps {
		switch at := a.between(stage, step, steps); {
		case !open && step%3 != 0:
		case plainLook(a.c):
			a.c.Set(at.X, at.Y/2, '·', term.Fg(a.road))
		default:
			a.c.Pixel(at.X, at.Y, a.road)
		}
	}
}
