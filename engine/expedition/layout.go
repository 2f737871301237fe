package expedition

import (
	"cmp"
	"slices"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// mostPairs bounds the pieces that are in the way on a board, when a tier and perks add crates.
const mostPairs = 16

// drawLevel makes one of the many levels that fit a route.
func drawLevel(route Route, world int, t terms, rng *engine.Rand) campaign.Level {
	grid := match3.NewGrid(side, side)
	for _, hole := range oneOf(rng, outlines) {
		for _, cell := range mirrored(grid, hole) {
			cell.Kind = match3.Hole
		}
	}
	extra := batch{kind: match3.Crate, pairs: min(t.crates/2, route.room()), layers: 1, patterns: []pattern{low}}
	for _, b := range append(slices.Clip(route.pieces), extra) {
		if b.kind == match3.Crate {
			b.layers += t.thickness
		}
		b.lay(grid, rng)
	}
	return campaign.Level{
		Name:    route.Name,
		Tip:     route.Tip,
		World:   world,
		Board:   grid,
		Colours: t.colours,
		Seekers: true,
		Moves:   route.Moves,
		Goals:   route.Goals,
		Boss:    route.Boss,
	}
}

// room returns how many more pairs of pieces the board can take, and still open with a choice of moves.
func (r Route) room() int {
	pairs := mostPairs
	for _, b := range r.pieces {
		if b.kind != match3.Ice && b.kind != match3.Carpet {
			pairs -= b.pairs
		}
	}
	return pairs
}

// lay puts the pieces on free cells, by one of their patterns with a little luck.
func (b batch) lay(grid match3.Grid, rng *engine.Rand) {
	type place struct {
		pos  match3.Pos
		rank int
	}
	var places []place
	rank := oneOf(rng, b.patterns)
	for row := range side {
		for col := range side / 2 {
			if grid[row][col] == (match3.Cell{}) {
				places = append(places, place{match3.Pos{Row: row, Col: col}, 2*rank(row, col) + rng.IntN(3)})
			}
		}
	}
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(a.rank, b.rank) })
	for _, p := range places[:min(b.pairs, len(places))] {
		for _, cell := range mirrored(grid, p.pos) {
			if b.kind == match3.Key || b.kind == match3.Fuse {
				cell.Colour = match3.Red + match3.Colour(rng.IntN(int(match3.Purple)))
			}
			*cell = cell.With(b.kind, b.layers)
		}
	}
}

// mirrored returns a cell of the left half, and its twin on the right.
func mirrored(grid match3.Grid, p match3.Pos) [2]*match3.Cell {
	return [2]*match3.Cell{&grid[p.Row][p.Col], &grid[p.Row][side-1-p.Col]}
}
