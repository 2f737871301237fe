package account_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/storage"
)

func TestNameIsHeldForThirtyDays(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Refused(a.Key("").Account.SetName("ada"), "guests")
		ada := a.Player("Straße")
		a.Refused(a.Player("bob").Account.SetName("STRASSE"), "taken")
		a.OK(
			errors.Join(
				ada.Account.SetName("ada"),
				ada.Account.SetName("Straße"),
				ada.Account.SetName("ada"),
				ada.Account.Delete(),
			),
		)
		a.Days(29)
		a.Refused(a.Player("bob").Account.SetName("straße"), "taken")
		a.Refused(a.Player("bob").Account.SetName("ada"), "taken")
		a.Days(2)
		a.OK(a.Player("bob").Account.SetName("ada"))
	})
}

func TestLinkCodes(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, laptop, bob := a.Player("ada"), a.Key("laptop"), a.Player("bob")
		stale := a.LinkCode(ada)
		a.Wait(account.LinkLife)
		a.Refused(laptop.Account.Link(stale, false), "wrong, used or")
		code := a.LinkCode(ada)
		a.OK(laptop.Account.Link(strings.ToLower(code), false))
		a.Refused(a.Key("third").Account.Link(code, false), "wrong, used or")

		a.Win(bob, "")
		code = a.LinkCode(ada)
		a.Refused(bob.Account.Link(code, false), "own account, bob")
		a.Top("sprint", "bob")
		a.OK(bob.Account.Link(code, true))
		a.Top("sprint", "")
		if laptop.Account.Name() != "ada" || bob.Account.Name() != "ada" || len(ada.Account.Keys()) != 3 {
			a.Errorf("got %s, %s and %v", laptop.Account.Name(), bob.Account.Name(), ada.Account.Keys())
		}

		for range 10 {
			_ = laptop.Account.Link("WRONG", false)
		}
		a.Refused(a.Key("fourth").Account.Link(a.LinkCode(ada), false), "too many wrong codes")
	})
}

func TestLinkedKeyWaitsSevenDays(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, thief := a.Player("ada"), a.Key("thief")
		a.Refused(ada.Account.RemoveKey(ada.Visitor.Key), "last key")
		a.OK(thief.Account.Link(a.LinkCode(ada), false))
		a.Refused(thief.Account.RemoveKey(ada.Visitor.Key), "seven days")
		a.Refused(thief.Account.Delete(), "seven days")
		wayBack := a.LinkCode(thief)
		a.OK(ada.Account.RemoveKey("thief"))
		a.Refused(context.Cause(thief.Context()), "removed")
		a.Refused(a.Key("thief").Account.Link(wayBack, false), "wrong, used or")

		a.OK(a.Key("laptop").Account.Link(a.LinkCode(ada), false))
		a.Days(7)
		a.OK(a.Key("laptop").Account.RemoveKey(ada.Visitor.Key))
	})
}

func TestBotAccounts(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bot := a.Player("ada"), a.Player("robot")
		a.Win(ada, "")
		a.Refused(ada.Profile.EnableBot(), "played as a person")
		a.OK(bot.Profile.EnableBot())
		a.Win(bot, "")
		a.Top("sprint", "ada")
		if rows := a.Rows("sprint", true); len(rows) != 1 || !rows[0].Bot {
			a.Errorf("the bots' board has %+v", rows)
		}
	})
}

func TestSignUpsAtOnceShareTheLimit(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Config.AccountsPerHour = 3
		a.Restart()
		a.Player("ada")
		a.Refused(a.Key("second").Account.SetName("ada"), "taken") // which costs nothing
		var group sync.WaitGroup
		for i := range 30 {
			visit := a.Key(fmt.Sprint(i))
			group.Go(func() { _ = visit.Account.SetName("player" + visit.Visitor.Key) })
		}
		group.Wait()
		if a.Operator().Status().Accounts != 3 {
			a.Errorf("got %+v", a.Operator().Status())
		}
	})
}

func TestLinkAsksBeforeAnythingIsLost(t *testing.T) {
	for name, own := range map[string]func(a halltest.Test, v *hall.Visit) error{
		"a save alone": func(_ halltest.Test, v *hall.Visit) error {
			return v.Change(func(l *cabinet.Ledger) error { l.Save("zen", 1); return nil })
		},
		"an unfinished game": func(a halltest.Test, v *hall.Visit) error {
			return halltest.Err(v.Games.Start(a.Sprint(), "", ""))
		},
		"a game that an earlier release left uncounted": func(a halltest.Test, v *hall.Visit) error {
			return halltest.Err(a.Config.Store.Update(func(tx *storage.Tx) error {
				tx.Begin(v.Account.Current().ID, &storage.Game{ID: "old", Cabinet: "zen"})
				return nil
			}))
		},
		"settings":    func(_ halltest.Test, v *hall.Visit) error { return v.Account.SetSettings(cabinet.Settings{Bell: true}) },
		"a friend":    func(_ halltest.Test, v *hall.Visit) error { return v.Friends.Follow("ada") },
		"a follower":  func(a halltest.Test, _ *hall.Visit) error { return a.Player("ada").Friends.Follow("bob") },
		"another key": func(a halltest.Test, v *hall.Visit) error { return a.Key("other").Account.Link(a.LinkCode(v), false) },
	} {
		halltest.Run(t, func(a halltest.Test) {
			ada, bob := a.Player("ada"), a.Player("bob")
			a.OK(own(a, bob))
			code := a.LinkCode(ada)
			if err := bob.Account.Link(code, false); !errors.As(err, new(account.LossError)) {
				a.Errorf("with %s: got %v", name, err)
			}
			a.OK(bob.Account.Link(code, true))
			a.OK(a.Player("unused").Account.Link(a.LinkCode(ada), false))
		})
	}
}
