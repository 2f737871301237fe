package term

import "math"

// Box is a [Rect] whose edges may lie inside cells.
type Box struct{ X, Y, W, H float32 }

// Box returns the same place as a [Box].
func (r Rect) Box() Box { return Box{float32(r.X), float32(r.Y), float32(r.W), float32(r.H)} }

// Moved shifts the box.
func (b Box) Moved(x, y float32) Box { return Box{b.X + x, b.Y + y, b.W, b.H} }

// Inset shrinks the box by dx on the left and right and by dy above and below.
func (b Box) Inset(dx, dy float32) Box { return Box{b.X + dx, b.Y + dy, b.W - 2*dx, b.H - 2*dy} }

// Scaled resizes the box round its middle.
func (b Box) Scaled(factor float32) Box { return b.Inset(b.W*(1-factor)/2, b.H*(1-factor)/2) }

// cells returns all that the box touches.
func (b Box) cells() Rect {
	floor := func(f float32) int { return int(math.Floor(float64(f))) }
	x, y := floor(b.X), floor(b.Y)
	return Rect{x, y, -floor(-b.X-b.W) - x, -floor(-b.Y-b.H) - y}
}

func (b Box) empty() bool { return b.W <= 0 || b.H <= 0 }

func (b Box) holds(o Box) bool {
	return o.X >= b.X && o.Y >= b.Y && o.X+o.W <= b.X+b.W && o.Y+o.H <= b.Y+b.H
}

func (b Box) intersect(o Box) Box {
	x, y := max(b.X, o.X), max(b.Y, o.Y)
	return Box{x, y, min(b.X+b.W, o.X+o.W) - x, min(b.Y+b.H, o.Y+o.H) - y}
}

func (b Box) union(o Box) Box {
	if b.empty() {
		return o
	}
	x, y := min(b.X, o.X), min(b.Y, o.Y)
	return Box{x, y, max(b.X+b.W, o.X+o.W) - x, max(b.Y+b.H, o.Y+o.H) - y}
}

// Lattice returns the first of cols×rows square tiles, as large as fit in the middle
// of a box. Their edges lie on whole pixels, so that they join without a seam.
func (l Look) Lattice(within Box, cols, rows int) (first Box) {
	cellW, cellH := float32(l.Cell.W), float32(l.Cell.H)
	side := float32(int(min(within.W*cellW/float32(cols), within.H*cellH/float32(rows)) + 0.01))
	left := int((within.X+within.W/2)*cellW - side*float32(cols)/2)
	top := int((within.Y+within.H/2)*cellH - side*float32(rows)/2)
	return Box{float32(left) / cellW, float32(top) / cellH, side / cellW, side / cellH}
}

// Square returns the largest box that looks square in the middle of another.
func (l Look) Square(within Box) Box { return l.Lattice(within, 1, 1) }
