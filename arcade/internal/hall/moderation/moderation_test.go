package moderation_test

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/who"
)

func TestBanOutlivesTheAccount(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada := a.Player("ada")
		replay := a.Win(ada, "").Replay
		a.OK(a.Key("laptop").Account.Link(a.LinkCode(a.Player("bob")), false))
		a.OK(
			errors.Join(
				halltest.Err(a.Operator().Ban(moderation.BanRequest{Target: "ADA", Reason: "cheating"})),
				halltest.Err(
					a.Operator().Ban(
						moderation.BanRequest{Target: "bob", Reason: "spam", Until: time.Now().Add(time.Hour)},
					),
				),
			),
		)
		a.Refused(context.Cause(ada.Context()), "banned from this arcade: cheating")
		a.Refused(a.Key("SHA256:bob").Account.Banned(), "until 2000-01-01 01:00 UTC: spam")
		a.OK(a.Player("ada").Account.Delete())
		bans := func(want string) {
			if got, err := a.Operator().Bans(); fmt.Sprint(got) != want {
				a.Errorf("the bans are %v, %v; want %s", got, err, want)
			}
		}
		bans("[{ada  forever cheating} {bob  2000-01-01T01:00:00Z spam}]")
		a.Wait(time.Hour)
		bans("[{ada  forever cheating}]")
		a.Days(1)
		a.Top("sprint", "")
		a.Refused(halltest.Err(a.Replay(replay)), "no replay")
		a.Refused(a.Key(ada.Visitor.Key).Account.Banned(), "cheating")
		a.OK(
			errors.Join(
				a.Key("SHA256:bob").Account.Banned(),
				a.Operator().Unban("ada"),
				a.Key(ada.Visitor.Key).Account.Banned(),
			),
		)
	})
}

func TestOperatorEditsBoards(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Win(a.Player("ada"), "")
		a.Win(a.Player("rude"), "")
		a.OK(errors.Join(a.Operator().Rename("rude", "polite"), a.Operator().RemoveScore("ada", "sprint")))
		a.Refused(a.Operator().RemoveScore("ada", "sprint"), "no score")
		a.Top("sprint", "polite")
		a.Begin(a.Player("ada"), "")
		a.OK(a.Player("ada").Games.Abandon(a.Sprint(), play.AnyGame))
		stats, _ := a.Operator().Levels()
		if len(stats) != 1 ||
			stats[0] != (play.LevelStats{Game: "sprint", Level: "1", Attempts: 3, Passes: 2, PassRate: 66}) {
			a.Errorf("got %+v", stats)
		}
	})
}

func TestOperatorsRenameStandsForThirtyDays(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Win(a.Player("rude"), "")
		a.OK(errors.Join(a.Operator().Announce("Be nice"), a.Operator().Rename("rude", "polite")))
		a.Wait(5 * time.Second)
		if a.News() != "Be nice" {
			a.Errorf("the news is %q", a.News())
		}
		a.Days(29)
		a.Refused(
			a.Player("rude").Account.SetName("rude"),
			"an operator chose this name, and it stays until 2000-01-31",
		)
		a.Refused(a.Player("rude").Account.SetName("rude2"), "an operator chose")
		a.Days(1)
		a.OK(a.Player("rude").Account.SetName("reformed"))
	})
}

func TestNewsGoesWithWhatItTellsOf(t *testing.T) {
	for name, undo := range map[string]func(halltest.Test, *hall.Visit) error{
		"deleted": func(_ halltest.Test, p *hall.Visit) error { return p.Account.Delete() },
		"linked":  func(a halltest.Test, p *hall.Visit) error { return p.Account.Link(a.LinkCode(a.Player("bob")), true) },
		"banned": func(a halltest.Test, _ *hall.Visit) error {
			return halltest.Err(a.Operator().Ban(moderation.BanRequest{Target: "Doors", Reason: "spam"}))
		},
		"struck":  func(a halltest.Test, _ *hall.Visit) error { return a.Operator().RemoveScore("Doors", "sprint") },
		"renamed": func(a halltest.Test, _ *hall.Visit) error { return a.Operator().Rename("Doors", "polite") },
		"renamed twice": func(a halltest.Test, p *hall.Visit) error {
			return errors.Join(p.Account.SetName("rude"), a.Operator().Rename("rude", "polite"))
		},
	} {
		halltest.Run(t, func(a halltest.Test) {
			player := a.Player("Doors")
			a.Win(player, "")
			a.OK(
				errors.Join(
					a.Operator().Announce("Doors close at ten"),
					a.Key("laptop").Account.Link(a.LinkCode(a.Player("eve")), false),
					undo(a, player),
				),
			)
			a.Wait(3 * time.Second)
			if a.News() != "Doors close at ten" {
				a.Errorf("%s: the news is %q", name, a.News())
			}
		})
	}
}

