package hall

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/engine"
	"gemfall/keys"
	"gemfall/storage"
)

const gameIDLength = 12

// Game is a game in progress. Its exported fields never change.
type Game struct {
	Cabinet *cabinet.Cabinet
	Plan    cabinet.Plan
	Players []Contestant

	hall    *Hall
	stored  *storage.Game
	room    *runner.Room
	journal *storage.Journal // nil unless the game can be resumed
	table   *table           // nil for a solo game
	retired chan struct{}    // closed once the hall has forgotten the game
	unsaved atomic.Bool      // over, but not yet stored

	mu       sync.Mutex
	receipts []cabinet.Receipt
	outcome  *engine.Outcome
}

// Contestant is who has a seat.
type Contestant struct {
	Name string
	Bot  bool

	who      *person // nil for a built-in bot
	strength engine.Strength
}

// Label is the contestant's present name as it is shown.
func (c Contestant) Label() string {
	if c.who != nil {
		c = contestant(c.who)
	}
	return cabinet.Label(c.Name, c.Bot)
}

// Identity tells contestants apart whatever they call themselves.
func (c Contestant) Identity() string {
	if c.who == nil {
		return c.Label()
	}
	return c.who.identity()
}

func contestant(who *person) Contestant {
	account := who.account.Load()
	return Contestant{Name: account.Name, Bot: account.Bot, who: who}
}

// builtInNames has enough of each strength to fill every other seat.
var builtInNames = [...][engine.MaxSeats - 1]string{
	engine.Easy: {"Pebble", "Chalk", "Flint"}, engine.Medium: {"Quartz", "Jasper", "Agate"}, engine.Hard: {"Onyx", "Zircon", "Basalt"},
}

func builtIn(strength engine.Strength) Contestant {
	return Contestant{Name: builtInNames[strength][0], Bot: true, strength: strength}
}

func secretSeed() (seed engine.Seed) {
	rand.Read(seed[:])
	return seed
}

// safely runs a game's rules outside its room, where a panic could end the server.
func safely(build func() (*engine.Match, error)) (match *engine.Match, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return build()
}

// deal sets up a game without starting it.
func deal(cab *cabinet.Cabinet, plan cabinet.Plan, players []Contestant) (*storage.Game, *engine.Match, error) {
	match, err := safely(func() (*engine.Match, error) { return cab.Rules.Start(secretSeed(), len(players), plan.Config) })
	if err != nil {
		return nil, nil, fmt.Errorf("%s could not be set up: %w", plan.Title, err)
	}
	stored := &storage.Game{
		ID: strings.ToLower(keys.NewCode(gameIDLength)), Cabinet: cab.Name, Started: time.Now().UTC(), Closes: plan.Closes,
		Record: match.Record(),
	}
	for _, c := range players {
		seat := storage.Seat{Name: c.Name, Bot: c.Bot}
		if c.who != nil && c.who.account.Load().ID != 0 {
			seat.Account, seat.Name = c.who.account.Load().ID, ""
		}
		stored.Seats = append(stored.Seats, seat)
	}
	stored.Plan, err = json.Marshal(plan)
	return stored, match, err
}

// launch opens the game's room. The caller holds h.mu.
func (h *Hall) launch(g *Game, config runner.Config) error {
	if h.closed {
		return ErrClosing
	}
	for seat, c := range g.Players {
		if c.who == nil {
			config.Bots[seat] = g.Cabinet.Rules.NewBot(c.strength, engine.NewRand(secretSeed()))
		} else if c.Bot {
			config.Gaps[seat] = g.Cabinet.BotGap
		}
	}
	name, meter := g.Cabinet.Name, h.config.Meter
	config.Journal, config.Grace, config.Closes = journal{g}, Grace, g.Plan.Closes
	config.Log = h.config.Log.With("cabinet", name, "game", g.stored.ID)
	config.OnTick, config.OnMove = meter.Tick, meter.Moves.WithLabelValues(name).Inc
	g.hall, g.retired = h, make(chan struct{})
	g.room = runner.Open(config) // last, since a game that is already over is settled at once
	h.games[g] = struct{}{}
	meter.Started.WithLabelValues(name).Inc()
	meter.Games.WithLabelValues(name).Inc()
	h.running.Go(func() {
		<-g.room.Done()
		h.retire(g)
	})
	return nil
}

func (h *Hall) retire(g *Game) {
	h.mu.Lock()
	defer h.mu.Unlock()
	defer close(g.retired)
	delete(h.games, g)
	h.config.Meter.Games.WithLabelValues(g.Cabinet.Name).Dec()
	if g.table != nil {
		h.reopen(g.table, g)
	} else if who := g.Players[0].who; who.solo == g {
		who.solo = nil
		h.forgetIfGone(who)
	}
}

// journal is the [runner.Journal] of a game.
type journal struct{ game *Game }

func (j journal) Save(record engine.Record) {
	if j.game.journal != nil {
		j.game.journal.Save(record)
	}
}

func (j journal) Finish(match *engine.Match) error {
	err := j.game.settle(match)
	j.game.unsaved.Store(errors.Is(err, storage.ErrWrite))
	return err
}

// unsaved counts the finished games that the store could not take yet. The caller holds h.mu.
func (h *Hall) unsaved() (count int) {
	for g := range h.games {
		if g.unsaved.Load() {
			count++
		}
	}
	return count
}

// over reports whether the game has a result, stored or not. Its room may outlast that.
func (g *Game) over() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.outcome != nil || g.unsaved.Load()
}

// Frame is all that is needed to draw a game.
type Frame = runner.Frame

// Reasons for the end of a [Viewer]'s frames that are no news to a player.
var (
	ErrEnded     = runner.ErrEnded
	ErrTakenOver = runner.ErrTakenOver
)

// Viewer is a player's place in a game, seated or watching. The caller must Leave it.
type Viewer struct {
	*runner.Viewer
	Game *Game
}

// Sit takes the player's seat in a game, from any other visit that has it.
func (p *Player) Sit(g *Game) (*Viewer, error) {
	for seat, c := range g.Players {
		if c.who == p.person() {
			viewer, err := g.room.Sit(engine.Seat(seat), p.changed)
			return &Viewer{viewer, g}, err
		}
	}
	return nil, errors.New("you have no seat in that game")
}

// Receipt says what the game did for the viewer, once a frame has shown its outcome.
func (v *Viewer) Receipt() cabinet.Receipt {
	v.Game.mu.Lock()
	defer v.Game.mu.Unlock()
	if v.Seat == engine.Nobody || v.Game.receipts == nil {
		return cabinet.Receipt{}
	}
	return v.Game.receipts[v.Seat]
}
