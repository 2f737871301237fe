package stack

import (
	"slices"

	"gemfall/engine"
)

// View is what a player, a watcher and a bot all see.
type View struct {
	Name string `json:"name"`
	// Size is the side of a tile, in the unit of its coordinates.
	Size int `json:"size"`
	// Bounds holds the centres of all tiles that the pile began with.
	Bounds Bounds `json:"bounds"`
	// Total and Kinds count the tiles and the different faces that were dealt.
	Total int `json:"total"`
	Kinds int `json:"kinds"`
	// Pile runs from the bottom up.
	Pile []Tile `json:"pile"`
	Tray []Tile `json:"tray"`
	Held []Tile `json:"held"`
	// Props has the props not yet spent, and Usable those that would work now.
	Props  []string `json:"props"`
	Usable []string `json:"usable"`
	Score  Score    `json:"score"`
	// Par is the game time at which the bonus for speed runs out.
	Par engine.Millis `json:"par"`
	// Waiting is true until the first move starts the bonus clock. Par is then its whole length.
	Waiting bool `json:"waiting,omitempty"`
}

// Bounds is a rectangle that includes its edges.
type Bounds struct {
	Left   int `json:"left"`
	Top    int `json:"top"`
	Right  int `json:"right"`
	Bottom int `json:"bottom"`
}

// Tile is one tile as it can be seen.
type Tile struct {
	// ID is the tile's index in the map, so a higher one lies on top.
	ID int `json:"id"`
	// X and Y are the centre of its place in the pile.
	X int `json:"x"`
	Y int `json:"y"`
	// Kind is 0 while no part of the face shows.
	Kind int `json:"kind"`
	// Free is true for uncovered and for held tiles.
	Free bool `json:"free"`
}

// Taken is the event of a tile going to the tray.
type Taken struct {
	Tile Tile
	// HeldSlot is where the tile was among the held ones, or -1 if it was in the pile.
	HeldSlot int
	// Tray is the tray with the tile at Slot, before any triple vanishes.
	Tray []Tile
	Slot int
	// Points is above 0 if the tile and the two before it vanish.
	Points int
}

// Held is the event of the first three tray tiles moving aside.
type Held struct{}

// Undone is the event of a tile going back to where it was taken from.
type Undone struct {
	Tile Tile
	// Slot is where it was in the tray, or -1 if it had vanished.
	Slot int
}

// Shuffled is the event of the pile's faces changing places.
type Shuffled struct{}

func (g *game) View(engine.Seat) engine.View {
	view := View{
		Name: g.level.Name, Size: g.level.Size, Bounds: g.level.bounds(), Total: len(g.tiles), Kinds: g.level.Kinds,
		Pile: g.visiblePile(), Tray: append([]Tile{}, g.tray...), Held: append([]Tile{}, g.held...),
		Props: slices.DeleteFunc(slices.Clone(propMoves[:]),
			func(move string) bool { return slices.Contains(g.spent, move) }),
		Usable: []string{}, Score: g.score(), Par: g.par(), Waiting: g.waiting,
	}
	if g.outcome == nil {
		view.Usable = g.usableProps()
	}
	for i := range view.Held {
		view.Held[i].Free = true
	}
	return view
}

func (g *game) visiblePile() []Tile {
	pile := make([]Tile, 0, g.pile.len())
	var lids []rect
	for id := range g.pile.all() {
		lids = lids[:0]
		for upper := range g.cover.above[id].and(g.pile).all() {
			lids = append(lids, g.tiles[upper].square(g.level.Size))
		}
		tile := g.tiles[id]
		tile.Free = len(lids) == 0
		if tile.square(g.level.Size).hiddenBy(lids) {
			tile.Kind = 0
		}
		pile = append(pile, tile)
	}
	return pile
}

// bounds returns the smallest rectangle that holds the centre of every tile.
func (m Map) bounds() Bounds {
	b := Bounds{Left: m.Width, Top: m.Height}
	for _, spot := range m.Tiles {
		b = Bounds{min(b.Left, spot.X), min(b.Top, spot.Y), max(b.Right, spot.X), max(b.Bottom, spot.Y)}
	}
	return b
}
