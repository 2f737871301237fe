package hall

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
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
	engine.Record
	Outcome engine.Outcome `json:"outcome"`
}

var (
	errNoReplay = errors.New("there is no replay")
	errSealed   = errors.New("that replay opens when its day has closed")
)

// Replay finds a finished game by its id.
func (h *Hall) Replay(id string) (*Replay, error) {
	stored, err := h.store.Replay(strings.ToLower(id))
	if errors.Is(err, storage.ErrNotFound) {
		return nil, fmt.Errorf("%w %.40q; only bests and each player's last %d are kept", errNoReplay, id, recentGames)
	} else if err != nil {
		return nil, err
	}
	var plan cabinet.Plan
	if err := json.Unmarshal(stored.Plan, &plan); err != nil {
		return nil, err
	}
	if time.Now().Before(plan.Sealed) {
		return nil, fmt.Errorf("%w, at %s", errSealed, plan.Sealed.UTC().Format("15:04 MST"))
	}
	replay := &Replay{
		ID: stored.ID, Cabinet: stored.Cabinet, Title: plan.Title, Level: plan.Level, Played: stored.Started,
		Record: stored.Record, Outcome: stored.Outcome,
	}
	for _, seat := range stored.Seats {
		replay.Players = append(replay.Players, cabinet.Label(cmp.Or(seat.Name, h.store.NameOf(seat.Account), "(deleted)"), seat.Bot))
	}
	return replay, nil
}
