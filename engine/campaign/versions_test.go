package campaign_test

import (
	"reflect"
	"testing"
	"time"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// inVersion starts the same game afresh under another version of the rules.
func inVersion(t *testing.T, match *engine.Match, version int) *engine.Match {
	t.Helper()
	record := match.Record()
	record.Version = version
	match, err := campaign.Rules.Rewind(record)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestALevelsClockStartsAtTheFirstMove(t *testing.T) {
	const thought = 500 * engine.Second
	match := startDrawn(t, `time="60" targetScore="90000"`, "")
	old := inVersion(t, match, 1)
	old.Advance(thought)
	if old.Status().Outcome == nil || old.Now() != 60*engine.Second {
		t.Errorf("version 1 ran to %d ms", old.Now())
	}

	play(t, match, bouncing)
	play(t, match, campaign.Hint)
	match.Advance(thought)
	if v := view(match); !v.ClockWaits || v.TimeLimit != 60*engine.Second || match.Status().Wake != engine.Never {
		t.Fatalf("the clock did not wait: %+v", v)
	}
	play(t, match, matching)
	if v := view(match); v.ClockWaits || v.Deadline != thought+v.TimeLimit {
		t.Errorf("after the first move: %+v", v)
	}
	if at, ok := view(match).Started(); at != thought || !ok {
		t.Errorf("the clock started at %d ms, %t", at, ok)
	}
	match.Advance(2 * thought)
	if match.Now() != thought+60*engine.Second || match.Status().Outcome.Reason.String() != "Time is up" {
		t.Errorf("it ended at %d ms", match.Now())
	}
}

func TestThoughtBeforeTheFirstMoveCostsNoBonus(t *testing.T) {
	match := startDrawn(t, `time="60" targetScore="100"`, "")
	match.Advance(59 * engine.Second)
	play(t, match, matching)
	got, want := match.Status().Outcome.Results[0], (engine.Result{Won: true, Place: 1, Score: 12_100, Stars: 3})
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnUntouchedBlitzIsNoWin(t *testing.T) {
	for version, want := range map[int]engine.Result{1: {Won: true, Place: 1, Stars: 1}, 2: {Place: 1}} {
		match := inVersion(t, start(t, campaign.BlitzConfig(), 1), version)
		match.Advance(60 * engine.Second)
		if match.Status().Outcome.Results[0] != want {
			t.Errorf("version %d: got %+v, want %+v", version, match.Status().Outcome, want)
		}
	}
}

func TestHeldKeysFillNoRecord(t *testing.T) {
	for _, limit := range []string{`moves="5"`, `time="60"`} {
		match := startDrawn(t, limit+` targetScore="90000"`, "")
		for range 50 {
			for _, move := range []string{bouncing, campaign.Hint} {
				if events, err := match.Try(0, move); err != nil || len(events) == 0 {
					t.Fatalf("%s, %s: %d events, %v", limit, move, len(events), err)
				}
			}
			match.Advance(match.Now() + 10*engine.Second)
		}
		if inputs := match.Record().Inputs; len(inputs) != 1 {
			t.Errorf("%s: want the first hint alone, got %v", limit, inputs)
		}
	}
}

// mash makes any move at all: a match, a hint, a shuffle or, mostly, a blind swap.
func mash(match *engine.Match, rng *engine.Rand) string {
	legal, grid := match.Legal(0), view(match).Grid
	switch n := rng.IntN(20); {
	case n < 3 && len(legal) > 0:
		return legal[rng.IntN(len(legal))]
	case n < 8:
		return campaign.Hint
	case n == 8:
		return campaign.Shuffle
	}
	from := match3.Pos{Row: rng.IntN(grid.Rows()), Col: rng.IntN(grid.Cols())}
	return match3.Move{From: from, To: match3.Pos{Row: from.Row, Col: from.Col + 1}}.String()
}

func TestLeavingIdleMovesOutChangesNoGame(t *testing.T) {
	all := configs(t)
	all["twist"] = campaign.WeekdayConfig(engine.SeedOf(1), time.Friday)
	for name, config := range all {
		leftOut := 0
		for n := range uint64(12) {
			rng := engine.NewRand(engine.SeedOf(n))
			version := 1 + int(n)%campaign.Rules.Version
			if config.Level.Boss != nil {
				version = max(version, 3)
			}
			live := inVersion(t, start(t, config, n), version)
			whole := inVersion(t, live, live.Record().Version)
			for live.Status().Outcome == nil {
				move := mash(live, rng)
				_, refusedLive := live.Try(0, move)
				if _, refused := whole.Play(0, move); (refused == nil) != (refusedLive == nil) {
					t.Fatalf("%s %d, %s: %v, but live %v", name, n, move, refused, refusedLive)
				}
				next := live.Now() + engine.Millis(rng.IntN([]int{100, 300, 12_000}[rng.IntN(3)]))
				live.Advance(next)
				whole.Advance(next)
			}
			again, err := campaign.Rules.Replay(live.Record())
			if err != nil || !reflect.DeepEqual(view(again), view(whole)) ||
				!reflect.DeepEqual(again.Status(), whole.Status()) {
				t.Fatalf("%s %d: the short record ends otherwise (%v)", name, n, err)
			}
			leftOut += len(whole.Record().Inputs) - len(live.Record().Inputs)
		}
		if leftOut == 0 && name != "blitz" {
			t.Errorf("%s: nothing was left out", name)
		}
	}
}
