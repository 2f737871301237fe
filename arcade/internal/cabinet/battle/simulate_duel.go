package battle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/battle"
)

var allElements = battle.Elements()

// beginner takes the skills that fill empty slots, and moves at random.
var beginner = battle.Style{Draft: battle.NewDuel().Duel.Defaults, Randomness: 100}

// duelResult is how one simulated duel went.
type duelResult struct {
	winner, first engine.Seat
	view          battle.View
}

// simulateDuel has equal bots duel, first with skills of one element each and
// then with skills drawn from all, lets each strength meet the one below, and rates the ladder.
func simulateDuel(run cabinet.Simulation) error {
	games, equals := run.GamesOr(400), [2]engine.Strength{engine.Medium, engine.Medium}
	const pairings = 4 * 3
	pure, err := cabinet.Each(run, "elements", pairings*games, func(i int) (duelResult, error) {
		return playDuel(i, equals, []battle.Element{allElements[i%4]}, []battle.Element{allElements[(i+1+i/4%3)%4]})
	})
	if err != nil {
		return err
	}
	mixed, err := cabinet.Each(run, "skills", pairings*games, func(i int) (duelResult, error) {
		return playDuel(i, equals, allElements, allElements)
	})
	if err != nil {
		return err
	}
	strengths, err := cabinet.Each(run, "strengths", 2*games, func(i int) (duelResult, error) {
		weaker := engine.Strength(i / games)
		return playDuel(i, [2]engine.Strength{weaker + 1, weaker}, allElements, allElements)
	})
	if err != nil {
		return err
	}
	err = errors.Join(run.Table(skillRows(mixed)), run.Table(elementRows(pure)), run.Table([][]string{
		{"who", "duels", "wins"},
		shareRow("first mover", slices.Concat(pure, mixed), func(d duelResult) bool { return d.winner == d.first }),
		shareRow("medium against easy", strengths[:games], func(d duelResult) bool { return d.winner == 0 }),
		shareRow("hard against medium", strengths[games:], func(d duelResult) bool { return d.winner == 0 }),
	}))
	if err != nil {
		return err
	}
	return simulateLadder(run, games)
}

// simulateLadder rates the named opponents, and sets a beginner against the first.
func simulateLadder(run cabinet.Simulation, games int) error {
	duel := Duel()
	if _, err := run.RoundRobin(duel, games); err != nil {
		return err
	}
	results, err := cabinet.Each(run, "beginner", games, func(i int) (float64, error) {
		return duel.Spar(uint64(i), beginner.NewBot, ladder[0].NewBot)
	})
	if err != nil {
		return err
	}
	wins := len(slices.DeleteFunc(results, func(result float64) bool { return result < 1 }))
	return run.Table([][]string{
		{"who", "duels", "wins"},
		{"beginner against " + ladder[0].Name, strconv.Itoa(games), cabinet.Percent(wins, games)},
	})
}

// playDuel gives each seat random skills from its elements, and plays to the end.
func playDuel(n int, strengths [2]engine.Strength, schools ...[]battle.Element) (duelResult, error) {
	rng, config := engine.NewRand(engine.SeedOf(uint64(n))), battle.NewDuel()
	match, err := battle.Duel.Start(rng.Seed(), 2, config)
	if err != nil {
		return duelResult{}, err
	}
	var bots []engine.Bot
	for seat, elements := range schools {
		pool := slices.DeleteFunc(slices.Clone(config.Duel.Pool), func(s battle.Skill) bool {
			return !slices.Contains(elements, s.Element)
		})
		rng.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
		for _, skill := range pool[:config.Duel.Picks] {
			if _, err := match.Play(engine.Seat(seat), "pick "+skill.ID); err != nil {
				return duelResult{}, err
			}
		}
		bots = append(bots, battle.Duel.NewBot(strengths[seat], engine.NewRand(rng.Seed())))
	}
	match.Advance(config.Duel.DraftTime)
	first := match.View(0).(battle.View).Mover
	outcome := match.PlayOut(bots, longestBattle)
	if outcome == nil {
		return duelResult{}, fmt.Errorf("duel %d did not end", n)
	}
	winner := slices.IndexFunc(outcome.Results, func(r engine.Result) bool { return r.Won })
	return duelResult{engine.Seat(winner), first, match.View(0).(battle.View)}, nil
}

func shareRow(label string, duels []duelResult, won func(duelResult) bool) []string {
	wins := 0
	for _, d := range duels {
		if won(d) {
			wins++
		}
	}
	return []string{label, strconv.Itoa(len(duels)), cabinet.Percent(wins, len(duels))}
}

// carriersRow tells how the fighters did that carried a skill of some kind.
func carriersRow(label string, duels []duelResult, kind func(battle.Skill) bool) []string {
	var fought, wins, turns int
	for _, d := range duels {
		for seat, f := range d.view.Fighters {
			if slices.ContainsFunc(f.Skills, kind) {
				fought++
				turns += d.view.Turn
				if d.winner == engine.Seat(seat) {
					wins++
				}
			}
		}
	}
	return []string{label, strconv.Itoa(fought), cabinet.Percent(wins, fought), mean(turns, fought)}
}

func elementRows(duels []duelResult) [][]string {
	rows := [][]string{{"element", "duels", "wins", "turns"}}
	for _, e := range allElements {
		rows = append(rows, carriersRow(e.String(), duels, func(s battle.Skill) bool { return s.Element == e }))
	}
	return rows
}

func skillRows(duels []duelResult) [][]string {
	rows := [][]string{{"skill", "duels", "wins", "turns"}}
	for _, skill := range battle.Skills(1) {
		rows = append(rows, carriersRow(skill.Name(), duels, func(s battle.Skill) bool { return s.ID == skill.ID }))
	}
	return rows
}
