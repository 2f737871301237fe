package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/engine"
)

// images is the vector art of one place in one palette.
type images struct {
	// pieces has all that lies still, a bubble, and for nothing a cell of ground.
	pieces           [pieces]term.Picture
	hotBubble, spray term.Picture
	// patches of ground start with a dark cell and with a light one.
	patches [2]term.Picture
	// streams has water by the ways that it goes on, a bit for each.
	streams [1 << len(ways)]term.Picture
	figures map[costume]term.Picture
}

// costume is all that tells figures apart.
type costume struct {
	kind piece
	body ink
	pose pose
}

func newImages(where *place, colors *palette) *images {
	all := &images{
		pieces: [pieces]term.Picture{
			nothing:     term.NewPicture(groundDrawing(where, 0, 1)),
			solid:       term.NewPicture(solidDrawing(where)),
			crate:       term.NewPicture(crateDrawing()),
			shoes:       term.NewPicture(token(colors[shoesInk], shoeDrawing(colors[shoesInk]))),
			extraBubble: term.NewPicture(token(colors[extraInk], spareDrawing(colors[extraInk]))),
			potion:      term.NewPicture(token(colors[potionInk], potionDrawing(colors[potionInk]))),
			floodMark:   term.NewPicture(floodDrawing()),
			urgentMark:  term.NewPicture(urgentDrawing(colors[hotInk])),
			wallMark:    term.NewPicture(wallDrawing(colors['x'])),
			bigBubble:   term.NewPicture(bubbleDrawing(colors[bubbleInk])),
		},
		hotBubble: term.NewPicture(hotDrawing(colors[hotInk])),
		spray:     term.NewPicture(sprayDrawing()),
		patches: [2]term.Picture{
			term.NewPicture(groundDrawing(where, 0, patchCells)),
			term.NewPicture(groundDrawing(where, 1, patchCells)),
		},
		figures: map[costume]term.Picture{},
	}
	for arms := range all.streams {
		all.streams[arms] = term.NewPicture(streamDrawing(arms))
	}
	for seat := range engine.Seat(engine.MaxSeats) {
		for _, body := range [...]ink{ownInk, seatInk(seat, engine.Nobody)} {
			for _, pose := range [...]pose{standing, wading, sinking} {
				c := costume{cat + piece(seat), body, pose}
				all.figures[c] = term.NewPicture(c.drawing(colors))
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
