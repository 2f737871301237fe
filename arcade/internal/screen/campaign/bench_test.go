package campaign

import (
	"testing"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

// BenchmarkScene times all that a game draws at 80×24, beside its board alone.
func BenchmarkScene(b *testing.B) {
	levels, err := campaign.Levels()
	if err != nil {
		b.Fatal(err)
	}
	game, err := campaign.Rules.Start(engine.SeedOf(1), 1, campaign.LevelConfig(levels[1]))
	if err != nil {
		b.Fatal(err)
	}
	stage := &tui.Stage{Seat: engine.Nobody, Clock: func(time.Time) engine.Millis { return 0 }}
	s := &scene{stage: stage, view: game.View(0).(campaign.View), place: &dawn}
	s.board.Show(s.view.Grid, nil)
	s.tally.note(s.view, nil)
	s.tally.rewind(s.view, nil)
	frame := term.Frame{Layers: new(term.Layers)}
	for _, part := range []struct {
		name string
		draw func(term.Canvas)
	}{{"board", func(c term.Canvas) { s.board.Draw(c, gems.Medium) }}, {"scene", s.Draw}} {
		b.Run(part.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				part.draw(frame.Begin(80, 22, term.Look{}, time.Time{}, tui.Plain.On(tui.Night)))
			}
		})
	}
}
