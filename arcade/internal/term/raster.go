package term

import (
	"image"
	"image/draw"
	"math"
	"slices"
)

// art is a picture at one size in pixels, as the veils over it leave it.
type art struct {
	picture Picture
	size    image.Point
	veil    veil
}

func (a art) image() image.Image {
	return a.picture.Drawing().Tinted(uint32(a.veil.Color), a.veil.Percent).Image(a.size.X, a.size.Y)
}

// The order of images. The protocol can put some under the text, but kitty 0.26 then
// spoils the cells' backgrounds, so what lies behind is cut round the text instead.
const (
	behindZ = sceneryLayers + iota
	lowestLayerZ
)

// patch is the part of some art that shows in a box of pixels.
type patch struct {
	art
	// origin is where the whole of the art would start.
	origin image.Point
	shown  image.Rectangle
	z      int
	// grain is how many of a backdrop's pixels go to a cell, and zero for other art.
	grain image.Point
}

func (p patch) isBackdrop() bool { return p.grain.X > 0 }

func (l Look) pixels(b Box) image.Rectangle {
	round := func(cells float32, pixels int) int { return int(math.Round(float64(cells) * float64(pixels))) }
	// The size is rounded by itself, or it would change as a sprite moves.
	size := image.Pt(round(b.W, l.Cell.W), round(b.H, l.Cell.H))
	return image.Rectangle{Max: size}.Add(image.Pt(round(b.X, l.Cell.W), round(b.Y, l.Cell.H)))
}

// patches resolves the frame's sprites at its moment, for a painter that can only copy pixels.
func (f *Frame) patches() (patches []patch) {
	for i := range f.sprites {
		s := &f.sprites[i]
		switch picture := s.Picture.(type) {
		case Plate:
		case veil:
			patches = picture.cover(patches, f.look.pixels(s.Box))
		default:
			patches = f.appendPatches(patches, s)
		}
	}
	return patches
}

func (f *Frame) appendPatches(patches []patch, s *Sprite) []patch {
	pose, shown := s.Motion.At(f.now)
	whole := f.look.pixels(s.Box.Moved(pose.X, pose.Y))
	p := patch{
		art:    art{picture: s.Picture, size: whole.Size()},
		origin: whole.Min,
		shown:  whole.Intersect(f.look.pixels(s.Clip)),
		z:      lowestLayerZ + int(s.Layer),
	}
	switch {
	case !shown || pose.Fade > 0.5 || pose.Grow < -0.5 || p.shown.Empty():
		return patches
	case !s.Behind:
		return append(patches, p)
	case s.backdrop:
		cells := s.Box.cells()
		p.z, p.grain = int(s.Layer), backdropGrain(cells)
		p.size = image.Pt(cells.W*p.grain.X, cells.H*p.grain.Y)
	default:
		p.z = behindZ
	}
	within := p.shown
	for _, box := range f.uncovered(s.extent().cells()) {
		p.shown = within.Intersect(f.look.pixels(box.Box()))
		if !p.shown.Empty() {
			patches = append(patches, p)
		}
	}
	return patches
}

// cover tints the patches in a box or, for a hole, cuts them to what lies round it. Of a backdrop, only what
// lies in the box is tinted.
func (v veil) cover(patches []patch, box image.Rectangle) []patch {
	for i := len(patches) - 1; i >= 0; i-- {
		p := patches[i]
		switch hidden := p.shown.Intersect(box); {
		case hidden.Empty():
		case v == hole && p.isBackdrop(): // it has been cut to its cells
		case v == hole:
			patches = slices.Replace(patches, i, i+1, p.without(hidden)...)
		case p.isBackdrop():
			patches[i].veil, patches[i].shown = v, hidden
			patches = slices.Insert(patches, i, p.without(hidden)...)
		default:
			patches[i].veil = v
		}
	}
	return patches
}

func (p patch) without(hidden image.Rectangle) (rest []patch) {
	for _, p.shown = range around(p.shown, hidden) {
		if !p.shown.Empty() {
			rest = append(rest, p)
		}
	}
	return rest
}

// around returns the parts of a box above, below and beside a smaller one.
func around(outer, inner image.Rectangle) [4]image.Rectangle {
	return [...]image.Rectangle{
		image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y),
		image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
		image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
	}
}

// DrawSprites draws the frame's sprites over an image of its cells, but for a backdrop.
func (f *Frame) DrawSprites(on draw.Image) {
	images := map[art]image.Image{}
	for _, p := range f.patches() {
		if p.isBackdrop() {
			continue
		}
		if images[p.art] == nil {
			images[p.art] = p.image()
		}
		draw.Draw(on, p.shown, images[p.art], p.shown.Min.Sub(p.origin), draw.Over)
	}
}
