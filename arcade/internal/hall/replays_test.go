package hall_test

import (
	"testing"
	"testing/synctest"

	"gemfall/arcade/internal/hall"
	"gemfall/engine"
	"gemfall/storage"
)

func TestAnAddressHoldsTenOfTheLongestRecords(t *testing.T) {
	run(t, func(a arcade) {
		longest := storage.Game{
			ID: "longest", Cabinet: "sprint", Seats: []storage.Seat{{Account: a.Player("ada").Account.State().ID}},
			Record: engine.Record{Inputs: make([]engine.Input, engine.MaxInputs)},
		}
		a.ok(errOf(a.Config.Store.Finish(storage.Replay{Game: longest}, "", func(seats []*storage.Account) error {
			seats[0].Recent = []storage.Summary{{Replay: longest.ID}}
			return nil
		})))
		watch := func(v *hall.Visit) error {
			_, _, err := v.Replay(longest.ID)
			return err
		}
		first, late := a.Key(""), a.Key("")
		a.ok(watch(first))
		for range 9 {
			a.ok(watch(a.Key("")))
		}
		a.refused(watch(late), "too many long replays")
		a.refused(errOf(late.Played(longest.ID)), "too many long replays")
		a.ok(watch(first)) // it has paid already

		elsewhere, err := a.Connect(a.Context(), hall.Visitor{Origin: "192.0.2.2"})
		a.ok(err)
		defer elsewhere.Close()
		a.ok(watch(elsewhere))

		first.Close()
		synctest.Wait()
		a.ok(watch(late))
	})
}
