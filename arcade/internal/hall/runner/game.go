// Package runner runs games in progress, with a goroutine each for its timer: seats, clock,
// built-in bots, watchers and the journal.
//
// A game never waits for a viewer or a bot. It knows no particular game, and
// nothing of accounts, screens or storage.
package runner

import (
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Journal is where a game leaves what must outlast it.
type Journal interface {
	// Save notes the game so far, without blocking.
	Save(engine.Record)
	// Finish stores the ended game. Until it succeeds or gives up with
	// [ErrSetAside] it is tried again, and nobody is shown the outcome.
	Finish(*engine.Match) error
}

// Config describes one game to run.
type Config struct {
	// Match belongs to the game from now on.
	Match *engine.Match
	// Bots holds the built-in player of each seat that has one.
	Bots [engine.MaxSeats]engine.Bot
	// StandIn, if set, makes the bot that plays on for a player who forfeits.
	StandIn func() engine.Bot
	// Gaps holds the least time between each seat's moves.
	Gaps    [engine.MaxSeats]time.Duration
	Journal Journal
	// Pausable lets a player stop the clock, and stops it while they are away.
	Pausable bool
	// Paused keeps the clock of a pausable game stopped when its player first sits.
	Paused bool
	// Countdown is how long the game is shown before it starts.
	Countdown time.Duration
	// WaitsForSeat holds the countdown and the clock until someone first sits.
	WaitsForSeat bool
	// Grace is how long a seat may be empty. After that a pausable game is put
	// away, to be replayed from its journal, and in any other the seat forfeits.
	Grace time.Duration
	// Keep, if set, makes the game a kept one. It stores the game as a move would leave it, before
	// anyone sees that, and its error refuses the move. An empty seat forfeits nothing, and the
	// game is put away as soon as the last player has left. It has no built-in bots, and no clock.
	Keep func(*engine.Match) error
	// Closes, if set, is when every player still there forfeits.
	Closes time.Time
	Log    *slog.Logger
	// OnTick and OnMove are told of each tick's delay and each player's accepted move.
	OnTick func(late time.Duration)
	OnMove func()
	// OnEnd is called last, before [Game.Done] is closed.
	OnEnd func()
}

// Why a viewer gets no more frames.
var (
	ErrEnded     = words.Error("the game has ended")
	errTakenOver = words.Error("this game was taken over by a newer connection")
	ErrPutAway   = words.Error("the player has left; the game is saved")
	ErrStopped   = words.Error("the game was stopped")
	ErrSetAside  = words.Error(
		"a fault in the arcade kept that game from getting a result; it is set aside for the operator, and you can play on",
	)
	errCrashed = words.Error("the game hit a fault in the server and had to stop")
)

// Game is one game in progress. Its methods are safe for concurrent use.
type Game struct {
	config Config
	match  *engine.Match
	// turn is held by whoever works on the game: a caller, or the game's goroutine when its timer has run out.
	turn     chan struct{}
	stop     chan struct{}
	stopOnce sync.Once
	playing  chan struct{} // closed once no call will be taken
	done     chan struct{}
	gallery  gallery
	seated   atomic.Uint32 // a bit for each seat that someone sits in
	err      error         // set before done is closed

	// The rest belongs to whoever has the turn.
	timer    *time.Timer
	crashed  bool // in a caller's turn
	clock    clock
	seats    []seat
	events   []engine.Event
	mayMove  [engine.MaxSeats]bool
	outdated bool
	restsAt  time.Time // when a kept game is put away, while nobody sits in it
}

type seat struct {
	viewer    *Viewer
	awayUntil time.Time // when the grace ends, while nobody sits here
	dropped   bool      // someone sat here before
	forfeited bool
	restUntil time.Time
	bot       *botSeat
}

// New returns a game that is ready to [Game.Run]. Each seat without a bot counts as away until someone sits.
func New(config Config) *Game {
	g := &Game{
		config:  config,
		match:   config.Match,
		turn:    make(chan struct{}, 1),
		stop:    make(chan struct{}),
		playing: make(chan struct{}),
		done:    make(chan struct{}),
		seats:   make([]seat, config.Match.Record().Seats),
	}
	g.turn <- struct{}{} // for Run
	now := time.Now()
	g.clock = clock{
		base:   g.match.Now(),
		since:  now.Add(config.Countdown),
		paused: config.Pausable || config.WaitsForSeat,
	}
	for i := range g.seats {
		if bot := config.Bots[i]; bot != nil {
			g.seats[i].bot = &botSeat{bot: bot}
		} else if config.Keep == nil {
			g.seats[i].awayUntil = now.Add(config.Grace)
		}
	}
	if config.Keep != nil {
		g.restsAt = now.Add(config.Grace)
	}
	g.gallery.feed.notify = g.gallery.wake
	return g
}

// Done is closed once the game has ended and has told its journal and its viewers.
func (g *Game) Done() <-chan struct{} { return g.done }

// Err says why the game ended, once it has.
func (g *Game) Err() error {
	select {
	case <-g.done:
		return g.err
	default:
		return nil
	}
}

// Attended reports whether anyone sits in a seat.
func (g *Game) Attended() bool { return g.seated.Load() != 0 }

// Seated reports whether someone sits in a seat.
func (g *Game) Seated(at engine.Seat) bool { return g.seated.Load()&(1<<at) != 0 }

// Stop saves the game as it stands and ends the game without a result.
func (g *Game) Stop() { g.stopOnce.Do(func() { close(g.stop) }) }

// Forfeit gives up a seat.
func (g *Game) Forfeit(at engine.Seat) { g.call(func() { g.forfeit(at) }) }

// call runs f on the game, and reports false if play is over. It does so in the caller's goroutine,
// which saves two switches and keeps the stack of the game's own small.
func (g *Game) call(f func()) (ran bool) {
	select {
	case g.turn <- struct{}{}:
	case <-g.playing:
		return false
	}
	defer func() { <-g.turn }()
	if g.over() {
		return false
	}
	defer g.survive(func() {
		g.crashed = true
		g.timer.Reset(0)
	})
	g.catchUp()
	f()
	g.publish()
	g.noteSeated()
	g.planAhead()
	return true
}

func (g *Game) over() bool { return g.crashed || g.match.Status().Outcome != nil }

func (g *Game) noteSeated() {
	var seated uint32
	for i, s := range g.seats {
		if s.viewer != nil {
			seated |= 1 << i
		}
	}
	g.seated.Store(seated)
}

// Run plays the game, and returns when it has ended.
func (g *Game) Run() {
	defer close(g.done)
	defer g.config.OnEnd()
	defer func() { g.dismiss(g.err) }()
	defer g.survive(func() { g.err = errCrashed })
	g.err = g.play()
	if g.crashed {
		return
	}
	// An ended game is noted too, so that it cannot be played on if its result is not stored.
	g.config.Journal.Save(g.match.Record())
	if g.err == nil {
		g.err = g.finish()
	}
}

// survive, when deferred, keeps a panic from ending the server.
func (g *Game) survive(then func()) {
	if cause := recover(); cause != nil {
		g.config.Log.Error("panic in a game", "cause", cause, "stack", string(debug.Stack()))
		then()
	}
}
