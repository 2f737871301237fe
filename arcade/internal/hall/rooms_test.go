package hall_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/engine"
)

func (a arcade) relay() *cabinet.Cabinet { return a.Cabinets()[1] }

func (a arcade) room(p *hall.Visit) lobby.View {
	a.Helper()
	view, err := p.Rooms.Room()
	a.ok(err)
	return view
}

func (a arcade) host(p *hall.Visit, listed bool) (code string) {
	a.ok(p.Rooms.Create(lobby.Spec{Name: "ours", Cabinet: a.relay(), Listed: listed}))
	return a.room(p).Code
}

// beat has a player win the match that their room has begun.
func (a arcade) beat(winner *hall.Visit, losers ...*hall.Visit) {
	a.Helper()
	viewer, err := winner.Games.Sit(a.room(winner).Game)
	a.ok(err)
	a.wait(a.Config.Countdown)
	for _, loser := range losers {
		seat, err := loser.Games.Sit(viewer.Game.ID)
		a.ok(err)
		a.Step(seat, 1)
	}
	a.Step(viewer, 3)
	a.wait(0)
}

func (a arcade) quick(players ...*hall.Visit) {
	for _, p := range players {
		a.ok(p.QuickMatch(a.relay()))
	}
}

func (a arcade) rated(p *hall.Visit, want int) {
	got := 1200
	if score, rated := p.Progress().Best(a.relay().RatingBoard()); rated {
		got = score.Points
	}
	if a.Helper(); got != want {
		a.Errorf("%s is rated %d, want %d", p.Account.Name(), got, want)
	}
}

func TestOnlyThreeQuickMatchesADayAreRated(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob := a.proven("ada", "bob")
		a.ok(errors.Join(bob.Rooms.Join(a.host(ada, true)), ada.Rooms.SetReady(true), bob.Rooms.SetReady(true)))
		a.beat(ada)
		a.quick(ada, a.Key(""))
		a.beat(ada)
		a.top("relay", "")
		for _, want := range []int{1216, 1231, 1244, 1244} {
			a.quick(ada, bob)
			a.beat(ada, bob)
			a.rated(ada, want)
			a.rated(bob, 2400-want)
		}
		a.days(1)
		ada, bob = a.Player("ada"), a.Player("bob")
		a.quick(ada, bob)
		a.beat(bob, ada)
		a.rated(bob, 1176)
	})
}

func TestBotsAreRatedAgainstBuiltInBots(t *testing.T) {
	run(t, func(a arcade) {
		bot := a.Player("robot")
		a.ok(errors.Join(bot.EnableBot(), bot.PlayBot(a.relay(), 0, a.relay().PlainBot(engine.Hard))))
		a.beat(bot)
		a.rated(bot, 1227)
		a.top("relay", "")
	})
}

func TestQuickMatchPrefersACloseRating(t *testing.T) {
	run(t, func(a arcade) {
		rate := func(name string, rating int) *hall.Visit {
			p := a.Player(name)
			a.ok(p.Change(func(l *cabinet.Ledger) error { l.Set("relay", cabinet.Score{Points: rating}); return nil }))
			return p
		}
		master, ada, bob, novice := rate("master", 1800), rate("ada", 1200), rate("bob", 1250), rate("novice", 1100)
		a.quick(master, a.Player("ada"), ada)
		a.refused(errOf(ada.Rooms.Room()), "no longer")
		a.quick(bob, novice)
		if a.room(ada).Code != a.room(bob).Code {
			a.Error("ada was not paired with bob")
		}
		a.refused(errOf(master.Rooms.Room()), "no longer")
		if a.wait(10 * time.Second); a.room(master).Code != a.room(novice).Code {
			a.Error("the range did not widen")
		}
	})
}

func TestStopVoidsMatches(t *testing.T) {
	run(t, func(a arcade) {
		a.quick(a.Player("ada"), a.Player("bob"))
		a.wait(10 * time.Second)
		a.days(1)
		a.top("relay", "")
	})
}

