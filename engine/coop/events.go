package coop

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// Played comes before the events of a move.
type Played struct {
	Seat engine.Seat
	Move match3.Move
}

// Pointed is a waiting player pointing at a move.
type Pointed struct{ Seat engine.Seat }

// CursorMoved says where a player is looking. No view holds that.
type CursorMoved struct {
	Seat engine.Seat
	Cell match3.Pos
}

// Missed is a turn passing on because its time ran out. That costs no move.
type Missed struct{ Seat engine.Seat }

// Left is a player giving up their seat.
type Left struct{ Seat engine.Seat }
