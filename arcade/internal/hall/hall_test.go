package hall_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/result"
	"gemfall/storage"
)

// liveADay gives ada a row in every table that can have one.
func liveADay(a halltest.Test) (ada, bob *hall.Visit) {
	a.Config.WeeklyContest = true
	a.Restart()
	ada, bob = a.Player("ada"), a.Player("bob")
	a.Player("eve")
	a.OK(errors.Join(ada.Friends.Follow("bob"), bob.Friends.Follow("ada"), ada.Friends.Block("eve")))
	own, err := ada.Races.Challenge(a.Win(ada, "").Replay, "bob")
	theirs, theirErr := bob.Races.Challenge(a.Win(bob, "").Replay, "ada")
	a.OK(errors.Join(err, theirErr))
	a.Race(ada, theirs.Code, 2)
	a.Race(bob, own.Code, 3)
	a.SeekMatch(ada, bob)
	a.Beat(ada, bob)
	ada.Rooms.Leave()
	return ada, bob
}

func TestSettlersDoNotDependOnTheirOrder(t *testing.T) {
	defer func(usual func([]result.Settler)) { *hall.OrderSettlers = usual }(*hall.OrderSettlers)
	var first string
	for seed := range uint64(6) {
		*hall.OrderSettlers = func(s []result.Settler) {
			rand.New(rand.NewPCG(seed, 0)).Shuffle(len(s), func(i, j int) { s[i], s[j] = s[j], s[i] })
		}
		cryptotest.SetGlobalRandom(t, 1)
		halltest.Run(t, func(a halltest.Test) {
			ada, bob := liveADay(a)
			// Scores that one game makes are numbered in no set order.
			got := regexp.MustCompile(`"order":\d+`).ReplaceAllString(a.Export(ada)+a.Export(bob), "")
			first = cmp.Or(first, got)
			if got != first {
				a.Errorf("order %d gives\n%s\nand the first\n%s", seed, got, first)
			}
		})
	}
}

func TestAccountIsExportedAndDeletedWithAllItsRows(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob := liveADay(a)
		id := ada.Account.Current().ID
		var export struct{ Tables map[string]any }
		a.OK(json.Unmarshal([]byte(a.Export(ada)), &export))
		got := fmt.Sprint(slices.Sorted(maps.Keys(export.Tables)))
		if got != "[blocks first-runs follows letters races-made records]" {
			a.Errorf("the export has %s", got)
		}
		replays := ada.Account.Current().Replays()
		a.OK(ada.Account.Delete())
		a.Inbox(bob, "")
		a.OK(a.Config.Store.View(func(r storage.Reader) {
			kept := slices.DeleteFunc(replays, func(id string) bool { return !r.HasReplay(id) })
			if storage.HasRows(r, id) || len(kept) != 1 { // the match is bob's too
				a.Errorf("rows are left, or the replays %v", kept)
			}
		}))

		file := copyOfDatabase(a)
		if bytes.Contains(file, []byte(`"name":"ada"`)) || !bytes.Contains(file, []byte(`"name":"bob"`)) {
			a.Error("a copy must hold just the accounts that are left")
		}
	})
}

func TestNothingStoredIsASentence(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, _ := liveADay(a)
		a.Begin(ada, "")
		file, export := copyOfDatabase(a), a.Export(ada)
		for _, english := range []string{"Sprint", "Goal reached", "challenges you", "Relay"} {
			if !strings.Contains(export, english) || bytes.Contains(file, []byte(english)) {
				a.Errorf("%q must be shown, and not stored", english)
			}
		}
	})
}

func copyOfDatabase(a halltest.Test) []byte {
	path := filepath.Join(a.TempDir(), "copy")
	a.OK(a.Config.Store.CopyTo(path))
	file, err := os.ReadFile(path)
	a.OK(err)
	return file
}
