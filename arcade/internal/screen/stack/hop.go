package stack

import (
	"cmp"
	"slices"

	"gemfall/arcade/internal/screen/stack/tiles"
)

// stop is a tile that the cursor can rest on.
type stop struct {
	id int
	tiles.Point
}

// hop returns the stop that an arrow key leads to, or from itself at an edge.
//
// The diagonals split the plane into a quarter for each key, and the key goes
// to the nearest stop in its quarter, in city blocks. That stop is closer than
// we were to every other in the quarter, so every stop is in reach. This holds
// only if none lies on a diagonal, so the plane is first turned by a hair.
// A key whose quarter is empty takes whatever lies ahead.
func hop(stops []stop, from stop, dir tiles.Point) stop {
	const hair = 1 << 14 // over twice any distance between stops
	best, bestRank := from, []int(nil)
	for _, to := range stops {
		dx, dy := to.X-from.X, to.Y-from.Y
		ahead, aside := dx*dir.X+dy*dir.Y, dy*dir.X-dx*dir.Y
		if ahead <= 0 {
			continue
		}
		ahead, aside = hair*ahead+aside, abs(hair*aside-ahead)
		rank := []int{0, ahead + aside}
		if aside > ahead {
			rank[0] = 1
		}
		if bestRank == nil || slices.Compare(rank, bestRank) < 0 {
			best, bestRank = to, rank
		}
	}
	return best
}

// nearest returns the stop closest to a place. There must be one.
func nearest(stops []stop, to tiles.Point) stop {
	distance := func(s stop) int { return abs(s.X-to.X) + abs(s.Y-to.Y) }
	return slices.MinFunc(stops, func(a, b stop) int { return cmp.Compare(distance(a), distance(b)) })
}

func abs(n int) int { return max(n, -n) }
