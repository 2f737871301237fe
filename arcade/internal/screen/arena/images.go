package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/engine"
)

// image is a drawing that is known by its address, so that placing it makes no garbage.
type image struct{ shapes vector.Drawing }

func (i *image) Drawing() vector.Drawing { return i.shapes }

// images is the vector art of one place in one palette.
type images struct {
	// pieces has all that lies still, a bubble, and for nothing a cell of ground.
	pieces           [pieces]*image
	hotBubble, spray *image
	// patches of ground start with a dark cell and with a light one.
	patches [2]*image
	// streams has water by the ways that it goes on, a bit for each.
	streams [1 << len(ways)]*image
	figures map[costume]*image
}

// costume is all that tells figures apart.
type costume struct {
	kind piece
	body ink
	pose pose
}

func newImages(where *place, colors *palette) *images {
	all := &images{
		pieces: [pieces]*image{
			nothing:     {groundDrawing(where, 0, 1)},
			solid:       {solidDrawing(where)},
			crate:       {crateDrawing()},
			shoes:       {token(colors[shoesInk], shoeDrawing(colors[shoesInk]))},
			extraBubble: {token(colors[extraInk], spareDrawing(colors[extraInk]))},
			potion:      {token(colors[potionInk], potionDrawing(colors[potionInk]))},
			floodMark:   {floodDrawing()},
			urgentMark:  {urgentDrawing(colors[hotInk])},
			wallMark:    {wallDrawing(colors['x'])},
			bigBubble:   {bubbleDrawing(colors[bubbleInk])},
		},
		hotBubble: &image{hotDrawing(colors[hotInk])},
		spray:     &image{sprayDrawing()},
		patches:   [2]*image{{groundDrawing(where, 0, patchCells)}, {groundDrawing(where, 1, patchCells)}},
		figures:   map[costume]*image{},
	}
	for arms := range all.streams {
		all.streams[arms] = &image{streamDrawing(arms)}
	}
	for seat := range engine.Seat(engine.MaxSeats) {
		for _, body := range [...]ink{ownInk, seatInk(seat, engine.Nobody)} {
			for _, pose := range [...]pose{standing, wading, sinking} {
				c := costume{cat + piece(seat), body, pose}
				all.figures[c] = &image{c.drawing(colors)}
			}
		}
	}
	return all
}

// outline is the colour of the line round everything that can be touched.
const outline term.Color = 0x14142b

func flat(c term.Color) vector.Paint { return vector.Solid(vector.Opaque(c)) }

func sheer(c term.Color, percent int) vector.Paint {
	return vector.Solid(vector.Opaque(c).Alpha(percent))
}

// lit is a colour under a light from above.
func lit(c term.Color) vector.Paint {
	return vector.Down(vector.Opaque(c.Mix(term.White, 30)), vector.Opaque(c.Mix(outline, 22)), 15, 95)
}

// form is a lit shape with an outline.
func form(path vector.Path, c term.Color) vector.Drawing {
	return vector.Outlined(path, lit(c), 3, flat(outline))
}

func line(path string, width float64, c term.Color) vector.Drawing {
	return vector.Stroke(vector.MustPath(path), width, flat(c))
}

// both is a drawing with its mirror image.
func both(d vector.Drawing) vector.Drawing { return vector.Layers(d, d.Mirrored()) }
