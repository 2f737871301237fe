package hall_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/social"
	"gemfall/engine"
	"gemfall/storage"
)

func (a arcade) inbox(v *hall.Visit, want string) {
	var texts []string
	for _, letter := range v.Social.Inbox() {
		texts = append(texts, letter.Text)
	}
	if a.Helper(); strings.Join(texts, "|") != want {
		a.Errorf("%s has %q, want %q", v.Account.Name(), texts, want)
	}
}

// race makes so many steps in a run, and gives it up unless they have won it.
func (a arcade) race(v *hall.Visit, code string, steps int) {
	a.Helper()
	course, err := v.Course(code)
	a.ok(err)
	game, err := v.StartRace(course, "")
	a.ok(err)
	viewer, err := v.Games.Sit(game)
	a.ok(err)
	a.Step(viewer, steps)
	a.ok(v.Games.Abandon(course.Cabinet, game))
}

func TestOnlyTheFirstRunOfARaceCounts(t *testing.T) {
	run(t, func(a arcade) {
		ada := a.Player("ada")
		a.Player("bob")
		a.refused(errOf(ada.Challenge(a.Win(ada, "ranked").Replay, "")), "opens when its day has closed")
		replay := a.Win(ada, "").Replay
		race, err := ada.Challenge(replay, "bob")
		if again, _ := ada.Challenge(replay, ""); err != nil || again != race {
			a.Fatalf("got %+v, %v, and then %+v", race, err, again)
		}
		a.Restart()
		bob := a.Player("bob")
		a.inbox(bob, "ada challenges you to beat 3 on Sprint")
		a.race(bob, strings.ToLower(race.Code), 1)
		a.race(bob, race.Code, 3)
		a.race(a.Key(""), race.Code, 3)
		a.race(a.Player("eve"), race.Code, 2)
		a.top(race.Board, "ada bob eve")
		a.top("sprint", "ada")
		a.inbox(a.Player("ada"), "eve did not beat your challenge on Sprint, with 0|bob did not beat your challenge on Sprint, with 0")
		if badges := social.Badges(bob.Progress(), a.Cabinets()); badges[0].Done != 0 {
			a.Errorf("a race counted for %+v", badges[0])
		}
	})
}

func TestRaceKeepsItsReplayForThirtyDaysAfterItsLastRun(t *testing.T) {
	run(t, func(a arcade) {
		ada := a.Player("ada")
		a.Win(ada, "")
		replay := a.Win(ada, "").Replay
		race, err := ada.Challenge(replay, "")
		for a.ok(err); ada.Account.State().Played < 25; {
			a.Win(ada, "")
		}
		a.days(29)
		a.race(a.Player("bob"), race.Code, 1)
		a.days(29)
		a.ok(errOf(a.Replay(replay)))
		a.days(1)
		a.wait(0)
		a.refused(errOf(a.Replay(replay)), "no replay")
		a.refused(errOf(a.Player("bob").Course(race.Code)), "no race has that code")
	})
}

func TestFollowersHearOfBeingPassedUnlessTheyBlock(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob, eve := a.Player("ada"), a.Player("bob"), a.Player("eve")
		for _, v := range []*hall.Visit{ada, eve} {
			a.ok(errors.Join(v.Social.Follow("BOB"), v.Change(func(l *cabinet.Ledger) error { l.Set("sprint", cabinet.Score{Points: 1}); return nil })))
		}
		a.ok(eve.Social.Block("bob"))
		a.Win(bob, "")
		a.Win(bob, "")
		a.inbox(ada, "bob passed you on Sprint, with 3")
		a.inbox(eve, "")
		a.refused(bob.Social.Follow("eve"), "cannot be reached")
		a.refused(bob.Invite("eve", a.relay()), "cannot be reached")
		a.refused(a.Key("").Social.Follow("eve"), "a guest has none")
		if rows := ada.Social.Among(a.Boards.All()[0]); len(rows) != 2 || rows[0].Name != "bob" || rows[1].Rank != 2 {
			a.Errorf("got %+v", rows)
		}
	})
}

