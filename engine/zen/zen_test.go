package zen_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/enginetest"
	"gemfall/engine/match3"
	"gemfall/engine/zen"
)

var farAlong = zen.Journey{Score: 1_000_000, Moves: 2000, LongestChain: 3}

func TestConformance(t *testing.T) { enginetest.Run(t, zen.Rules, 1, farAlong) }
func TestGolden(t *testing.T)      { enginetest.Golden(t, zen.Rules, "stretch", 1, farAlong) }
func FuzzGame(f *testing.F)        { enginetest.Fuzz(f, zen.Rules, 1, farAlong) }

func start(t *testing.T, seed uint64, journey zen.Journey) *engine.Match {
	t.Helper()
	match, err := zen.Rules.Start(engine.SeedOf(seed), 1, journey)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func journeyOf(match *engine.Match) zen.Journey { return match.View(0).(zen.View).Journey }

func TestStretchesJoinExactlyAndStayShort(t *testing.T) {
	bots := []engine.Bot{zen.Rules.NewBot(engine.Easy, engine.NewRand(engine.SeedOf(1)))}
	journey := journeyOf(start(t, 0, zen.Journey{}))
	for stretch := range uint64(60) {
		match := start(t, stretch, journey)
		if got := journeyOf(match); !reflect.DeepEqual(got, journey) {
			t.Fatalf("stretch %d starts from %+v, not %+v", stretch, got, journey)
		}
		result := match.PlayOut(bots, engine.Never).Results[0]
		before := journey
		journey = journeyOf(match)
		newLevel := zen.LevelAt(journey.Score).Number > zen.LevelAt(before.Score).Number
		if moves := journey.Moves - before.Moves; moves > 50 || moves < 50 && !newLevel {
			t.Errorf("stretch %d ended after %d moves", stretch, moves)
		}
		record, _ := json.Marshal(match.Record())
		if !result.Won || result.Score != journey.Score || len(record) > 2000 {
			t.Errorf("stretch %d: %+v at a score of %d, in %d bytes", stretch, result, journey.Score, len(record))
		}
	}
}

func TestLevelsFollowOnAndStopGrowing(t *testing.T) {
	from := 0
	for number := 1; number <= 40; number++ {
		want := zen.Level{Number: number, From: from, To: from + min(3000+1000*number, 20_000)}
		if first, last := zen.LevelAt(want.From), zen.LevelAt(want.To-1); first != want || last != want {
			t.Fatalf("got %+v and %+v, want %+v", first, last, want)
		}
		from = want.To
	}
}

func TestHintsAndBouncesAreFreeAndUnrecorded(t *testing.T) {
	match := start(t, 1, zen.Journey{})
	before := journeyOf(match)
	events, err := match.Try(0, zen.Hint)
	if err != nil || match.Bounces(0, events[0].(zen.Hinted).Move.String()) || !match.Bounces(0, "swap a1 b1") {
		t.Fatalf("the hint is %v, %v, on\n%s", events, err, before.Grid)
	}
	_, err = match.Try(0, "swap a1 b1")
	if err != nil || len(match.Record().Inputs) > 0 || !reflect.DeepEqual(journeyOf(match), before) {
		t.Errorf("recorded %v, %v", match.Record().Inputs, err)
	}
}

func TestABoardWithoutAMoveIsNoLoss(t *testing.T) {
	for _, text := range []string{"rgby\nbyrg\nrgby\nbyrg", "SSSS\nSSSS\nSSSS\nSSSS"} {
		grid, _ := match3.ParseGrid(text)
		match := start(t, 1, zen.Journey{Grid: grid, Score: 70})
		if len(match.Legal(0)) == 0 || journeyOf(match).Score != 70 {
			t.Errorf("no way on from\n%s", text)
		}
	}
}

func TestImpossibleJourneysAreRefused(t *testing.T) {
	for want, journey := range map[string]zen.Journey{
		"-1 is an impossible": {Score: -1},
		"a1 is empty":         {Grid: match3.NewGrid(8, 8)},
	} {
		if _, err := zen.Rules.Start(engine.Seed{}, 1, journey); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAClonePlaysOnAlikeAndAlone(t *testing.T) {
	match := start(t, 1, farAlong)
	clone, ok := match.Clone()
	if !ok {
		t.Fatal("the game cannot be cloned")
	}
	for _, m := range []*engine.Match{clone, match} {
		m.PlayOut([]engine.Bot{zen.Rules.NewBot(engine.Hard, engine.NewRand(engine.Seed{}))}, engine.Never)
	}
	if !reflect.DeepEqual(journeyOf(clone), journeyOf(match)) {
		t.Errorf("got %+v and %+v", journeyOf(clone), journeyOf(match))
	}
}
