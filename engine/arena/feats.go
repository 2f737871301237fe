package arena

import "gemfall/engine"

// narrowEscape is how soon after a step water must reach the cell behind for
// the step to count as an escape.
const narrowEscape = 4 * tick

// Feats are a player's best moments in the whole match. They decide nothing.
type Feats struct {
	// Crates counts those that the player's water broke, and Items those picked up.
	Crates int `json:"crates"`
	Items  int `json:"items"`
	// Escapes counts the times that the player left a cell just before it flooded.
	Escapes int `json:"escapes"`
	// Chain is the most bubbles in one chain that began with the player's own.
	Chain int `json:"chain"`
	// Catch is the most opponents that the player soaked at once.
	Catch int `json:"catch"`
	// Quickest is the length of the shortest round that the player won, or 0.
	Quickest engine.Millis `json:"quickest"`
}

// credit notes the feats in one tick's bursts, before their crates break. Each
// burst comes after the one that set it off.
func (g *game) credit(fresh []burst) {
	var water area
	for i, b := range fresh {
		feats := &g.players[b.owner].Feats
		feats.Crates += b.cells.and(g.terrain.crates).without(water).count()
		if !water.has(b.from) {
			feats.Chain = max(feats.Chain, chainLength(fresh[i:]))
		}
		water = water.or(b.cells)
	}
	if water.empty() {
		return
	}
	for seat := range g.players {
		p := &g.players[seat]
		if p.State == Standing && g.now-p.Stepped <= narrowEscape && water.has(p.From) && !g.water().has(p.Cell) {
			p.Feats.Escapes++
		}
	}
}

// chainLength counts the first burst and those that it led to.
func chainLength(bursts []burst) int {
	length, water := 1, bursts[0].cells
	for _, b := range bursts[1:] {
		if water.has(b.from) {
			length, water = length+1, water.or(b.cells)
		}
	}
	return length
}
