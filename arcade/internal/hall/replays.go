package hall

import (
	"context"
	"encoding/json"
	"io"

	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// A record can have 50,000 inputs, so whatever reads one takes its turn.

func (h *Hall) openReplay(id string) (*play.Replay, error) {
	replay, err := h.games.Replay(id)
	if err != nil {
		return nil, err
	}
	return replay, replay.Sealed()
}

func (h *Hall) replayJSON(ctx context.Context, id string) (text []byte, err error) {
	err = h.heavy.Work(ctx, func() error {
		replay, err := h.openReplay(id)
		if err == nil {
			text, err = json.Marshal(replay)
		}
		return err
	})
	return text, err
}

// WriteReplay prints a finished game as one line of JSON, or nothing if it cannot be had.
func (h *Hall) WriteReplay(ctx context.Context, origin, id string, w io.Writer) error {
	return h.heavy.Answer(ctx, origin, func() error {
		text, err := h.replayJSON(ctx, id)
		if err == nil {
			_, err = w.Write(append(text, '\n'))
		}
		return err
	})
}

// Heavily does work that reads a record, in the visit's turn.
func (v *Visit) Heavily(work func() error) error {
	h := v.hall
	return h.heavy.Answer(v.Context(), v.Origin, func() error { return h.heavy.Work(v.Context(), work) })
}

// heldPerAddress bounds the inputs that one address's screens keep in memory.
const heldPerAddress = 10 * engine.MaxInputs

var errHoldsTooMuch = words.Error("too many long replays have been opened from your address; close a connection and try again")

// hold decodes a record. Until the visit ends, its address is charged for the longest that it has had.
func (v *Visit) hold(replay *play.Replay) (engine.Record, error) {
	record, err := replay.Record()
	more := len(record.Inputs) - int(v.held.Load())
	if err != nil || more <= 0 {
		return record, err
	}
	if !v.hall.held.Take(v.Origin, more) {
		return engine.Record{}, v.hall.config.Meter.Refusal("replays_per_address", errHoldsTooMuch)
	}
	v.held.Add(int64(more))
	context.AfterFunc(v.Context(), func() { v.hall.held.Give(v.Origin, more) })
	return record, nil
}

// Replay returns a finished game and its record. It may wait.
func (v *Visit) Replay(id string) (replay *play.Replay, record engine.Record, err error) {
	err = v.Heavily(func() (err error) {
		if replay, err = v.hall.openReplay(id); err == nil {
			record, err = v.hold(replay)
		}
		return err
	})
	return replay, record, err
}
