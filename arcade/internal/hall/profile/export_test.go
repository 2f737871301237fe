package profile_test

import (
	"encoding/json"
	"testing"

	"gemfall/arcade/internal/hall/halltest"
	"gemfall/storage"
)

func TestExportSurvivesAGameEndingMeanwhile(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada := a.Player("ada")
		a.Win(ada, "")
		a.Win(ada, "")
		// The store is ahead of the visit, as between a commit and the telling of it.
		a.OK(halltest.Err(a.Config.Store.Update(func(tx *storage.Tx) error {
			return tx.UpdateAccount(1, func(account *storage.Account) error { account.Recent = nil; return nil })
		})))
		var export struct{ Replays []any }
		a.OK(json.Unmarshal([]byte(a.Export(ada)), &export))
		if len(export.Replays) != 1 {
			a.Errorf("got %d replays", len(export.Replays))
		}
	})
}
