package battle

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
	"gemfall/engine/match3"
)

func playOut(
	t *testing.T, c *cabinet.Cabinet, config battle.Config, seed uint64, bots ...engine.Bot,
) (battle.View, []cabinet.Facts) {
	t.Helper()
	game, err := c.Rules.Start(engine.SeedOf(seed), 2, config)
	if err != nil {
		t.Fatal(err)
	}
	game.PlayOut(bots, longestBattle)
	return game.View(0).(battle.View), c.FactsOf(game)
}

func TestATurnIsTalliedForWhoeverMadeIt(t *testing.T) {
	counts := map[string]int{}
	tally := tally{counts: [...]map[string]int{{}, counts}, mover: 1}
	tally.add([]engine.Event{battle.Note{Seat: 1, Kind: battle.Cast}, battle.Note{Kind: battle.Hurt, Amount: 50}}, 1)
	tally.add([]engine.Event{
		match3.Cleared{Step: 1}, match3.Cleared{Step: 2},
		battle.Note{Kind: battle.Blocked, Amount: 20}, battle.Note{Kind: battle.Hurt, Amount: 40},
		battle.Note{Seat: 1, Kind: battle.Hurt, Amount: 9, Name: "thorns"},
		battle.Note{Seat: 1, Kind: battle.Surged}, battle.Note{Seat: 1, Kind: battle.ExtraTurn},
	}, 1)
	tally.add([]engine.Event{match3.Cleared{Step: 1}, battle.Note{Kind: battle.Hurt, Amount: 6, Name: "bleeding"}}, 0)
	want := map[string]int{damageDealt: 110, hardestHit: 60, longestChain: 2, longestRun: 2, skillsCast: 1, surges: 1}
	if !maps.Equal(counts, want) || tally.mover != 0 || tally.run != 0 {
		t.Errorf("counted %v, want %v; then came %+v", counts, want, tally)
	}
}

func TestADuelsFactsAgreeWithItsEnd(t *testing.T) {
	// Nobody heals or bleeds, so the damage dealt is the health lost.
	style := battle.Style{Draft: []string{"gale", "lightning", "mirage", "momentum"}}
	for seed := range uint64(5) {
		rng := engine.NewRand(engine.SeedOf(seed))
		view, seats := playOut(t, Duel(), battle.NewDuel(), seed, style.NewBot(rng), style.NewBot(rng))
		winner := slices.IndexFunc(seats, func(f cabinet.Facts) bool { return f.Won })
		won, lost, left := seats[winner], seats[1-winner], view.Fighters[winner].Health
		if lost.Counts[damageDealt] != 400-left || won.Counts[damageDealt] < 400 ||
			won.Counts[pureWin] != 1 || lost.Counts[pureWin] != 0 {
			t.Errorf("with %d health left, the winner did %v and the loser %v", left, won.Counts, lost.Counts)
		}
		want := cabinet.Moment{Label: "Damage short", Value: words.Verbatim(strconv.Itoa(left))}
		if lost.Moments[0] != want || len(lost.Moments) > 3 {
			t.Errorf("the loser's moments are %v, and want %v first", lost.Moments, want)
		}
	}
}

func TestANewcomerCanDoEachTaskAloneInFiveBattles(t *testing.T) {
	career := battle.NewCareer()
	first, _ := career.Battle(1)
	for _, tc := range []struct {
		cabinet *cabinet.Cabinet
		config  battle.Config
	}{{Quest(), first}, {Duel(), battle.NewDuel()}} {
		done := map[string]int{}
		for seed := range uint64(5) {
			rng := engine.NewRand(engine.SeedOf(seed))
			player := tc.cabinet.Rules.NewBot(engine.Medium, rng)
			_, seats := playOut(t, tc.cabinet, tc.config, seed, player, ladder[0].NewBot(rng))
			for _, task := range tc.cabinet.Tasks {
				done[task.ID] = task.After(done[task.ID], seats[0])
			}
		}
		for _, task := range tc.cabinet.Tasks {
			if task.Possible == nil && done[task.ID] < task.Need {
				t.Errorf("%s came to %d of %d", task.ID, done[task.ID], task.Need)
			}
		}
	}
}

func TestFeatsFitTheirCards(t *testing.T) {
	seen := map[string]bool{}
	for _, feat := range slices.Concat(questBadges, duelBadges, questTasks, duelTasks) {
		name := feat.Name.String()
		if seen[feat.ID] || seen[name] || len(name) > 18 || len(feat.Does.String()) > 50 {
			t.Errorf("%s is listed twice, or says too much", feat.ID)
		}
		seen[feat.ID], seen[name] = true, true
	}
}
