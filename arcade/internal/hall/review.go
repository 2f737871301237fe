package hall

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// Played is one seat's finished game.
type Played struct {
	ID      string
	Cabinet *cabinet.Cabinet
	Plan    cabinet.Plan
	Record  engine.Record
	Seat    engine.Seat
}

// Played finds a stored game, as the player's own if they had a seat in it. Only
// they may have one that is still sealed. It may wait.
func (v *Visit) Played(id string) (played Played, err error) {
	err = v.Heavily(func() error {
		replay, err := v.hall.games.Replay(id)
		if err != nil {
			return err
		}
		self := v.Account.State().ID
		own := slices.IndexFunc(replay.Seats, func(s storage.Seat) bool { return self != 0 && s.Account == self })
		if err := replay.Sealed(); err != nil && own < 0 {
			return err
		}
		played = Played{ID: replay.ID, Plan: replay.Plan, Seat: engine.Seat(max(own, 0))}
		played.Cabinet, _ = v.hall.Cabinet(replay.Cabinet)
		played.Record, err = v.hold(replay)
		return err
	})
	return played, err
}

// JustPlayed is [Visit.Played] for a game whose result the viewer has been shown, a guest's too.
func JustPlayed(viewer *play.Viewer) Played {
	g := viewer.Game
	return Played{g.ID, g.Cabinet, g.Plan, viewer.Record(), viewer.Seat}
}

// Review judges a game, in its turn among other heavy work.
func (v *Visit) Review(p Played) (review cabinet.Review, err error) {
	if p.Cabinet == nil || p.Cabinet.Review == nil {
		return review, words.Errorf("%s has no review", p.Plan.Title)
	}
	err = v.Heavily(func() (err error) {
		review, err = p.Cabinet.Review(p.Record, p.Seat)
		return err
	})
	if review.Moves == nil {
		review.Moves = []cabinet.JudgedMove{}
	}
	return review, err
}

// TryFrom is [play.Desk.Start] for playing on from just before one of a game's
// inputs, unranked and as secret as that game is. Bots take any other seats.
func (v *Visit) TryFrom(p Played, input int, replacing string) (game string, err error) {
	plan, record := borrowed(p.Plan), p.Record
	plan.Retry, plan.Seat, plan.Private, plan.Sealed = p.ID, p.Seat, p.Plan.Private, p.Plan.Sealed
	// The clock goes back to the move before, so that there is the same time to think.
	if record.Inputs, record.End = record.Inputs[:input], 0; input > 0 {
		record.End = record.Inputs[input-1].At
	}
	err = v.hall.heavy.Answer(v.Context(), v.Origin, func() error {
		game, err = v.Games.Borrow(p.Cabinet, plan, record, replacing)
		return err
	})
	return game, err
}
