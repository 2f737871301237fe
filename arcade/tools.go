package arcade

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/tui"
)

// Check validates a level or map file, and prints a line for each level or map in it.
func Check(path string, out io.Writer) error {
	found, err := Content{}.pick("known ending of a file's name", strings.ToLower(filepath.Ext(path)), func(c *tui.Cabinet) string { return c.CheckExt })
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return found.Check(path, file, orNowhere(out))
}

// Simulation is a request to let bots play a game's content.
type Simulation struct {
	Content
	Game string
	// Games is how many to play for each row of the table; 0 leaves it to the game.
	Games int
	// Out receives the table, and Progress a bar. Either may be nil.
	Out, Progress io.Writer
}

// Simulate lets bots play on all cores, and prints their win rates.
func Simulate(s Simulation) error {
	found, err := s.pick("game to simulate", s.Game, func(c *tui.Cabinet) string {
		if c.Simulate == nil {
			return ""
		}
		return c.Name
	})
	if err != nil {
		return err
	}
	return found.Simulate(cabinet.Simulation{Games: s.Games, Out: orNowhere(s.Out), Progress: orNowhere(s.Progress)})
}

func orNowhere(w io.Writer) io.Writer {
	return cmp.Or(w, io.Discard)
}

// pick finds the first cabinet with a key, or lists the keys that there are.
func (c Content) pick(what, want string, key func(*tui.Cabinet) string) (*tui.Cabinet, error) {
	cabinets, err := c.cabinets()
	if err != nil {
		return nil, err
	}
	var known []string
	for _, cabinet := range cabinets {
		if have := key(cabinet); have == want && have != "" {
			return cabinet, nil
		} else if have != "" {
			known = append(known, have)
		}
	}
	return nil, fmt.Errorf("%.40q is no %s; there are %s", want, what, strings.Join(slices.Compact(known), ", "))
}
