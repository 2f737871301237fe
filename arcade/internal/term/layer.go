package term

import "slices"

// layer is a box of cells that a [Display] keeps from one frame to the next.
type layer struct {
	key   any // a pointer, so that a new key needs no memory
	box   Rect
	look  Look
	cells []cell
	// hasWide is the frame's, as of the drawing.
	hasWide bool
}

// Still has draw fill the canvas, unless the display has kept what it drew there for an equal key.
// The key must hold all that the picture depends on, but for the look and the size. draw must cover
// every cell. If it does more than that, such as to ask for a frame, nothing is kept.
func Still[Key comparable](c Canvas, key Key, draw func()) {
	f, kept := c.frame, c.frame.kept
	if kept == nil || f.look.Images() || c.clip.W == 0 {
		draw()
		return
	}
	old, ok := kept.key.(*Key)
	if ok && *old == key && kept.box == c.clip && kept.look == f.look {
		kept.paste(f)
		return
	}
	if !f.onlyCells(draw) {
		kept.key = nil
		return
	}
	if !ok {
		old = new(Key)
	}
	*old, kept.key = key, old
	kept.take(f, c.clip)
}

// onlyCells runs draw, and reports whether a copy of the cells would do in its place.
func (f *Frame) onlyCells(draw func()) bool {
	redraw, beat, marks, focus := f.redraw, f.beat, len(f.marks), f.focus
	f.redraw, f.beat = request{}, request{}
	draw()
	asked := f.redraw.asked || f.beat.asked
	f.redraw.join(redraw)
	f.beat.join(beat)
	return !asked && len(f.marks) == marks && f.focus == focus && f.clusters == nil
}

func (l *layer) take(f *Frame, box Rect) {
	l.box, l.look, l.hasWide = box, f.look, f.hasWide
	l.cells = slices.Grow(l.cells[:0], box.W*box.H)
	for y := box.Y; y < box.Y+box.H; y++ {
		l.cells = append(l.cells, f.row(y)[box.X:][:box.W]...)
	}
}

func (l *layer) paste(f *Frame) {
	for y := range l.box.H {
		copy(f.span(l.box.X, l.box.Y+y, l.box.W), l.cells[y*l.box.W:])
	}
	f.hasWide = f.hasWide || l.hasWide
}
