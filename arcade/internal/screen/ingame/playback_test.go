package ingame

import (
	"fmt"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/enginetest"
)

// longGame has as many inputs as a game can.
func longGame(tb testing.TB) (*tui.Cabinet, engine.Record) {
	match, err := enginetest.Race.Start(
		engine.Seed{},
		1,
		enginetest.RaceConfig{Goal: engine.MaxInputs, Limit: 600 * engine.Second},
	)
	for err == nil && match.Status().Outcome == nil {
		_, err = match.Play(0, "step")
	}
	if err != nil {
		tb.Fatal(err)
	}
	return &tui.Cabinet{Cabinet: &cabinet.Cabinet{Rules: enginetest.Race}}, match.Record()
}

func TestSeekLandsWherePlayingWould(t *testing.T) {
	cab, record := longGame(t)
	line, err := newTimeline(cab, record)
	if err != nil || len(line.stops) > maxStops+1 {
		t.Fatal(err, len(line.stops))
	}
	for _, input := range []int{49_999, 0, 1, 196, 197, 31_415, 50_000, 197} {
		if p := line.seek(record, input); p.next != input || fmt.Sprint(p.match.View(0)) != fmt.Sprint([]int{input}) {
			t.Errorf("a seek to %d shows %v", input, p.match.View(0))
		}
	}
}

func TestAShortRecordKeepsFewCopiesOfItsGame(t *testing.T) {
	cab, record := longGame(t)
	record.Inputs = record.Inputs[:2000]
	if line, err := newTimeline(cab, record); err != nil || len(line.stops) != 11 {
		t.Fatal(err, len(line.stops))
	}
}

// BenchmarkSeek sets the dearest seek in 50,000 inputs beside playing up to there.
func BenchmarkSeek(b *testing.B) {
	cab, record := longGame(b)
	line, _ := newTimeline(cab, record)
	b.Run("seek", func(b *testing.B) {
		for b.Loop() {
			line.seek(record, (len(line.stops)-1)*stride-1)
		}
	})
	b.Run("replay", func(b *testing.B) {
		for b.Loop() {
			_, _ = cab.Rules.Replay(record)
		}
	})
}
