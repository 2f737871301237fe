package screen

import (
	"fmt"
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

// simulatedBots are the bots' names, in order of strength.
var simulatedBots = [...]string{engine.Easy: "random", engine.Medium: "casual", engine.Hard: "look-ahead"}

// simulatedRound is one opening played by each bot.
type simulatedRound [len(simulatedBots)]engine.Result

// simulate has the three bots play every level, Daily and Blitz.
func (l ladder) simulate(run cabinet.Simulation) error {
	var configs []campaign.Config
	for _, level := range l {
		configs = append(configs, campaign.LevelConfig(level))
	}
	configs = append(configs, campaign.DailyConfig(engine.Seed{}), campaign.BlitzConfig())

	games := run.GamesOr(200)
	rounds, err := cabinet.Each(run, "campaign", len(configs)*games, func(i int) (simulatedRound, error) {
		return simulateRound(configs[i/games], engine.SeedOf(uint64(i)))
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(run.Out, "%d games for each bot and row. Seconds a move:", games)
	for strength, name := range simulatedBots {
		fmt.Fprintf(run.Out, " %s %.1f", name, campaign.Pace(engine.Strength(strength)).Duration().Seconds())
	}
	fmt.Fprint(run.Out, ".\n\n")

	wins := [][]string{slices.Concat([]string{"level", "name", "type", "limit"}, simulatedBots[:], []string{"look-ahead 3 stars"})}
	scores := [][]string{slices.Concat([]string{"median score"}, simulatedBots[:])}
	for i, config := range configs {
		if played := rounds[i*games : (i+1)*games]; config.Mode == campaign.LevelMode {
			wins = append(wins, winRateRow(config.Level, played))
		} else {
			scores = append(scores, medianScoreRow(config.Level.Name, played))
		}
	}
	if err := run.Table(wins); err != nil {
		return err
	}
	return run.Table(scores)
}

func simulateRound(config campaign.Config, seed engine.Seed) (round simulatedRound, err error) {
	rng := engine.NewRand(seed)
	if config.Opening != nil {
		config = campaign.DailyConfig(rng.Seed())
	}
	gameSeed := rng.Seed()
	for strength := range round {
		match, err := campaign.Rules.Start(gameSeed, 1, config)
		if err != nil {
			return round, err
		}
		bot := campaign.Rules.NewBot(engine.Strength(strength), engine.NewRand(rng.Seed()))
		outcome := match.PlayOut([]engine.Bot{bot}, 3600*engine.Second)
		if outcome == nil {
			return round, fmt.Errorf("the %s bot did not finish %s in an hour", simulatedBots[strength], config.Level.Name)
		}
		round[strength] = outcome.Results[0]
	}
	return round, nil
}

func winRateRow(level campaign.Level, rounds []simulatedRound) []string {
	limit := fmt.Sprintf("%d moves", level.Moves)
	if level.Time > 0 {
		limit = fmt.Sprintf("%d s", level.Time)
	}
	share := func(strength engine.Strength, stars int) string {
		n := 0
		for _, round := range rounds {
			if round[strength].Stars >= stars {
				n++
			}
		}
		return cabinet.Percent(n, len(rounds))
	}
	return []string{
		strconv.Itoa(level.ID), level.Name, level.Type(), limit,
		share(engine.Easy, 1), share(engine.Medium, 1), share(engine.Hard, 1), share(engine.Hard, 3),
	}
}

func medianScoreRow(name string, rounds []simulatedRound) []string {
	row := []string{name}
	for strength := range simulatedBots {
		scores := make([]int, len(rounds))
		for i, round := range rounds {
			scores[i] = round[strength].Score
		}
		slices.Sort(scores)
		row = append(row, strconv.Itoa(scores[len(scores)/2]))
	}
	return row
}
