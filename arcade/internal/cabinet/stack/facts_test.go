package stack

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/stack"
)

// row is a map of free tiles, with a letter for the kind of each.
func row(letters string) stack.Map {
	m := stack.Map{Name: "Row", Width: 2 * len(letters), Height: 2, Size: 2, Pressure: 2}
	for i, letter := range letters {
		m.Tiles = append(m.Tiles, stack.Spot{X: 2*i + 1, Y: 1, Kind: int(letter-'a') + 1})
		m.Kinds = max(m.Kinds, m.Tiles[i].Kind)
	}
	return m
}

// factsOf takes a row's tiles from the left, one a second, and takes pick number undo back once.
func factsOf(t *testing.T, m stack.Map, undo int) cabinet.Facts {
	t.Helper()
	match, err := stack.Rules.Start(engine.SeedOf(1), 1, m)
	if err != nil {
		t.Fatal(err)
	}
	match.Advance(90 * engine.Second)
	for id := range m.Tiles {
		moves := []string{stack.Take(id)}
		if id+1 == undo {
			moves = append(moves, stack.Undo, stack.Take(id))
		}
		match.Advance(match.Now() + engine.Second)
		for _, move := range moves {
			if _, err := match.Play(0, move); err != nil {
				t.Fatal(err)
			}
		}
	}
	return Levels{m}.Cabinet().FactsOf(match)[0]
}

func TestFacts(t *testing.T) {
	for _, c := range []struct {
		picks                           string
		undo                            int
		triples, streak, chain, escapes int
		moments                         string
	}{
		{"aaabbbccc", 0, 3, 3, 1, 0, "[{Time 0:08} {Triples in a row 3}]"},
		{"aaabbbccc", 6, 3, 3, 1, 0, "[{Time 0:08} {Triples in a row 3}]"},
		{"aabbccabc", 0, 3, 3, 3, 1, "[{Time 0:08} {Triples in a row 3} {Narrow escapes 1}]"},
		{"aaabcbbdccdd", 0, 4, 3, 1, 0, "[{Time 0:11} {Triples in a row 3}]"},
		{"aaa", 0, 1, 1, 1, 0, "[{Time 0:02}]"},
	} {
		facts := factsOf(t, row(c.picks), c.undo)
		counts := facts.Counts
		got := []int{counts[countTriples], counts[countStreak], counts[countChain], counts[countEscapes]}
		want := []int{c.triples, c.streak, c.chain, c.escapes}
		if !slices.Equal(got, want) || fmt.Sprint(facts.Moments) != c.moments {
			t.Errorf("%s: got %v and %v", c.picks, got, facts.Moments)
		}
	}
}

func TestEveryFeatFitsAndMoves(t *testing.T) {
	pile := row("aabbccabc")
	pile.Daily = true
	facts := factsOf(t, pile, 0)
	for _, feat := range slices.Concat(Levels(stack.Maps()).badges(), tasks) {
		if len(feat.Name) > 18 || len(feat.Does) > 50 || !strings.HasPrefix(feat.ID, Name+".") {
			t.Errorf("%+v is out of bounds", feat)
		}
		if feat.Proved == nil && feat.After(0, facts) == 0 {
			t.Errorf("%s measures nothing that a game counts", feat.ID)
		}
	}
}

func TestProgressOpensLevelsAndProvesBadges(t *testing.T) {
	levels := Levels(stack.Maps())
	ada := halltest.Open(t, levels.Cabinet()).Player("ada")
	if err := ada.Change(func(ledger *cabinet.Ledger) error {
		for _, n := range []int{1, 2, 7} {
			ledger.Submit(LevelBoards.Board(n), cabinet.Score{Points: 100, Stars: 2})
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	p := ada.Progress()
	open := levels.Unlocked(p)
	if levels.Next(p) != 8 || levels.Furthest(p) != 7 || !open[4] || !open[8] || open[9] {
		t.Errorf("next is %d and furthest %d, or the wrong levels are open", levels.Next(p), levels.Furthest(p))
	}
	if err := ada.Change(func(ledger *cabinet.Ledger) error {
		ledger.OpenEverything()
		return nil
	}); err != nil || !levels.Unlocked(ada.Progress())[12] {
		t.Errorf("a preview leaves level 12 locked: %v", err)
	}
	proved := map[string]int{}
	for _, badge := range levels.badges() {
		if badge.Proved != nil {
			proved[badge.ID] = badge.Proved(p)
		}
	}
	if got := fmt.Sprint(proved); got != "map[stack.all:3 stack.first:3 stack.half:3 stack.stars:6]" {
		t.Errorf("got %s", got)
	}
}

func TestALossSaysHowNearItWas(t *testing.T) {
	view := stack.View{Total: 30, Pile: make([]stack.Tile, 3), Tray: make([]stack.Tile, 7), Held: make([]stack.Tile, 2)}
	receipt := Levels{}.settle(nil, cabinet.Plan{}, cabinet.Facts{Detail: view})
	lines := words.Join("|", receipt.Lines...)
	if receipt.Shortfall.String() != "12 tiles left" || lines.String() != "Cleared 18 of 30 tiles" {
		t.Errorf("got %+v", receipt)
	}
}
