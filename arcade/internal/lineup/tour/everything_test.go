package tour

import (
	"context"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/door/command"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// features are what every way to play must work with.
var features = map[string]func(trial){
	"guests":     withGuests,
	"pausing":    withPausing,
	"resuming":   withResuming,
	"watching":   withWatching,
	"replays":    withReplays,
	"bots":       withBots,
	"Chinese":    withChinese,
	"reader":     withReader,
	"images":     withImages,
	"moderation": withBans,
	"cabinets":   withNoOtherCabinet,
	"deleting":   withExportAndDeleting,
	"backups":    withBackups,
	"drain":      withDrain,
}

func TestEverythingWorksWithEverything(t *testing.T) {
	all := cabinets(t)
	for _, c := range all {
		if !slices.ContainsFunc(modes, func(m mode) bool { return m.cabinet == c.Name }) {
			t.Errorf("%s needs a row in modes", c.Name)
		}
	}
	for _, m := range modes {
		for name, check := range features {
			t.Run(strings.Fields(m.command)[0]+"/"+name, func(t *testing.T) {
				screentest.Run(t, all, func(t *testing.T, a *screentest.Arcade) { check(trial{t, a, m}) })
			})
		}
	}
}

func withGuests(a trial) {
	if a.slow {
		a.Visit(a.Key(""), 80, 24, "slow").Shows("guest has")
		return
	}
	a.enter(a.Key(""))
}

func withPausing(a trial) {
	v := a.enter(a.Player("ada"))
	v.Press("esc")
	switch {
	case a.slow:
		v.Shows("Give up")
	case a.live:
		v.Shows("Keep playing|Resume")
	default:
		v.Wait(2 * time.Minute)
		v.Shows("Paused")
		v.Press("enter")
		v.Wait(4 * time.Second)
		v.Shows("esc pause")
	}
}

func withResuming(a trial) {
	ada, _ := a.underWay()
	if a.inRoom() {
		ada.Close()
		a.wantGame(a.Visit(a.Player("ada"), 80, 24, "rejoin"))
		return
	}
	before := a.sit(ada).Found()
	a.Restart()
	if after := a.sit(a.Player("ada")).Found(); !slices.Equal(after.Inputs, before.Inputs) || len(after.Inputs) == 0 {
		a.Errorf("the moves were %v, and are %v", before.Inputs, after.Inputs)
	}
}

func withWatching(a trial) {
	a.enter(a.Player("ada"))
	v := a.Visit(a.Player("cy"), 80, 24, "watch", "ada")
	if !a.sealed {
		a.wantGame(v)
	} else if inGame(v) {
		a.Errorf("a sealed board can be watched:\n%s", v)
	}
}

func withReplays(a trial) {
	ada, id := a.finished()
	if a.endless {
		return
	} else if a.sealed {
		a.RestartAfter(cabinet.Day)
		ada = a.Player("ada")
	}
	v := a.Visit(ada, 80, 24, "replay", id, "--watch")
	v.Wait(5 * time.Second)
	v.Shows("Replay")
	played, err := ada.Replays.OpenOwn(id)
	a.ok(err)
	if a.rules().Review == nil {
		return
	}
	if review, err := ada.Replays.Review(played); err != nil || len(review.Moves) == 0 && a.rules().Solo != nil {
		a.Errorf("the review is %+v, %v", review, err)
	}
}

func withBots(a trial) {
	bot := a.Player("robot")
	a.ok(bot.Profile.EnableBot())
	line := "bot play " + a.bot
	if a.slow {
		a.ok(a.Player("bob").Profile.EnableBot())
		line = "bot join CODE"
	}
	var out strings.Builder
	status := command.Config{}.Run(bot, a.args(bot, line), command.Streams{
		In:   strings.NewReader("forfeit\n"),
		Out:  &out,
		Err:  &out,
		Pace: context.Cause,
	})
	if said := out.String(); status != 0 || !strings.Contains(said, `"type":"state"`) {
		a.Errorf("status %d:\n%s", status, said)
	}
}

func withChinese(a trial) {
	a.Look.Language, _ = words.Tagged("zh-Hans")
	v := a.enter(a.Player("ada"))
	v.Shows(`\p{Han}`)
	if _, faults := v.Frame(); faults != nil {
		a.Errorf("%q:\n%s", faults, v)
	}
}

func (a trial) screens() *tui.Cabinet {
	return a.Screens[slices.IndexFunc(a.Screens, func(c *tui.Cabinet) bool { return c.Name == a.cabinet })]
}

func withReader(a trial) {
	ada := a.Player("ada")
	r := a.Reader(ada, a.args(ada, a.command)...)
	if a.live {
		r.Says("(?i)reader")
		return
	}
	for range len(strings.Fields(a.keys)) {
		if regexp.MustCompile(`(?m)^1\. `).MatchString(r.Answer) {
			r.Type("1")
		}
	}
	r.Type("help")
	r.Says("moves|tiles")
	a.sit(ada)
}

func withImages(a trial) {
	a.Look = screentest.Phone
	v := a.enter(a.Player("ada"))
	if frame, _ := v.Frame(); len(frame.Sprites()) < 9 {
		a.Errorf("it shows %d sprites:\n%s", len(frame.Sprites()), v)
	}
}

func withBans(a trial) {
	ada, _ := a.underWay()
	_, err := a.Operator().Ban(moderation.BanRequest{Target: "ada"})
	a.ok(err)
	time.Sleep(2 * time.Minute)
	if ada.Context().Err() == nil {
		a.Error("her visit goes on")
	}
	a.wantNoTraceOfAda()
}

func (a trial) wantNoTraceOfAda() {
	a.Helper()
	for _, board := range a.rules().Boards {
		rows, _ := a.Boards.Top(board, false, 0, 100)
		if slices.ContainsFunc(rows, func(row cabinet.Row) bool { return strings.Contains(row.Name, "ada") }) {
			a.Errorf("%s has %v", board.Name, rows)
		}
	}
	if turns := a.Player("bob").Turns.Turns(); len(turns) > 0 {
		a.Errorf("bob still has %+v", turns)
	}
}

func withNoOtherCabinet(a trial) {
	a.Screens, a.Config.Cabinets = []*tui.Cabinet{a.screens()}, []*cabinet.Cabinet{a.rules()}
	a.Restart()
	a.finished()
}

func withExportAndDeleting(a trial) {
	ada, id := a.finished()
	var export strings.Builder
	a.ok(ada.Profile.Export(&export))
	if !strings.Contains(export.String(), id) {
		a.Errorf("the export lacks %s:\n%s", id, &export)
	}
	a.ok(ada.Account.Delete())
	time.Sleep(time.Minute)
	a.wantNoTraceOfAda()
	var replay strings.Builder
	if err := a.Player(
		"cy",
	).Replays.WriteReplay(
		id,
		&replay,
	); err == nil &&
		strings.Contains(replay.String(), `"ada"`) {
		a.Errorf("a replay names her: %s", &replay)
	}
}

func withBackups(a trial) {
	ada, id := a.finished()
	before, err := ada.Profile.Profile("")
	a.ok(err)
	a.RestoreBackup()
	ada = a.Player("ada")
	if after, err := ada.Profile.Profile(""); err != nil || !reflect.DeepEqual(after, before) {
		a.Errorf("the profile was %+v, and is %+v, %v", before, after, err)
	}
	if _, err := ada.Replays.OpenOwn(id); err != nil && !a.endless {
		a.Error(err)
	}
}

func withDrain(a trial) {
	a.underWay()
	ctx, cancel := context.WithTimeout(a.Context(), 2*time.Second)
	defer cancel()
	if waited := a.Operator().Drain(ctx) != nil; waited != a.inRoom() {
		a.Errorf("the drain waited: %t", waited)
	}
}
