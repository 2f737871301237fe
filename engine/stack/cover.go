package stack

// cover says which tiles overlap. It never changes during a game: which tiles
// are still in the pile is a set kept beside it.
type cover struct {
	// above and below hold, by id, the later and the earlier tiles that overlap a tile.
	above, below []set
}

// newCover takes tiles in rising order of id.
func newCover(tiles []Tile, size int) cover {
	n := tiles[len(tiles)-1].ID + 1
	c := cover{make([]set, n), make([]set, n)}
	for i, upper := range tiles {
		for _, lower := range tiles[:i] {
			if abs(upper.X-lower.X) < size && abs(upper.Y-lower.Y) < size {
				c.above[lower.ID].add(upper.ID)
				c.below[upper.ID].add(lower.ID)
			}
		}
	}
	return c
}

func (c cover) isFree(id int, pile *set) bool { return pile.has(id) && !c.above[id].meets(pile) }

// appendFree appends those of the candidates that can be taken from the pile.
func (c cover) appendFree(ids []int, candidates, pile set) []int {
	for id := range candidates.and(pile).all() {
		if c.isFree(id, &pile) {
			ids = append(ids, id)
		}
	}
	return ids
}

// buried returns, by id, how many tiles cannot be reached until that one has gone.
func (c cover) buried() []int {
	under, count := make([]set, len(c.below)), make([]int, len(c.below))
	for id, below := range c.below {
		under[id] = below
		for lower := range below.all() {
			under[id] = under[id].or(under[lower])
		}
		count[id] = under[id].len()
	}
	return count
}

type rect struct{ left, top, right, bottom int }

// square is the tile's area, moved by half a tile so that odd sizes stay whole.
func (t Tile) square(size int) rect { return rect{t.X, t.Y, t.X + size, t.Y + size} }

// hiddenBy reports whether the lids together leave nothing of r to be seen. The
// first lid that meets r cuts it into strips, which the other lids must hide.
func (r rect) hiddenBy(lids []rect) bool {
	if r.left >= r.right || r.top >= r.bottom {
		return true
	}
	for i, lid := range lids {
		cut := rect{max(r.left, lid.left), max(r.top, lid.top), min(r.right, lid.right), min(r.bottom, lid.bottom)}
		if cut.left >= cut.right || cut.top >= cut.bottom {
			continue
		}
		rest := lids[i+1:]
		return rect{r.left, r.top, cut.left, r.bottom}.hiddenBy(rest) &&
			rect{cut.right, r.top, r.right, r.bottom}.hiddenBy(rest) &&
			rect{cut.left, r.top, cut.right, cut.top}.hiddenBy(rest) &&
			rect{cut.left, cut.bottom, cut.right, r.bottom}.hiddenBy(rest)
	}
	return false
}

func abs(n int) int { return max(n, -n) }
