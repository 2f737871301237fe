package battle

import (
	"image"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// terrain is a chapter's map stretched over a canvas. Its points are in pixels.
type terrain struct {
	scenery
	tiles picture
	c     term.Canvas
}

func newTerrain(c term.Canvas, chapter string) terrain {
	return terrain{sceneries[chapter], landMaps[chapter], c}
}

func (t terrain) zoom() int { return min(1+t.c.H/36, 1+t.c.W/140) }

func (t terrain) middleOf(col, row int) image.Point {
	return image.Pt((2*col+1)*t.c.W/(2*len(t.tiles[0])), (2*row+1)*t.c.H/len(t.tiles))
}

// stop returns where a stage lies. Stages count from 1, through all chapters.
func (t terrain) stop(stage int) image.Point {
	for row, line := range t.tiles {
		if col := strings.IndexByte(line, byte('0'+stage%10)); col >= 0 {
			return t.middleOf(col, row)
		}
	}
	return image.Point{}
}

// sign returns the cells of a stage's number and stars.
func (t terrain) sign(stage int) term.Rect {
	at := t.stop(stage)
	return term.Rect{X: at.X - 2, Y: at.Y / 2, W: 4, H: 2}
}

// tileAt looks a little to the side of a pixel, which frays the tiles' edges.
func (t terrain) tileAt(x, y int) byte {
	x, y = x+tui.Speckle(0, y/2)%3-1, y+tui.Speckle(x/2, 0)%3-1
	row := t.tiles[min(max(y*len(t.tiles)/(2*t.c.H), 0), len(t.tiles)-1)]
	col := min(max(x*len(row)/t.c.W, 0), len(row)-1)
	for col > 0 && row[col] >= 'A' && row[col] <= 'Z' { // a prop stands on its neighbour's ground
		col--
	}
	return row[col]
}

func (t terrain) drawLand() {
	type land scenery
	tui.Cached(t.c, land(t.scenery), func(c term.Canvas) { terrain{t.scenery, t.tiles, c}.paintLand() })
}

func (t terrain) paintLand() {
	if plainLook(t.c) {
		t.drawPlainLand()
		return
	}
	for y := range 2 * t.c.H {
		for x := range t.c.W {
			color := t.ground
			switch t.tileAt(x, y) {
			case ',':
				color = t.rough
			case ':':
				color = t.shore
			case '~':
				color = t.liquid
			}
			if tui.Speckle(x/2, y) < 10 {
				color = color.Mix(term.White, 14)
			}
			t.c.Pixel(x, y, color)
		}
	}
	if t.c.W < 60 {
		return // props would hide the road
	}
	for row, line := range t.tiles {
		for col := range len(line) {
			at := t.middleOf(col, row)
			props[line[col:col+1]].stand(t.c, at.X, at.Y+1, t.zoom(), nil)
		}
	}
}

func (t terrain) drawPlainLand() {
	for y := range t.c.H {
		for x := range t.c.W {
			switch tile := t.tileAt(x, 2*y); {
			case tile == '~' && (x+y)%2 == 0:
				t.c.Set(x, y, '~', term.Fg(t.liquid))
			case tile == ',' && tui.Speckle(x, y) < 70:
				t.c.Set(x, y, '^', term.Fg(t.ground))
			}
		}
	}
}

// between returns the point that is done/whole of the way from a stage to the next.
func (t terrain) between(stage, done, whole int) image.Point {
	from, to := t.stop(stage), t.stop(stage+1)
	return from.Add(to.Sub(from).Mul(done).Div(whole))
}

// drawRoad joins a stage to the next, with a dotted line until it has been opened.
func (t terrain) drawRoad(stage int, open bool) {
	span := t.stop(stage + 1).Sub(t.stop(stage))
	steps := max(span.X, -span.X, span.Y, -span.Y, 1)
	for step := range steps {
		switch at := t.between(stage, step, steps); {
		case !open && step%3 != 0:
		case plainLook(t.c):
			t.c.Set(at.X, at.Y/2, '·', term.Fg(t.road))
		default:
			t.c.Pixel(at.X, at.Y, t.road)
		}
	}
}
