package term

import (
	"slices"

	"gemfall/arcade/internal/term/vector"
)

// Picture names a piece of art. It is comparable, and equal ones draw the same, so
// that a painter sends each once and from then on only says where it goes.
type Picture interface{ Drawing() vector.Drawing }

// NewPicture returns a picture of a drawing. It is known by its address, so make it once and keep it.
func NewPicture(d vector.Drawing) Picture { return &drawn{d} }

type drawn struct{ shapes vector.Drawing }

func (d *drawn) Drawing() vector.Drawing { return d.shapes }

// Sprite is a picture on a canvas. It lies over the cells, but a page keeps text on top: see [Canvas.EraseText].
type Sprite struct {
	// Picture is stretched to Box, where the sprite rests. [Look.Square] keeps it square.
	Picture Picture
	Box     Box
	// Clip, if set, hides what lies outside it, as the canvas's edge does.
	Clip Box
	// Layer orders sprites that overlap. Place the lower ones first, too.
	Layer  uint8
	Motion Motion
	Grip   Grip
	// Behind makes the sprite a part of the [Canvas.Backdrop] that it stands on, so that it hides no text.
	Behind bool
	// backdrop is set by [Canvas.Backdrop].
	backdrop bool
	// anchor is the middle of the sprite's canvas, in half rows. A page whose rows differ
	// in height keeps the sprites of one canvas together by it.
	anchor uint8
}

// Grip is what a browser does with a finger on a sprite, before the server hears of it.
type Grip uint8

// The grips.
const (
	// Target reports a press at the sprite's middle, since a cell can lie on two sprites.
	Target Grip = 1 + iota
	// Loose is a Target that follows a drag, and changes places with the loose one beside it.
	Loose
)

// Plate is a rounded slab that stretches to any box. Only a [Look.Page] shows one.
type Plate struct {
	Fill, Edge Color
	// Hollow leaves out all but the outermost cells, so that what is drawn inside shows.
	Hollow bool
	// Button makes it grow with the rows that a page stretches for a finger.
	Button bool
}

// veil is a sprite that tints the sprites under it. At 100 percent it takes them away.
type veil struct {
	Color   Color
	Percent int
}

var hole = veil{Percent: 100}

// Drawing is empty, for a page draws a plate by itself.
func (Plate) Drawing() vector.Drawing { return nil }

func (veil) Drawing() vector.Drawing { return nil }

// Place puts a sprite on the canvas. A screen asks [Look.Images] first, and else draws cells.
// Cells that are filled later, as by a dialog, cover it.
func (c Canvas) Place(s Sprite) {
	x, y := float32(c.x), float32(c.y)
	clip := c.clip.Box()
	if s.Clip != (Box{}) {
		clip = clip.intersect(s.Clip.Moved(x, y))
	}
	s.Box, s.Clip = s.Box.Moved(x, y), clip
	s.anchor = uint8(2*c.clip.Y + c.clip.H)
	f := c.frame
	if s.extent().empty() {
		return
	}
	f.sprites, f.spriteBounds = append(f.sprites, s), f.spriteBounds.union(s.extent())
	if !f.look.Browser { // a browser plays the motion by itself
		s.Motion.askForFrames(c)
	}
}

// Plate lays a plate on a box of the canvas.
func (c Canvas) Plate(box Box, plate Plate) { c.Place(Sprite{Picture: plate, Box: box}) }

// extent is all that a sprite may ever cover.
func (s *Sprite) extent() Box {
	if s.Motion.Length > 0 {
		return s.Clip
	}
	return s.Box.intersect(s.Clip)
}

// Sprites lists the frame's so far, in the terminal's coordinates.
func (c Canvas) Sprites() []Sprite { return c.frame.Sprites() }

// Sprites lists all that has been placed.
func (f *Frame) Sprites() []Sprite { return f.sprites }

// draw lays a veil over the sprites in a box of the frame. Those that a hole hides whole are never sent.
func (v veil) draw(f *Frame, r Rect) {
	box := r.Box()
	if len(f.sprites) == 0 || box.intersect(f.spriteBounds).empty() {
		return
	}
	if v == hole {
		f.sprites = slices.DeleteFunc(f.sprites, func(s Sprite) bool { return box.holds(s.extent()) })
	}
	if slices.ContainsFunc(f.sprites, func(s Sprite) bool { return !box.intersect(s.extent()).empty() }) {
		f.sprites = append(f.sprites, Sprite{Picture: v, Box: box, Clip: box})
	}
}
