package engine

import (
	"encoding/json"
	"fmt"
	"slices"
)

// MaxInputs is the most moves in one game. It bounds the size of a record.
const MaxInputs = 50_000

// Record is a whole game: its set-up and the inputs that were accepted. It
// serves as replay and as saved game, so no game needs a serialiser.
type Record struct {
	Game string `json:"game"`
	Setup
	Inputs []Input `json:"inputs"`
	// End is the game time at which the record stops.
	End Millis `json:"end"`
}

// Rewind returns the recorded game as it stood before its first input.
func (r Rules) Rewind(record Record) (*Match, error) {
	if record.Game != r.Name {
		return nil, fmt.Errorf("this is a record of %q, not of %s", record.Game, r.Name)
	}
	match, err := r.begin(record.Setup)
	if err != nil {
		return nil, err
	}
	// Clones share the inputs, and would each keep an outgrown array alive.
	match.record.Inputs = slices.Grow(match.record.Inputs, len(record.Inputs))
	return match, nil
}

// Replay returns the recorded game as it stood when the record stopped. It can
// be played on from there.
func (r Rules) Replay(record Record) (*Match, error) {
	match, err := r.Rewind(record)
	if err != nil {
		return nil, err
	}
	if record.End < 0 || record.End >= Never/2 {
		return nil, fmt.Errorf("the record ends at an impossible time, %d ms", record.End)
	}
	for i, input := range record.Inputs {
		if input.At < match.Now() || input.At > record.End {
			return nil, fmt.Errorf("input %d: its time, %d ms, is out of order", i+1, input.At)
		}
		match.Advance(input.At)
		if _, err := match.Play(input.Seat, input.Move); err != nil {
			return nil, fmt.Errorf("input %d (%.64q): %w", i+1, input.Move, err)
		}
	}
	match.Advance(record.End)
	return match, nil
}

// MarshalJSON writes an input as [time, seat, move], which keeps records small.
func (in Input) MarshalJSON() ([]byte, error) {
	return json.Marshal([]any{in.At, in.Seat, in.Move})
}

// UnmarshalJSON reads what [Input.MarshalJSON] writes.
func (in *Input) UnmarshalJSON(data []byte) error {
	fields := []any{&in.At, &in.Seat, &in.Move}
	if err := json.Unmarshal(data, &fields); err != nil || len(fields) != 3 {
		return fmt.Errorf("an input is [time, seat, move], not %.40q", data)
	}
	return nil
}
