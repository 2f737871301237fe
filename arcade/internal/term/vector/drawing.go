// Package vector describes pictures as filled and stroked paths, so that one
// set of art is sharp at any size. The server turns a [Drawing] into pixels for
// a terminal, and a browser does the same with its JSON.
package vector

import "slices"

// Side is the width and height of the box that a drawing is made in. Y grows downward.
const Side = 100

// Drawing is shapes laid one on another. Its methods return a changed copy.
type Drawing []Shape

// Shape is one painted path.
type Shape struct {
	Path  Path  `json:"path"`
	Paint Paint `json:"paint"`
	// Width, if set, strokes the path with round ends. Otherwise it is filled, by the even-odd rule.
	Width float64 `json:"width,omitempty"`
	// Clip, if set, hides what lies outside it.
	Clip Path `json:"clip,omitempty"`
}

// Fill returns the drawing of a path's inside.
func Fill(path Path, paint Paint) Drawing { return Drawing{{Path: path, Paint: paint}} }

// Stroke returns the drawing of a line along a path.
func Stroke(path Path, width float64, paint Paint) Drawing {
	return Drawing{{Path: path, Paint: paint, Width: width}}
}

// Outlined fills a path, with a rim of the given width round it.
func Outlined(path Path, inside Paint, width float64, rim Paint) Drawing {
	return Layers(Stroke(path, 2*width, rim), Fill(path, inside))
}

// Bands fills the box from a height down. Its colours blend into each other, and the last is reached a band before the bottom.
func Bands[RGB ~uint32](colors []RGB, top, bottom float64) (drawing Drawing) {
	band := (bottom - top) / float64(len(colors))
	for i, color := range colors {
		y, next := top+float64(i)*band, colors[min(i+1, len(colors)-1)]
		drawing = append(
			drawing,
			Shape{Path: Rect(0, y, Side, Side-y, 0), Paint: Down(Opaque(color), Opaque(next), y, y+band)},
		)
	}
	return drawing
}

// Layers lays each drawing over those before it.
func Layers(drawings ...Drawing) Drawing { return slices.Concat(drawings...) }

// Within hides all that lies outside a path.
func (d Drawing) Within(clip Path) Drawing {
	return d.each(func(s *Shape) { s.Clip = clip })
}

// Moved shifts the drawing.
func (d Drawing) Moved(x, y float64) Drawing { return d.transformed(shift(x, y), 1) }

// Scaled resizes the drawing round the middle of its box.
func (d Drawing) Scaled(factor float64) Drawing { return d.transformed(scale(factor), factor) }

// Stretched resizes the drawing from the top left of its box. Lines keep their width.
func (d Drawing) Stretched(across, down float64) Drawing {
	return d.transformed(func(p Point) Point { return Point{p.X * across, p.Y * down} }, 1)
}

// Turned rotates the drawing clockwise round the middle of its box.
func (d Drawing) Turned(degrees float64) Drawing { return d.transformed(turn(degrees), 1) }

// Mirrored swaps the drawing's left and right.
func (d Drawing) Mirrored() Drawing { return d.transformed(mirror, 1) }

// Tinted mixes every colour with another, by a percentage.
func (d Drawing) Tinted(rgb uint32, percent int) Drawing {
	return d.each(func(s *Shape) {
		s.Paint.From, s.Paint.To = s.Paint.From.mix(rgb, percent), s.Paint.To.mix(rgb, percent)
	})
}

func (d Drawing) transformed(move func(Point) Point, factor float64) Drawing {
	return d.each(func(s *Shape) {
		s.Path, s.Clip, s.Width = s.Path.Map(move), s.Clip.Map(move), s.Width*factor
		s.Paint.Start, s.Paint.End = move(s.Paint.Start), move(s.Paint.End)
	})
}

func (d Drawing) each(change func(*Shape)) Drawing {
	d = slices.Clone(d)
	for i := range d {
		change(&d[i])
	}
	return d
}
