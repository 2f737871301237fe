package hall_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/usertext"
	"gemfall/keys"
	"gemfall/storage"
)

func TestNames(t *testing.T) {
	for typed, want := range map[string]string{
		"José李": "José李", "Jose\u0301": "José", "  Ada   L  ": "Ada L", "李": "李", "Иван": "Иван", "हिन्दी": "हिन्दी", "ｆｕｌｌ": "full", "O'Brien": "O'Brien",
		"rock’n’roll": "rock'n'roll", "ルビー・スター": "ルビー・スター", "ﾙﾋﾞｰ･ｽﾀｰ": "ルビー・スター", "马克·吐温": "马克·吐温", "Jean–Luc": "Jean-Luc", "किरण": "किरण",
	} {
		if got, err := usertext.Name(typed); got != want {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
	for typed, why := range map[string]string{
		"": "2 to 16", "a": "2 to 16", strings.Repeat("李", 9): "not 18", "a\x1b[31mb": "control or escape", "a\u009bb": "control",
		"ab\n": "control", "a\u202eb": "direction", "a\u200bb": "invisible or unassigned characters (U+200B)", "a\u3164b": "invisible", "\xffab": "UTF-8",
		"pаypal": "mix Latin", "αda": "mix Latin", "ada [bot]": "not '['", "-ada": "starts with", "Guest-7": "guests", "ab😀": "not '😀'",
		"ab" + strings.Repeat("\u0301", 9): "combining",
	} {
		arcade{T: t}.refused(errOf(usertext.Name(typed)), why)
	}
}

func TestNameIsHeldForThirtyDays(t *testing.T) {
	run(t, func(a arcade) {
		a.refused(a.Key("").Account.SetName("ada"), "guests")
		ada := a.Player("Straße")
		a.refused(a.Player("bob").Account.SetName("STRASSE"), "taken")
		a.ok(errors.Join(ada.Account.SetName("ada"), ada.Account.SetName("Straße"), ada.Account.SetName("ada"), ada.Account.Delete()))
		a.days(29)
		a.refused(a.Player("bob").Account.SetName("straße"), "taken")
		a.refused(a.Player("bob").Account.SetName("ada"), "taken")
		a.days(2)
		a.ok(a.Player("bob").Account.SetName("ada"))
	})
}

func (a arcade) code(p *hall.Visit) string {
	code, err := p.Account.OfferLink()
	a.ok(err)
	return code
}

func TestLinkCodes(t *testing.T) {
	run(t, func(a arcade) {
		ada, laptop, bob := a.Player("ada"), a.Key("laptop"), a.Player("bob")
		stale := a.code(ada)
		a.wait(account.LinkLife)
		a.refused(laptop.Account.Link(stale, false), "wrong, used or")
		code := a.code(ada)
		a.ok(laptop.Account.Link(strings.ToLower(code), false))
		a.refused(a.Key("third").Account.Link(code, false), "wrong, used or")

		a.Win(bob, "")
		code = a.code(ada)
		a.refused(bob.Account.Link(code, false), "own account, bob")
		a.top("sprint", "bob")
		a.ok(bob.Account.Link(code, true))
		a.top("sprint", "")
		if laptop.Account.Name() != "ada" || bob.Account.Name() != "ada" || len(ada.Account.Keys()) != 3 {
			a.Errorf("got %s, %s and %v", laptop.Account.Name(), bob.Account.Name(), ada.Account.Keys())
		}

		for range 10 {
			_ = laptop.Account.Link("WRONG", false)
		}
		a.refused(a.Key("fourth").Account.Link(a.code(ada), false), "too many wrong codes")
	})
}

func TestLinkedKeyWaitsSevenDays(t *testing.T) {
	run(t, func(a arcade) {
		ada, thief := a.Player("ada"), a.Key("thief")
		a.refused(ada.Account.RemoveKey(ada.Key), "last key")
		a.ok(thief.Account.Link(a.code(ada), false))
		a.refused(thief.Account.RemoveKey(ada.Key), "seven days")
		a.refused(thief.Account.Delete(), "seven days")
		wayBack := a.code(thief)
		a.ok(ada.Account.RemoveKey("thief"))
		a.refused(context.Cause(thief.Context()), "removed")
		a.refused(a.Key("thief").Account.Link(wayBack, false), "wrong, used or")

		a.ok(a.Key("laptop").Account.Link(a.code(ada), false))
		a.days(7)
		a.ok(a.Key("laptop").Account.RemoveKey(ada.Key))
	})
}

func TestAdminRightsFollowTheKey(t *testing.T) {
	run(t, func(a arcade) {
		operator, other := a.Player("admin"), a.Key("other")
		a.ok(other.Account.Link(a.code(operator), false))
		_, first := operator.Admin()
		if _, second := other.Admin(); !first || second {
			a.Errorf("the listed key: %t; the linked key: %t", first, second)
		}
	})
}

func TestBanOutlivesTheAccount(t *testing.T) {
	run(t, func(a arcade) {
		ada := a.Player("ada")
		replay := a.Win(ada, "").Replay
		a.ok(a.Key("laptop").Account.Link(a.code(a.Player("bob")), false))
		a.ok(errors.Join(errOf(a.admin().Ban("ADA", "cheating", time.Time{})), errOf(a.admin().Ban("bob", "spam", time.Now().Add(time.Hour)))))
		a.refused(context.Cause(ada.Context()), "banned from this arcade: cheating")
		a.refused(a.Key("SHA256:bob").Account.Banned(), "until 2000-01-01 01:00 UTC: spam")
		a.ok(a.Player("ada").Account.Delete())
		bans := func(want string) {
			if got, err := a.admin().Bans(); fmt.Sprint(got) != want {
				a.Errorf("the bans are %v, %v; want %s", got, err, want)
			}
		}
		bans("[{ada forever cheating} {bob 2000-01-01T01:00:00Z spam}]")
		a.wait(time.Hour)
		bans("[{ada forever cheating}]")
		a.days(1)
		a.top("sprint", "")
		a.refused(errOf(a.Replay(replay)), "no replay")
		a.refused(a.Key(ada.Key).Account.Banned(), "cheating")
		a.ok(errors.Join(a.Key("SHA256:bob").Account.Banned(), a.admin().Unban("ada"), a.Key(ada.Key).Account.Banned()))
	})
}

func TestOperatorEditsBoards(t *testing.T) {
	run(t, func(a arcade) {
		a.Win(a.Player("ada"), "")
		a.Win(a.Player("rude"), "")
		a.ok(errors.Join(a.admin().Rename("rude", "polite"), a.admin().RemoveScore("ada", "sprint")))
		a.refused(a.admin().RemoveScore("ada", "sprint"), "no score")
		a.top("sprint", "polite")
		a.Begin(a.Player("ada"), "")
		a.ok(a.Player("ada").Games.Abandon(a.Cabinets()[0], play.AnyGame))
		if stats, _ := a.admin().Levels(); len(stats) != 1 || stats[0] != (hall.LevelStats{Game: "sprint", Level: "1", Attempts: 3, Passes: 2, PassRate: 66}) {
			a.Errorf("got %+v", stats)
		}
	})
}

func TestOperatorsRenameStandsForThirtyDays(t *testing.T) {
	run(t, func(a arcade) {
		a.Win(a.Player("rude"), "")
		a.ok(errors.Join(a.admin().Announce("Be nice"), a.admin().Rename("rude", "polite")))
		if a.wait(5 * time.Second); strings.Join(a.Overview().News, "|") != "Be nice" {
			a.Errorf("the news is %q", a.Overview().News)
		}
		a.days(29)
		a.refused(a.Player("rude").Account.SetName("rude"), "an operator chose this name, and it stays until 2000-01-31")
		a.refused(a.Player("rude").Account.SetName("rude2"), "an operator chose")
		a.days(1)
		a.ok(a.Player("rude").Account.SetName("reformed"))
	})
}

func TestBotAccounts(t *testing.T) {
	run(t, func(a arcade) {
		ada, bot := a.Player("ada"), a.Player("robot")
		a.Win(ada, "")
		a.refused(ada.EnableBot(), "played as a person")
		a.ok(bot.EnableBot())
		a.Win(bot, "")
		a.top("sprint", "ada")
		if rows := a.rows("sprint", true); len(rows) != 1 || !rows[0].Bot {
			a.Errorf("the bots' board has %+v", rows)
		}
	})
}

func TestWhoIsLetIn(t *testing.T) {
	run(t, func(a arcade) {
		enter := func(key string) error { return errOf(a.Connect(a.Context(), hall.Visitor{Key: key})) }
		a.Config.NoGuests, a.Config.AccountsPerHour = true, 1
		a.Restart()
		a.refused(enter(""), "needs an SSH key")
		a.Player("ada")
		a.refused(a.Key("second").Account.SetName("bob"), "too many new accounts")
		a.Config.Access.Allowed = keys.Set{"friend": {{}}}
		a.Restart()
		a.refused(enter("stranger"), "private arcade, and your key is not on its list (stranger)")
		a.refused(enter(""), "private arcade, and you came without a key")
		a.ok(errors.Join(enter("friend"), enter("SHA256:admin")))
	})
}

func TestSignUpsAtOnceShareTheLimit(t *testing.T) {
	run(t, func(a arcade) {
		a.Config.AccountsPerHour = 3
		a.Restart()
		a.Player("ada")
		a.refused(a.Key("second").Account.SetName("ada"), "taken") // which costs nothing
		var group sync.WaitGroup
		for i := range 30 {
			visit := a.Key(fmt.Sprint(i))
			group.Go(func() { _ = visit.Account.SetName("player" + visit.Key) })
		}
		if group.Wait(); a.admin().Status().Accounts != 3 {
			a.Errorf("got %+v", a.admin().Status())
		}
	})
}

func TestNewsGoesWithWhatItTellsOf(t *testing.T) {
	for name, undo := range map[string]func(arcade, *hall.Visit) error{
		"deleted": func(_ arcade, p *hall.Visit) error { return p.Account.Delete() },
		"linked":  func(a arcade, p *hall.Visit) error { return p.Account.Link(a.code(a.Player("bob")), true) },
		"banned":  func(a arcade, _ *hall.Visit) error { return errOf(a.admin().Ban("Doors", "spam", time.Time{})) },
		"struck":  func(a arcade, _ *hall.Visit) error { return a.admin().RemoveScore("Doors", "sprint") },
		"renamed": func(a arcade, _ *hall.Visit) error { return a.admin().Rename("Doors", "polite") },
		"renamed twice": func(a arcade, p *hall.Visit) error {
			return errors.Join(p.Account.SetName("rude"), a.admin().Rename("rude", "polite"))
		},
	} {
		run(t, func(a arcade) {
			player := a.Player("Doors")
			a.Win(player, "")
			a.ok(errors.Join(a.admin().Announce("Doors close at ten"), a.Key("laptop").Account.Link(a.code(a.Player("eve")), false), undo(a, player)))
			if a.wait(3 * time.Second); strings.Join(a.Overview().News, "|") != "Doors close at ten" {
				a.Errorf("%s: the news is %q", name, a.Overview().News)
			}
		})
	}
}

func TestUnbanLeavesAnEarlierHolderOfTheNameBanned(t *testing.T) {
	run(t, func(a arcade) {
		first := a.Player("ada")
		a.ok(errors.Join(errOf(a.admin().Ban("ada", "cheating", time.Time{})), first.Account.Delete()))
		a.days(31)
		a.ok(errors.Join(a.Key("second").Account.SetName("ada"), errOf(a.admin().Ban("ada", "spam", time.Time{}))))
		if bans, _ := a.admin().Bans(); len(bans) != 2 {
			a.Errorf("the bans are %v", bans)
		}
		a.ok(errors.Join(a.admin().Unban("ada"), a.Key("second").Account.Banned()))
		a.refused(a.Key(first.Key).Account.Banned(), "cheating")
		a.ok(errors.Join(a.admin().Unban("ada"), a.Key(first.Key).Account.Banned()))
	})
}

func TestExportSurvivesAGameEndingMeanwhile(t *testing.T) {
	run(t, func(a arcade) {
		ada := a.Player("ada")
		a.Win(ada, "")
		a.Win(ada, "")
		// The store is ahead of the visit, as between a commit and the telling of it.
		a.ok(errOf(a.Config.Store.Update(1, func(account *storage.Account) error { account.Recent = nil; return nil })))
		var export struct{ Replays []any }
		if a.ok(json.Unmarshal([]byte(a.export(ada)), &export)); len(export.Replays) != 1 {
			a.Errorf("got %d replays", len(export.Replays))
		}
	})
}
