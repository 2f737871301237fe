package lobby_test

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
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/who"
	"gemfall/engine"
)

func TestQuickMatchPrefersACloseRating(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		rate := func(name string, rating int) *hall.Visit {
			p := a.Player(name)
			a.OK(p.Change(func(l *cabinet.Ledger) error { l.Set("relay", cabinet.Score{Points: rating}); return nil }))
			return p
		}
		master, ada, bob, novice := rate("master", 1800), rate("ada", 1200), rate("bob", 1250), rate("novice", 1100)
		a.SeekMatch(master, a.Player("ada"), ada)
		a.Refused(halltest.Err(ada.Rooms.Room()), "no longer")
		a.SeekMatch(bob, novice)
		if a.Room(ada).Code != a.Room(bob).Code {
			a.Error("ada was not paired with bob")
		}
		a.Refused(halltest.Err(master.Rooms.Room()), "no longer")
		a.Wait(10 * time.Second)
		if a.Room(master).Code != a.Room(novice).Code {
			a.Error("the range did not widen")
		}
	})
}

func TestStopVoidsMatches(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.SeekMatch(a.Player("ada"), a.Player("bob"))
		a.Wait(10 * time.Second)
		a.Days(1)
		a.Top("relay", "")
	})
}

func TestHosting(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob, eve := a.Player("ada"), a.Player("bob"), a.Player("eve")
		a.Refused(ada.Rooms.Create(lobby.Spec{Name: strings.Repeat("李", 11), Cabinet: a.Relay()}), "1 to 20 cells")
		code := a.Host(ada, false)
		a.OK(errors.Join(bob.Rooms.Join(code), eve.Rooms.Join(code), bob.Rooms.SetReady(true)))
		a.Refused(bob.Rooms.AddBot(a.Relay().PlainBot(engine.Easy)), "only the host")
		a.Refused(ada.Rooms.AddBot(a.Relay().PlainBot(engine.Easy)), "full")
		a.OK(ada.Rooms.Remove(a.Room(ada).Seats[2].ID))
		a.Refused(a.Player("eve").Rooms.Join(code), "removed you")

		again := a.Player("ada")
		a.OK(again.Rooms.Join(code))
		a.Refused(halltest.Err(ada.Rooms.Room()), "taken over")
		if seats := a.Room(bob).Seats; len(seats) != 2 || seats[1].Ready || len(a.Key("").Rooms.Listed()) != 0 {
			a.Errorf("got seats %+v and the listed rooms %v", seats, a.Key("").Rooms.Listed())
		}
		again.Close()
		a.Wait(hall.Grace)
		if !a.Room(bob).Own().Host {
			a.Error("nobody took over as host")
		}
		a.OK(errors.Join(bob.Rooms.AddBot(a.Relay().PlainBot(engine.Easy)), bob.Rooms.SetReady(true)))
		a.Refused(halltest.Err(eve.Matches.Watch("bob")), "private room")
		bob.Rooms.Leave()
		a.Refused(a.Key("").Rooms.Join(code), "no room has that code")
	})
}

func TestOnlyOneGetsTheLastSeat(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada := a.Player("ada")
		code := a.Host(ada, true)
		a.OK(ada.Rooms.AddBot(a.Relay().PlainBot(engine.Easy)))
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
		group.Wait()
		if seated.Load() != 1 || a.Key("").Rooms.Listed()[0].State != "full" {
			a.Errorf("%d were seated in %+v", seated.Load(), a.Key("").Rooms.Listed())
		}
	})
}