func TestHosting(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob, eve := a.Player("ada"), a.Player("bob"), a.Player("eve")
		a.refused(ada.Rooms.Create(lobby.Spec{Name: strings.Repeat("李", 11), Cabinet: a.relay()}), "1 to 20 cells")
		code := a.host(ada, false)
		a.ok(errors.Join(bob.Rooms.Join(code), eve.Rooms.Join(code), bob.Rooms.SetReady(true)))
		a.refused(bob.Rooms.AddBot(a.relay().PlainBot(engine.Easy)), "only the host")
		a.refused(ada.Rooms.AddBot(a.relay().PlainBot(engine.Easy)), "full")
		a.ok(ada.Rooms.Remove(a.room(ada).Seats[2].ID))
		a.refused(a.Player("eve").Rooms.Join(code), "removed you")

		again := a.Player("ada")
		a.ok(again.Rooms.Join(code))
		a.refused(errOf(ada.Rooms.Room()), "taken over")
		if seats := a.room(bob).Seats; len(seats) != 2 || seats[1].Ready || len(a.Key("").Rooms.Listed()) != 0 {
			a.Errorf("got seats %+v and the listed rooms %v", seats, a.Key("").Rooms.Listed())
		}
		again.Close()
		if a.wait(hall.Grace); !a.room(bob).Own().Host {
			a.Error("nobody took over as host")
		}
		a.ok(errors.Join(bob.Rooms.AddBot(a.relay().PlainBot(engine.Easy)), bob.Rooms.SetReady(true)))
		a.refused(errOf(eve.Watch("bob")), "private room")
		bob.Rooms.Leave()
		a.refused(a.Key("").Rooms.Join(code), "no room has that code")
	})
}

func TestOnlyOneGetsTheLastSeat(t *testing.T) {
	run(t, func(a arcade) {
		ada := a.Player("ada")
		code := a.host(ada, true)
		a.ok(ada.Rooms.AddBot(a.relay().PlainBot(engine.Easy)))
		var seated atomic.Int32
		var group sync.WaitGroup
		for range 20 {
			guest := a.Key("")
			group.Go(func() {
				if guest.Rooms.Join(code) == nil {
					seated.Add(1)
				}
			})
		}
		if group.Wait(); seated.Load() != 1 || a.Key("").Rooms.Listed()[0].State != "full" {
			a.Errorf("%d were seated in %+v", seated.Load(), a.Key("").Rooms.Listed())
		}
	})
}

func TestChatAndRoomLimits(t *testing.T) {
	run(t, func(a arcade) {
		a.Config.MaxRooms = 1
		a.Restart()
		ada, guest := a.Player("ada"), a.Key("")
		a.ok(guest.Rooms.Join(a.host(ada, true)))
		a.refused(a.Player("bob").PlayBot(a.relay(), 0, a.relay().PlainBot(engine.Easy)), "every room is taken")
		a.refused(guest.Rooms.Say("hi"), "guests")
		a.refused(ada.Rooms.Say("\x1b[2J"), "control")
		a.refused(ada.Rooms.Say(strings.Repeat("é", 201)), "200 characters")
		for i := range 5 {
			a.ok(ada.Rooms.Say(fmt.Sprint(i)))
		}
		a.refused(ada.Rooms.Say("more"), "too fast")
		if chat := a.room(guest).Chat; len(chat) != 5 {
			a.Errorf("got %v", chat)
		}
		for range 10 {
			_ = guest.Rooms.Join("WRONG")
		}
		a.refused(a.Key("").Rooms.Join("WRONG"), "too many wrong codes")
		a.ok(a.Key("").Rooms.Join(a.room(ada).Code)) // a listed room is no secret
		a.Config.NoChat = true
		a.Restart()
		a.refused(a.Player("ada").Rooms.Say("hi"), "turned off")
	})
}

func TestLobbyGathersItsUpdates(t *testing.T) {
	run(t, func(a arcade) {
		var following, still atomic.Int32
		ada := a.Player("ada")
		ada.Inbox().Listen(func() { following.Add(1) })
		ada.Follow(true)
		a.Key("").Inbox().Listen(func() { still.Add(1) })
		for range 20 {
			a.Key("").Inbox().Listen(func() {})
		}
		if a.wait(time.Minute); following.Load() != 1 || still.Load() != 0 || a.Overview().Online != 22 {
			a.Errorf("%d and %d notices of %d arrivals", following.Load(), still.Load(), a.Overview().Online)
		}
	})
}

