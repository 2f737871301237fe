package screen

import (
	"fmt"
	"slices"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/stack"
)

const (
	flightTime  = 220 * time.Millisecond
	burstTime   = 330 * time.Millisecond
	shuffleTime = 500 * time.Millisecond
	frameTime   = time.Second / 30
)

// motion animates the newest event. The next event replaces it, which is all
// that fast-forwarding takes, because the view already shows how each one ends.
type motion struct {
	event engine.Event
	// began is zero until the first frame.
	began time.Time
}

func (m *motion) length() time.Duration {
	switch event := m.event.(type) {
	case stack.Taken:
		if event.Points > 0 {
			return flightTime + burstTime
		}
	case stack.Shuffled:
		return shuffleTime
	case nil:
		return 0
	}
	return flightTime
}

func (m *motion) playing(now time.Time) bool {
	return m.event != nil && (m.began.IsZero() || now.Sub(m.began) < m.length())
}

// tick starts the motion or ends it, and asks for frames in between.
func (m *motion) tick(c term.Canvas) {
	if m.began.IsZero() {
		m.began = c.Now()
	}
	if c.Look().Calm || !m.playing(c.Now()) {
		m.event = nil
		return
	}
	c.RedrawIn(frameTime)
}

// percent says how far through a phase the motion is, which may be under 0 or over 100.
func (m *motion) percent(now time.Time, from, length time.Duration) int {
	return int(100 * (now.Sub(m.began) - from) / length)
}

// tableau is the tiles at rest in a frame. A zero tile leaves a slot empty.
type tableau struct {
	pile       pile
	tray, held []stack.Tile
}

// still returns the view without the tiles that are in the air.
func (m *motion) still(s *scene, now time.Time) tableau {
	t := tableau{s.pile, s.view.Tray, s.view.Held}
	switch event := m.event.(type) {
	case stack.Taken:
		t.tray = slices.Clone(event.Tray)
		if m.percent(now, 0, flightTime) < 100 {
			t.tray[event.Slot] = stack.Tile{}
		} else if event.Points > 0 {
			clear(t.tray[event.Slot-2 : event.Slot+1])
		}
	case stack.Held:
		t.tray, t.held = nil, nil
	case stack.Undone:
		lifted := s.view
		lifted.Pile = slices.DeleteFunc(slices.Clone(lifted.Pile), func(t stack.Tile) bool { return t.ID == event.Tile.ID })
		t.pile = placeTiles(lifted)
	case stack.Shuffled:
		// The tiles lie face down, and a wave turns them up from the left.
		wave := (farCorner(s.view).x + 1) * m.percent(now, shuffleTime/4, shuffleTime*3/4)
		t.pile = slices.Clone(t.pile)
		for i, tile := range t.pile {
			if 100*tile.at.x > wave {
				t.pile[i].Kind, t.pile[i].Free = 0, false
			}
		}
	}
	return t
}

// drawFlights draws what [motion.still] left out.
func (m *motion) drawFlights(c term.Canvas, s *scene) {
	l, flown := s.layout, m.percent(c.Now(), 0, flightTime)
	switch event := m.event.(type) {
	case stack.Taken:
		from := s.boxInPile(event.Tile)
		if event.HeldSlot >= 0 {
			from = l.slot(l.held, event.HeldSlot)
		}
		if flown < 100 {
			drawFlight(c, event.Tile, from, l.slot(l.tray, event.Slot), flown)
		} else if event.Points > 0 {
			drawTriple(c, l, event, m.percent(c.Now(), flightTime, burstTime))
		}
	case stack.Held:
		for i, tile := range s.view.Tray {
			drawFlight(c, tile, l.slot(l.tray, i+stack.HoldSize), l.slot(l.tray, i), flown)
		}
		for i, tile := range s.view.Held {
			drawFlight(c, tile, l.slot(l.tray, i), l.slot(l.held, i), flown)
		}
	case stack.Undone:
		if slices.ContainsFunc(s.view.Pile, func(t stack.Tile) bool { return t.ID == event.Tile.ID }) {
			drawFlight(c, event.Tile, l.slot(l.tray, max(event.Slot, 0)), s.boxInPile(event.Tile), flown)
		}
	}
}

// drawFlight draws a tile on its way, slowing as it lands.
func drawFlight(c term.Canvas, tile stack.Tile, from, to term.Rect, percent int) {
	eased := 100 - (100-percent)*(100-percent)/100
	from.X += (to.X - from.X) * eased / 100
	from.Y += (to.Y - from.Y) * eased / 100
	drawLit(c.Sub(from), faces[tile.Kind])
}

// drawTriple flashes three tiles white and scatters them, under their points.
func drawTriple(c term.Canvas, l layout, event stack.Taken, percent int) {
	const flashEnds = 35
	f := faces[event.Tile.Kind]
	midX, midY := l.tile.centre()
	for slot := event.Slot - 2; slot <= event.Slot; slot++ {
		box := l.slot(l.tray, slot)
		if percent < flashEnds {
			drawLit(c.Sub(box), face{f.glyph, f.ascii, f.color.Mix(term.White, 30+2*percent), f.icon})
			continue
		}
		spark := term.Fg(f.color.Mix(felt, percent-flashEnds)).Bold()
		for _, way := range [...]point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -2}} {
			x, y := box.X+midX+way.x*box.W*percent/160, box.Y+midY+way.y*box.H*percent/160
			c.Set(x, y, f.symbol(c.Look()), spark)
		}
	}
	if percent >= flashEnds {
		box := l.slot(l.tray, event.Slot-1)
		c.Text(box.X+midX-2, box.Y+midY-(percent-flashEnds)/30, fmt.Sprint("+", event.Points), tui.Accent.On(felt))
	}
}
