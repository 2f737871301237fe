package command_test

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"
	"unicode/utf8"

	"gemfall/arcade/internal/door/command"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/engine"
	"gemfall/engine/enginetest"
)

func run(player *hall.Visit, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	config := command.Config{
		Backup:          func(io.Writer) error { return nil },
		Reload:          func() (string, error) { return "", nil },
		Screens:         []string{"sprint", "join CODE"},
		IdleConnections: func() []moderation.Connection { return nil },
	}
	status = config.Run(
		player,
		args,
		command.Streams{
			Pace: func(ctx context.Context) error { return ctx.Err() },
			In:   strings.NewReader("step\n"),
			Out:  &out,
			Err:  &errs,
		},
	)
	return status, out.String(), errs.String()
}

func TestAnswersNameTheirCause(t *testing.T) {
	a := halltest.Open(t, halltest.Sprint(), halltest.Relay())
	ada, bob, operator := a.Player("ada"), a.Player("bob"), a.Key(halltest.AdminKey)
	code, err := ada.Account.OfferLink()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		player *hall.Visit
		line   string
		status int
		want   string
	}{
		{ada, "link " + code, command.Refused, "this key already opens that account"},
		{ada, "help top", 0, "--limit=N"},
		{ada, "help bot play", 0, "or the opponent"},
		{ada, "help join", 0, "join CODE"},
		{ada, "help sprint", 0, "Screens: sprint"},
		{ada, "help admin", command.Refused, "permission denied"},
		{operator, "help admin ban", 0, "--reason=WHY"},
		{operator, "admin announce Back in 5 ❤️", 0, "Announced"},
		{operator, "admin reload", 0, "Every file has been read again."},
		{operator, "admin player ada", 0, "ADDED\n"},
		{operator, "admin ban ada lovelace spam", 0, "Banned ada: lovelace spam"},
		{operator, "admin bans --json", 0, `[{"name":"ada","until":"forever","reason":"lovelace spam"}]`},
		{operator, "help", 0, "admin ban NAME"},
		{bob, "agenda --json", 0, `"kind":"task","title":"Win `},
		{bob, "delete-account --yes", 0, "deleted"},
		{bob, "name robert", command.Refused, "this account has been deleted"},
	} {
		status, out, errs := run(c.player, strings.Fields(c.line)...)
		if status != c.status || !strings.Contains(out+errs, c.want) {
			t.Errorf("%s: got status %d and %q, want %d and %q", c.line, status, out+errs, c.status, c.want)
		}
	}
}

// spoiled is a game that has changed under every move that it offered.
type spoiled struct{ engine.Game }

func (spoiled) Bounces(engine.Seat, string) bool { return true }

func TestAnOfferedMoveIsDroppedIfItWouldNowBounce(t *testing.T) {
	cabinet := halltest.Sprint()
	cabinet.Rules.New = func(setup engine.Setup) (engine.Game, error) {
		game, err := enginetest.Race.New(setup)
		return spoiled{game}, err
	}
	bot := halltest.Open(t, cabinet).Player("robot")
	if err := bot.Profile.EnableBot(); err != nil {
		t.Fatal(err)
	}
	const state = `{"type":"state","seat":0,"view":[0],"legal":["step"]}` + "\n"
	if _, out, _ := run(bot, "bot", "play", "sprint"); out != state+state {
		t.Errorf("the bot was told %s", out)
	}
}

func commandsATerminal(r rune) bool {
	return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control)
}

// FuzzRun types one line as a guest, a player, a bot and an operator.
func FuzzRun(f *testing.F) {
	for _, line := range []string{
		"", "-h", "help top", "whoami --json", "name José 李", "name \x1b[2J", "top sprint --limit 3 --bots", "top --limit=\u009b", "replay \u202e",
		"keys remove x", "link x --discard", "export", "delete-account --yes", "bot play sprint \a", "bot play relay 2", "bot join x", "\xff",
		"admin who", "admin ban ada spam --until 7d", "admin rename ada bob", "admin remove-score ada regions", "admin announce hi", "admin kick ada",
		"challenge x ada", "follow ada", "block robot", "ladder relay", "review x", "top race:x --following", "bot play race x", "admin ban 192.0.2.0/33",
		"admin contest create cup --game sprint --level 1 --starts 2027-01-08T18:00 --for 2h --weekly", "admin reset-board sprint", "admin mute ada",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		synctest.Test(t, func(t *testing.T) {
			a := halltest.Open(t, halltest.Sprint(), halltest.Relay())
			bot := a.Player("robot")
			if err := bot.Profile.EnableBot(); err != nil {
				t.Fatal(err)
			}
			defer time.AfterFunc(time.Minute, bot.Close).Stop() // it may wait for an opponent
			for _, player := range []*hall.Visit{a.Key(""), a.Player("ada"), bot, a.Key(halltest.AdminKey)} {
				status, out, errs := run(player, strings.Split(line, " ")...)
				if status > command.Usage || (status == 0) != (errs == "") {
					t.Errorf("status %d with the error %q", status, errs)
				}
				if !utf8.ValidString(out+errs) || strings.ContainsFunc(out+errs, commandsATerminal) {
					t.Errorf("raw text in %q", out+errs)
				}
			}
		})
	})
}

func TestWhatCanBeReadTwoWaysIsRefusedWithBoth(t *testing.T) {
	a := halltest.Open(t, halltest.Sprint())
	for _, name := range []string{"Ada", "Ada L", "troll"} {
		a.Player(name)
	}
	operator := a.Key(halltest.AdminKey)
	for line, readings := range map[string][2]string{
		"admin ban Ada L spam":          {`ban Ada --reason '"L spam"'`, `ban Ada L --reason '"spam"'`},
		"admin ban troll an hour":       {"ban troll --until 1h", "(for ever)"},
		"admin ban troll 7d":            {"ban troll --until 7d", "(for ever)"},
		"admin ban troll spam, 2 weeks": {`ban troll --until 14d --reason '"spam"'`, "(for ever)"},
		"admin rename Ada L Eve":        {`rename Ada --to '"L Eve"'`, `rename Ada L --to '"Eve"'`},
		"admin rename Ada L":            {`rename Ada --to '"L"'`, "rename Ada L --to NEW"},
	} {
		status, _, errs := run(operator, strings.Fields(line)...)
		if status != command.Usage || !strings.Contains(errs, readings[0]) || !strings.Contains(errs, readings[1]) {
			t.Errorf("%s: got status %d and %q", line, status, errs)
		}
	}
	for _, line := range []string{"admin mute Ada L", "admin ban Ada L --reason spam"} {
		if status, _, errs := run(operator, strings.Fields(line)...); status != 0 {
			t.Errorf("%s: %s", line, errs)
		}
	}
	_, out, _ := run(operator, "admin", "bans", "--json")
	if out != `[{"name":"Ada L","until":"forever","reason":"spam"}]`+"\n" {
		t.Errorf("got %s", out)
	}
}
