package versus

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// Played is a move, or a swap that bounced, on one seat's board.
type Played struct {
	Seat  engine.Seat
	Story match3.Log
}

// Attacked follows a [Played] that earned stones.
type Attacked struct {
	// To is [engine.Nobody] if cancelling used up all the stones.
	From, To engine.Seat
	// Cancelled came off the attacker's own queue, and Sent joined that of To.
	Cancelled, Sent int
}

// Fumbled follows a [Played] that was the last of [FumbleMisses] misses. A stone has joined that seat's queue.
type Fumbled struct{ Seat engine.Seat }

// Landed is stones leaving the queue for the board.
type Landed struct {
	Seat   engine.Seat
	Stones int
	Story  match3.Log
}

// Out is a player dropping out of the match.
type Out struct{ Seat engine.Seat }

// hinted has screens look again, for one seat's view has a new hint.
type hinted struct{}