func TestDeletingAnAccountLeavesNothingSocial(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob := a.Player("ada"), a.Player("bob")
		own, err := ada.Challenge(a.Win(ada, "").Replay, "bob")
		theirs, theirErr := bob.Challenge(a.Win(bob, "").Replay, "ada")
		a.ok(errors.Join(err, theirErr, ada.Social.Follow("bob"), bob.Social.Follow("ada")))
		a.race(ada, theirs.Code, 2)
		if export := a.export(ada); !strings.Contains(export, own.Code) || !strings.Contains(export, `"following":[{"name":"bob"`) {
			a.Errorf("the export lacks something: %s", export)
		}
		a.ok(ada.Account.Delete())
		a.refused(errOf(a.Replay(own.Replay)), "no replay")
		a.top(theirs.Board, "bob")
		a.inbox(bob, "")
		a.ok(a.Config.Store.ReadSheets(func(sheets *storage.Sheets) error {
			if keys := fmt.Sprint(sheets.Keys("")); keys != "[circle/2 editions inbox/2 race/"+theirs.Code+"]" || len(bob.Social.Following()) > 0 {
				return fmt.Errorf("there are still %s", keys)
			}
			return nil
		}))
	})
}

func TestBadgesAndTasksComeWithTheResult(t *testing.T) {
	run(t, func(a arcade) {
		veteran := a.Player("veteran")
		a.ok(veteran.Change(func(l *cabinet.Ledger) error { l.Set("sprint", cabinet.Score{Points: 3}); return nil }))
		if badges := social.Badges(veteran.Progress(), a.Cabinets()); !badges[1].Earned() {
			a.Errorf("progress proves nothing: %+v", badges)
		}
		for _, want := range []string{"[Task done: Win New badge: Ranked New badge: Errand]", "[New badge: Twice]", "[]", "[Task done: Win]"} {
			if want == "[Task done: Win]" {
				a.days(1)
			}
			if got := fmt.Sprint(a.Win(a.Player("ada"), "").Earned); got != want {
				a.Errorf("got %s, want %s", got, want)
			}
		}
	})
}

func TestBeatingARungOpensTheNext(t *testing.T) {
	run(t, func(a arcade) {
		relay, ada := a.relay(), a.Player("ada")
		relay.Match.Ladder = []cabinet.Opponent{relay.PlainBot(engine.Easy), relay.PlainBot(engine.Medium), relay.PlainBot(engine.Hard)}
		a.refused(ada.PlayBot(relay, 0, relay.Match.Rung(2)), "Quartz is locked; beat Pebble first")
		a.ok(ada.PlayBot(relay, 0, relay.Match.Rung(1)))
		a.beat(ada)
		profile, _ := ada.Profile("")
		if got := fmt.Sprint(social.Ladder(ada.Progress(), relay), profile.Ladders); got != "[{Pebble 900 beaten } {Quartz 1200 open } {Onyx 1500 locked }] map[Relay:Pebble]" {
			a.Errorf("got %s", got)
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
				if rows := players[i%len(players)].Social.Among(a.Boards.All()[0]); len(rows) != 51 {
					b.Fatal(len(rows))
				}
			}
		})
		b.Run(fmt.Sprint("finish/", accounts), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				player := players[i%len(players)]
				b.StopTimer() // so that each game passes followers again
				_ = player.Change(func(l *cabinet.Ledger) error { l.Set("sprint", cabinet.Score{Points: 1}); return nil })
				b.StartTimer()
				a.Win(player, "")
			}
		})
	}
}

// crowd fills a store with accounts that each have a score and follow 50 others.
func crowd(b *testing.B, store *storage.Store, accounts int) {
	var group errgroup.Group
	group.SetLimit(256)
	for i := range accounts {
		group.Go(func() error {
			name := fmt.Sprint("p", i)
			account, err := store.Create(&storage.Account{
				Name: name, NameKey: name, Keys: []storage.Key{{Fingerprint: name}}, Scores: map[string]storage.Score{"sprint": {Points: 1 + i%100}},
			})
			if err != nil {
				return err
			}
			circle := map[string][]int{}
			for n := 1; n <= 50; n++ {
				circle["following"] = append(circle["following"], 1+(int(account.ID)-1+n*97)%accounts)
				circle["followers"] = append(circle["followers"], 1+(int(account.ID)-1+accounts-n*97)%accounts)
			}
			return store.EditSheets(func(s *storage.Sheets) error { s.Put(fmt.Sprint("circle/", account.ID), circle); return nil })
		})
	}
	if err := group.Wait(); err != nil {
		b.Fatal(err)
	}
}
