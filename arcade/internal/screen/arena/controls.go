package arena

import (
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/arena"
)

const (
	// keyGrid is the beat to which OpenSSH delays keys, so as to hide their timing.
	keyGrid = 20 * time.Millisecond
	// repeatGap lies between the slowest usual key repeat, which is 100 ms on
	// that grid, and the fastest tapping.
	repeatGap = 110 * time.Millisecond
	// flickRepeats is how often a stick repeats during a flick, which should be one step.
	flickRepeats = 2
	// lateTurn is how long after a step a stick's turn may still be meant for the cell before.
	lateTurn engine.Millis = 200
)

// ways go clockwise from the top.
var (
	ways     = [...]arena.Cell{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
	wayNames = [...]string{"up", "right", "down", "left"}
)

var headings = map[string]string{
	"up": "up", "w": "up", "k": "up", "down": "down", "s": "down", "j": "down",
	"left": "left", "a": "left", "h": "left", "right": "right", "d": "right", "l": "right",
}

// controls turns keys and clicks into moves.
type controls struct {
	heading string
	pressed time.Time
	repeats int
	// stick is true where arrows come from a finger on a stick, and repeat from the first on.
	stick bool
}

// move returns the move that a message asks of a player at a cell, if any.
func (c *controls) move(msg tea.Msg, at arena.Cell, now time.Time) string {
	if pointer, ok := msg.(tui.Pointer); ok {
		c.repeats = 0
		return click(pointer, at)
	}
	key, shifted := strings.CutPrefix(tui.Pressed(msg), "shift+")
	switch heading := headings[key]; {
	case tui.Chosen(msg):
		return "bubble"
	case key == "z" && c.heading != "": // for terminals that cannot send Shift with an arrow
		return "run " + c.heading
	case heading == "":
		return ""
	case shifted && key == heading:
		c.heading = heading
		return "run " + heading
	default:
		return c.step(heading, now)
	}
}

// step tells a tap from a key that is held down. That takes three presses in
// quick succession, since the network can bunch two real ones. A held key says
// by when it will repeat, so that the rules can keep its walk even.
func (c *controls) step(heading string, now time.Time) string {
	gap := now.Sub(c.pressed)
	c.repeats++
	if heading != c.heading || gap > repeatGap {
		c.repeats = 0
	}
	c.heading, c.pressed = heading, now
	switch {
	case c.repeats == 0, c.repeats == 1 && !c.stick:
		return heading
	case c.stick && c.repeats <= flickRepeats:
		return "hold " + heading + " 0"
	}
	return fmt.Sprintf("hold %s %d", heading, (gap + keyGrid).Milliseconds())
}

// missedTurn returns a step back, if a stick is turned towards an opening that the
// figure has just gone past. On a slow link its player saw it still at the opening.
func (c *controls) missedTurn(msg tea.Msg, v *arena.View, now engine.Millis) (move string, missed bool) {
	me, turn := &v.Players[v.You], slices.Index(wayNames[:], tui.Pressed(msg))
	if !c.stick || turn < 0 || now > me.Ready+lateTurn {
		return "", false
	}
	back := slices.Index(ways[:], arena.Cell{X: me.From.X - me.X, Y: me.From.Y - me.Y})
	sideways := back >= 0 && back%2 != turn%2
	if !sideways || open(v, beside(me.Cell, turn)) || !open(v, me.From) || !open(v, beside(me.From, turn)) {
		return "", false
	}
	return wayNames[back], true
}

func beside(at arena.Cell, way int) arena.Cell {
	return arena.Cell{X: at.X + ways[way].X, Y: at.Y + ways[way].Y}
}

// open reports whether a cell can be stepped into, and is dry.
func open(v *arena.View, at arena.Cell) bool {
	return min(at.X, at.Y) >= 0 && max(at.X, at.Y) < arena.Size &&
		v.Rows[at.Y][at.X] != arena.Solid && v.Rows[at.Y][at.X] != arena.Crate &&
		!slices.ContainsFunc(v.Bubbles, func(b arena.Bubble) bool { return b.Cell == at }) &&
		!slices.ContainsFunc(v.Water, func(w arena.Water) bool { return w.Cell == at })
}

func click(pointer tui.Pointer, at arena.Cell) string {
	drawn, ok := pointer.Target.(art)
	if !ok || pointer.Action != tui.Press {
		return ""
	}
	to := drawn.cellAt(pointer.X, pointer.Y)
	if to == at {
		return "bubble"
	}
	return fmt.Sprintf("walk %d %d", to.X, to.Y)
}
