package battle

import (
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
)

const (
	flinchTime = 160 * time.Millisecond
	blowTime   = 320 * time.Millisecond
	// largestImage, in pixels, is within what a terminal's painter will scale.
	largestImage = 480
)

// figure is a portrait as it looks at some moment.
type figure struct {
	drawn
	// motion is played only by an image.
	motion term.Motion
}

func figureOf(id string) figure { return figure{drawn: drawn{name: id}} }

// figure reels from a blow, lunges to deal one, and goes dark when its fighter has fallen.
func (s *scene) figure(c term.Canvas, seat engine.Seat) figure {
	f := figureOf(portraitOf(s.stage, &s.view, seat))
	if s.shown.Fighters[seat].Health == 0 {
		f.shade, f.percent = tui.Night, 65
	}
	if c.Look().Calm {
		return f
	}
	hurtAt, struckAt := s.reactions[seat].hurtAt, s.reactions[1-seat].hurtAt
	if age := c.Now().Sub(hurtAt); age < flinchTime {
		f.shade, f.percent = tui.Red, 60
		c.RedrawIn(flinchTime - age)
	}
	forward := float32(1)
	if seat != s.near() {
		forward = -1
	}
	blow := term.Motion{Length: blowTime, Ease: term.Returning}
	switch {
	case !c.Look().Images():
	case c.Now().Sub(hurtAt) < blowTime:
		blow.Start, blow.To = hurtAt, term.Pose{X: -forward, Y: 0.4, Turn: -0.03 * forward}
		f.motion = blow
	case c.Now().Sub(struckAt) < blowTime:
		blow.Start, blow.To = struckAt, term.Pose{X: 1.5 * forward, Grow: 0.12}
		f.motion = blow
	}
	return f
}

// stand draws the figure as large as it fits, on the foot of the canvas.
func (f figure) stand(c term.Canvas) {
	look := c.Look()
	switch {
	case f.name == "":
	case look.Images():
		box := look.Square(c.Area().Box())
		if side := box.W * float32(look.Cell.W); side > largestImage && !look.Page() {
			box = box.Scaled(largestImage / side)
		}
		box.Y = float32(c.H) - box.H
		c.Place(term.Sprite{Picture: f.drawn, Box: box, Layer: figureLayer, Motion: f.motion})
	default:
		zoom := max(min(c.W/portraitW, c.H/portraitH), 1)
		portraits[f.name].stand(c, c.W/2, 2*c.H-1, zoom, towards(f.shade, f.percent))
	}
}

// The layers of the sprites round a board.
const (
	propLayer uint8 = iota
	figureLayer
)

// placeProp stands an image of so many rows with the middle of its foot on a point, which is in cells.
func placeProp(c term.Canvas, prop term.Picture, x, y, rows float32) {
	c.Place(term.Sprite{Picture: prop, Box: standing(c.Look(), x, y, rows), Layer: propLayer})
}

// standing returns a square of so many rows with the middle of its foot on a point.
func standing(look term.Look, x, y, rows float32) term.Box {
	width := rows * float32(look.Cell.H) / float32(look.Cell.W)
	return term.Box{X: x - width/2, Y: y - rows, W: width, H: rows}
}
