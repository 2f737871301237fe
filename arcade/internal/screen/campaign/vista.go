package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
)

// vista is a landscape's sky and ridges as a [term.Picture] of so many cells.
type vista struct {
	*landscape
	w, h, foreground int
}

func (v vista) Drawing() vector.Drawing {
	drawing := vector.Layers(vector.Bands(v.sky, 0, v.foot()*3/5), v.speckImage())
	for i, r := range v.ridges {
		drawing = vector.Layers(drawing, v.ridgeImage(r, 11*i))
	}
	return drawing
}

// foot is where the view ends and the foreground begins.
func (v vista) foot() float64 { return vector.Side * float64(v.h-v.foreground) / float64(v.h) }

func (v vista) speckImage() vector.Drawing {
	const specks = 36
	if v.speck == 0 {
		return nil
	}
	var path vector.Path
	for i := range specks {
		x, y := float64(tui.Speckle(i, 1))*vector.Side/256, float64(tui.Speckle(i, 2))*v.foot()/400
		across, down := float64(1+i%2)*12/float64(v.w), float64(1+i%2)*6/float64(v.h)
		path = append(path, vector.Polygon(
			vector.Point{X: x - across, Y: y}, vector.Point{X: x, Y: y - down},
			vector.Point{X: x + across, Y: y}, vector.Point{X: x, Y: y + down},
		)...)
	}
	return vector.Fill(path, vector.Solid(vector.Opaque(term.White).Alpha(70)))
}

func (v vista) ridgeImage(r ridge, shift int) vector.Drawing {
	points, crest := []vector.Point{{X: vector.Side, Y: vector.Side}, {Y: vector.Side}}, v.foot()
	for x := range v.w + 1 {
		y := v.foot() - r.rise(float64(x+shift), 2*(v.h-v.foreground))*vector.Side/float64(2*v.h)
		points, crest = append(points, vector.Point{X: vector.Side * float64(x) / float64(v.w), Y: y}), min(crest, y)
	}
	light, shade := r.color.Mix(term.White, 14), r.color.Mix(term.Black, 22)
	return vector.Fill(
		vector.Polygon(points...),
		vector.Down(vector.Opaque(light), vector.Opaque(shade), crest, vector.Side),
	)
}
