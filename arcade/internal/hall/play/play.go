// Package play starts, resumes and settles games, and knows which are in
// progress. It never switches on a game's name, and knows no room or screen.
package play

import (
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/event"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// What the service tells of.
type (
	// Ended says that a game runs no more. Outcome is nil unless it was settled.
	Ended struct {
		Game    string
		Outcome *engine.Outcome
	}
	// NewLeader says that someone has taken first place on a board.
	NewLeader struct {
		who.Contestant
		Board cabinet.Board
	}
	// SetAside says that a player's game has ended without a result, by a fault of the arcade's.
	SetAside struct {
		Player who.Player
		Why    error
	}
)

// Accounts is what games need of players' accounts.
type Accounts interface {
	Get(who.Player) (*storage.Account, error)
	Update(who.Player, func(*storage.Account) error) error
	Transact(func(*storage.Tx) error) error
	Commit(func(*storage.Tx) error) error
	// Explain words a failure of the store for a player.
	Explain(error) error
}

// Catalog is what games need of the arcade's content.
type Catalog interface {
	Cabinet(name string) *cabinet.Cabinet
	BoardOf(cabinet.Level) (cabinet.Board, bool)
}

// Config is what the service is made of.
type Config struct {
	Store    *storage.Store
	Accounts Accounts
	World    cabinet.World
	Catalog  Catalog
	// Lend plans a level that the player has not reached, if it is open to all just now.
	Lend func(game, level string) (cabinet.Plan, bool)
	// Rate scores a match, as a cabinet scores its own solo games.
	Rate func(*result.Game)
	// Settlers make whatever else follows from a game.
	Settlers []result.Settler
	// Countdown is how long a match is shown before it starts, and Grace how long a dropped player is waited for.
	Countdown, Grace time.Duration
	Log              *slog.Logger
	Meter            *meter.Meter
}

// Service is safe for concurrent use.
type Service struct {
	Ended     event.Topic[Ended]
	NewLeader event.Topic[NewLeader]
	SetAside  event.Topic[SetAside]

	config  Config
	store   *storage.Store
	running sync.WaitGroup
	unsaved atomic.Int64
	waking  sync.Mutex // keeps a kept match from running twice

	mu       sync.Mutex
	closed   bool
	games    map[string]*Game
	byPlayer map[who.Player][]*Game // oldest first; replaced, never changed in place
	turns    map[who.Player]*turn
}

// New returns the service.
func New(config Config) *Service {
	return &Service{
		config:   config,
		store:    config.Store,
		games:    map[string]*Game{},
		byPlayer: map[who.Player][]*Game{},
		turns:    map[who.Player]*turn{},
	}
}

var errClosed = words.Error("the arcade is closing")

func (s *Service) enrol(g *Game) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return errClosed
	}
	s.running.Add(1)
	s.games[g.ID] = g
	for _, player := range g.humans {
		s.byPlayer[player] = append(slices.Clip(s.byPlayer[player]), g)
	}
	return nil
}

func (s *Service) forget(g *Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.games, g.ID)
	for _, player := range g.humans {
		others := slices.DeleteFunc(slices.Clone(s.byPlayer[player]), func(other *Game) bool { return other == g })
		s.byPlayer[player] = others
		if len(others) == 0 {
			delete(s.byPlayer, player)
		}
	}
}

// BeginClosing refuses new games. Those whose players leave from now on are saved as they stand.
func (s *Service) BeginClosing() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
}

func (s *Service) closing() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.closed
}

// Close saves solo games and voids matches.
func (s *Service) Close() {
	s.BeginClosing()
	for _, g := range s.All() {
		g.run.Stop()
	}
	s.running.Wait()
}

// All lists the games in progress, in no order.
func (s *Service) All() []*Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.games))
}

// Of lists a player's games in progress, oldest first.
func (s *Service) Of(player who.Player) []*Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byPlayer[player]
}

func (s *Service) game(id string) *Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.games[id]
}

// Unsaved counts the finished games that the store could not take yet.
func (s *Service) Unsaved() int { return int(s.unsaved.Load()) }

// Health returns nil while progress can be read and saved.
func (s *Service) Health() error {
	err := s.store.Health()
	if waiting := s.Unsaved(); err == nil && waiting > 0 {
		return fmt.Errorf("%w: %d finished games are waiting", storage.ErrWrite, waiting)
	}
	return err
}

// SettledUpTo returns a moment by which every game that had ended has been stored.
func (s *Service) SettledUpTo() time.Time {
	upTo := time.Now().Add(-time.Second) // a game notes its end just after it
	for _, g := range s.All() {
		if ended := g.ended.Load(); ended != nil && ended.Before(upTo) {
			upTo = *ended
		}
	}
	return upTo
}

// PutAway stops a player's solo games. An account's are saved as they stand.
func (s *Service) PutAway(player who.Player) {
	for _, g := range s.Of(player) {
		if g.solo {
			g.run.Stop()
		}
	}
}

// Void stops a match without a result, if it is running.
func (s *Service) Void(game string) {
	if g := s.game(game); g != nil {
		g.run.Stop()
	}
}

// Client is what one visit can do with games.
type Client struct {
	service *Service
	caller  func() who.Caller
	inbox   *notice.Inbox
}

// Client returns a visit's client. caller says who that is at each call.
func (s *Service) Client(caller func() who.Caller, inbox *notice.Inbox) Client {
	return Client{s, caller, inbox}
}