func TestChatAndRoomLimits(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Config.MaxRooms = 1
		a.Restart()
		ada, guest := a.Player("ada"), a.Key("")
		a.OK(guest.Rooms.Join(a.Host(ada, true)))
		a.Refused(a.Player("bob").Matches.PlayBot(a.Relay(), 0, a.Relay().PlainBot(engine.Easy)), "every room is taken")
		a.Refused(guest.Rooms.Say("hi"), "guests")
		a.Refused(ada.Rooms.Say("\x1b[2J"), "control")
		a.Refused(ada.Rooms.Say(strings.Repeat("é", 201)), "200 characters")
		for i := range 5 {
			a.OK(ada.Rooms.Say(fmt.Sprint(i)))
		}
		a.Refused(ada.Rooms.Say("more"), "too fast")
		if chat := a.Room(guest).Chat; len(chat) != 5 {
			a.Errorf("got %v", chat)
		}
		for range 10 {
			_ = guest.Rooms.Join("WRONG")
		}
		a.Refused(a.Key("").Rooms.Join("WRONG"), "too many wrong codes")
		a.OK(a.Key("").Rooms.Join(a.Room(ada).Code)) // a listed room is no secret
		a.Config.NoChat = true
		a.Restart()
		a.Refused(a.Player("ada").Rooms.Say("hi"), "turned off")
	})
}

func TestLobbyGathersItsUpdates(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		var following, still atomic.Int32
		ada := a.Player("ada")
		ada.Inbox().Listen(func() { following.Add(1) })
		ada.SetLive(true)
		a.Key("").Inbox().Listen(func() { still.Add(1) })
		for range 20 {
			a.Key("").Inbox().Listen(func() {})
		}
		a.Wait(time.Minute)
		if following.Load() != 1 || still.Load() != 0 || a.Overview.Overview().Online != 22 {
			a.Errorf("%d and %d notices of %d arrivals", following.Load(), still.Load(), a.Overview.Overview().Online)
		}
	})
}

func TestBotKeepsItsPaceAcrossConnections(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Relay().BotGap = time.Second / 2
		bot := a.Player("robot")
		a.OK(errors.Join(bot.Profile.EnableBot(), bot.Matches.PlayBot(a.Relay(), 1, a.Relay().PlainBot(engine.Easy))))
		game := a.Room(bot).Game
		step := func() error {
			viewer, err := a.Player("robot").Games.Sit(game)
			a.OK(err)
			return viewer.Play("step")
		}
		a.Wait(a.Config.Countdown)
		a.OK(step())
		a.Refused(step(), "one move every 500ms")
		a.Wait(time.Second / 2)
		a.OK(step())
	})
}

func TestAccountSeeksOnItsNewestConnectionOnly(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		older, newer := a.Player("ada"), a.Player("ada")
		a.SeekMatch(older, newer)
		a.Wait(3 * time.Second)
		if a.Overview.Overview().Seeking["relay"] != 1 {
			a.Errorf("one account counts as %v", a.Overview.Overview().Seeking)
		}
		a.SeekMatch(a.Player("bob"))
		a.OK(halltest.Err(newer.Rooms.Room()))
	})
}

func TestBuiltInBotsHaveNamesOfTheirOwn(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada := a.Player("ada")
		a.Host(ada, true)
		a.OK(
			errors.Join(
				ada.Rooms.AddBot(a.Relay().PlainBot(engine.Hard)),
				ada.Rooms.AddBot(a.Relay().PlainBot(engine.Hard)),
			),
		)
		if seats := a.Room(ada).Seats; seats[1].Name == seats[2].Name {
			a.Errorf("both are called %s", seats[1].Name)
		}
	})
}

// A visit that was sent away lasts until its terminal has taken the farewell.
func TestVisitThatWasSentAwayGetsNoSeat(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		rude, bob := a.Player("rude"), a.Player("bob")
		a.SeekMatch(rude)
		a.OK(halltest.Err(a.Operator().Ban(moderation.BanRequest{Target: "rude", Reason: "spam"})))
		a.SeekMatch(bob)
		a.Refused(halltest.Err(bob.Rooms.Room()), "no longer")
		a.Refused(rude.Rooms.Join(a.Host(bob, true)), "banned")
	})
}

func TestNeighboursWrongCodesDoNotCostASeat(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, neighbour := a.Player("ada"), a.Key("")
		code := a.Host(ada, false)
		ada.Close()
		for range 10 {
			_ = neighbour.Rooms.Join("WRONG")
		}
		a.OK(a.Player("ada").Rooms.Join(code))
	})
}

