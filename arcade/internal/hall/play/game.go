package play

import (
	"crypto/rand"
	"encoding/json"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// Game is a game in progress. Its exported fields never change.
type Game struct {
	ID      string
	Cabinet *cabinet.Cabinet
	Plan    cabinet.Plan
	Started time.Time

	service     *Service
	stored      *storage.Game
	humans      []who.Player // all but the built-in bots
	solo, quick bool         // a solo game has no room
	run         *runner.Game
	journal     *storage.Journal // nil unless the game can be resumed
	kept        Kept             // nil unless another service stores the game
	ended       atomic.Pointer[time.Time]
	unsaved     atomic.Bool // over, but not yet stored
	// before holds a match's accounts as they began it, so that deleting one does not cost its opponents their due.
	before []*storage.Account

	mu         sync.Mutex
	seats      []who.Contestant
	left       [engine.MaxSeats]bool
	noWatchers error
	receipts   []cabinet.Receipt
	outcome    *engine.Outcome
	record     engine.Record
}

// Seats lists the contestants, under their present names.
func (g *Game) Seats() []who.Contestant {
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.seats)
}

// over reports whether the game has a result, stored or not. It may still be running.
func (g *Game) over() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.outcome != nil || g.unsaved.Load()
}

// Relabel brings a player's seats up to date.
func (s *Service) Relabel(c who.Contestant) {
	for _, g := range s.Of(c.Player) {
		g.mu.Lock()
		g.seats[g.seatOf(c.Player)] = c
		g.mu.Unlock()
	}
}

// seatOf needs g.mu.
func (g *Game) seatOf(player who.Player) int {
	return slices.IndexFunc(g.seats, func(c who.Contestant) bool { return c.Player == player })
}

func secretSeed() (seed engine.Seed) {
	rand.Read(seed[:])
	return seed
}

// safely runs a cabinet's code where a panic could end the server.
func (s *Service) safely(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.config.Log.Error("panic in a cabinet", "cause", cause, "stack", string(debug.Stack()))
			err = words.Errorf("panic: %v", cause)
		}
	}()
	return work()
}

// deal sets the game up from its plan, without starting it.
func (g *Game) deal() (match *engine.Match, err error) {
	err = g.service.safely(func() (err error) {
		match, err = g.Cabinet.Rules.Start(secretSeed(), len(g.seats), g.Plan.Config)
		return err
	})
	if err != nil {
		return nil, words.Errorf("%s could not be set up: %w", g.Plan.Title, err)
	}
	if g.Cabinet.NewObserver != nil {
		match.Observe(g.Cabinet.NewObserver())
	}
	return match, g.describe(match.Record())
}

// describe makes what is stored of the game.
func (g *Game) describe(record engine.Record) (err error) {
	g.stored = &storage.Game{
		ID:      g.ID,
		Cabinet: g.Cabinet.Name,
		Started: g.Started,
		Closes:  g.Plan.Closes,
		Record:  record,
	}
	for _, c := range g.seats {
		seat := storage.Seat{Account: c.Player.Account(), Bot: c.Bot}
		if seat.Account == 0 {
			seat.Name = c.Name
		}
		g.stored.Seats = append(g.stored.Seats, seat)
	}
	g.stored.Plan, err = json.Marshal(g.Plan)
	return err
}

// launch sets the game running.
func (g *Game) launch(config runner.Config) error {
	s := g.service
	for seat, c := range g.seats {
		if c.BuiltIn != nil {
			config.Bots[seat] = c.BuiltIn.NewBot(engine.NewRand(secretSeed()))
			continue
		}
		g.humans = append(g.humans, c.Player)
		if c.Bot {
			config.Gaps[seat] = g.Cabinet.BotGap
		}
	}
	if rules := g.Cabinet.Rules; rules.Team {
		config.StandIn = func() engine.Bot { return rules.NewBot(engine.Hard, engine.NewRand(secretSeed())) }
	}
	name, meter := g.Cabinet.Name, s.config.Meter
	config.Journal, config.Grace, config.Closes = journal{g}, s.config.Grace, g.Plan.Closes
	config.Log = s.config.Log.With("cabinet", name, "game", g.ID)
	config.OnTick, config.OnMove, config.OnEnd = meter.Tick, meter.Moves.WithLabelValues(name).Inc, g.retire
	g.run = runner.New(config)
	if err := s.enrol(g); err != nil {
		return err
	}
	meter.Started.WithLabelValues(name).Inc()
	meter.Games.WithLabelValues(name).Inc()
	go func() {
		defer s.running.Done()
		g.run.Run()
	}()
	return nil
}

func (g *Game) retire() {
	s := g.service
	s.forget(g)
	g.setUnsaved(false)
	s.config.Meter.Games.WithLabelValues(g.Cabinet.Name).Dec()
	s.Ended.Publish(Ended{g.ID, g.outcome})
}

// Match is a game that a room asks for.
type Match struct {
	Game             string
	Cabinet          *cabinet.Cabinet
	Option           int
	Seats            []who.Contestant
	Quick, Watchable bool
}

// StartMatch deals a room's game and sets it running.
func (s *Service) StartMatch(m Match) error {
	c := m.Cabinet
	g := &Game{
		ID: m.Game, Cabinet: c, Started: time.Now().UTC(), service: s, seats: m.Seats, quick: m.Quick,
		Plan: c.MatchPlan(m.Option),
	}
	if !m.Watchable {
		g.noWatchers = errPrivateRoom
	}
	for _, seat := range m.Seats {
		account, _ := s.config.Accounts.Get(seat.Player) // a built-in bot has none, nor someone who has just gone
		g.before = append(g.before, account)
	}
	match, err := g.deal()
	if err != nil {
		s.config.Log.Error("a match could not start", "cabinet", c.Name, "error", err)
		return err
	}
	return g.launch(runner.Config{Match: match, Countdown: s.config.Countdown})
}

// Forfeit gives up a seat of a game, if that is still running.
func (s *Service) Forfeit(game string, seat int) {
	if g := s.game(game); g != nil {
		g.mu.Lock()
		g.left[seat] = true
		g.mu.Unlock()
		g.run.Forfeit(engine.Seat(seat))
	}
}
