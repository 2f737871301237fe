package battle

import (
	"image"
	"math"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// terrain is a chapter's map stretched over a canvas. Its points are in pixels.
type terrain struct {
	scenery
	chapter string
	tiles   picture
	c       term.Canvas
}

func newTerrain(c term.Canvas, chapter string) terrain {
	return terrain{sceneries[chapter], chapter, landMaps[chapter], c}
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
	if t.c.Look().Images() {
		return term.Rect{X: at.X - 3, Y: min(at.Y/2-1, t.c.H-3), W: 6, H: 3}
	}
	return term.Rect{X: at.X - 2, Y: at.Y / 2, W: 4, H: 2}
}

// tileAt looks a little to the side of a pixel, which frays the tiles' edges.
func (t terrain) tileAt(x, y int) byte {
	x, y = x+tui.Speckle(0, y/2)%3-1, y+tui.Speckle(x/2, 0)%3-1
	return groundAt(t.tiles, x*len(t.tiles[0])/t.c.W, y*len(t.tiles)/(2*t.c.H))
}

// groundAt returns a tile, or the nearest one on the map. A prop stands on its neighbour's ground.
func groundAt(tiles picture, col, row int) byte {
	line := tiles[min(max(row, 0), len(tiles)-1)]
	col = min(max(col, 0), len(line)-1)
	for col > 0 && isProp(line[col]) {
		col--
	}
	return line[col]
}

func isProp(tile byte) bool { return tile >= 'A' && tile <= 'Z' }

func (t terrain) drawLand() {
	if !t.c.Look().Images() {
		tui.Cached(t.c, chart(t.chapter), func(c term.Canvas) { newTerrain(c, t.chapter).paintLand() })
		return
	}
	t.c.Fill(t.c.Area(), ' ', term.Style{Bg: t.ground})
	t.c.Backdrop(chart(t.chapter))
	t.placeProps()
}

func (t terrain) placeProps() {
	rows := min(float32(t.c.H)/6, float32(t.c.W)/16)
	for row, line := range t.tiles {
		for col := range len(line) {
			if at := t.middleOf(col, row); isProp(line[col]) {
				placeProp(t.c, drawn{name: line[col : col+1]}, float32(at.X), float32(at.Y)/2+rows/3, rows)
			}
		}
	}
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
	if t.c.W < 60 || t.c.Look().Images() {
		return // props would hide the road, or are images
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
	if t.c.Look().Images() {
		t.placeRoad(stage, open)
		return
	}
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

// placeRoad is stepping stones, which are faint until it has been opened.
func (t terrain) placeRoad(stage int, open bool) {
	from, to := t.sign(stage), t.sign(stage+1)
	dx, dy := float32(to.X-from.X), float32(to.Y-from.Y)
	stone := drawn{name: "stone"}
	if !open {
		stone.shade, stone.percent = t.ground, 60
	}
	steps := float32(math.Round(math.Hypot(float64(dx), 2*float64(dy)) / 1.6))
	for step := float32(1); step < steps; step++ {
		placeProp(t.c, stone, float32(from.X+from.W/2)+dx*step/steps, float32(from.Y)+1.25+dy*step/steps, 0.5)
	}
}
