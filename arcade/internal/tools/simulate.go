// Package tools has what `gemfall` does without a server: check, verify, simulate and play.
package tools

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/lineup"
	"gemfall/arcade/internal/tui"
)

// Simulation is a request to let bots play a game's content.
type Simulation struct {
	lineup.Content
	Game string
	// Level, if set, is the one level to play, by the number that players know it by.
	Level string
	// Games is how many to play for each row of the table; 0 leaves it to the game.
	Games int
	// Out receives the table, and Progress a bar. Either may be nil.
	Out, Progress io.Writer
}

// gamesByLevel can be simulated a level at a time.
var gamesByLevel = []string{"campaign", "stack"}

// Simulate lets bots play on all cores, and prints their win rates.
func Simulate(s Simulation) error {
	found, err := pick(s.Content, "game to simulate", s.Game, func(c *tui.Cabinet) string {
		if c.Simulate == nil {
			return ""
		}
		return c.Name
	})
	if err != nil {
		return err
	}
	if s.Level != "" && found.Pack == nil && !slices.Contains(gamesByLevel, s.Game) {
		return fmt.Errorf(
			"%s is simulated whole; a level can be named for %s",
			s.Game,
			strings.Join(gamesByLevel, " and "),
		)
	}
	return found.Simulate(
		cabinet.Simulation{Games: s.Games, Level: s.Level, Out: orNowhere(s.Out), Progress: orNowhere(s.Progress)},
	)
}

func orNowhere(w io.Writer) io.Writer {
	return cmp.Or(w, io.Discard)
}

// pick finds the first cabinet with a key, or lists the keys that there are.
func pick(c lineup.Content, what, want string, key func(*tui.Cabinet) string) (*tui.Cabinet, error) {
	cabinets, err := c.Cabinets()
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
