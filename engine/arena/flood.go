package arena

import (
	"slices"

	"gemfall/engine"
)

// Floods returns, by row and column, when water will next reach each cell if
// nobody drops another bubble and no wall falls, or 0 if it will not. It follows
// chains, and water through crates that break first.
func (v View) Floods() (floods [Size][Size]engine.Millis) {
	if v.Phase != Playing || len(v.Bubbles) == 0 {
		return floods
	}
	// The rules themselves play the bubbles out, so the two cannot disagree.
	g := game{terrain: readTerrain(v.Rows), bubbles: slices.Clone(v.Bubbles), players: make([]player, engine.MaxSeats)}
	var reached area
	for len(g.bubbles) > 0 {
		g.now = engine.Never
		for _, b := range g.bubbles {
			g.now = min(g.now, b.Bursts)
		}
		g.burstBubbles()
		for c := range g.water().without(reached).cells() {
			floods[c.Y][c.X] = g.now
		}
		reached = g.water()
	}
	return floods
}
