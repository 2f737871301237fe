package zen

import (
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/zen"
)

// pointsPerColumn sets how fast the nearest scenery passes: two or three columns a move.
const pointsPerColumn = 250

// scenery is what there is to see at one score.
type scenery struct {
	place             *landscape
	travelled, across int
}

func sceneryAt(score int) scenery {
	level := zen.LevelAt(score)
	across := 100 * (score - level.From) / (level.To - level.From)
	return scenery{placeOf(level.Number), score / pointsPerColumn, across}
}

func (o scenery) drawCells(c term.Canvas) { o.place.draw(c, o.travelled, o.across) }

// backdrop keeps one player's picture between moves. No two players are at the
// same point, so [tui.Cached] would only be flooded.
type backdrop struct {
	picture term.Frame
	shows   pictureKey
}

type pictureKey struct {
	scenery
	area term.Rect
	look term.Look
}

func (b *backdrop) prepare(o scenery, area term.Rect, look term.Look) {
	if want := (pictureKey{o, area, look}); want != b.shows {
		b.shows = want
		o.drawCells(b.picture.Begin(area.W, area.H, look, time.Time{}, tui.Plain.On(tui.Night)))
	}
}

// draw paints afresh if the canvas is not the one prepared for.
func (b *backdrop) draw(c term.Canvas, o scenery) {
	if (pictureKey{o, c.Area(), c.Look()}) == b.shows {
		c.Paste(&b.picture)
	} else {
		o.drawCells(c)
	}
	if c.Look().Images() {
		o.place.placeImages(c, o.travelled, o.across)
	}
}
