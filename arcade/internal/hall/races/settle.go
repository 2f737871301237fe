package races

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

func runKey(id storage.AccountID, seed engine.Seed) storage.Key {
	return storage.Key{Account: id, Name: seed.String()}
}

func noteFirstRun(tx *storage.Tx, id storage.AccountID, seed engine.Seed, run storage.Entry) {
	firstRuns.PutUntil(tx, runKey(id, seed), run, run.At.Add(2*longestLife))
}

// Settle is the [result.Settler] of races. A player's first game on a seed is the one that
// ranks, in every race on it. Playing on from a record shows its gems too, and so counts as that game.
func (s *Service) Settle(g *result.Game) {
	seat := &g.Seats[g.Plan.Seat]
	if g.Plan.Race == "" && g.Plan.Retry == "" || seat.Account == nil {
		return
	}
	run := storage.Entry{Score: seat.Score(), Replay: g.ReplayFor(seat), At: g.Ended}
	if g.Stored(seat) {
		first, ran := firstRuns.Get(g.Tx, runKey(seat.Account.ID, g.Setup.Seed))
		seat.Receipt.Repeat = ran
		if ran {
			run = first
		} else {
			noteFirstRun(g.Tx, seat.Account.ID, g.Setup.Seed, run)
		}
	}
	if g.Plan.Race == "" {
		return
	}
	public, err := s.Race(g.Plan.Race)
	if err != nil {
		seat.Receipt.Lines = []words.Text{"This race has ended"}
		return
	}
	compare(&seat.Receipt, seat.Score(), public.target)
	if g.Stored(seat) {
		s.enter(g, seat, run, public)
	}
}

func compare(receipt *cabinet.Receipt, own, ghost cabinet.Score) {
	receipt.Lines = []words.Text{words.Format("The ghost scored %d", ghost.Points)}
	switch {
	case own.Beats(ghost):
		receipt.Headline, receipt.NewBest = "Ahead!", true
	case ghost.Beats(own):
		receipt.Headline = "Behind"
	default:
		receipt.Headline = "Level!"
	}
}

// enter puts the player's first run on the race's board, unless it is there.
func (s *Service) enter(g *result.Game, seat *result.Seat, first storage.Entry, public Race) {
	key := storage.Key{Name: public.Code}
	r, ok := races.Get(g.Tx, key)
	if !ok {
		return
	}
	r.Last = g.Ended
	races.Put(g.Tx, key, r)

	say := func(line words.Text) { seat.Receipt.Lines = append(seat.Receipt.Lines, line) }
	if seat.Receipt.Repeat {
		say("Only your first run counts")
	}
	_, entered := seat.Account.Scores[string(public.Board)]
	if entered || first.Replay != g.ID && !g.Tx.HasReplay(first.Replay) {
		return
	}
	if len(runsOf(seat.Account)) >= maxRaces {
		say(words.Format("Not ranked: you are in %d races", maxRaces))
		return
	}
	first.Until = r.Until
	seat.Account.Scores[string(public.Board)] = first
	s.config.Deliver(g.Tx, seat.Account.ID, r.From, friends.Message{
		Kind:   friends.Result,
		Title:  r.Title,
		About:  public.Code,
		Points: first.Points,
		Ahead:  first.Beats(public.target),
	})
}
