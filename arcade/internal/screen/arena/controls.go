package arena

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
	"gemfall/engine/arena"
)

const (
	// keyGrid is the beat to which OpenSSH delays keys, so as to hide their timing.
	keyGrid = 20 * time.Millisecond
	// repeatGap lies between the slowest usual key repeat, which is 100 ms on
	// that grid, and the fastest tapping.
	repeatGap = 110 * time.Millisecond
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
}

// move returns the move that a message asks of a player at a cell, if any.
func (c *controls) move(msg tea.Msg, at arena.Cell, now time.Time) string {
	if pointer, ok := msg.(tui.Pointer); ok {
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
	if c.repeats < 2 {
		return heading
	}
	return fmt.Sprintf("hold %s %d", heading, (gap + keyGrid).Milliseconds())
}

func click(pointer tui.Pointer, at arena.Cell) string {
	drawn, ok := pointer.Target.(art)
	if !ok || pointer.Action != tui.Press {
		return ""
	}
	// Where two cells share a row of characters, the lower one has it.
	columns, halfRows := drawn.cell()
	to := arena.Cell{X: pointer.X / columns, Y: (2*pointer.Y + 1) / halfRows}
	if to == at {
		return "bubble"
	}
	return fmt.Sprintf("walk %d %d", to.X, to.Y)
}
