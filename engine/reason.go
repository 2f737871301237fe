package engine

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Reason is why a game ended: an id that never changes, perhaps with a number. It
// prints, and is written in JSON, as a short English phrase.
type Reason string

// The reasons, which any rules may give. Those that take a number need [Reason.With].
const (
	GaveUp        Reason = "gave-up"
	Forfeited     Reason = "forfeit"
	TimeUp        Reason = "time-up"
	OutOfMoves    Reason = "out-of-moves"
	ShuffleFailed Reason = "shuffle-failed"
	NoMoveLeft    Reason = "no-move-left"
	LevelComplete Reason = "level-complete"
	GoalReached   Reason = "goal-reached"
	BoardClear    Reason = "board-clear"
	Unsolved      Reason = "unsolved"
	Knockout      Reason = "knockout"
	MissedTurns   Reason = "missed-turns"
	PileCleared   Reason = "pile-cleared"
	TrayFull      Reason = "tray-full"
	RoundsWon     Reason = "rounds-won"
	RoundsPlayed  Reason = "rounds-played"
	PutDown       Reason = "put-down"
	LevelReached  Reason = "level-reached"
	JourneyGoesOn Reason = "journey-goes-on"
	FuseBurnt     Reason = "fuse-burnt"
	ButterflyLeft Reason = "butterfly-left"
	BossBeaten    Reason = "boss-beaten"
	BossEscaped   Reason = "boss-escaped"
	RunComplete   Reason = "run-complete"
	// Closed is given by the arcade to a game whose day or week ended before it did.
	Closed Reason = "closed"
)

// Replay files and the bot protocol show these, so they never change either.
var phrases = map[Reason]string{
	GaveUp:        "Gave up",
	Forfeited:     "Forfeit",
	TimeUp:        "Time is up",
	OutOfMoves:    "Out of moves",
	ShuffleFailed: "No moves are possible, even after a shuffle",
	NoMoveLeft:    "No move is left on the board",
	LevelComplete: "Level complete",
	GoalReached:   "Goal reached",
	BoardClear:    "The board is clear",
	Unsolved:      "Unsolved after %d tries",
	Knockout:      "Knockout",
	MissedTurns:   "Three missed turns",
	PileCleared:   "Pile cleared",
	TrayFull:      "The tray is full",
	RoundsWon:     "First to %d rounds",
	RoundsPlayed:  "All %d rounds played",
	PutDown:       "Put down for now",
	LevelReached:  "Level %d",
	JourneyGoesOn: "The journey goes on",
	FuseBurnt:     "A fuse burnt down",
	ButterflyLeft: "A butterfly got away",
	BossBeaten:    "The boss is beaten",
	BossEscaped:   "The boss still stands",
	RunComplete:   "The Expedition is complete",
	Closed:        "Its time ran out",
}

// Phrases lists the English of every reason, for translators.
func Phrases() []string { return slices.Sorted(maps.Values(phrases)) }

// With adds the number that a reason takes.
func (r Reason) With(n int) Reason { return r + ":" + Reason(strconv.Itoa(n)) }

// Phrase returns the reason's English as a format, and its arguments.
func (r Reason) Phrase() (format string, args []any) {
	id, number, numbered := strings.Cut(string(r), ":")
	format, known := phrases[Reason(id)]
	if !known {
		return "%s", []any{string(r)}
	}
	if numbered {
		n, _ := strconv.Atoi(number) // With wrote it
		args = []any{n}
	}
	return format, args
}

// String is the phrase in English.
func (r Reason) String() string {
	format, args := r.Phrase()
	return fmt.Sprintf(format, args...)
}

// MarshalText writes the phrase.
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a phrase. One that it does not know is kept as it is.
func (r *Reason) UnmarshalText(text []byte) error {
	*r = Reason(text)
	for reason, format := range phrases {
		var n int
		if strings.Contains(format, "%d") {
			_, _ = fmt.Sscanf(string(text), format, &n) // the comparison below is the check
			reason = reason.With(n)
		}
		if reason.String() == string(text) {
			*r = reason
		}
	}
	return nil
}
