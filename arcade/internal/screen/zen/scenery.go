package zen

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
)

// placeScenery shows the landscape as images. The hills come in stretches, so that travel only moves them.
func (v *landscape) placeScenery(c term.Canvas, travelled, scale int) {
	c.Backdrop(skyPicture{v})
	for depth := range v.layers {
		l := v.layerAt(depth, travelled, scale)
		for knot := l.from / l.span; knot*l.span < l.from+c.W; knot++ {
			place := term.Rect{X: knot*l.span - l.from, W: l.span, H: c.H}
			c.Scenery(stretch{v, depth, scale, knot}, place, uint8(1+depth))
		}
	}
}

type skyPicture struct{ *landscape }

func (s skyPicture) Drawing() vector.Drawing {
	var stars vector.Path
	for i := 0; s.starry && i < 40; i++ {
		x, y := float64(tui.Speckle(i, 1))*vector.Side/256, float64(tui.Speckle(i, 2))*vector.Side/400
		stars = append(stars, vector.Ellipse(x, y, 0.2, 0.35)...)
	}
	return vector.Layers(vector.Bands(s.sky, 0, 66), vector.Fill(stars, vector.Solid(vector.Opaque(s.orb))))
}

// stretch is a layer's skyline from one turning point to the next.
type stretch struct {
	*landscape
	depth, scale, knot int
}

func (s stretch) Drawing() vector.Drawing {
	l := s.layerAt(s.depth, 0, s.scale)
	points := []vector.Point{{X: vector.Side, Y: vector.Side}, {Y: vector.Side}}
	for x := range l.span + 1 {
		height := float64(l.heightAt(s.knot*l.span+x)) / fineness
		points = append(points, vector.Point{X: vector.Side * float64(x) / float64(l.span), Y: vector.Side - height})
	}
	return vector.Fill(vector.Polygon(points...), vector.Solid(vector.Opaque(l.color)))
}
