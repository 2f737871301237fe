package stack

import (
	"slices"

	"gemfall/engine"
)

// bot plays from the view alone. Easy matches what waits in the tray, Medium is
// greedy for the nearest triple among free tiles, and Hard plans through covered
// ones. All keep their props until they are in trouble.
type bot struct {
	strength engine.Strength
	rng      *engine.Rand
	planner  planner
}

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return &bot{strength: strength, rng: rng}
}

func (b *bot) Choose(seen engine.View) (string, engine.Millis) {
	view := seen.(View)
	pace := engine.Millis(1400 - 300*int(b.strength) + b.rng.IntN(400))
	if len(view.Tray) == TraySize {
		return view.Usable[0], pace
	}
	free := slices.DeleteFunc(slices.Concat(view.Pile, view.Held), func(t Tile) bool { return !t.Free })
	b.rng.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	waiting := loadOf(view.Tray)
	tile := b.pick(view, free, waiting)
	// Once hold is spent, only a shuffle can save a tray that is one tile from full.
	brink := waiting.tiles == maxPressure && waiting.count[tile.Kind] < 2
	if brink && waiting.pairs > 0 && slices.Contains(view.Usable, Shuffle) && !slices.Contains(view.Usable, Hold) {
		return Shuffle, pace
	}
	return Take(tile.ID), pace
}

func (b *bot) pick(view View, free []Tile, waiting load) Tile {
	if b.strength == engine.Easy {
		return bestBy(free, func(t Tile) int { return int(waiting.count[t.Kind]) })
	}
	onOffer := tallyOf(free)
	greed := func(t Tile) int {
		inTray := int(waiting.count[t.Kind])
		return triple*min(triple, inTray+onOffer[t.Kind]) + inTray
	}
	if b.strength == engine.Medium {
		return bestBy(free, greed)
	}
	return b.planner.pick(view, free, waiting, greed)
}

// bestBy returns the first tile of the highest merit.
func bestBy(tiles []Tile, merit func(Tile) int) Tile {
	return slices.MaxFunc(tiles, func(a, b Tile) int { return merit(a) - merit(b) })
}
