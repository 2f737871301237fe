package screen

import (
	"fmt"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/match3"
	"gemfall/engine/versus"
)

// masher swaps any two neighbours at a steady pace, without looking.
type masher struct {
	pace engine.Millis
	rng  *engine.Rand
}

func (m masher) Choose(engine.View) (string, engine.Millis) {
	line, along := m.rng.IntN(versus.Side), m.rng.IntN(versus.Side-1)
	move := match3.Move{From: match3.Pos{Row: line, Col: along}, To: match3.Pos{Row: line, Col: along + 1}}
	if m.rng.IntN(2) == 0 {
		move = match3.Move{From: match3.Pos{Row: along, Col: line}, To: match3.Pos{Row: along + 1, Col: line}}
	}
	return move.String(), m.pace
}

// tabulateMashers prints how often mashing keys beats each bot.
func tabulateMashers(run cabinet.Simulation) error {
	rows := [][]string{{"blind swaps a second", "beat easy", "beat medium", "beat hard"}}
	for _, rate := range []engine.Millis{1, 2, engine.Second / match3.Pace} {
		row := []string{fmt.Sprint(int(rate))}
		for strength := engine.Easy; strength <= engine.Hard; strength++ {
			wins, err := masherWins(run, engine.Second/rate, strength)
			if err != nil {
				return err
			}
			row = append(row, cabinet.Percent(wins, run.GamesOr(usualGames)))
		}
		rows = append(rows, row)
	}
	return run.Table(rows)
}

func masherWins(run cabinet.Simulation, pace engine.Millis, against engine.Strength) (wins int, err error) {
	results, err := cabinet.Each(run, "masher v "+against.String(), run.GamesOr(usualGames), func(game int) (engine.Result, error) {
		rng := engine.NewRand(engine.SeedOf(uint64(game)))
		match, err := versus.Rules.Start(rng.Seed(), 2, versus.Standard())
		if err != nil {
			return engine.Result{}, err
		}
		bots := []engine.Bot{masher{pace, engine.NewRand(rng.Seed())}, versus.Rules.NewBot(against, engine.NewRand(rng.Seed()))}
		return match.PlayOut(bots, engine.Never).Results[0], nil
	})
	for _, result := range results {
		if result.Won {
			wins++
		}
	}
	return wins, err
}
