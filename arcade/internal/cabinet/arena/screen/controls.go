package screen

import (
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/arena"
)

// repeatGap lies between the slowest usual key repeat and the fastest tapping.
const repeatGap = 95 * time.Millisecond

var headings = map[string]string{
	"up": "up", "w": "up", "k": "up", "down": "down", "s": "down", "j": "down",
	"left": "left", "a": "left", "h": "left", "right": "right", "d": "right", "l": "right",
}

// controls turns keys and clicks into moves.
type controls struct {
	// ground is where the map was last drawn, in the terminal's coordinates.
	ground term.Rect

	heading string
	pressed time.Time
	repeats int
}

// move returns the move that a message asks of a player at a cell, if any.
func (c *controls) move(msg tea.Msg, at arena.Cell, now time.Time) string {
	if click, ok := msg.(tea.MouseClickMsg); ok {
		return c.click(click.X, click.Y, at)
	}
	key, shifted := strings.CutPrefix(tui.Pressed(msg), "shift+")
	switch heading := headings[key]; {
	case tui.Chosen(msg):
		return "bubble"
	case key == "r" && c.heading != "": // for terminals that cannot send Shift with an arrow
		return "run " + c.heading
	case heading == "":
		return ""
	case shifted && key == heading:
		c.heading = heading
		return "run " + heading
	case c.held(heading, now):
		return "hold " + heading
	default:
		return heading
	}
}

// held notes a press and reports whether its key is being held down. It takes
// three in quick succession, since the network can bunch two real presses.
func (c *controls) held(heading string, now time.Time) bool {
	c.repeats++
	if heading != c.heading || now.Sub(c.pressed) > repeatGap {
		c.repeats = 0
	}
	c.heading, c.pressed = heading, now
	return c.repeats >= 2
}

func (c *controls) click(x, y int, at arena.Cell) string {
	if !c.ground.Contains(x, y) {
		return ""
	}
	to := arena.Cell{X: (x - c.ground.X) * arena.Size / c.ground.W, Y: (y - c.ground.Y) * arena.Size / c.ground.H}
	if to == at {
		return "bubble"
	}
	return fmt.Sprintf("walk %d %d", to.X, to.Y)
}
