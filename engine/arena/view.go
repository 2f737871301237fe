package arena

import (
	"slices"

	"gemfall/engine"
)

// View is the game as one seat sees it. Only the items under crates are hidden.
// All times are game times, to be compared with Now.
type View struct {
	Now engine.Millis `json:"now"`
	// You is the viewer's index in Players, or [engine.Nobody] for a watcher.
	You engine.Seat `json:"you"`
	Map string      `json:"map"`

	// Round counts from 1.
	Round int   `json:"round"`
	Phase Phase `json:"phase"`
	// The phase lasts from Since to Until. Play goes on past that, as the walls close in.
	Since engine.Millis `json:"since"`
	Until engine.Millis `json:"until"`
	// Winners has the winner of each finished round, or [engine.Nobody] for a draw.
	Winners []engine.Seat `json:"winners"`

	// Rows[y][x] is [Floor], [Solid], [Crate], [Shoes], [ExtraBubble] or [Potion].
	Rows    [Size]string `json:"rows"`
	Players []Player     `json:"players"`
	Bubbles []Bubble     `json:"bubbles"`
	Water   []Water      `json:"water"`
	Walls   []Wall       `json:"walls"`
}

// Water is a cell that puts out whoever is on it.
type Water struct {
	Cell
	Dries engine.Millis `json:"dries"`
}

func (g *game) View(seat engine.Seat) engine.View {
	v := View{
		Now: g.now, You: seat, Map: g.layout.name,
		Round: len(g.winners) + 1, Phase: g.phase, Since: g.since, Until: g.phaseEnd(),
		Winners: append([]engine.Seat{}, g.winners...),
		Rows:    g.rows,
		Players: make([]Player, len(g.players)),
		Bubbles: append([]Bubble{}, g.bubbles...),
		Water:   g.wetCells(),
		Walls:   g.comingWalls(),
	}
	if g.phase == Over {
		v.Round--
	}
	for i := range g.players {
		v.Players[i] = g.players[i].Player
	}
	return v
}

// wetCells lists each wet cell once, with the time of its newest water.
func (g *game) wetCells() []Water {
	left := g.water().without(g.terrain.solid)
	cells := make([]Water, 0, left.count())
	for _, b := range slices.Backward(g.bursts) {
		for c := range b.cells.and(left).cells() {
			cells = append(cells, Water{c, b.dries})
		}
		left = left.without(b.cells)
	}
	return cells
}
