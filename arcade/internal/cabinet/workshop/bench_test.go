package workshop

import (
	"testing"

	"gemfall/engine"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
	"gemfall/engine/workshop"
)

// BenchmarkReview sets the longest game that the format allows beside a usual one.
func BenchmarkReview(b *testing.B) {
	longest := workshop.Blank()
	longest.Board, longest.Colours, longest.Moves, longest.Seekers = match3.NewGrid(12, 12), 4, 999, true
	longest.Goals = []rules.Goal{{Kind: rules.SpecialsGoal, Count: 100_000_000}}
	for name, level := range map[string]rules.Level{"blank": workshop.Blank(), "longest": longest} {
		b.Run(name, func(b *testing.B) {
			match, err := rules.Rules.Start(engine.SeedOf(1), 1, rules.LevelConfig(level))
			if err != nil {
				b.Fatal(err)
			}
			match.PlayOut([]engine.Bot{rules.Rules.NewBot(engine.Easy, engine.NewRand(engine.SeedOf(1)))}, engine.Never)
			for b.Loop() {
				if _, err := Cabinet().Review(match.Record(), 0); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
