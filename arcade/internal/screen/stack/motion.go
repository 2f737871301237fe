package stack

import (
	"fmt"
	"slices"
	"time"

	"gemfall/arcade/internal/screen/stack/tiles"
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
	event  engine.Event
	before figures
	// began is zero until the first frame.
	began   time.Time
	elapsed time.Duration
}

func (m *motion) length() time.Duration {
	switch event := m.event.(type) {
	case stack.Taken:
		if event.Points > 0 {
			return flightTime + burstTime
		}
	case stack.Shuffled:
		return shuffleTime
	}
	return flightTime
}

func (m *motion) playing(now time.Time) bool {
	return m.event != nil && (m.began.IsZero() || now.Sub(m.began) < m.length())
}

// tick starts the motion, moves it on or ends it.
func (m *motion) tick(now time.Time, calm bool) {
	if m.began.IsZero() {
		m.began = now
	}
	m.elapsed = now.Sub(m.began)
	if calm || !m.playing(now) {
		m.event = nil
	}
}

// percent says how far through a phase the motion is, which may be under 0 or over 100.
func (m *motion) percent(from, length time.Duration) int {
	return int(100 * (m.elapsed - from) / length)
}

// tableau is the tiles at rest in a frame. A zero tile leaves a slot empty.
type tableau struct {
	pile       tiles.Pile
	tray, held []stack.Tile
}

// still returns the view without the tiles that are in the air.
func (s *scene) still() tableau {
	t := tableau{s.stillPile(), s.view.Tray, s.view.Held}
	switch event := s.motion.event.(type) {
	case stack.Taken:
		t.tray = slices.Clone(event.Tray)
		if s.motion.elapsed < flightTime {
			t.tray[event.Slot] = stack.Tile{}
		} else if event.Points > 0 {
			clear(t.tray[event.Slot-2 : event.Slot+1])
		}
	case stack.Held:
		t.tray, t.held = nil, nil
	case stack.Shuffled:
		// The tiles lie face down, and a wave turns them up from the left.
		wave := (tiles.FarCorner(s.view).X + 1) * s.motion.percent(shuffleTime/4, shuffleTime*3/4)
		t.pile = slices.Clone(t.pile)
		for i, tile := range t.pile {
			if 100*tile.At.X > wave {
				t.pile[i].Kind, t.pile[i].Free = 0, false
			}
		}
	}
	return t
}

// returning is the tile that flies back to the pile, if any, and the slot that it comes from.
func (s *scene) returning() (tile stack.Tile, slot int, ok bool) {
	event, ok := s.motion.event.(stack.Undone)
	ok = ok && slices.ContainsFunc(s.view.Pile, func(t stack.Tile) bool { return t.ID == event.Tile.ID })
	return event.Tile, max(event.Slot, 0), ok
}

// stillPile is the pile without the tile that is [scene.returning] to it.
func (s *scene) stillPile() tiles.Pile {
	tile, _, ok := s.returning()
	if !ok {
		return s.pile
	}
	lifted := s.view
	lifted.Pile = slices.DeleteFunc(slices.Clone(lifted.Pile), func(t stack.Tile) bool { return t.ID == tile.ID })
	return tiles.Place(lifted)
}

// drawFlights draws what [scene.still] left out.
func (f *frame) drawFlights(c term.Canvas) {
	if f.motion.event != nil {
		c.RedrawIn(frameTime)
	}
	flown := f.motion.percent(0, flightTime)
	switch event := f.motion.event.(type) {
	case stack.Taken:
		from := f.boxInPile(event.Tile)
		if event.HeldSlot >= 0 {
			from = f.nth(f.held, event.HeldSlot)
		}
		if flown < 100 {
			drawFlight(c, event.Tile, from, f.nth(f.tray, event.Slot), flown)
		} else if event.Points > 0 {
			f.drawTriple(c, event, f.motion.percent(flightTime, burstTime))
		}
	case stack.Held:
		for i, tile := range f.view.Tray {
			drawFlight(c, tile, f.nth(f.tray, i+stack.HoldSize), f.nth(f.tray, i), flown)
		}
		for i, tile := range f.view.Held {
			drawFlight(c, tile, f.nth(f.tray, i), f.nth(f.held, i), flown)
		}
	case stack.Undone:
		if tile, slot, ok := f.returning(); ok {
			drawFlight(c, tile, f.nth(f.tray, slot), f.boxInPile(tile), flown)
		}
	}
}

// drawFlight draws a tile on its way, slowing as it lands. It changes size halfway.
func drawFlight(c term.Canvas, tile stack.Tile, from, to term.Rect, percent int) {
	eased := 100 - (100-percent)*(100-percent)/100
	from.X += (to.X - from.X) * eased / 100
	from.Y += (to.Y - from.Y) * eased / 100
	if eased > 50 {
		from.W, from.H = to.W, to.H
	}
	tiles.Draw(c.Sub(from), tile.Kind)
}

// drawTriple flashes three tiles and scatters them, under their points.
func (f *frame) drawTriple(c term.Canvas, event stack.Taken, percent int) {
	const flashEnds = 35
	face := &tiles.Faces[event.Tile.Kind]
	midX, midY := f.slot.Centre()
	for n := event.Slot - 2; n <= event.Slot; n++ {
		box := f.nth(f.tray, n)
		if percent < flashEnds {
			tiles.Draw(c.Sub(box), event.Tile.Kind)
			c.Sub(box).Tint(face.Color, 60)
			continue
		}
		spark := term.Fg(face.Color.Mix(tui.Night, percent-flashEnds)).Bold()
		for _, way := range [...][2]int{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -2}} {
			c.Set(box.X+midX+way[0]*box.W*percent/160, box.Y+midY+way[1]*box.H*percent/160,
				face.Symbol(c.Look()), spark)
		}
	}
	if percent >= flashEnds {
		box := f.nth(f.tray, event.Slot-1)
		c.Text(box.X+midX-2, box.Y+midY-(percent-flashEnds)/30, fmt.Sprint("+", event.Points), tui.Accent.On(tui.Night))
	}
}
