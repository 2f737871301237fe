package battle

import (
	"image"
	"slices"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/sketch"
)

// landscape is a scenery's backdrop as an image.
type landscape struct {
	scenery
	// aspect is the width of the box that it is stretched to, by its height.
	aspect float64
}

func (s scenery) placeLandscape(c term.Canvas) {
	cell := c.Look().Cell
	aspect := float64(c.W*cell.W) / float64(max(c.H, 1)*cell.H)
	c.Fill(c.Area(), ' ', tui.Plain.On(tui.Night))
	c.Backdrop(landscape{s, aspect})
	if aspect < 2 {
		return // props would crowd a portrait
	}
	w, h := float32(c.W), float32(c.H)
	for i, name := range strings.Split(s.skyline, "") {
		if name != "." {
			x := (float32(i) + 0.5) * w / float32(len(s.skyline))
			placeProp(c, drawn{name, s.hills, 55}, x, h*(0.9+0.03*float32(i%3)), h*0.3)
		}
	}
}

func (l landscape) Drawing() vector.Drawing {
	const horizon = 72
	sky := vector.Bands(l.sky[:], 0, horizon*4/3)
	sunX, light := 50.0, vector.Opaque(l.sun)
	if l.aspect < 3 {
		sunX = 16 // out from behind a portrait
	}
	disc := func(x, y, radius float64, opacity int) vector.Drawing {
		radius *= min(l.aspect, 1)
		return vector.Fill(vector.Ellipse(x, y, radius/l.aspect, radius), vector.Solid(light.Alpha(opacity)))
	}
	for i := range 18 {
		sky = vector.Layers(sky, disc(float64(tui.Speckle(i, 1))/2.55, float64(tui.Speckle(i, 2))/7, 0.5, 70))
	}
	return vector.Layers(sky, disc(sunX, 24, 19, 8), disc(sunX, 24, 14, 14), disc(sunX, 24, 10, 100),
		l.ridge(l.far, 1.5, l.mountains), l.ridge(l.near, 6, l.hills))
}

// ridge fills all below some heights, whose corners are rounded by a reach.
func (l landscape) ridge(heights string, reach float64, color term.Color) vector.Drawing {
	width := vector.Side * max(3/l.aspect, 1) // as in pixels, a narrow picture shows only a part
	points := []vector.Point{{X: width + 20, Y: 120}, {X: -20, Y: 120}}
	for i, height := range heights {
		x := float64(i)*(width+20)/float64(len(heights)-1) - 10
		points = append(points, vector.Point{X: x, Y: vector.Side * (1 - float64(height-'0')/13)})
	}
	blend := vector.Down(
		vector.Opaque(color.Mix(l.sun, 14)),
		vector.Opaque(color.Mix(sketch.Dusk, 30)),
		35,
		vector.Side,
	)
	return vector.Fill(vector.Rounded(reach*width/vector.Side/3, points...), blend)
}

// chart is the land of a chapter's map as a picture for a page.
type chart string

func (name chart) Drawing() vector.Drawing {
	s, tiles := sceneries[string(name)], landMaps[string(name)]
	lit := func(color term.Color) vector.Paint {
		return vector.Down(
			vector.Opaque(color.Mix(term.White, 10)),
			vector.Opaque(color.Mix(sketch.Dusk, 12)),
			0,
			vector.Side,
		)
	}
	ground := coastOf(tiles, func(tile byte) bool { return tile != '~' && tile != ':' })
	return vector.Layers(
		vector.Fill(vector.Rect(0, 0, vector.Side, vector.Side, 0), lit(s.liquid)),
		vector.Fill(coastOf(tiles, func(tile byte) bool { return tile != '~' }), lit(s.shore)),
		vector.Fill(ground, vector.Solid(vector.Opaque(s.ground.Mix(sketch.Dusk, 45)))).Moved(0, 1.5),
		vector.Fill(ground, lit(s.ground)),
		vector.Fill(coastOf(tiles, func(tile byte) bool { return tile == ',' }), lit(s.rough.Mix(s.ground, 35))),
	)
}

// coastOf returns a smooth line round the tiles of some kinds. They run on a little beyond the map's edges.
func coastOf(tiles picture, within func(tile byte) bool) (path vector.Path) {
	cols, rows := len(tiles[0]), len(tiles)
	area := image.Rect(0, 0, cols, rows).Inset(-1)
	inside := func(p image.Point) bool { return p.In(area) && within(groundAt(tiles, p.X, p.Y)) }
	// Each side between a tile inside and one outside is an edge, clockwise round the former.
	type edge struct{ from, to image.Point }
	var edges []edge
	corners := [...]image.Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			for side, outward := range [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
				if p := image.Pt(x, y); inside(p) && !inside(p.Add(outward)) {
					edges = append(edges, edge{p.Add(corners[side]), p.Add(corners[(side+1)%len(corners)])})
				}
			}
		}
	}
	for len(edges) > 0 {
		var loop []vector.Point
		for i := 0; i >= 0; {
			e := edges[i]
			edges = slices.Delete(edges, i, i+1)
			middle := vector.Point{X: float64(e.from.X+e.to.X) / 2, Y: float64(e.from.Y+e.to.Y) / 2}
			loop = append(
				loop,
				vector.Point{X: middle.X * vector.Side / float64(cols), Y: middle.Y * vector.Side / float64(rows)},
			)
			i = slices.IndexFunc(edges, func(next edge) bool { return next.from == e.to })
		}
		path = append(path, vector.Rounded(vector.Side, loop...)...)
	}
	return path
}