func TestBotKeepsItsPaceAcrossConnections(t *testing.T) {
	run(t, func(a arcade) {
		a.relay().BotGap = time.Second / 2
		bot := a.Player("robot")
		a.ok(errors.Join(bot.EnableBot(), bot.PlayBot(a.relay(), 1, a.relay().PlainBot(engine.Easy))))
		game := a.room(bot).Game
		step := func() error {
			viewer, err := a.Player("robot").Games.Sit(game)
			a.ok(err)
			return viewer.Play("step")
		}
		a.wait(a.Config.Countdown)
		a.ok(step())
		a.refused(step(), "one move every 500ms")
		a.wait(time.Second / 2)
		a.ok(step())
	})
}

func TestMatchEndsWhenOnlyBuiltInBotsAreLeft(t *testing.T) {
	run(t, func(a arcade) {
		bot := a.Player("robot")
		a.ok(bot.EnableBot())
		a.ok(bot.Rooms.Create(lobby.Spec{Name: "ours", Cabinet: a.relay(), Option: 1}, a.relay().PlainBot(engine.Medium), a.relay().PlainBot(engine.Medium)))
		a.ok(bot.Rooms.SetReady(true))
		bot.Rooms.Leave()
		if a.wait(0); a.admin().Status().Games != 0 {
			a.Error("the bots play on in a room that has closed")
		}
		a.rated(bot, 1184)
	})
}

func TestLoserCannotUnrateAMatch(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob := a.proven("ada", "bob")
		a.quick(ada, bob)
		a.wait(a.Config.Countdown)
		for _, player := range []*hall.Visit{ada, bob} {
			viewer, err := player.Games.Sit(a.room(player).Game)
			a.ok(err)
			a.Step(viewer, 1)
		}
		a.refused(bob.EnableBot(), "leave the room")
		a.ok(bob.Account.Delete())
		a.wait(0)
		a.rated(ada, 1216)
		a.top("relay", "ada")
	})
}

func TestAccountSeeksOnItsNewestConnectionOnly(t *testing.T) {
	run(t, func(a arcade) {
		older, newer := a.Player("ada"), a.Player("ada")
		a.quick(older, newer)
		if a.wait(3 * time.Second); a.Overview().Seeking["relay"] != 1 {
			a.Errorf("one account counts as %v", a.Overview().Seeking)
		}
		a.quick(a.Player("bob"))
		a.ok(errOf(newer.Rooms.Room()))
	})
}

func TestBuiltInBotsHaveNamesOfTheirOwn(t *testing.T) {
	run(t, func(a arcade) {
		ada := a.Player("ada")
		a.host(ada, true)
		a.ok(errors.Join(ada.Rooms.AddBot(a.relay().PlainBot(engine.Hard)), ada.Rooms.AddBot(a.relay().PlainBot(engine.Hard))))
		if seats := a.room(ada).Seats; seats[1].Name == seats[2].Name {
			a.Errorf("both are called %s", seats[1].Name)
		}
	})
}

// A visit that was sent away lasts until its terminal has taken the farewell.
func TestVisitThatWasSentAwayGetsNoSeat(t *testing.T) {
	run(t, func(a arcade) {
		rude, bob := a.Player("rude"), a.Player("bob")
		a.quick(rude)
		a.ok(errOf(a.admin().Ban("rude", "spam", time.Time{})))
		a.quick(bob)
		a.refused(errOf(bob.Rooms.Room()), "no longer")
		a.refused(rude.Rooms.Join(a.host(bob, true)), "banned")
	})
}

func TestNeighboursWrongCodesDoNotCostASeat(t *testing.T) {
	run(t, func(a arcade) {
		ada, neighbour := a.Player("ada"), a.Key("")
		code := a.host(ada, false)
		ada.Close()
		for range 10 {
			_ = neighbour.Rooms.Join("WRONG")
		}
		a.ok(a.Player("ada").Rooms.Join(code))
	})
}

