package replays_test

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/profile"
	"gemfall/arcade/internal/hall/who"
	"gemfall/engine"
	"gemfall/storage"
)

func TestAnAddressHoldsTenOfTheLongestRecords(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		longest := storage.Game{
			ID: "longest", Cabinet: "sprint", Seats: []storage.Seat{{Account: a.Player("ada").Account.Current().ID}},
			Record: engine.Record{Inputs: make([]engine.Input, engine.MaxInputs)},
		}
		a.OK(halltest.Err(a.Config.Store.Update(func(tx *storage.Tx) error {
			return tx.Finish(storage.Replay{Game: longest}, func(seats []*storage.Account) error {
				seats[0].Recent = []storage.Summary{{Replay: longest.ID}}
				return nil
			})
		})))
		watch := func(v *hall.Visit) error { return halltest.Err(v.Replays.Open(longest.ID)) }
		first, late := a.Key(""), a.Key("")
		a.OK(watch(first))
		for range 9 {
			a.OK(watch(a.Key("")))
		}
		a.Refused(watch(late), "too many long replays")
		a.OK(watch(first)) // it has paid already

		elsewhere, err := a.Connect(a.Context(), who.Visitor{Origin: "192.0.2.2"})
		a.OK(err)
		defer elsewhere.Close()
		a.OK(watch(elsewhere))

		first.Close()
		synctest.Wait()
		a.OK(watch(late))
	})
}

func TestOnlyBestsAndRecentReplaysAreKept(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada := a.Player("ada")
		var replays []string
		for range 22 {
			replays = append(replays, a.Win(ada, "").Replay)
		}
		a.OK(errors.Join(halltest.Err(a.Replay(replays[0])), halltest.Err(a.Replay(replays[2]))))
		a.Refused(halltest.Err(a.Replay(replays[1])), "there is no replay")
	})
}

func TestTryFromHereIsNobodysWin(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob := a.Player("ada"), a.Player("bob")
		theirs, err := bob.Replays.Open(a.Win(ada, "").Replay)
		a.OK(err)
		a.Play(bob, 1)(bob.Replays.TryFrom(theirs, 2, ""))
		shown, err := ada.Profile.Profile("bob")
		a.OK(err)
		if slices.ContainsFunc(shown.Recent, func(g profile.Game) bool { return g.Result == "won" }) {
			a.Errorf("got %+v", shown.Recent)
		}
		a.Top("sprint", "ada")
	})
}

func TestGameIsReviewedOnce(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		reviews := 0
		a.Sprint().Review = func(engine.Record, engine.Seat) (cabinet.Review, error) {
			reviews++
			return cabinet.Review{}, nil
		}
		id := a.Win(a.Player("ada"), "").Replay
		for range 3 {
			guest := a.Key("")
			played, err := guest.Replays.Open(id)
			a.OK(errors.Join(err, halltest.Err(guest.Replays.Review(played))))
		}
		if reviews != 1 {
			a.Errorf("it was reviewed %d times", reviews)
		}
	})
}
