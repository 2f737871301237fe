package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

// simulatedBots are the bots' names, in order of strength.
var simulatedBots = [...]string{engine.Easy: "random", engine.Medium: "casual", engine.Hard: "look-ahead"}

// helpedCasual is the index in a round of the casual bot's game with help, which only a level has.
const helpedCasual = engine.Hard + 1

// round is one opening played by each bot.
type round [helpedCasual + 1]botGame

type botGame struct {
	engine.Result
	movesLeft int
	goals     []campaign.Progress
}

// rounds are all those of one set-up.
type rounds []round

var (
	winsHeading = slices.Concat(
		[]string{"level", "name", "type", "limit"},
		simulatedBots[:],
		[]string{"look-ahead 3 stars", "near misses", "with help", "mark"},
	)
	scoresHeading = slices.Concat([]string{"median score"}, simulatedBots[:])
)

// simulate has the three bots play every level, a Daily with no twist, and Blitz, and then tries the coach.
func (l Levels) simulate(run cabinet.Simulation) error {
	if run.Level != "" {
		return l.simulateOne(run)
	}
	var configs []campaign.Config
	for _, level := range l {
		configs = append(configs, campaign.LevelConfig(level))
	}
	configs = append(configs, campaign.DailyConfig(engine.Seed{}), campaign.BlitzConfig())
	played, err := playAll(run, "campaign", 0, configs)
	if err != nil {
		return err
	}
	wins, scores := [][]string{winsHeading}, [][]string{scoresHeading}
	for i, config := range configs {
		if config.Mode == campaign.LevelMode {
			wins = append(wins, played[i].winRates(config.Level))
		} else {
			scores = append(scores, played[i].medians(config.Level.Name))
		}
	}
	if err := run.Table(wins); err != nil {
		return err
	}
	printCurve(run.Out, l, played[:len(l)])
	if err := run.Table(scores); err != nil {
		return err
	}
	return coach.Simulate(run, l)
}

// simulateOne prints a level's row of the whole table, and the scores to set its stars by.
func (l Levels) simulateOne(run cabinet.Simulation) error {
	i, err := l.find(run.Level)
	if err != nil {
		return err
	}
	played, err := playAll(run, l[i].Name, i, []campaign.Config{campaign.LevelConfig(l[i])})
	if err != nil {
		return err
	}
	return errors.Join(
		run.Table([][]string{winsHeading, played[0].winRates(l[i])}),
		run.Table([][]string{scoresHeading, played[0].medians(l[i].Name)}),
	)
}

// simulateWeek shows whether the Daily's twists are fair: whether they score
// alike, skill pays on each, and their games run to the last move.
func simulateWeek(run cabinet.Simulation) error {
	var configs []campaign.Config
	for day := range time.Weekday(7) {
		configs = append(configs, campaign.WeekdayConfig(engine.Seed{}, time.Monday+day))
	}
	played, err := playAll(run, "daily", 0, configs)
	if err != nil {
		return err
	}
	rows := [][]string{slices.Concat(scoresHeading, []string{"casual 2 stars", "look-ahead 3 stars", "dead ends"})}
	for i, day := range played {
		rows = append(rows, append(day.medians(configs[i].Level.Name),
			day.share(engine.Medium, 2), day.share(engine.Hard, 3), strconv.Itoa(day.cutShort())))
	}
	return run.Table(rows)
}

// playAll plays each set-up many times, and prints how. Each row of a table has
// seeds of its own, so a part of one says which row it starts at.
func playAll(run cabinet.Simulation, label string, firstRow int, configs []campaign.Config) ([]rounds, error) {
	games := run.GamesOr(200)
	all, err := cabinet.Each(run, label, len(configs)*games, func(i int) (round, error) {
		return playRound(configs[i/games], engine.SeedOf(uint64(firstRow*games+i)))
	})
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(run.Out, "%d games for each bot and row. Seconds a move:", games)
	for strength, name := range simulatedBots {
		fmt.Fprintf(run.Out, " %s %.1f", name, campaign.Pace(engine.Strength(strength)).Duration().Seconds())
	}
	fmt.Fprint(run.Out, ".\n\n")
	return slices.Collect(slices.Chunk(rounds(all), games)), nil
}

func playRound(config campaign.Config, seed engine.Seed) (r round, err error) {
	rng := engine.NewRand(seed)
	if config.Opening != nil {
		config.Opening = new(rng.Seed())
	}
	gameSeed := rng.Seed()
	for strength := range simulatedBots {
		r[strength], err = playGame(config, gameSeed, engine.Strength(strength), rng.Seed())
		if err != nil {
			return r, err
		}
	}
	if config.Mode == campaign.LevelMode {
		r[helpedCasual], err = playGame(campaign.AidedConfig(config.Level), gameSeed, engine.Medium, rng.Seed())
	}
	return r, err
}

func playGame(config campaign.Config, seed engine.Seed, strength engine.Strength, whims engine.Seed) (botGame, error) {
	match, err := campaign.Rules.Start(seed, 1, config)
	if err != nil {
		return botGame{}, err
	}
	bot := campaign.Rules.NewBot(strength, engine.NewRand(whims))
	outcome := match.PlayOut([]engine.Bot{bot}, 2*3600*engine.Second)
	if outcome == nil {
		const format = "the %s bot did not finish %s in two hours"
		return botGame{}, fmt.Errorf(format, simulatedBots[strength], config.Level.Name)
	}
	end := match.View(0).(campaign.View)
	return botGame{outcome.Results[0], end.MovesLeft, end.Goals}, nil
}

func (all rounds) wins(bot engine.Strength) (n int) {
	for _, r := range all {
		if r[bot].Won {
			n++
		}
	}
	return n
}

// nearMissPercent is how much of the goals a loss has done, to count as near.
const nearMissPercent = 80

// nearMisses counts the casual bot's losses, and those that were near.
func (all rounds) nearMisses() (near, losses int) {
	for _, r := range all {
		if game := r[engine.Medium]; !game.Won && percentDone(game.goals) >= nearMissPercent {
			near++
		}
	}
	return near, len(all) - all.wins(engine.Medium)
}

// share is how often a bot earned at least so many stars.
func (all rounds) share(strength engine.Strength, stars int) string {
	n := 0
	for _, r := range all {
		if r[strength].Stars >= stars {
			n++
		}
	}
	return cabinet.Percent(n, len(all))
}

// cutShort counts the games that ended with moves to spare.
func (all rounds) cutShort() (n int) {
	for _, r := range all {
		for _, game := range r[:helpedCasual] {
			n += min(game.movesLeft, 1)
		}
	}
	return n
}

func (all rounds) winRates(level campaign.Level) []string {
	limit := fmt.Sprintf("%d moves", level.Moves)
	if level.Time > 0 {
		limit = fmt.Sprintf("%d s", level.Time)
	}
	row := []string{
		strconv.Itoa(level.ID), level.Name, level.Type(), limit,
		all.share(engine.Easy, 1), all.share(engine.Medium, 1), all.share(engine.Hard, 1), all.share(engine.Hard, 3),
		cabinet.Percent(all.nearMisses()), cabinet.Percent(all.wins(helpedCasual), len(all)),
	}
	if level.Hard {
		return append(row, "hard")
	}
	return append(row, "-")
}

func (all rounds) medians(name string) []string {
	row := []string{name}
	for strength := range simulatedBots {
		scores := make([]int, len(all))
		for i, r := range all {
			scores[i] = r[strength].Score
		}
		slices.Sort(scores)
		row = append(row, strconv.Itoa(scores[len(scores)/2]))
	}
	return row
}
