package stack

import (
	"fmt"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/stack"
)

// simulate prints how often the greedy and the planning bot clear each level.
// Bots use a prop only when they would lose without it, so one game tells both
// whether they win without props and whether they win with them.
func (l Levels) simulate(run cabinet.Simulation) error {
	first, count, err := l.rowsOf(run.Level)
	if err != nil {
		return err
	}
	games := run.GamesOr(100)
	strengths := []engine.Strength{engine.Medium, engine.Hard}
	perLevel := games * len(strengths)
	results, err := cabinet.Each(run, "stack", count*perLevel, func(i int) (engine.Result, error) {
		level, seed := first+i/perLevel, engine.SeedOf(uint64(i%games))
		strength := strengths[i%perLevel/games]
		if level == len(l) {
			return playOut(stack.Daily(seed), seed, strength)
		}
		return playOut(l[level], seed, strength)
	})
	if err != nil {
		return err
	}
	rows := [][]string{{"level", "name", "tiles", "kinds", "greedy", "with props", "planner", "with props"}}
	for i, m := range l {
		rows = append(rows, []string{strconv.Itoa(i + 1), m.Name, strconv.Itoa(len(m.Tiles)), strconv.Itoa(m.Kinds)})
	}
	pile := stack.Daily(engine.Seed{})
	rows = append(rows, []string{"-", pile.Name, "-", strconv.Itoa(pile.Kinds)})
	rows = append(rows[:1], rows[1+first:1+first+count]...)
	for i := 0; i < len(results); i += games {
		row := &rows[1+i/perLevel]
		*row = append(*row, winRates(results[i:i+games])...)
	}
	return run.Table(rows)
}

// rowsOf returns the rows of the table that a level asks for. The last is the daily pile.
func (l Levels) rowsOf(level string) (first, count int, err error) {
	switch level {
	case "":
		return 0, len(l) + 1, nil
	case daily:
		return len(l), 1, nil
	}
	n, err := l.number(level)
	return n - 1, 1, err
}

func playOut(m stack.Map, seed engine.Seed, strength engine.Strength) (engine.Result, error) {
	match, err := stack.Rules.Start(seed, 1, m)
	if err != nil {
		return engine.Result{}, err
	}
	bot := stack.Rules.NewBot(strength, engine.NewRand(engine.NewRand(seed).Seed()))
	outcome := match.PlayOut([]engine.Bot{bot}, 3600*engine.Second)
	if outcome == nil {
		return engine.Result{}, fmt.Errorf("the %s bot did not finish %s", strength, m.Name)
	}
	return outcome.Results[0], nil
}

// winRates returns the share of games won without props, and won at all.
func winRates(results []engine.Result) []string {
	var clean, won int
	for _, result := range results {
		if result.Won {
			won++
		}
		if result.Stars == 3 {
			clean++
		}
	}
	return []string{cabinet.Percent(clean, len(results)), cabinet.Percent(won, len(results))}
}
