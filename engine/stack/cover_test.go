package stack

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gemfall/engine"
)

func TestTouchingEdgesDoNotCover(t *testing.T) {
	for upper, wantFree := range map[Tile]bool{
		{ID: 1, X: 9, Y: 9}: false, {ID: 1, X: -9}: false, {ID: 1}: false,
		{ID: 1, X: 10}: true, {ID: 1, X: 3, Y: -10}: true,
	} {
		tiles := []Tile{{}, upper}
		cover, pile := newCover(tiles, 10), setOf(tiles)
		if cover.isFree(0, &pile) != wantFree || !cover.isFree(1, &pile) {
			t.Errorf("under %+v: want free %t", upper, wantFree)
		}
	}
}

// The model paints every tile onto a grid and sees which still show.
func TestViewShowsExactlyTheFacesThatShow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := randomMap(t)
		g := newGame(m, engine.SeedOf(1))
		g.deal()
		top := map[[2]int]int{}
		for id, spot := range m.Tiles {
			for i := range m.Size * m.Size {
				top[[2]int{spot.X + i%m.Size, spot.Y + i/m.Size}] = id
			}
		}
		showing := make([]int, len(m.Tiles))
		for _, id := range top {
			showing[id]++
		}
		for id, tile := range g.View(0).(View).Pile {
			if (tile.Kind != 0) != (showing[id] > 0) || tile.Free != (showing[id] == m.Size*m.Size) {
				t.Fatalf("%+v has %d points showing", tile, showing[id])
			}
			if tile.Free != slices.Contains(g.Legal(0), Take(id)) {
				t.Fatalf("%+v disagrees with the legal moves", tile)
			}
		}
	})
}
