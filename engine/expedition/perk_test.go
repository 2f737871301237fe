package expedition

import (
	"math"
	"slices"
	"testing"
	"unicode/utf8"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

func TestTheCatalogueIsInOrder(t *testing.T) {
	if len(catalogue) < 36 {
		t.Errorf("there are only %d perks", len(catalogue))
	}
	for i, perk := range catalogue {
		_, priced := worths[perk.ID]
		switch {
		case indexOf(catalogue, perk.ID) != i:
			t.Errorf("%s is listed twice", perk.ID)
		case utf8.RuneCountInString(perk.Name) > 10 || utf8.RuneCountInString(perk.Text) > 70:
			t.Errorf("the words of %s are too long", perk.ID)
		case !priced:
			t.Errorf("the bot has no price for %s", perk.ID)
		}
	}
}

// gameAt returns a run that stands before one of its boards, with moves to spare.
func gameAt(seed uint64, tier, cleared int, kit []*Perk) *game {
	g := &game{tier: tier, stops: drawStops(engine.NewRand(engine.SeedOf(seed))), phase: OnMap}
	g.cleared, g.path, g.carried = cleared, make([]Way, cleared), startingMoves
	g.hold(kit)
	return g
}

func apply(t *testing.T, g *game, move string) []engine.Event {
	t.Helper()
	events, err := g.Apply(engine.Input{Move: move})
	if err != nil {
		t.Fatal(err)
	}
	return events
}

// playBoard makes random moves on the next board, and shows visit each with its events.
func playBoard(t *testing.T, g *game, way Way, rng *engine.Rand, visit func([]engine.Event)) {
	t.Helper()
	visit(apply(t, g, Go(way)))
	for g.phase == OnBoard && g.outcome == nil {
		visit(apply(t, g, oneOf(rng, g.Legal(0))))
	}
}

func TestEveryPerkTellsWhenItFires(t *testing.T) {
	for _, perk := range catalogue {
		if perk.mod.When == nil && perk.open == nil && perk.then == nil {
			continue // it only changes the terms
		}
		told := false
		for seed := uint64(0); seed < 20 && !told; seed++ {
			g := gameAt(seed, 1, 7, []*Perk{perk})
			playBoard(t, g, Easy, engine.NewRand(engine.SeedOf(seed)), func(events []engine.Event) {
				told = told || slices.ContainsFunc(events, func(e engine.Event) bool {
					return slices.Contains(PerksIn(e), perk.ID)
				})
			})
		}
		if !told {
			t.Errorf("%s never fired", perk.ID)
		}
	}
}

func TestOnePerkSetsOffAnotherInEitherOrder(t *testing.T) {
	for _, kit := range [][]PerkID{{"rubble", "chisel"}, {"chisel", "rubble"}} {
		chained, g := false, gameAt(1, 1, 7, perksOf(kit))
		playBoard(t, g, Easy, engine.NewRand(engine.SeedOf(1)), func(events []engine.Event) {
			var acted []PerkID
			for _, event := range events {
				acted = append(acted, PerksIn(event)...)
			}
			chained = chained || slices.Equal(acted, []PerkID{"chisel", "rubble"})
		})
		if !chained {
			t.Errorf("with %v, the gems that Chisel cleared never counted for Rubble", kit)
		}
	}
}

func TestLifelineActsOnceInAnAct(t *testing.T) {
	g := gameAt(1, 1, 8, perksOf([]PerkID{"lifeline"}))
	var left []int
	playBoard(t, g, Hard, engine.NewRand(engine.SeedOf(1)), func(events []engine.Event) {
		if slices.Contains(events, engine.Event(PerkActed{"lifeline"})) {
			left = append(left, g.round.MovesLeft())
		}
	})
	if !slices.Equal(left, []int{6}) || g.outcome.Reason != engine.OutOfMoves {
		t.Errorf("it left %v moves, and the run ended %q", left, g.outcome.Reason)
	}
}

// Half of the sets are drawn from one family first, since those feed each other most.
func TestNoSetOfPerksBreaksABoard(t *testing.T) {
	const (
		sets = 400
		// A move, six perks of two actions and a boss each run a cascade of at most 50 steps, with two events each.
		mostEvents = 15 * (2*50 + 10)
		mostMoves  = startingMoves + bossMoves + maxRefunds + 6
	)
	for seed := range uint64(sets) {
		rng := engine.NewRand(engine.SeedOf(seed))
		deck := shuffled(rng, catalogue)
		if family := deck[0].Family; seed%2 == 0 {
			others := slices.DeleteFunc(slices.Clone(deck), func(p *Perk) bool { return p.Family == family })
			own := slices.DeleteFunc(deck, func(p *Perk) bool { return p.Family != family })
			deck = slices.Concat(own[:4+rng.IntN(3)], others)
		}
		g := gameAt(seed, 1+rng.IntN(Tiers), rng.IntN(Boards), deck[:usualTerms.slots])
		points := 0
		playBoard(t, g, oneOf(rng, []Way{Easy, Hard}), rng, func(events []engine.Event) {
			points += match3.Tally(events).Points
			view := g.round.View()
			_, err := match3.Restore(view.Grid, view.BoardOptions(), engine.Seed{})
			switch {
			case len(events) > mostEvents, g.played > mostMoves:
				t.Fatalf("%v: move %d has %d events", idsOf(g.held), g.played, len(events))
			case g.round.Score() != points, points > math.MaxInt32/Boards:
				t.Fatalf("%v: the score is %d, and the events add up to %d", idsOf(g.held), g.round.Score(), points)
			case err != nil, g.round.Stuck(), len(g.round.Board().Moves(nil)) == 0:
				t.Fatalf("%v: the board is stuck (%v):\n%s", idsOf(g.held), err, view.Grid)
			}
		})
	}
}

func TestABurntFuseCostsMovesAndNotTheRun(t *testing.T) {
	burnt := 0
	for seed := range uint64(12) {
		g := gameAt(seed, 1, Boards-1, nil)
		playBoard(t, g, Easy, engine.NewRand(engine.SeedOf(seed)), func(events []engine.Event) {
			fuses := match3.Tally(events).Burnt
			if fuses == 0 || g.outcome != nil {
				return
			}
			burnt++
			if !slices.Contains(events, engine.Event(campaign.MovesChanged{By: -fuseCost * fuses})) {
				t.Errorf("seed %d: %d fuses burnt down for nothing", seed, fuses)
			}
		})
	}
	if burnt == 0 {
		t.Error("no run went on after a fuse had burnt down")
	}
}
