package campaign_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

func start(t *testing.T, config campaign.Config, seed uint64) *engine.Match {
	t.Helper()
	match, err := campaign.Rules.Start(engine.SeedOf(seed), 1, config)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// On the board that startDrawn gives, matching scores 100 with no cascade and
// breaks one of the two crates.
const (
	matching = "swap d1 c1"
	bouncing = "swap a4 b4"
)

func startDrawn(t *testing.T, attributes, goals string) *engine.Match {
	t.Helper()
	levels := load(t, `<levels><level id="1" colours="7" `+attributes+`>`+goals+`<board>
		r~ r b r
		1  y p o
		g  g w g
		b  y p 1
	</board></level></levels>`)
	return start(t, campaign.LevelConfig(levels[0]), 1)
}

func play(t *testing.T, match *engine.Match, move string) []engine.Event {
	t.Helper()
	events, err := match.Play(0, move)
	if err != nil {
		t.Fatalf("%s: %v", move, err)
	}
	return events
}

func refused(t *testing.T, match *engine.Match, move, want string) {
	t.Helper()
	if _, err := match.Play(0, move); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want %q", move, err, want)
	}
}

func view(match *engine.Match) campaign.View { return match.View(0).(campaign.View) }

func TestEndings(t *testing.T) {
	won := func(score, stars int) engine.Result {
		return engine.Result{Won: true, Place: 1, Score: score, Stars: stars}
	}
	lost := engine.Result{Place: 1, Score: 100}
	for _, test := range []struct {
		name, attributes string
		at               engine.Millis
		reason           string
		want             engine.Result
	}{
		{"the exact target with half the time left", `time="60" targetScore="100"`, 30_000, "Level complete", won(6100, 3)},
		{"a quarter of the time left", `time="60" targetScore="100"`, 45_000, "Level complete", won(3100, 2)},
		{"the last moment", `time="60" targetScore="100"`, 59_999, "Level complete", won(100, 1)},
		{"stars by score", `time="60" targetScore="100" twoStars="12100" threeStars="12101"`, 0, "Level complete", won(12_100, 2)},
		{"a point short", `time="60" targetScore="101"`, 0, "Time is up", lost},
		{"the last move", `moves="1" targetScore="100"`, 0, "Level complete", won(100, 1)},
		{"a crate short", `moves="1" type="crates"`, 0, "Out of moves", lost},
	} {
		t.Run(test.name, func(t *testing.T) {
			match := startDrawn(t, test.attributes, "")
			match = inVersion(t, match, 1) // whose clock runs before the first move
			match.Advance(test.at)
			play(t, match, matching)
			match.Advance(60 * engine.Second)
			got := match.Status().Outcome
			if got == nil || got.Reason.String() != test.reason || got.Results[0] != test.want {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestGoalsProgressAndOnlyMatchesCostAMove(t *testing.T) {
	match := startDrawn(
		t,
		`moves="5"`,
		`<goal type="crates"/><goal type="ice"/><goal type="gems" colour="red" count="2"/>`,
	)
	for _, move := range []string{bouncing, campaign.Hint, matching, campaign.Shuffle} {
		play(t, match, move)
	}
	got, _ := json.Marshal(view(match).Goals)
	const want = `[{"kind":"crates","done":1,"need":2},{"kind":"ice","done":1,"need":1},{"kind":"gems","colour":"red","done":2,"need":2}]`
	if string(got) != want || view(match).MovesLeft != 4 || match.Status().Outcome != nil {
		t.Errorf("got %s with %d moves left", got, view(match).MovesLeft)
	}
	refused(t, match, campaign.Shuffle, "one shuffle")
}

func TestFinaleAddsWhatItsEventsShow(t *testing.T) {
	match := startDrawn(t, `moves="4" targetScore="100"`, "")
	events := play(t, match, matching)
	shown, blasts := 3000, 0
	for _, event := range events {
		if step, ok := event.(match3.Cleared); ok {
			shown, blasts = shown+step.Points, blasts+len(step.Blasts)
		}
	}
	told := slices.Contains(events, engine.Event(campaign.Finale{Moves: 3, Points: 3000}))
	if score := match.Status().Outcome.Results[0].Score; !told || blasts < 3 || score != shown {
		t.Errorf("told %t, with %d blasts and %d points of %d", told, blasts, shown, score)
	}
}

func TestHintIsLegalAndCoolsDown(t *testing.T) {
	match := start(t, campaign.DailyConfig(engine.SeedOf(1)), 1)
	suggested, _ := view(match).Suggest()
	if len(play(t, match, campaign.Hint)) == 0 {
		t.Error("no event tells screens of the hint")
	}
	hint := *view(match).Hint
	if hint != suggested || !slices.Contains(match.Legal(0), hint.String()) {
		t.Fatalf("the hint is %v and the suggestion %v", hint, suggested)
	}
	play(t, match, hint.String())
	if view(match).Hint != nil {
		t.Error("the hint outlived its board")
	}
	match.Advance(10*engine.Second - 1)
	refused(t, match, campaign.Hint, "ready in 1 s")
	match.Advance(10 * engine.Second)
	play(t, match, campaign.Hint)
}

func TestTimedGameHoldsOneEarlyMove(t *testing.T) {
	match := startDrawn(t, `time="60" targetScore="5000"`, "")
	play(t, match, matching)
	if events := play(t, match, match.Legal(0)[0]); len(events) > 0 || len(match.Legal(0)) > 0 {
		t.Error("the early move was not held")
	}
	refused(t, match, bouncing, "too fast")
	refused(t, match, campaign.Shuffle, "waiting")
	match.Advance(match3.Pace - 1)
	if view(match).Score != 100 {
		t.Error("the held move was played early")
	}
	match.Advance(match3.Pace)
	if view(match).Score == 100 {
		t.Error("the held move was not played")
	}
}

func TestDeadEndSaysWhy(t *testing.T) {
	// The only move clears no moss, which then grows over a cell that every line needs.
	levels := load(t, `<levels><level id="1" colours="7" moves="9" targetScore="99999"><board>
		r r g r
		_ _ _ M
		_ _ _ _
		_ _ _ _
	</board></level></levels>`)
	match := start(t, campaign.LevelConfig(levels[0]), 1)
	play(t, match, matching)
	got := match.Status().Outcome
	if got == nil || got.Results[0].Won || !strings.HasPrefix(got.Reason.String(), "No moves are possible") {
		t.Errorf("got %+v on\n%s", got, view(match).Grid)
	}
}

func TestDailySharesItsOpeningButNotItsRefills(t *testing.T) {
	today := campaign.DailyConfig(engine.SeedOf(1))
	mine, yours := start(t, today, 1), start(t, today, 2)
	board := func(match *engine.Match) string { return view(match).Grid.String() }
	if board(mine) != board(yours) || board(mine) == board(start(t, campaign.DailyConfig(engine.SeedOf(2)), 1)) {
		t.Fatal("the opening does not follow the day's seed alone")
	}
	move := mine.Legal(0)[0]
	play(t, mine, move)
	play(t, yours, move)
	if board(mine) == board(yours) {
		t.Error("two attempts got the same refills")
	}
	for range 29 {
		play(t, mine, mine.Legal(0)[0])
	}
	if got := mine.Status().Outcome; got == nil || !got.Results[0].Won {
		t.Errorf("after 30 moves the outcome is %+v", got)
	}
}

func TestBlitzMultiplierRisesAndLapses(t *testing.T) {
	match := start(t, campaign.BlitzConfig(), 1)
	for i := range 20 {
		want := min(1+i/4, 5)
		before := view(match).Multiplier
		for _, event := range play(t, match, match.Legal(0)[0]) {
			if step, ok := event.(match3.Cleared); ok && step.Step == 1 && len(step.Lines) > 0 {
				if line := step.Lines[0]; before != want || line.Points != (len(line.Cells)-2)*100*want {
					t.Fatalf("move %d scored %d at ×%d, want ×%d", i+1, line.Points, before, want)
				}
			}
		}
		match.Advance(match.Now() + engine.Second)
	}
	match.Advance(view(match).MultiplierEnds)
	if view(match).Multiplier != 1 {
		t.Error("the multiplier did not lapse")
	}
}

func TestBlitzFiresTheSpecialsLeft(t *testing.T) {
	config := campaign.BlitzConfig()
	config.Level.Board[7][7] = match3.Cell{Kind: match3.RowStripe, Colour: match3.Red}
	match := start(t, config, 1)
	play(t, match, match.Legal(0)[0])
	events := match.Advance(engine.Never / 4)
	got := match.Status().Outcome.Results[0]
	if events[0] != (campaign.Finale{}) || !got.Won || got.Score < 400 || match.Now() != 60_000 {
		t.Errorf("got %+v at %d ms", got, match.Now())
	}
}

func TestBadSetUpsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*campaign.Config){
		"the mode is":       func(c *campaign.Config) { c.Mode = "zen" },
		"no goal":           func(c *campaign.Config) { c.Mode = campaign.LevelMode },
		"has no goals":      func(c *campaign.Config) { c.Level.Goals = make([]campaign.Goal, 1) },
		"time: -1":          func(c *campaign.Config) { c.Level.Time = -1 },
		"control character": func(c *campaign.Config) { c.Level.Name = "\x1b[2J" },
		"bounty: 0":         func(c *campaign.Config) { c.Bounty = new(campaign.Bounty) },
		"the board has none": func(c *campaign.Config) {
			c.Bounty = &campaign.Bounty{Goal: campaign.Goal{Kind: campaign.IceGoal}, Points: 1}
		},
		"cells a side": func(c *campaign.Config) { c.Level.Board = nil },
	} {
		config := campaign.BlitzConfig()
		spoil(&config)
		_, err := campaign.Rules.Start(engine.Seed{}, 1, config)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
