package arena

import (
	"slices"

	"gemfall/engine"
)

const (
	wallBeat    engine.Millis = 500
	wallWarning               = 4 * wallBeat
)

// spiral lists the cells that turn solid on each beat. Four arms wind inwards
// together, one from each corner, so that the walls favour nobody.
var spiral = func() (beats []area) {
	for ring := range Size / 2 {
		for x := ring; x < Size-1-ring; x++ {
			var beat area
			for c, arm := (Cell{x, ring}), 0; arm < 4; c, arm = c.turned(), arm+1 {
				beat = beat.or(only(c))
			}
			beats = append(beats, beat)
		}
	}
	return append(beats, only(centre))
}()

// Wall is a cell that is about to turn solid.
type Wall struct {
	Cell
	Falls engine.Millis `json:"falls"`
}

func (g *game) closeWalls() {
	elapsed := g.now - g.phaseEnd()
	if elapsed < -wallWarning || elapsed%wallBeat != 0 {
		return
	}
	warned := int((elapsed + wallWarning) / wallBeat)
	if warned < len(spiral) && !spiral[warned].without(g.terrain.solid).empty() {
		g.visible = true
	}
	if elapsed < 0 {
		return
	}
	// The last beat leaves no floor, so a round never outlasts the spiral.
	fallen := spiral[elapsed/wallBeat]
	g.terrain.solid = g.terrain.solid.or(fallen)
	g.bubbles = slices.DeleteFunc(g.bubbles, func(b Bubble) bool { return fallen.has(b.Cell) })
	for seat := range g.players {
		if p := &g.players[seat]; p.State == Standing && fallen.has(p.Cell) {
			g.putOut(p, Crushed)
		}
	}
}

// comingWalls lists the cells that fall within the time of warning.
func (g *game) comingWalls() []Wall {
	walls := []Wall{}
	if g.phase != Playing || g.now < g.phaseEnd()-wallWarning {
		return walls
	}
	for beat, cells := range spiral {
		if falls := g.phaseEnd() + engine.Millis(beat)*wallBeat; falls > g.now && falls <= g.now+wallWarning {
			for c := range cells.without(g.terrain.solid).cells() {
				walls = append(walls, Wall{c, falls})
			}
		}
	}
	return walls
}
