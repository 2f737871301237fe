package term

import "slices"

// Mark is a box of a frame that means something to whoever drew it, such as a button.
type Mark struct {
	Rect
	Tag any
}

// Mark notes that the canvas stands for tag. Later marks lie on top.
func (c Canvas) Mark(tag any) { c.frame.marks = append(c.frame.marks, Mark{c.Screen(), tag}) }

// Marks lists the frame's marks so far, in the terminal's coordinates.
func (c Canvas) Marks() []Mark { return c.frame.marks }

// Unmark takes away the frame's marks and phrases so far, for something to lie over them.
func (c Canvas) Unmark() {
	c.frame.unmark()
	c.frame.phrases = nil
}

// Focus leaves the terminal's own cursor on a cell, for screen readers and braille displays to follow.
// The last call of a frame counts.
func (c Canvas) Focus(x, y int) {
	if r := c.within(Rect{x, y, 1, 1}); r.W > 0 && r.H > 0 {
		c.frame.focus = r
	}
}

func (f *Frame) unmark() { f.marks = slices.Delete(f.marks, 0, len(f.marks)) }

// MarkAt returns the top mark at a cell of what draw draws. Its tag is nil if there is none.
func MarkAt(x, y int, draw func(*Frame)) Mark {
	s := takeScratch()
	defer s.release()
	draw(&s.frame)
	for _, mark := range slices.Backward(s.frame.marks) {
		if mark.Contains(x, y) {
			return mark
		}
	}
	return Mark{}
}
