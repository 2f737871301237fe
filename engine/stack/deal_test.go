package stack

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gemfall/engine"
)

func randomMap(t *rapid.T) Map {
	triples, size := rapid.IntRange(1, 50).Draw(t, "triples"), rapid.IntRange(1, 10).Draw(t, "size")
	m := scatter(triples*triple, size, size*rapid.IntRange(1, 12).Draw(t, "across"), rapid.Uint64().Draw(t, "shape"))
	m.Kinds = rapid.IntRange(1, m.Kinds).Draw(t, "kinds")
	m.Pressure = rapid.IntRange(minPressure, maxPressure).Draw(t, "pressure")
	return m
}

func scatter(tiles, size, side int, seed uint64) Map {
	rng := engine.NewRand(engine.SeedOf(seed))
	m := Map{Width: side, Height: side, Size: size, Kinds: min(MaxKinds, tiles/triple), Pressure: maxPressure}
	for range tiles {
		m.Tiles = append(m.Tiles, Spot{X: rng.IntN(side + 1), Y: rng.IntN(side + 1)})
	}
	return m
}

// mustWin plays an order through the rules and returns the most tiles that waited.
func mustWin(t rapid.TB, g *game, order []int) (deepest int) {
	t.Helper()
	for _, id := range order {
		if _, err := g.Apply(engine.Input{Move: Take(id)}); err != nil {
			t.Fatalf("%s: %v", g.level.Name, err)
		}
		deepest = max(deepest, len(g.tray))
	}
	if g.outcome == nil || !g.outcome.Results[0].Won {
		t.Fatalf("%s: the order ends in %+v", g.level.Name, g.outcome)
	}
	return deepest
}

func TestShippedMapsAreWonByTheirOrder(t *testing.T) {
	maps := Maps()
	for day := range uint64(30) {
		maps = append(maps, Daily(engine.SeedOf(day)))
	}
	for _, m := range maps {
		if err := m.validate(); err != nil || m.Width > 12*m.Size || m.Height > 6*m.Size {
			t.Fatalf("%s is %d by %d: %v", m.Name, m.Width, m.Height, err)
		}
		for seed := range uint64(20) {
			g := newGame(m, engine.SeedOf(seed))
			if deepest := mustWin(t, g, g.deal()); deepest != m.Pressure {
				t.Errorf("%s: the tray held %d, want %d", m.Name, deepest, m.Pressure)
			}
		}
	}
}

func TestRandomMapsAreWonByTheirOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newGame(randomMap(t), engine.SeedOf(rapid.Uint64().Draw(t, "seed")))
		mustWin(t, g, g.deal())
	})
}

func TestShuffleIsWinnableWhereverTheTrayAllows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newGame(randomMap(t), engine.SeedOf(2))
		g.deal()
		for range rapid.IntRange(0, 12).Draw(t, "moves") {
			if g.refuseProp(Shuffle) != nil {
				break
			}
			if _, err := g.Apply(engine.Input{Move: rapid.SampledFrom(g.Legal(0)).Draw(t, "move")}); err != nil {
				t.Fatal(err)
			}
		}
		if g.trayFull() || g.outcome != nil {
			return
		}
		faces, waiting := tallyOf(g.tiles), loadOf(g.tray)
		order := g.redeal()
		if tallyOf(g.tiles) != faces {
			t.Fatal("the shuffle changed which faces there are")
		}
		if hopeless := waiting.tiles == maxPressure && waiting.pairs == 0; !hopeless {
			mustWin(t, g, order)
		}
	})
}

// asPattern turns a deal into a map with its own kinds, which is known to be winnable.
func asPattern(m Map, seed uint64) Map {
	g := newGame(m, engine.SeedOf(seed))
	g.deal()
	m.Tiles = slices.Clone(m.Tiles)
	for id, tile := range g.tiles {
		m.Tiles[id].Kind = tile.Kind
	}
	renumber(m.Tiles)
	return m
}

func TestPatternsKeepTheirSolutionUnderNewFaces(t *testing.T) {
	for _, m := range []Map{Maps()[4], Maps()[14], scatter(maxTiles, 10, 110, 1)} {
		m = asPattern(m, 1)
		order, firstFaces := solve(m), map[int]bool{}
		for seed := range uint64(5) {
			g := newGame(m, engine.SeedOf(seed))
			g.deal()
			firstFaces[g.tiles[0].Kind] = true
			mustWin(t, g, order)
		}
		if len(firstFaces) == 1 {
			t.Errorf("%s: the faces never vary", m.Name)
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, tiles := range []int{51, maxTiles} {
		m := scatter(tiles, 10, 110, 1)
		b.Run(fmt.Sprint(tiles, "tiles"), func(b *testing.B) {
			for b.Loop() {
				newGame(m, engine.SeedOf(1)).deal()
			}
		})
	}
}

func BenchmarkView(b *testing.B) {
	for _, tiles := range []int{51, maxTiles} {
		g := newGame(scatter(tiles, 10, 110, 1), engine.SeedOf(1))
		g.deal()
		b.Run(fmt.Sprint(tiles, "tiles"), func(b *testing.B) {
			for b.Loop() {
				g.View(0)
			}
		})
	}
}
