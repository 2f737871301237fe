package cabinet

import (
	"cmp"

	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Facts is what one seat did in a finished game. All that the game earns follows from it.
type Facts struct {
	engine.Result
	// Verdict is "won", "draw" or "lost".
	Verdict string
	// Moves counts the seat's recorded moves, a forfeit aside.
	Moves int
	// LeftAt is the index of the seat's forfeit among the inputs, or -1.
	LeftAt int
	// Counts are what a [Feat] measures. A cabinet adds its own to the usual ones below.
	Counts map[string]int
	// Moments are the best of the game, up to three, for its result card.
	Moments []Moment
	// Detail is the cabinet's own, for its [Solo.Settle].
	Detail any
}

// Lead is 1, 0 or -1 as a seat did better than another, as well, or worse. Rules may
// give all who left the same place, and then the first to go loses.
func (f Facts) Lead(other Facts) int {
	lead := cmp.Compare(other.Place, f.Place)
	if lead == 0 && f.LeftAt >= 0 && other.LeftAt >= 0 {
		return cmp.Compare(f.LeftAt, other.LeftAt)
	}
	return lead
}

// The counts that every game has.
const (
	// Games is 1 if the seat made a move and stayed to the end.
	Games  = "games"
	Wins   = "wins"
	Points = "points"
	Stars  = "stars"
	// Rung is the place on the ladder, from 1, of an opponent who was beaten.
	Rung = "rung"
)

// Moment is a line of a result card, as in "Longest chain" and "×6". Both fit 22 cells together.
type Moment struct{ Label, Value words.Text }

// FactsOf sums up a finished game, for each seat.
func (c *Cabinet) FactsOf(game *engine.Match) []Facts {
	outcome := game.Status().Outcome
	seats := make([]Facts, len(outcome.Results))
	for seat, result := range outcome.Results {
		seats[seat] = Facts{Result: result, Verdict: outcome.Verdict(engine.Seat(seat)), LeftAt: -1}
	}
	for i, input := range game.Record().Inputs {
		if input.Move == engine.Forfeit {
			seats[input.Seat].LeftAt = i
		} else {
			seats[input.Seat].Moves++
		}
	}
	for seat := range seats {
		f := &seats[seat]
		f.Counts = map[string]int{Points: f.Score, Stars: f.Stars}
		if f.Moves > 0 && f.LeftAt < 0 {
			f.Counts[Games] = 1
		}
		if f.Moves > 0 && f.Won {
			f.Counts[Wins] = 1
		}
	}
	if c.SumUp != nil {
		c.SumUp(game, seats)
	}
	return seats
}

// Observed returns the observer that has followed a game from its start. One that
// was resumed has none, and is played again for a fresh one.
func Observed[T engine.Observer](rules engine.Rules, game *engine.Match, fresh T) T {
	if own, ok := game.Observer().(T); ok {
		return own
	}
	record := game.Record()
	again, err := rules.Rewind(record)
	if err != nil {
		return fresh // the record has just been played, and if not, the score stands without its feats
	}
	again.Observe(fresh)
	for _, input := range record.Inputs {
		again.Advance(input.At)
		_, _ = again.Play(input.Seat, input.Move) // as above
	}
	again.Advance(record.End)
	return fresh
}

// Retrace plays a record again. It shows visit each input, and each run of ticks
// as an [engine.Tick], with its events and the game as it then stands.
func Retrace(rules engine.Rules, record engine.Record, visit func(engine.Input, []engine.Event, *engine.Match)) error {
	game, err := rules.Rewind(record)
	if err != nil {
		return err
	}
	advance := func(to engine.Millis) {
		if events := game.Advance(to); len(events) > 0 {
			visit(engine.Input{At: game.Now(), Seat: engine.Nobody, Move: engine.Tick}, events, game)
		}
	}
	for _, input := range record.Inputs {
		advance(input.At)
		events, err := game.Play(input.Seat, input.Move)
		if err != nil {
			return err
		}
		visit(input, events, game)
	}
	advance(record.End)
	return nil
}
