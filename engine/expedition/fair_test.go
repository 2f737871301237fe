package expedition

import (
	"testing"

	"gemfall/engine"
)

func TestBoardsAreFair(t *testing.T) {
	seeds := []uint64{128, 293, 791} // these meet the most crowded boards
	for seed := range uint64(27) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		// The kits are the perks that change a layout.
		kit := perksOf([][]PerkID{nil, {"geyser"}, {"eclipse"}}[seed%3])
		for cleared := range Boards {
			g := gameAt(seed, 1+int(seed/3)%Tiers, cleared, kit)
			for _, way := range []Way{Easy, Hard} {
				d, err := g.draftFair(way)
				if err != nil || d.faults > 0 {
					const format = "seed %d, board %d, %s: %d faults (%v)\n%s"
					t.Errorf(format, seed, cleared+1, way, d.faults, err, d.level.Board)
				}
			}
		}
	}
}

func TestAnActShowsNoThemeTwiceOnOneWay(t *testing.T) {
	for seed := range uint64(50) {
		for act := range Acts {
			for _, way := range []Way{Easy, Hard} {
				first := gameAt(seed, 1, act*BoardsPerAct, nil).route(way)
				if second := gameAt(seed, 1, act*BoardsPerAct+1, nil).route(way); first.Name == second.Name {
					t.Errorf("seed %d: act %d has %s twice", seed, act+1, first.Name)
				}
			}
		}
	}
}

// BenchmarkSetOut makes a board, beside what it costs to play one move on it.
func BenchmarkSetOut(b *testing.B) {
	b.Run("board", func(b *testing.B) {
		seed := uint64(0)
		for b.Loop() {
			seed++
			if _, err := gameAt(seed, 1, int(seed%Boards), nil).Apply(engine.Input{Move: Go(Hard)}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("move", func(b *testing.B) {
		match := start(b, 1, Config{Tier: 1, Kit: strong})
		play(b, match, Go(Easy))
		move := match.Legal(0)[0]
		for b.Loop() {
			clone, _ := match.Clone()
			play(b, clone, move)
		}
	})
}
