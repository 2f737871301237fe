package gems

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// Tally totals the Points, Cleared, Hits and Removed of some events. Taking the
// tally of [Board.Unshown] off a game's figures makes them count with the animation.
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
			sum.Hits[hit.Kind]++
			if hit.Left == 0 {
				sum.Removed[hit.Kind]++
			}
		}
	}
	return sum
}
