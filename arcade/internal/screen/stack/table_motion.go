package stack

import (
	"math"
	"time"

	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/engine/stack"
)

// A tile that moves twice is two sprites, of which each hides while the other plays. So a browser is sent all at once.

// phase returns a part of the event's motion.
func (t *table) phase(from, length time.Duration, ease term.Ease) term.Motion {
	return term.Motion{Start: t.motion.began.Add(from), Length: length, Ease: ease}
}

// dealing turns a shuffled tile up, in a wave that takes its part of the way across.
func (t *table) dealing(across float32) term.Motion {
	motion := t.phase(time.Duration(min(max(across, 0), 1)*float32(shuffleTime/2)), shuffleTime/2, term.Slowing)
	motion.From = term.Pose{Grow: -1, Turn: -0.3}
	return motion
}

// fly places a tile that comes to rest in one box from another.
func (t *table) fly(tile stack.Tile, from, to term.Box, motion term.Motion) {
	motion.From = term.Pose{
		X:    from.X + from.W/2 - to.X - to.W/2,
		Y:    from.Y + from.H/2 - to.Y - to.H/2,
		Grow: from.W/to.W - 1,
	}
	layer := tiles.Resting
	if from.Y != to.Y {
		layer, motion.Lift = tiles.Flying, to.H/3
	}
	t.c.Place(term.Sprite{Picture: tiles.Picture(tile.Kind, t.c.Look()), Box: to, Layer: layer, Motion: motion})
}

func (t *table) inPile(tile stack.Tile) term.Box {
	return t.lattice.Box(tiles.InHalfTiles(t.view, tile.X, tile.Y))
}

func (t *table) rest(row []stack.Tile, first term.Box) {
	for i, tile := range row {
		picture := tiles.Picture(tile.Kind, t.c.Look())
		sprite := term.Sprite{Picture: picture, Box: nthBox(first, i), Layer: tiles.Resting}
		if tile.Free {
			sprite.Grip = term.Target
		}
		t.c.Place(sprite)
		if tile.ID == t.chosen() {
			t.c.Place(tiles.Cursor(sprite))
		}
	}
}

// placeTiles places all that are not in the pile.
func (t *table) placeTiles() {
	if t.motion.event != nil {
		t.c.RedrawIn(t.motion.length() - t.motion.elapsed)
	}
	flight := t.phase(0, flightTime, term.Slowing)
	switch event := t.motion.event.(type) {
	case stack.Taken:
		t.rest(t.view.Held, t.held)
		t.placeTaken(event, flight)
	case stack.Held:
		for i, tile := range t.view.Tray {
			t.fly(tile, nthBox(t.slot, i+stack.HoldSize), nthBox(t.slot, i), flight)
		}
		for i, tile := range t.view.Held {
			t.fly(tile, nthBox(t.slot, i), nthBox(t.held, i), flight)
		}
	default:
		t.rest(t.view.Held, t.held)
		t.rest(t.view.Tray, t.slot)
		if tile, slot, ok := t.returning(); ok {
			t.fly(tile, nthBox(t.slot, slot), t.inPile(tile), flight)
		}
	}
}

// placeTaken flies a tile to its slot, while those after it make room.
func (t *table) placeTaken(event stack.Taken, flight term.Motion) {
	flight.HiddenAfter = event.Points > 0
	for i, tile := range event.Tray {
		from := nthBox(t.slot, i)
		if i > event.Slot {
			from = nthBox(t.slot, i-1)
		}
		if i != event.Slot {
			t.fly(tile, from, nthBox(t.slot, i), flight)
		}
	}
	from := t.inPile(event.Tile)
	if event.HeldSlot >= 0 {
		from = nthBox(t.held, event.HeldSlot)
	}
	t.fly(event.Tile, from, nthBox(t.slot, event.Slot), flight)
	if event.Points > 0 {
		t.placeTriple(event)
	}
}

// placeTriple bursts three tiles under their points, and closes the gap that they leave.
func (t *table) placeTriple(event stack.Taken) {
	closing := t.phase(flightTime, burstTime, term.Quickening)
	closing.HiddenBefore = true
	first := event.Slot - 2
	for i, tile := range t.view.Tray {
		from := i
		if i >= first {
			from += 3
		}
		t.fly(tile, nthBox(t.slot, from), nthBox(t.slot, i), closing)
	}
	for n := first; n <= event.Slot; n++ {
		box := nthBox(t.slot, n)
		t.effect(tiles.Picture(event.Tile.Kind, t.c.Look()), box, term.Slowing, term.Pose{Grow: 0.45, Fade: 1})
		t.scatter(box, tiles.Faces[event.Tile.Kind].Color, n)
	}
	points := nthBox(t.slot, first+1).Moved(0, -0.6*t.slot.H).Scaled(2)
	t.effect(tiles.Points(event.Points), points, term.Quickening, term.Pose{Y: -0.5 * t.slot.H, Fade: 0.4})
}

// scatter throws sparks from the nth slot. Only a browser gets them, for it moves them at no cost.
func (t *table) scatter(box term.Box, color term.Color, n int) {
	const sparks = 6
	for i := 0; i < sparks && t.c.Look().Browser; i++ {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + float64(n)/3) / sparks)
		to := term.Pose{X: 1.2 * float32(cos) * box.W, Y: float32(sin-0.4) * box.H, Grow: -0.8, Turn: 0.3}
		t.effect(tiles.Spark(color), box.Scaled(0.6), term.Slowing, to)
	}
}

// effect places what shows only while a triple bursts.
func (t *table) effect(picture term.Picture, box term.Box, ease term.Ease, to term.Pose) {
	motion := t.phase(flightTime, burstTime, ease)
	motion.To, motion.HiddenBefore, motion.HiddenAfter = to, true, true
	t.c.Place(term.Sprite{Picture: picture, Box: box, Layer: tiles.Effects, Motion: motion})
}