func TestRoomsFollowARename(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		rude := a.Player("rude")
		a.OK(
			errors.Join(
				rude.Matches.PlayBot(a.Relay(), 1, a.Relay().PlainBot(engine.Easy)),
				a.Operator().Rename("rude", "polite"),
				rude.Rooms.Say("hello"),
			),
		)
		watcher, err := a.Key("").Matches.Watch("polite")
		a.OK(err)
		a.Wait(3 * time.Second)
		view := a.Room(rude)
		shown := fmt.Sprint(
			a.Overview.Overview().Rooms,
			a.Overview.Overview().Games,
			view.Own().Name,
			view.Chat,
			view.Name,
			watcher.Game.Seats()[0].Name,
		)
		if strings.Contains(shown, "rude") {
			a.Errorf("the old name is still in %s", shown)
		}
	})
}

func TestUnsavedMatchesAreBounded(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Config.MaxRooms = 2
		a.Restart()
		ada, admin := a.Player("ada"), a.Operator()
		a.OK(a.Config.Store.Close())
		for range 10 {
			_ = ada.Matches.PlayBot(a.Relay(), 0, a.Relay().PlainBot(engine.Easy))
			ada.Rooms.Leave()
			a.Wait(0)
		}
		a.Refused(ada.Matches.PlayBot(a.Relay(), 0, a.Relay().PlainBot(engine.Easy)), "cannot save")
		if games := admin.Status().Games; games != 2 {
			a.Errorf("%d games wait in memory", games)
		}
	})
}

func TestPanicWhileDealingEndsOnlyThatMatch(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Relay().Rules.New = func(engine.Setup) (engine.Game, error) { panic("on purpose") }
		master, novice := a.Player("master"), a.Player("novice")
		a.OK(master.Change(func(l *cabinet.Ledger) error { l.Set("relay", cabinet.Score{Points: 1800}); return nil }))
		a.SeekMatch(master, novice) // too far apart to be paired at once, so the hall's own goroutine deals
		a.Wait(10 * time.Second)
		if a.Room(master).Game != "" {
			a.Error("the match began")
		}
	})
}

func TestBotThatHostsARoomIsMarked(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bot := a.Player("ada"), a.Player("robby")
		a.OK(errors.Join(bot.Profile.EnableBot(), bot.Rooms.Join(a.Host(ada, true))))
		before := a.Key("").Rooms.Listed()[0]
		ada.Rooms.Leave()
		if after := a.Key("").Rooms.Listed()[0]; before.HostIsBot || after.Host != "robby" || !after.HostIsBot {
			a.Errorf("got %+v, then %+v", before, after)
		}
	})
}

func TestOneAddressCannotTakeEveryRoom(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Config.RoomsPerAddress = 2
		a.Restart()
		first, third := a.Key(""), a.Key("")
		a.Host(first, false)
		a.Host(a.Key(""), false)
		a.Refused(
			third.Matches.PlayBot(a.Relay(), 0, a.Relay().PlainBot(engine.Easy)),
			"your address has opened 2 rooms",
		)
		a.SeekMatch(third)
		_, held := third.Rooms.Seeking()
		a.Refused(held, "your address has opened 2 rooms")
		elsewhere, err := a.Connect(a.Context(), who.Visitor{Origin: "198.51.100.1"})
		a.OK(err)
		defer elsewhere.Close()
		a.SeekMatch(elsewhere)
		a.Room(third)
	})
}

func TestNoStrangerJoinsAGameAgainstABot(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.OK(a.Player("ada").Matches.PlayBot(a.Relay(), 1, a.Relay().PlainBot(engine.Easy)))
		if rooms := a.Key("").Rooms.Listed(); len(rooms) != 0 {
			a.Errorf("got %+v", rooms)
		}
		a.OK(halltest.Err(a.Key("").Matches.Watch("ada")))
	})
}
