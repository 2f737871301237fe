package engine

import (
	"math"
	"time"
)

// Millis is game time: milliseconds since the start, pauses left out.
type Millis int64

// Never is the [Status.Wake] of a game that waits for its players alone.
const Never Millis = math.MaxInt64

// Second is one second of game time.
const Second Millis = 1000

// Duration converts m for use with a real clock.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// Seat numbers the players of a game from 0.
type Seat int

// Nobody is the seat of watchers and of the clock.
const Nobody Seat = -1

// MaxSeats is the most players that one game can have.
const MaxSeats = 4

// Moves that every game understands.
const (
	// Tick comes from [Nobody], at exactly the game's [Status.Wake].
	Tick = "tick"
	// Forfeit gives up a seat. It is accepted whether or not that seat may move.
	Forfeit = "forfeit"
)

// MaxMoveLen is the most bytes in a move.
const MaxMoveLen = 64

// Input is one move by one seat at one moment.
type Input struct {
	At   Millis
	Seat Seat
	Move string
}

// Event tells screens what to animate, and that there is something new to draw:
// an input that changes a view returns at least one. Every viewer gets every
// event, so an event holds no secret and is never changed once it is returned.
type Event any

// View is all that one seat may know, as a value that encoding/json can write.
type View any

// Game is one game in progress. Drive it through a [Match], which checks seats
// and the order of time so that rules need not.
type Game interface {
	// Apply plays one input. An error changes nothing, the generator included.
	Apply(Input) ([]Event, error)
	// View returns a detached copy without what the seat must not see.
	View(Seat) View
	// Legal lists the seat's useful moves, and is empty while it must wait.
	// Apply accepts each of them, and may accept more, such as a call for a hint.
	Legal(Seat) []string
	// Status is asked after every input, so it should be cheap.
	Status() Status
}

// Bouncer is a [Game] that accepts some moves only to show them fail, such as a
// swap that makes no line. They may cost time, so programs are refused them instead.
type Bouncer interface {
	// Bounces reports whether the move would be one of those.
	Bounces(seat Seat, move string) bool
}

// Idler is a [Game] that accepts some moves which change nothing, such as a swap
// that bounces for free. [Match.Try] leaves them out of the record.
type Idler interface {
	// Idles reports whether the game would go on exactly as if the move had not been made.
	Idles(seat Seat, move string) bool
}

// Cloner is a [Game] that can copy itself, which makes [Match.Clone] quick.
type Cloner interface {
	// Clone returns a game that shares nothing changeable with this one.
	Clone() Game
}

// Status says what a game is waiting for.
type Status struct {
	// MayMove is true for exactly the seats that have a legal move.
	MayMove [MaxSeats]bool
	// Wake is when the game next needs a [Tick], or [Never]. Each tick moves it on.
	Wake Millis
	// Outcome is nil until the game is over.
	Outcome *Outcome
}

// Outcome is how a game ended.
type Outcome struct {
	Reason Reason `json:"reason"`
	// Results has one entry for each seat.
	Results []Result `json:"results"`
}

// Result is how one seat fared.
type Result struct {
	// Won is false for every seat of a drawn game.
	Won bool `json:"won"`
	// Place counts from 1. Seats that tie share a place. A team wins in first place, or loses in second.
	Place int `json:"place"`
	Score int `json:"score"`
	Stars int `json:"stars,omitempty"`
}

// Draw reports whether several seats share first place without having won.
func (o *Outcome) Draw() bool {
	tied := 0
	for _, r := range o.Results {
		if r.Place == 1 && !r.Won {
			tied++
		}
	}
	return tied > 1
}

// Verdict returns "won", "draw" or "lost" for a seat.
func (o *Outcome) Verdict(seat Seat) string {
	switch result := o.Results[seat]; {
	case result.Won:
		return "won"
	case result.Place == 1 && o.Draw():
		return "draw"
	}
	return "lost"
}
