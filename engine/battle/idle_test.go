package battle

import (
	"reflect"
	"slices"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

func randomSwap(rng *engine.Rand) string {
	from := match3.Pos{Row: rng.IntN(side), Col: rng.IntN(side - 1)}
	return match3.Move{From: from, To: match3.Pos{Row: from.Row, Col: from.Col + 1}}.String()
}

// fumble plays a battle with Try, mostly by swaps that bounce, some of them in
// a turn's last moment. It returns how many moves were accepted.
func fumble(match *engine.Match, rng *engine.Rand) (accepted int) {
	for match.Status().Outcome == nil {
		seat := engine.Seat(rng.IntN(2))
		move, legal := randomSwap(rng), match.Legal(seat)
		if len(legal) > 0 && rng.Chance(20) {
			move = legal[rng.IntN(len(legal))]
		}
		if wake := match.Status().Wake; wake != engine.Never && rng.Chance(1) {
			match.Advance(wake - 1)
		}
		if _, err := match.Try(seat, move); err == nil {
			accepted++
		}
		match.Advance(match.Now() + engine.Millis(rng.IntN(400)))
	}
	return accepted
}

func TestARecordMadeWithTryEndsTheSame(t *testing.T) {
	for n := range uint64(40) {
		rules, config, version := Quest, bossFight(), 1+int(n/2%2)
		if n%2 == 1 {
			rules, config = Duel, NewDuel()
		}
		live := startVersion(t, rules, version, n, config)
		accepted := fumble(live, engine.NewRand(engine.SeedOf(n)))
		again, err := rules.Replay(live.Record())
		if err != nil {
			t.Fatalf("%s %d: %v", rules.Name, n, err)
		}
		same := reflect.DeepEqual(again.Status(), live.Status()) && reflect.DeepEqual(see(again, 0), see(live, 0))
		if !same || again.Now() != live.Now() {
			t.Errorf("%s %d ended %+v, and its record %+v", rules.Name, n, see(live, 0), see(again, 0))
		}
		if recorded := len(live.Record().Inputs); (recorded < accepted) != (version == 2) {
			t.Errorf("%s version %d recorded %d of %d moves", rules.Name, version, recorded, accepted)
		}
	}
}

func TestAHeldKeyBouncesForEverAndRecordsNothing(t *testing.T) {
	match := start(t, Quest, bossFight())
	for range 2 * maxBounces {
		if events, err := match.Try(0, "swap a1 b1"); err != nil || len(events) != 1 {
			t.Fatalf("a bounce told %v, error %v", events, err)
		}
	}
	if inputs := match.Record().Inputs; len(inputs) > 0 {
		t.Errorf("the record holds %v", inputs)
	}
}

func TestVersion1LimitsTheBouncesThatItRecords(t *testing.T) {
	match := startVersion(t, Quest, 1, 1, bossFight())
	play(t, match, 0, slices.Repeat([]string{"swap a1 b1"}, maxBounces)...)
	refuse(t, match, 0, "swap a1 b1", "no line")
	play(t, match, 0, match.Legal(0)[0])
}
