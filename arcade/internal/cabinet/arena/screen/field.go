package screen

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine"
	"gemfall/engine/arena"
)

const (
	splashTime engine.Millis = 100 // for which water is white
	slideTime  engine.Millis = 50  // for which a figure is between two cells
	// A player who goes out is shown where it happened for lingerTime, and
	// nobody is told until tellAfter, so that they first see why.
	lingerTime engine.Millis = 900
	tellAfter  engine.Millis = 400
)

// field draws all that lies on the terrain at one moment.
type field struct {
	term.Canvas
	*art
	moment
}

func (f field) put(at arena.Cell, t tile) { f.stamp(f.Canvas, at.X*f.w, at.Y*f.h, t) }

func (f field) draw() {
	for _, w := range f.view.Walls {
		f.put(w.Cell, f.sprites[warning])
	}
	for _, w := range f.view.Water {
		look := water
		if !f.Look().Calm && f.before(w.Dries-arena.WaterTime+splashTime) {
			look = splash
		}
		f.put(w.Cell, f.sprites[look])
	}
	for _, b := range f.view.Bubbles {
		f.put(b.Cell, f.sprites[f.pulse(b)])
	}
	for seat := range engine.Seat(len(f.view.Players)) {
		if seat != f.view.You {
			f.drawPlayer(seat)
		}
	}
	if you := f.view.You; you != engine.Nobody {
		f.drawPlayer(you) // last, so that nobody can hide it
	}
}

// pulse returns how a bubble looks: it swells and shrinks ever faster, and turns
// hot at the end. With reduced motion it only grows, in three stages.
func (f field) pulse(b arena.Bubble) sprite {
	left := b.Bursts - f.now
	switch {
	case f.view.Phase != arena.Playing:
		return bigBubble
	case left <= 0:
		return bigHotBubble
	}
	beat, stageEnd, looks, calm := engine.Millis(300), engine.Millis(1100), [...]sprite{bigBubble, smallBubble}, smallBubble
	switch {
	case left <= 500:
		beat, stageEnd, looks, calm = 100, 0, [...]sprite{bigHotBubble, smallHotBubble}, bigHotBubble
	case left <= 1100:
		beat, stageEnd, calm = 150, 500, bigBubble
	}
	if f.Look().Calm {
		f.before(b.Bursts - stageEnd)
		return calm
	}
	beats := (left - stageEnd - 1) / beat
	f.before(b.Bursts - stageEnd - beats*beat)
	return looks[beats%2]
}

func (f field) drawPlayer(seat engine.Seat) {
	p, figure := &f.view.Players[seat], f.figure(seat, f.view.You)
	switch {
	case p.State == arena.Left:
	case p.State != arena.Standing:
		if f.view.Phase == arena.Over && p.OutAt == f.view.Since || f.before(p.OutAt+lingerTime) {
			f.put(p.Cell, figure[out])
		}
	case f.bubbleAt(p.Cell):
		f.put(p.Cell, figure[onBubble])
	case f.slides && !f.Look().Calm && p.From != p.Cell && f.before(p.Stepped+slideTime):
		f.stamp(f.Canvas, (p.X+p.From.X)*f.w/2, (p.Y+p.From.Y)*f.h/2, figure[standing])
	default:
		f.put(p.Cell, figure[standing])
	}
}

func (f field) bubbleAt(at arena.Cell) bool {
	for _, b := range f.view.Bubbles {
		if b.Cell == at {
			return true
		}
	}
	return false
}
