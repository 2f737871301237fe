package arena

import (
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
	ground := readTerrain(v.Rows)
	bubbles, bursts := append(make([]Bubble, 0, MostBubbles), v.Bubbles...), make([]burst, 0, MostBubbles)
	var reached, water area
	for len(bubbles) > 0 {
		now := engine.Never
		for _, b := range bubbles {
			now = min(now, b.Bursts)
		}
		bubbles, bursts, water = ground.setOff(bubbles, bursts, now)
		ground.strip(water)
		for c := range water.without(reached).cells() {
			floods[c.Y][c.X] = now
		}
		reached = reached.or(water)
	}
	return floods
}
