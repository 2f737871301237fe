package battle

import (
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

func mustMove(t *testing.T, text string) match3.Move {
	t.Helper()
	move, err := match3.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return move
}

func TestGemsHitEnrageAndPay(t *testing.T) {
	c := facing(t)
	c.me().Rage[Earth] = MaxRage - 1
	var sum match3.Summary
	counts := map[match3.Colour]int{AttackGem: 3, waterGem: 1, fireGem: 2, windGem: 4, earthGem: 5, CoinGem: 6}
	for colour, n := range counts {
		sum.Cleared[colour] = n
	}
	c.collect(sum)
	if me := c.me(); c.foe().Health != 70 || me.Rage != (Rage{1, 2, 4, MaxRage}) || me.Coins != 60 {
		t.Errorf("the foe has %d health; the mover has rage %v and %d coins", c.foe().Health, me.Rage, me.Coins)
	}
}

func TestLongLinesLeaveASpecialAndAnotherTurn(t *testing.T) {
	for _, tc := range []struct {
		name, top string
		made      match3.Kind
		mover     engine.Seat
	}{
		{"three", "r r g o p y b", match3.Empty, 1},
		{"four", "r r g r p y b", match3.ColumnStripe, 0},
		{"five", "r r g r r y b", match3.Prism, 0},
	} {
		c := facing(t)
		grid, err := match3.ParseGrid(tc.top + `
			g o r y b p g
			o y b p g o p
			b p g o r y b
			g o r y b p g
			p y b p g o y
			b p g o p y o`)
		if err != nil {
			t.Fatal(err)
		}
		board, err := match3.Restore(grid, boardOptions, engine.SeedOf(1))
		if err != nil {
			t.Fatal(err)
		}
		c.board = *board
		c.swap(mustMove(t, "swap c2 c1"))
		made := match3.Empty
		if cells := first[match3.Cleared](c).Made; len(cells) > 0 {
			made = cells[0].Cell.Kind
		}
		if made != tc.made || c.mover != tc.mover {
			t.Errorf("%s: made kind %d and seat %d moves next; want %d and %d",
				tc.name, made, c.mover, tc.made, tc.mover)
		}
	}
}

func TestStunSkipsOneTurnAndCannotBeChained(t *testing.T) {
	c := facing(t)
	for i, want := range []engine.Seat{0, 1} {
		riders["stun"](c, Skill{})
		c.endTurn()
		if c.mover != want {
			t.Fatalf("after stun %d seat %d moves, want %d", i+1, c.mover, want)
		}
	}
	c.endTurn()
	riders["stun"](c, Skill{})
	c.endTurn()
	if c.mover != 0 {
		t.Error("a fighter that had moved since could not be stunned again")
	}
}

func TestDamageRisesLate(t *testing.T) {
	c := facing(t)
	c.turn = frenzyFrom + 10
	c.hit(20)
	if c.foe().Health != 70 {
		t.Errorf("a hit of 20 left %d of 100 health, want 70", c.foe().Health)
	}
}

func TestEvenHealersWhoNeverHitComeToAnEnd(t *testing.T) {
	c := facing(t)
	for !c.over() {
		if c.turn > exhaustionFrom+10 {
			t.Fatal("the battle goes on")
		}
		c.heal(c.me().MaxHealth)
		c.shield(c.me().MaxHealth)
		c.endTurn()
	}
}

func TestTheFallenNeitherHealNorHitBack(t *testing.T) {
	c := facing(t, Skill{ID: "thorns", Power: 100, Chance: 100}, Skill{ID: "dew", Power: 100, Chance: 100})
	struck(c, 100)
	c.collect(took(waterGem, 3))
	if c.me().Health != 0 || c.foe().Health != 100 {
		t.Errorf("health is %d and %d, want 0 and 100", c.me().Health, c.foe().Health)
	}
}

func TestStarsGoByHealthLeft(t *testing.T) {
	for health, want := range map[int]int{1: 1, 59: 1, 60: 2, 119: 2, 120: 3, 200: 3} {
		f := Combatant{Fighter: Fighter{MaxHealth: 200}, Health: health}
		if got := f.Stars(); got != want {
			t.Errorf("%d of 200 health earns %d stars, want %d", health, got, want)
		}
	}
}
