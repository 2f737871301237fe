package arcade

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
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
	return found.Check(path, file, out)
}

// Simulation is a request to let bots play a game's content.
type Simulation struct {
	Content
	Game string
	// Games is how many to play for each row of the table; 0 leaves it to the game.
	Games int
	// Out receives the table, and Progress a bar.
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
	return found.Simulate(cabinet.Simulation{Games: s.Games, Out: s.Out, Progress: s.Progress})
}

// maxRecordSize is several times the longest game that the rules allow.
const maxRecordSize = 16 << 20

// Verify plays a record again and returns how the game ended. It is an error
// if the record claims another outcome.
func Verify(record io.Reader) (*engine.Outcome, error) {
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(record, maxRecordSize+1), unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if err != nil {
		return nil, err
	} else if len(text) > maxRecordSize {
		return nil, fmt.Errorf("a record has at most %d MB", maxRecordSize>>20)
	}
	var file struct {
		engine.Record
		Outcome *engine.Outcome `json:"outcome"`
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, fmt.Errorf("this is not a record as `replay ID` prints it: %w", err)
	}
	found, err := Content{}.pick("game", file.Game, func(c *tui.Cabinet) string { return c.Rules.Name })
	if err != nil {
		return nil, err
	}
	match, err := found.Rules.Replay(file.Record)
	if err != nil {
		return nil, err
	}
	outcome := match.Status().Outcome
	if outcome == nil {
		return nil, errors.New("the record stops before the game has ended")
	}
	if file.Outcome != nil && !reflect.DeepEqual(file.Outcome.Results, outcome.Results) {
		return nil, fmt.Errorf("the record claims %s, but its moves give %s", describe(file.Outcome), describe(outcome))
	}
	return outcome, nil
}

func describe(outcome *engine.Outcome) string {
	var seats []string
	for seat, r := range outcome.Results {
		seats = append(seats, fmt.Sprintf("%s, place %d, score %d, stars %d", outcome.Verdict(engine.Seat(seat)), r.Place, r.Score, r.Stars))
	}
	return "(" + strings.Join(seats, "; ") + ")"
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
