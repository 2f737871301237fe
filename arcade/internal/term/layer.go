package term

import "slices"

// Layers keeps boxes of cells from one frame to the next. The zero value has none.
type Layers struct {
	look   Look
	all    []layer
	reused bool
}

// Reused reports whether the latest frame took any cells from an earlier one.
func (l *Layers) Reused() bool { return l.reused }

type layer struct {
	box     Rect
	key     any // a pointer, so that a new key needs no memory
	cells   []cell
	hasWide bool // the frame's, as of the drawing
	used    bool // by the latest frame
}

// Still has draw fill the canvas, unless the frame's [Layers] have what it drew there for an equal key.
// The key must hold all that the cells depend on, but for the look and the size; so draw covers them all,
// or the key says what lies under them. If draw does more, such as to ask for a frame, nothing is kept.
func Still[Key comparable](c Canvas, key Key, draw func()) {
	f := c.frame
	if f.Layers == nil || f.look.Images() || c.clip.W == 0 {
		draw()
		return
	}
	kept := f.Layers.at(c.clip)
	old, ok := kept.key.(*Key)
	if ok && *old == key {
		kept.paste(f)
		f.Layers.reused = true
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
	kept.take(f)
}

// begin forgets the layers that the last frame did without, and all that have another look.
func (l *Layers) begin(look Look) {
	l.all = slices.DeleteFunc(l.all, func(old layer) bool { return !old.used || look != l.look })
	l.look, l.reused = look, false
	for i := range l.all {
		l.all[i].used = false
	}
}

func (l *Layers) at(box Rect) *layer {
	i := slices.IndexFunc(l.all, func(old layer) bool { return old.box == box })
	if i < 0 {
		i, l.all = len(l.all), append(l.all, layer{box: box})
	}
	l.all[i].used = true
	return &l.all[i]
}

// onlyCells runs draw, and reports whether a copy of the cells would do in its place.
func (f *Frame) onlyCells(draw func()) bool {
	redraw, beat, layers := f.redraw, f.beat, f.Layers
	marks, focus := len(f.marks), f.focus
	f.redraw, f.beat, f.Layers = request{}, request{}, nil // no layer holds another
	draw()
	asked := f.redraw.asked || f.beat.asked
	f.redraw.join(redraw)
	f.beat.join(beat)
	f.Layers = layers
	return !asked && len(f.marks) == marks && f.focus == focus && f.clusters == nil
}

func (l *layer) take(f *Frame) {
	l.cells, l.hasWide = slices.Grow(l.cells[:0], l.box.W*l.box.H), f.hasWide
	for y := range l.box.H {
		l.cells = append(l.cells, f.row(l.box.Y + y)[l.box.X:][:l.box.W]...)
	}
}

func (l *layer) paste(f *Frame) {
	for y := range l.box.H {
		copy(f.span(l.box.X, l.box.Y+y, l.box.W), l.cells[y*l.box.W:])
	}
	f.hasWide = f.hasWide || l.hasWide
}
