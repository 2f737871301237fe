package engine_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/enginetest"
)

var sprint = enginetest.RaceConfig{Goal: 2, Limit: 10 * engine.Second}

// A game is played through a Match, and its record plays it again.
func Example() {
	match, _ := enginetest.Race.Start(engine.SeedOf(1), 2, enginetest.RaceConfig{Goal: 2, Limit: 10 * engine.Second})
	_, _ = match.Play(1, "step")
	match.Advance(3 * engine.Second)
	_, err := match.Play(0, "fly")
	fmt.Println(err)
	_, _ = match.Play(1, "step")

	inputs, _ := json.Marshal(match.Record().Inputs)
	fmt.Println(string(inputs))

	again, _ := enginetest.Race.Replay(match.Record())
	fmt.Printf("%+v\n", again.Status().Outcome.Results[1])
	// Output:
	// the only move is "step"
	// [[0,1,"step"],[3000,1,"step"]]
	// {Won:true Place:1 Score:2 Stars:0}
}

func TestToyGameConforms(t *testing.T) {
	for seats := 1; seats <= engine.MaxSeats; seats++ {
		enginetest.Run(t, enginetest.Race, seats, sprint)
	}
}

func TestClockStopsWithTheGame(t *testing.T) {
	match, _ := enginetest.Race.Start(engine.SeedOf(1), 2, sprint)
	match.Advance(99 * engine.Second)
	if match.Now() != sprint.Limit || !match.Status().Outcome.Draw() {
		t.Errorf("ended at %d with %+v, want a draw at the limit", match.Now(), match.Status().Outcome)
	}
}

func TestARecordWithoutMovesListsNone(t *testing.T) {
	match, _ := enginetest.Race.Start(engine.SeedOf(1), 2, sprint)
	if text, _ := json.Marshal(match.Record()); !strings.Contains(string(text), `"inputs":[]`) {
		t.Errorf("the record is %s", text)
	}
}

func TestGeneratorIsPinned(t *testing.T) {
	rng := engine.NewRand(engine.Seed{1, 2, 3})
	got := []int{rng.IntN(1000), rng.IntN(1000), rng.IntN(1000), rng.IntN(1000)}
	if want := []int{40, 664, 4, 944}; !slices.Equal(got, want) {
		t.Errorf("drew %v, want %v: every stored replay depends on these", got, want)
	}
}

const goodRecord = `{"game":"race","version":1,"seed":"00000000000000000000000000000000","seats":1,
	"config":{"Goal":2,"Limit":10000},"inputs":[[5,0,"step"],[7,0,"step"]],"end":7}`

func replayText(text string) (*engine.Match, error) {
	var record engine.Record
	if err := json.Unmarshal([]byte(text), &record); err != nil {
		return nil, err
	}
	return enginetest.Race.Replay(record)
}

func TestBadRecordsNameTheCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"race"`, `"chess"`, "not of race"},
		{`"version":1`, `"version":2`, "version 2 is unknown"},
		{`"seats":1`, `"seats":9`, "1 to 4 seats"},
		{`"0000`, `"`, "hexadecimal"},
		{`[7,0`, `[4,0`, "input 2: its time"},
		{`[7,0`, `[7,3`, "no seat 3"},
		{`[7,0,"step"]`, `[7,0]`, "[time, seat, move]"},
		{`[7,0,"step"]`, `[7,0,"tick"]`, "only the clock"},
		{`"end":7`, `"end":-1`, "impossible time"},
	} {
		_, err := replayText(strings.Replace(goodRecord, c.old, c.new, 1))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %q", c.new, err, c.want)
		}
	}
}

func FuzzRecord(f *testing.F) {
	f.Add(goodRecord)
	f.Fuzz(func(t *testing.T, text string) {
		match, err := replayText(text)
		if err != nil {
			return
		}
		if _, err := enginetest.Race.Replay(match.Record()); err != nil {
			t.Errorf("an accepted record does not replay twice: %v", err)
		}
	})
}