func TestRoomsFollowARename(t *testing.T) {
	run(t, func(a arcade) {
		rude := a.Player("rude")
		a.ok(errors.Join(rude.PlayBot(a.relay(), 1, a.relay().PlainBot(engine.Easy)), a.admin().Rename("rude", "polite"), rude.Rooms.Say("hello")))
		watcher, err := a.Key("").Watch("polite")
		a.ok(err)
		a.wait(3 * time.Second)
		view := a.room(rude)
		if shown := fmt.Sprint(a.Overview().Rooms, a.Overview().Games, view.Own().Name, view.Chat, view.Name, watcher.Game.Seats()[0].Label()); strings.Contains(shown, "rude") {
			a.Errorf("the old name is still in %s", shown)
		}
	})
}

func TestUnsavedMatchesAreBounded(t *testing.T) {
	run(t, func(a arcade) {
		a.Config.MaxRooms = 2
		a.Restart()
		ada, admin := a.Player("ada"), a.admin()
		a.ok(a.Config.Store.Close())
		for range 10 {
			_ = ada.PlayBot(a.relay(), 0, a.relay().PlainBot(engine.Easy))
			ada.Rooms.Leave()
			a.wait(0)
		}
		a.refused(ada.PlayBot(a.relay(), 0, a.relay().PlainBot(engine.Easy)), "cannot save")
		if games := admin.Status().Games; games != 2 {
			a.Errorf("%d games wait in memory", games)
		}
	})
}

func TestPanicWhileDealingEndsOnlyThatMatch(t *testing.T) {
	run(t, func(a arcade) {
		a.relay().Rules.New = func(engine.Setup) (engine.Game, error) { panic("on purpose") }
		master, novice := a.Player("master"), a.Player("novice")
		a.ok(master.Change(func(l *cabinet.Ledger) error { l.Set("relay", cabinet.Score{Points: 1800}); return nil }))
		a.quick(master, novice) // too far apart to be paired at once, so the hall's own goroutine deals
		if a.wait(10 * time.Second); a.room(master).Game != "" {
			a.Error("the match began")
		}
	})
}

func TestBotThatHostsARoomIsMarked(t *testing.T) {
	run(t, func(a arcade) {
		ada, bot := a.Player("ada"), a.Player("robby")
		a.ok(errors.Join(bot.EnableBot(), bot.Rooms.Join(a.host(ada, true))))
		before := a.Key("").Rooms.Listed()[0]
		ada.Rooms.Leave()
		if after := a.Key("").Rooms.Listed()[0]; before.HostIsBot || after.Host != "robby" || !after.HostIsBot {
			a.Errorf("got %+v, then %+v", before, after)
		}
	})
}

func TestThrowawayKeysFeedNoRating(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob := a.proven("ada", "bob")
		fresh := a.Player("fresh")
		a.quick(ada, fresh)
		a.beat(ada, fresh)
		a.rated(fresh, 1184)
		a.quick(ada, bob)
		bob.Rooms.Leave() // during the countdown
		a.wait(0)
		a.rated(bob, 1184)
		a.rated(ada, 1200)
	})
}

func TestOneAddressCannotTakeEveryRoom(t *testing.T) {
	run(t, func(a arcade) {
		a.Config.RoomsPerAddress = 2
		a.Restart()
		first, third := a.Key(""), a.Key("")
		a.host(first, false)
		a.host(a.Key(""), false)
		a.refused(third.PlayBot(a.relay(), 0, a.relay().PlainBot(engine.Easy)), "your address has opened 2 rooms")
		a.quick(third)
		_, held := third.Rooms.Seeking()
		a.refused(held, "your address has opened 2 rooms")
		elsewhere, err := a.Connect(a.Context(), hall.Visitor{Origin: "198.51.100.1"})
		a.ok(err)
		defer elsewhere.Close()
		a.quick(elsewhere)
		a.room(third)
	})
}

func TestNoStrangerJoinsAGameAgainstABot(t *testing.T) {
	run(t, func(a arcade) {
		a.ok(a.Player("ada").PlayBot(a.relay(), 1, a.relay().PlainBot(engine.Easy)))
		if rooms := a.Key("").Rooms.Listed(); len(rooms) != 0 {
			a.Errorf("got %+v", rooms)
		}
		a.ok(errOf(a.Key("").Watch("ada")))
	})
}
