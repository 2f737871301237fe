package tools

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"gemfall/arcade/internal/lineup"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/textfile"
)

// The limits of a record, each several times what the rules can make. They are
// checked before decoding, since three bytes of JSON can stand for hundreds in memory.
const (
	maxRecordMegabytes = 16
	maxConfigSize      = 1 << 20
	maxOutcomeSize     = 16 << 10
)

// readRecord also returns the outcome that the record claims, if any.
func readRecord(from io.Reader) (record engine.Record, claim *engine.Outcome, err error) {
	if from == nil {
		return record, nil, errors.New("there is no record to read")
	}
	text, _, err := textfile.Read(from, maxRecordMegabytes)
	if err != nil {
		return record, nil, err
	}
	var sizes struct {
		Config, Outcome length
		Inputs          []ignored
	}
	var file struct {
		engine.Record
		Outcome *engine.Outcome `json:"outcome"`
	}
	switch err = json.Unmarshal(text, &sizes); {
	case sizes.Config > maxConfigSize:
		return record, nil, fmt.Errorf("a record's config has at most %d MB", maxConfigSize>>20)
	case sizes.Outcome > maxOutcomeSize:
		return record, nil, fmt.Errorf("a record's outcome has at most %d KB", maxOutcomeSize>>10)
	case len(sizes.Inputs) > engine.MaxInputs+engine.MaxSeats: // each seat may still forfeit
		return record, nil, fmt.Errorf("a game has at most %d moves", engine.MaxInputs)
	case err == nil:
		err = json.Unmarshal(text, &file)
	}
	if err != nil {
		return record, nil, fmt.Errorf("this is not a record as `replay ID` prints it: %w", err)
	}
	return file.Record, file.Outcome, nil
}

// length is that of any JSON, in bytes.
type length int

func (n *length) UnmarshalJSON(text []byte) error {
	*n += length(len(text))
	return nil
}

// ignored takes any JSON and no memory.
type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }

// Verify plays a record again and returns how the game ended. It is an error
// if the record claims another outcome.
func Verify(from io.Reader) (*engine.Outcome, error) {
	record, claim, err := readRecord(from)
	if err != nil {
		return nil, err
	}
	found, err := pick(lineup.Content{}, "game", record.Game, func(c *tui.Cabinet) string { return c.Rules.Name })
	if err != nil {
		return nil, err
	}
	match, err := found.Rules.Replay(record)
	if err != nil {
		return nil, err
	}
	outcome := match.Status().Outcome
	if outcome == nil {
		return nil, errors.New("the record stops before the game has ended")
	}
	if claim != nil && !reflect.DeepEqual(claim.Results, outcome.Results) {
		return nil, fmt.Errorf("the record claims %s, but its moves give %s", describe(claim), describe(outcome))
	}
	return outcome, nil
}

func describe(outcome *engine.Outcome) string {
	var seats []string
	for seat, r := range outcome.Results {
		seats = append(
			seats,
			fmt.Sprintf(
				"%s, place %d, score %d, stars %d",
				outcome.Verdict(engine.Seat(seat)),
				r.Place,
				r.Score,
				r.Stars,
			),
		)
	}
	return "(" + strings.Join(seats, "; ") + ")"
}
