package term

import (
	"image"
	"slices"
)

// seeThrough marks the background of a cell in which a backdrop shows. Another background takes it away.
const seeThrough Color = 1 << attrShift

// Backdrop stretches a picture over the canvas, behind all text and other sprites. Draw the
// same view in cells first: a terminal shows those colours round any text.
func (c Canvas) Backdrop(picture Picture) {
	c.Scenery(picture, c.Area(), 0)
	if c.Look().Page() {
		c.EraseText()
		return
	}
	for y := c.clip.Y; y < c.clip.Y+c.clip.H && c.clip.W > 0; y++ {
		cells := c.frame.span(c.clip.X, y, c.clip.W)
		for x := range cells {
			cells[x].glyph = ' '
			cells[x].bg |= seeThrough
		}
	}
}

// sceneryLayers is how many a backdrop can have.
const sceneryLayers = 4

// Scenery adds a picture to the backdrop, on a layer from 1 to 3. Unlike a sprite it may be of any size.
func (c Canvas) Scenery(picture Picture, r Rect, layer uint8) {
	c.Place(Sprite{Picture: picture, Box: r.Box(), Layer: layer, Behind: true, backdrop: true})
}

// uncovered returns a few boxes that make up the blank, see-through cells of an area.
func (f *Frame) uncovered(area Rect) (boxes []Rect) {
	area = area.intersect(Rect{W: f.w, H: f.h})
	for y := area.Y; y < area.Y+area.H; y++ {
		row := f.row(y)[:area.X+area.W]
		for x := area.X; x < len(row); x++ {
			run := Rect{X: x, Y: y, H: 1}
			for ; x < len(row) && row[x].bg&seeThrough != 0 && row[x].glyph == ' '; x++ {
				run.W++
			}
			continues := func(r Rect) bool { return r.X == run.X && r.W == run.W && r.Y+r.H == y }
			if i := slices.IndexFunc(boxes, continues); i >= 0 {
				boxes[i].H++
			} else if run.W > 0 {
				boxes = append(boxes, run)
			}
		}
	}
	return boxes
}

// A backdrop has few pixels, which the terminal scales up. These bound them across and down.
const backdropSide, backdropCellWidth = 800, 10

// backdropGrain returns how many pixels a backdrop of so many cells has for each.
func backdropGrain(cells Rect) image.Point {
	across := max(min(backdropSide/cells.W, backdropSide/(2*cells.H), backdropCellWidth), 1)
	return image.Pt(across, 2*across)
}
