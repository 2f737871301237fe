package arena

import (
	"testing"

	"gemfall/engine"
)

// beginner plays as someone does who has just read the help, and shares no
// tactics with the bots. It presses three keys a second, roams at random, drops
// a bubble beside a crate, steps out of line with the bubbles that it sees, and
// makes for the middle when the screen says so.
type beginner struct{ rng *engine.Rand }

func (b beginner) Choose(view engine.View) (string, engine.Millis) {
	const thought, sees, warned = 150, engine.Second, 10 * engine.Second
	v := view.(View)
	t, me := readTerrain(v.Rows), v.Players[v.You]
	open, here := t.floor().without(cellsOf(v.Bubbles)), only(me.Cell)
	for _, w := range v.Water {
		open = open.without(only(w.Cell))
	}
	safe := open
	for _, bubble := range v.Bubbles {
		if bubble.Owner == v.You || bubble.Bursts-v.Now < sees {
			safe = safe.without(t.cross(bubble.Cell, bubble.Reach))
		}
	}
	next := here.grown().and(safe)
	switch cover := here.flood(safe, 3).without(t.cross(me.Cell, me.Reach)); {
	case !here.meets(safe):
		next = here.grown().and(open).nearest(safe, open)
	case v.Now > v.Until-warned:
		return towards(me.Cell, next.nearest(only(centre).flood(everywhere, 2), safe)), thought
	case here.grown().meets(t.crates) && !cover.empty() && ownedBy(v.You, v.Bubbles) == 0:
		return "bubble", thought
	}
	if d := directions[b.rng.IntN(len(directions))]; here.meets(safe) {
		next = next.and(only(me.next(d)))
	}
	return towards(me.Cell, next), thought
}

func towards(from Cell, next area) string {
	for _, d := range directions {
		if next.has(from.next(d)) {
			return d.name
		}
	}
	return ""
}

type maker func(*engine.Rand) engine.Bot

// wins counts the matches on the practice map that one player takes, changing corners after each.
func wins(t *testing.T, matches int, one, other maker) (won int) {
	t.Helper()
	for n := range matches {
		rng, seat := engine.NewRand(engine.SeedOf(uint64(n))), n%2
		match, err := Rules.Start(rng.Seed(), 2, Maps()[2])
		if err != nil {
			t.Fatal(err)
		}
		bots := make([]engine.Bot, 2)
		bots[seat], bots[1-seat] = one(rng), other(rng)
		if match.PlayOut(bots, engine.Never).Results[seat].Won {
			won++
		}
	}
	return won
}

func TestABeginnerBeatsTheFirstRivalButNotTheMiddleOne(t *testing.T) {
	novice := func(rng *engine.Rand) engine.Bot { return beginner{rng} }
	if won := wins(t, 40, novice, Sleeper.NewBot); won < 30 {
		t.Errorf("the beginner won %d of 40 against the first", won)
	}
	if won := wins(t, 10, novice, Keeper.NewBot); won > 2 {
		t.Errorf("the beginner won %d of 10 against the middle one", won)
	}
}

func TestRivalsGoTheirOwnWays(t *testing.T) {
	const crossroads = `
		######+#######
		######.#######
		2.....1......p
		######.#######
		######.#######`
	for rival, want := range map[Rival]string{Digger: "up", Hoarder: "right", Keeper: "down", Stalker: "left"} {
		s := newScene(t, crossroads)
		s.player(1).Reach = 1 // so that the crate is a step too far
		move, _ := rival.NewBot(engine.NewRand(engine.SeedOf(1))).Choose(s.View(0))
		equal(t, "first move", move, want)
	}
	for rival, want := range map[Rival]string{Digger: "left", Hider: "right"} {
		move, _ := rival.NewBot(engine.NewRand(engine.SeedOf(1))).Choose(newScene(t, `+2...1......`).View(0))
		equal(t, "with an opponent by the crate", move, want)
	}
}

func TestOnlyTheLittererDropsBubblesForNothing(t *testing.T) {
	for rival := range Champion + 1 {
		s, dropped := newScene(t, `1...#...2 ....#.... ....#....`), false
		s.PlayOut([]engine.Bot{rival.NewBot(engine.NewRand(engine.SeedOf(1))), statue{}}, 10*engine.Second)
		for _, in := range s.Record().Inputs {
			dropped = dropped || in.Move == "bubble"
		}
		equal(t, "dropped one", dropped, rival == Litterer)
	}
}
