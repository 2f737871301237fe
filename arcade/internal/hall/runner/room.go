// Package runner runs games in progress, one goroutine each: seats, clock,
// built-in bots, watchers and the journal.
//
// A room never waits for a viewer or a bot. It knows no particular game, and
// nothing of accounts, screens or storage.
package runner

import (
	"errors"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"gemfall/engine"
)

// Journal is where a room leaves what must outlast it.
type Journal interface {
	// Save notes the game so far, without blocking.
	Save(engine.Record)
	// Finish stores the ended game. Until it succeeds it is tried again, and
	// nobody is shown the outcome.
	Finish(*engine.Match) error
}

// Config describes one game to run.
type Config struct {
	// Match belongs to the room from now on.
	Match *engine.Match
	// Bots holds the built-in player of each seat that has one.
	Bots [engine.MaxSeats]engine.Bot
	// Gaps holds the least time between each seat's moves.
	Gaps    [engine.MaxSeats]time.Duration
	Journal Journal
	// Pausable lets a player stop the clock, and stops it while they are away.
	Pausable bool
	// Paused keeps the clock of a pausable game stopped when its player first sits.
	Paused bool
	// Countdown is how long the game is shown before it starts.
	Countdown time.Duration
	// Grace is how long a seat may be empty. After that a pausable game is put
	// away, to be replayed from its journal, and in any other the seat forfeits.
	Grace time.Duration
	// Closes, if set, is when every player still there forfeits.
	Closes time.Time
	Log    *slog.Logger
	// OnTick and OnMove are told of each tick's delay and each player's accepted move.
	OnTick func(late time.Duration)
	OnMove func()
}

// Why a viewer gets no more frames.
var (
	ErrEnded     = errors.New("the game has ended")
	ErrTakenOver = errors.New("this game was taken over by a newer connection")
	ErrPutAway   = errors.New("the player has left; the game is saved")
	ErrStopped   = errors.New("the game was stopped")
	errCrashed   = errors.New("the game hit a fault in the server and had to stop")
)

// Room is one game in progress. Its methods are safe for concurrent use.
type Room struct {
	config   Config
	match    *engine.Match
	calls    chan request
	stop     chan struct{}
	stopOnce sync.Once
	playing  chan struct{} // closed once no call will be taken
	done     chan struct{}
	gallery  gallery
	err      error // set before done is closed

	// The rest belongs to the room's goroutine.
	clock    clock
	seats    []seat
	events   []engine.Event
	mayMove  [engine.MaxSeats]bool
	outdated bool
}

type seat struct {
	viewer    *Viewer
	awayUntil time.Time // when the grace ends, while nobody sits here
	dropped   bool      // someone sat here before
	forfeited bool
	restUntil time.Time
	bot       *botSeat
}

// Open starts a room. Each seat without a bot counts as away until someone sits.
func Open(config Config) *Room {
	r := &Room{
		config: config, match: config.Match,
		calls: make(chan request), stop: make(chan struct{}), playing: make(chan struct{}), done: make(chan struct{}),
		seats: make([]seat, config.Match.Record().Seats),
	}
	now := time.Now()
	r.clock = clock{base: r.match.Now(), since: now.Add(config.Countdown), paused: config.Pausable}
	for i := range r.seats {
		if bot := config.Bots[i]; bot != nil {
			r.seats[i].bot = &botSeat{bot: bot}
		} else {
			r.seats[i].awayUntil = now.Add(config.Grace)
		}
	}
	r.gallery.feed.notify = r.gallery.wake
	go r.run()
	return r
}

// Done is closed once the room has ended and has told its journal and its viewers.
func (r *Room) Done() <-chan struct{} { return r.done }

// Err says why the room ended, once it has.
func (r *Room) Err() error {
	select {
	case <-r.done:
		return r.err
	default:
		return nil
	}
}

// Stop saves the game as it stands and ends the room without a result.
func (r *Room) Stop() { r.stopOnce.Do(func() { close(r.stop) }) }

// Forfeit gives up a seat.
func (r *Room) Forfeit(at engine.Seat) { r.call(func() { r.forfeit(at) }) }

// call runs f in the room's goroutine, and reports false if play is over.
func (r *Room) call(f func()) bool {
	ran := make(chan bool, 1)
	select {
	case r.calls <- request{f, ran}:
		return <-ran
	case <-r.playing:
		return false
	}
}

// request is work for the room's goroutine.
type request struct {
	work func()
	ran  chan<- bool
}

// serve answers even if the rules panic, since the caller may hold a lock.
func (r *Room) serve(req request) {
	defer close(req.ran)
	r.catchUp()
	req.work()
	r.publish()
	req.ran <- true
}

func (r *Room) run() {
	defer close(r.done)
	defer func() { r.dismiss(r.err) }()
	defer r.survive(func() { r.err = errCrashed })
	r.err = r.play()
	// An ended game is noted too, so that it cannot be played on if its result is not stored.
	r.config.Journal.Save(r.match.Record())
	if r.err == nil {
		r.err = r.finish()
	}
}

// survive, when deferred, keeps a panic from ending the server.
func (r *Room) survive(then func()) {
	if cause := recover(); cause != nil {
		r.config.Log.Error("panic in a room", "cause", cause, "stack", string(debug.Stack()))
		then()
	}
}
