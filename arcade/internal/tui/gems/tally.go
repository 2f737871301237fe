package gems

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// Tally totals the Points, Cleared, CrateHits, Ice, Crates, Stones, Chains,
// Moss and Relics of some events. Taking the tally of [Board.Unshown] off a
// game's figures makes them count with the animation.
func Tally(events []engine.Event) (sum match3.Summary) {
	for _, event := range events {
		cleared, ok := event.(match3.Cleared)
		if !ok {
			continue
		}
		sum.Points += cleared.Points
		for _, gem := range cleared.Gems {
			sum.Cleared[gem.Cell.Colour]++
		}
		for _, hit := range cleared.Hits {
			tallyHit(&sum, hit)
		}
	}
	return sum
}

func tallyHit(sum *match3.Summary, hit match3.Hit) {
	switch hit.Kind {
	case match3.CrateHit:
		sum.CrateHits++
		if hit.Left == 0 {
			sum.Crates++
		}
	case match3.StoneHit:
		sum.Stones++
	case match3.MossHit:
		sum.Moss++
	case match3.IceHit:
		sum.Ice++
	case match3.ChainHit:
		sum.Chains++
	case match3.RelicHit:
		sum.Relics++
	}
}
