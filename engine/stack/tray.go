package stack

import "slices"

// tray holds the tiles that wait for their triple, with equal kinds side by side.
type tray []Tile

// with returns a new tray that has the tile next to its kind, and the tile's slot.
func (t tray) with(tile Tile) (tray, int) {
	slot := len(t)
	for i, other := range t {
		if other.Kind == tile.Kind {
			slot = i + 1
		}
	}
	return slices.Concat(t[:slot], tray{tile}, t[slot:]), slot
}

// tally counts tiles by kind.
type tally [MaxKinds + 1]int

func tallyOf(tiles []Tile) (count tally) {
	for _, tile := range tiles {
		count[tile.Kind]++
	}
	return count
}

// load is a tray without its order, which is all that planning needs.
type load struct {
	count        [MaxKinds + 1]uint8
	tiles, pairs int
}

func loadOf(tiles []Tile) (l load) {
	for _, tile := range tiles {
		l.add(tile.Kind)
	}
	return l
}

func (l *load) add(kind int) {
	l.count[kind]++
	l.tiles++
	switch l.count[kind] {
	case 2:
		l.pairs++
	case triple:
		l.count[kind] = 0
		l.tiles -= triple
		l.pairs--
	}
}

// admits reports whether a tile of the kind can be added with at most limit
// tiles waiting, now and on the way to the next triple. A tray already over the
// limit admits only what leads straight to a triple.
func (l *load) admits(kind, limit int) bool {
	switch {
	case l.count[kind] == 2:
		return true
	case l.pairs > 0:
		return l.tiles < limit
	case l.count[kind] == 1:
		return l.tiles < maxPressure
	}
	return l.tiles+2 <= limit
}
