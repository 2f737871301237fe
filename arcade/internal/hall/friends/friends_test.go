package friends_test

import (
	"errors"
	"fmt"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/storage"
)

func TestFollowersHearOfBeingPassedUnlessTheyBlock(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob, eve := a.Player("ada"), a.Player("bob"), a.Player("eve")
		for _, v := range []*hall.Visit{ada, eve} {
			a.OK(
				errors.Join(
					v.Friends.Follow("BOB"),
					v.Change(func(l *cabinet.Ledger) error { l.Set("sprint", cabinet.Score{Points: 1}); return nil }),
				),
			)
		}
		a.OK(eve.Friends.Block("bob"))
		a.Win(bob, "")
		a.Win(bob, "")
		a.Inbox(ada, "bob passed you on Sprint, with 3")
		a.Inbox(eve, "")
		a.Refused(bob.Friends.Follow("eve"), "cannot be reached")
		a.Refused(bob.Friends.Invite("eve", a.Relay(), "CODE"), "cannot be reached")
		a.Refused(a.Key("").Friends.Follow("eve"), "a guest has none")
		rows := a.Boards.Among(a.Sprint().Boards[0], ada.Account.Current())
		if len(rows) != 2 || rows[0].Name != "bob" || rows[1].Rank != 2 {
			a.Errorf("got %+v", rows)
		}
	})
}

// BenchmarkFollowing sets 100,000 accounts that follow 50 players each beside 10,000.
func BenchmarkFollowing(b *testing.B) {
	for _, accounts := range []int{10_000, 100_000} {
		a := halltest.Open(b, halltest.Sprint())
		crowd(b, a.Config.Store, accounts)
		players := make([]*hall.Visit, 64)
		for i := range players {
			players[i] = a.Key(a.Config.Store.NameOf(storage.AccountID(1 + i*accounts/len(players))))
		}
		b.Run(fmt.Sprint("board/", accounts), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				rows := a.Boards.Among(a.Catalog.Boards()[0], players[i%len(players)].Account.Current())
				if len(rows) != 51 {
					b.Fatal(len(rows))
				}
			}
		})
		b.Run(fmt.Sprint("finish/", accounts), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				player := players[i%len(players)]
				b.StopTimer() // so that each game passes followers again
				_ = player.Change(
					func(l *cabinet.Ledger) error { l.Set("sprint", cabinet.Score{Points: 1}); return nil },
				)
				b.StartTimer()
				a.Win(player, "")
			}
		})
	}
}

// crowd fills a store with accounts that each have a score and follow 50 others.
func crowd(b *testing.B, store *storage.Store, accounts int) {
	follows := storage.NewTable[struct{}]("follows")
	_, err := store.Update(func(tx *storage.Tx) (err error) {
		for i := 0; i < accounts && err == nil; i++ {
			name := fmt.Sprintf("p%06d", i)
			_, err = tx.CreateAccount(&storage.Account{
				Name: name, NameKey: name, Keys: []storage.PublicKey{{Fingerprint: name}},
				Scores: map[string]storage.Entry{"sprint": {Score: storage.Score{Points: 1 + i%100}}},
			})
		}
		return err
	})
	for from := 0; from < accounts && err == nil; from += 200 {
		_, err = store.Update(func(tx *storage.Tx) error {
			for i := range 200 * 50 {
				fan := from + i/50
				idol := (fan + (1+i%50)*97) % accounts
				follows.Put(
					tx,
					storage.Key{Account: storage.AccountID(1 + fan), Other: storage.AccountID(1 + idol)},
					struct{}{},
				)
			}
			return nil
		})
	}
	if err != nil {
		b.Fatal(err)
	}
}

func TestRivalsKeepARecord(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob := a.Player("ada"), a.Player("bob")
		for _, pair := range [][2]*hall.Visit{{ada, bob}, {ada, bob}, {bob, ada}} {
			a.SeekMatch(ada, bob)
			a.Beat(pair[0], pair[1])
		}
		hers, _ := ada.Friends.Record("bob", a.Relay())
		his, _ := bob.Friends.Record("ada", a.Relay())
		if got := fmt.Sprint(hers.Won, hers.Lost, his.Won, his.Lost); got != "2 1 1 2" {
			a.Errorf("got %s", got)
		}
	})
}

func TestBotIsMarkedInLetters(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bot := a.Player("ada"), a.Player("robot")
		a.OK(bot.Profile.EnableBot())
		race, err := ada.Races.Challenge(a.Win(ada, "").Replay, "")
		a.OK(err)
		a.Race(bot, race.Code, 3)
		a.Inbox(ada, cabinet.Label("robot", true)+" did not beat your challenge on Sprint, with 3")
	})
}
