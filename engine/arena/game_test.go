package arena

import (
	"reflect"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/enginetest"
)

func TestContract(t *testing.T) {
	for i, m := range Maps() {
		t.Run(m.Name, func(t *testing.T) { enginetest.Run(t, Rules, 2+i, m) })
	}
}

func TestGolden(t *testing.T) { enginetest.Golden(t, Rules, "harbour", 2, Maps()[0]) }

func TestACloneGoesOnAlikeAndAlone(t *testing.T) {
	match, bots := botMatch(t, 1, engine.Easy, engine.Easy, engine.Easy)
	match.PlayOut(bots, 20*engine.Second)
	before := match.View(0)
	twin, _ := match.Clone()
	twin.Advance(engine.Never / 2)
	equal(t, "the original is untouched", reflect.DeepEqual(match.View(0), before), true)
	match.Advance(engine.Never / 2)
	equal(t, "both end alike", reflect.DeepEqual(match, twin), true)
}

func FuzzGame(f *testing.F) { enginetest.Fuzz(f, Rules, 4, Maps()[2]) }

// FuzzMoves starts with the round in play, which FuzzGame seldom reaches.
func FuzzMoves(f *testing.F) {
	f.Add("run right,bubble,walk 0 2,hold down,wait,up,right,bubble")
	f.Fuzz(func(t *testing.T, moves string) {
		s := newScene(t, `1..+ .#.. +..2`)
		for i, move := range strings.Split(moves, ",") {
			_, _ = s.Play(engine.Seat(i%2), move)
			s.pass(70)
			for _, p := range s.view().Players {
				if p.State == Standing && !s.game.terrain.floor().has(p.Cell) {
					t.Fatalf("a player stands at %v, which is not floor", p.Cell)
				}
			}
		}
	})
}

// Rooms send a frame for each event, so one too few leaves screens stale and
// one too many wastes work for every viewer.
func TestEventsComeExactlyWithVisibleChanges(t *testing.T) {
	played, bots := botMatch(t, 1, engine.Hard, engine.Hard, engine.Hard, engine.Hard)
	played.PlayOut(bots, engine.Never)
	match, _ := Rules.Rewind(played.Record())
	before, sawWalls := match.View(0).(View), false
	check := func(events []engine.Event) {
		after := match.View(0).(View)
		before.Now = after.Now
		if changed := !reflect.DeepEqual(before, after); changed != (len(events) > 0) {
			t.Fatalf("at %d ms: %d events, but changed is %t", after.Now, len(events), changed)
		}
		before, sawWalls = after, sawWalls || len(after.Walls) > 0
	}
	for _, in := range played.Record().Inputs {
		for match.Status().Wake <= in.At {
			check(match.Advance(match.Status().Wake))
		}
		match.Advance(in.At)
		events, _ := match.Play(in.Seat, in.Move)
		check(events)
	}
	equal(t, "the match reached the walls", sawWalls, true)
}

// BenchmarkTick gives the cost of 50 ms of a four-player match: the rules alone,
// replaying recorded moves, and with four hard bots choosing them. The baseline
// is the same engine.Match taking a move and a view of the toy game.
func BenchmarkTick(b *testing.B) {
	four := []engine.Strength{engine.Hard, engine.Hard, engine.Hard, engine.Hard}
	played, bots := botMatch(b, 1, four...)
	played.PlayOut(bots, engine.Never)
	ticks := int(played.Now() / tick)
	run := func(name string, match func()) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				match()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*ticks), "ns/tick")
		})
	}
	run("baseline", func() {
		race, _ := enginetest.Race.Start(engine.SeedOf(1), 4, enginetest.RaceConfig{Goal: ticks, Limit: engine.Never})
		for range ticks {
			_, _ = race.Play(0, "step")
			race.View(0)
		}
	})
	run("rules", func() {
		if _, err := Rules.Replay(played.Record()); err != nil {
			b.Fatal(err)
		}
	})
	run("rules and bots", func() {
		match, bots := botMatch(b, 1, four...)
		match.PlayOut(bots, engine.Never)
	})
}
