// Package replays reads finished games, and judges them. A record can have 50,000
// inputs, so whatever reads a long one takes its turn. It knows no particular game.
package replays

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// Config is what the service is made of.
type Config struct {
	Store *storage.Store
	// Cabinet finds a game by its name, or returns nil.
	Cabinet func(name string) *cabinet.Cabinet
	// Shown takes out of a game's set-up the words of a player's level that are no longer public.
	Shown func(format cabinet.Format, plan cabinet.Plan, setUp json.RawMessage) json.RawMessage
	Heavy *limit.Heavy
	Meter *meter.Meter
}

// Service is safe for concurrent use.
type Service struct {
	config  Config
	held    *limit.Counts // inputs of records, by address
	reviews reviewCache
}

// heldPerAddress bounds the inputs that one address's screens keep in memory.
const heldPerAddress = 10 * engine.MaxInputs

// New returns the service.
func New(config Config) *Service { return &Service{config: config, held: limit.AtMost(heldPerAddress)} }

// Replay is a finished game as anyone may see it, and as `gemfall verify` reads it.
type Replay struct {
	ID      string     `json:"id"`
	Cabinet string     `json:"cabinet"`
	Title   words.Text `json:"title"`
	Level   string     `json:"level,omitempty"`
	Played  time.Time  `json:"played"`
	Players []string   `json:"players"`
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

func (r *Replay) record() (engine.Record, error) {
	record := engine.Record{Game: r.Game, Setup: r.Setup, End: r.End}
	err := json.Unmarshal(r.Inputs, &record.Inputs)
	return record, err
}

// Why a replay cannot be had.
var (
	ErrNoReplay = words.Error("there is no replay")
	ErrSealed   = words.Error("that replay opens when its day has closed")
)

// checkOpen says why the replay may not be shown yet, if it may not.
func (r *Replay) checkOpen() error {
	if time.Now().Before(r.Plan.Sealed) {
		return words.Errorf("%w, on %s UTC", ErrSealed, words.Moment(r.Plan.Sealed.UTC()))
	}
	return nil
}

// find returns a finished game, sealed or not.
func (s *Service) find(id string) (*Replay, error) {
	text, err := s.config.Store.ReplayJSON(strings.ToLower(id))
	if errors.Is(err, storage.ErrNotFound) {
		return nil, words.Errorf(
			"%w %.40q; only bests and each player's last %d are kept",
			ErrNoReplay,
			id,
			play.RecentGames,
		)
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
		ID:         stored.ID,
		Cabinet:    stored.Cabinet,
		Title:      stored.Plan.Title.Text(),
		Level:      stored.Plan.TypedLevel(),
		Played:     stored.Started,
		recordText: stored.Record,
		Outcome:    engine.Outcome{Reason: engine.Reason(stored.Outcome.Reason), Results: stored.Outcome.Results},
		Plan:       stored.Plan,
		Seats:      stored.Seats,
	}
	if c := s.config.Cabinet(stored.Cabinet); c != nil && c.Format != nil {
		replay.Config = s.config.Shown(c.Format, stored.Plan, replay.Config)
	}
	for _, seat := range stored.Seats {
		replay.Players = append(replay.Players, cabinet.Label(s.nameOf(seat), seat.Bot))
	}
	return replay, nil
}

func (s *Service) nameOf(seat storage.Seat) string {
	if s.config.Store.IsHidden(seat.Account) {
		return "(banned)"
	}
	return cmp.Or(seat.Name, s.config.Store.NameOf(seat.Account), "(deleted)")
}

// Find returns a finished game that anyone may see, in an address's turn.
func (s *Service) Find(ctx context.Context, origin, id string) (replay *Replay, err error) {
	err = s.config.Heavy.Answer(ctx, origin, func() error {
		return s.config.Heavy.Work(ctx, func() error {
			if replay, err = s.find(id); err != nil {
				return err
			}
			return replay.checkOpen()
		})
	})
	return replay, err
}

// JSON returns a finished game as one line. It waits for its turn to work.
func (s *Service) JSON(ctx context.Context, id string) (text []byte, err error) {
	err = s.config.Heavy.Work(ctx, func() error {
		replay, err := s.find(id)
		if err != nil {
			return err
		}
		if err := replay.checkOpen(); err != nil {
			return err
		}
		text, err = json.Marshal(replay)
		return err
	})
	return text, err
}

// Write prints [Service.JSON] for an address, or nothing if the game cannot be had.
func (s *Service) Write(ctx context.Context, origin, id string, w io.Writer) error {
	return s.config.Heavy.Answer(ctx, origin, func() error {
		text, err := s.JSON(ctx, id)
		if err == nil {
			_, err = w.Write(append(text, '\n'))
		}
		return err
	})
}
