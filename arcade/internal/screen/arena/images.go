package arena

import (
	"gemfall/arcade/internal/term"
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