func TestUnbanLeavesAnEarlierHolderOfTheNameBanned(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		first := a.Player("ada")
		a.OK(
			errors.Join(
				halltest.Err(a.Operator().Ban(moderation.BanRequest{Target: "ada", Reason: "cheating"})),
				first.Account.Delete(),
			),
		)
		a.Days(31)
		a.OK(
			errors.Join(
				a.Key("second").Account.SetName("ada"),
				halltest.Err(a.Operator().Ban(moderation.BanRequest{Target: "ada", Reason: "spam"})),
			),
		)
		if bans, _ := a.Operator().Bans(); len(bans) != 2 {
			a.Errorf("the bans are %v", bans)
		}
		a.OK(errors.Join(a.Operator().Unban("ada"), a.Key("second").Account.Banned()))
		a.Refused(a.Key(first.Visitor.Key).Account.Banned(), "cheating")
		a.OK(errors.Join(a.Operator().Unban("ada"), a.Key(first.Visitor.Key).Account.Banned()))
	})
}

func TestNewNameIsNoWayOut(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		rude, operator := a.Player("rude"), a.Operator()
		a.Win(rude, "")
		a.OK(errors.Join(rude.Account.SetName("angel"), operator.Mute("rude", true), operator.Purge("rude")))
		a.Refused(rude.Rooms.MayChat(), "muted")
		a.Top("sprint", "")
		a.OK(operator.Kick("rude"))
		a.Refused(context.Cause(rude.Context()), "disconnected")
	})
}

func TestPurgeAndBanReachRacesAndLetters(t *testing.T) {
	for name, act := range map[string]func(*moderation.Operator) error{
		"purge": func(o *moderation.Operator) error { return o.Purge("rude") },
		"ban":   func(o *moderation.Operator) error { return halltest.Err(o.Ban(moderation.BanRequest{Target: "rude"})) },
	} {
		halltest.Run(t, func(a halltest.Test) {
			rude, ada := a.Player("rude"), a.Player("ada")
			race, err := rude.Races.Challenge(a.Win(rude, "").Replay, "ada")
			a.OK(err)
			a.Race(ada, race.Code, 2)
			a.OK(act(a.Operator()))
			a.Top(race.Board, "ada")
			course, err := ada.Races.Course(race.Code)
			a.OK(err)
			if shown := fmt.Sprint(course.From, ada.Friends.Inbox()); name == "ban" && strings.Contains(shown, "rude") {
				a.Errorf("the name is still in %s", shown)
			}
			if course.Replay == race.Replay || course.From != "" {
				a.Errorf("after a %s the ghost is the same", name)
			}
		})
	}
}

func TestBanOfAGuestAsksFirstAndIsUndoneByTheSameWord(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		arrive := func(key string) *hall.Visit {
			v, err := a.Connect(
				a.Context(),
				who.Visitor{Key: key, Origin: "192.0.2.7", Address: netip.MustParseAddr("192.0.2.7")},
			)
			a.OK(err)
			a.Cleanup(v.Close)
			return v
		}
		guest, pupil := arrive(""), arrive("pupil")
		a.OK(pupil.Account.SetName("ada"))
		request := moderation.BanRequest{Target: guest.Account.Name()}
		a.Refused(halltest.Err(a.Operator().Ban(request)), "would also eject 1 more (ada)")
		a.OK(context.Cause(pupil.Context()))
		request.Confirmed = true
		a.OK(halltest.Err(a.Operator().Ban(request)))
		a.Refused(arrive("pupil").Account.Banned(), "banned")
		a.OK(errors.Join(a.Operator().Unban(request.Target), arrive("pupil").Account.Banned()))
	})
}
