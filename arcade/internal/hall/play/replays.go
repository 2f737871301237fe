package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// Replay is a finished game as anyone may see it, and as `gemfall verify` reads it.
type Replay struct {
	ID      string    `json:"id"`
	Cabinet string    `json:"cabinet"`
	Title   string    `json:"title"`
	Level   string    `json:"level,omitempty"`
	Played  time.Time `json:"played"`
	Players []string  `json:"players"`
	recordText
	Outcome engine.Outcome `json:"outcome"`

	Plan  cabinet.Plan   `json:"-"`
	Seats []storage.Seat `json:"-"`
}

// recordText is an [engine.Record] whose inputs are not decoded, which most who ask for one do not need.
type recordText struct {
	Game string `json:"game"`
	engine.Setup
	Inputs json.RawMessage `json:"inputs"`
	End    engine.Millis   `json:"end"`
}

// Record decodes the game.
func (r *Replay) Record() (engine.Record, error) {
	record := engine.Record{Game: r.Game, Setup: r.Setup, End: r.End}
	err := json.Unmarshal(r.Inputs, &record.Inputs)
	return record, err
}

// Why a replay cannot be had.
var (
	ErrNoReplay = words.Error("there is no replay")
	ErrSealed   = words.Error("that replay opens when its day has closed")
)

// Sealed says why the replay may not be shown yet, if it may not.
func (r *Replay) Sealed() error {
	if time.Now().Before(r.Plan.Sealed) {
		return words.Errorf("%w, at %s", ErrSealed, r.Plan.Sealed.UTC().Format("15:04 MST"))
	}
	return nil
}

// Replay finds a finished game by its id, [Replay.Sealed] or not.
func (s *Service) Replay(id string) (*Replay, error) {
	text, err := s.store.ReplayJSON(strings.ToLower(id))
	if errors.Is(err, storage.ErrNotFound) {
		return nil, words.Errorf("%w %.40q; only bests and each player's last %d are kept", ErrNoReplay, id, recentGames)
	} else if err != nil {
		return nil, err
	}
	var stored struct {
		storage.Replay
		Plan   cabinet.Plan `json:"plan"`
		Record recordText   `json:"record"`
	}
	if err := json.Unmarshal(text, &stored); err != nil {
		return nil, err
	}
	replay := &Replay{
		ID: stored.ID, Cabinet: stored.Cabinet, Title: stored.Plan.Title.String(), Level: stored.Plan.Level, Played: stored.Started,
		recordText: stored.Record, Outcome: stored.Outcome, Plan: stored.Plan, Seats: stored.Seats,
	}
	for _, seat := range stored.Seats {
		replay.Players = append(replay.Players, cabinet.Label(cmp.Or(seat.Name, s.store.NameOf(seat.Account), "(deleted)"), seat.Bot).String())
	}
	return replay, nil
}
