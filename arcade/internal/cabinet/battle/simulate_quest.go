package battle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

const (
	longestBattle = 3600 * engine.Second
	// patience is how many battles in a row without progress make a career stall.
	patience = 25
)

// builds are the shopping lists of sensible players, who take them in turn.
var builds = [][]string{
	{"fireball", "riptide", "stoneskin", "lightning", "landslide"},
	{"fireball", "mend", "gale", "landslide", "sidestep"},
	{"fireball", "stoneskin", "razor_wind", "spring", "momentum"},
	{"fireball", "mirage", "riptide", "petrify", "thorns"},
}

// campaign is one simulated career, and what each stage took.
type campaign struct {
	battle.Career
	build  []string
	rng    *engine.Rand
	stages [battle.Stages]effort
}

type effort struct{ battles, wins, turns, levels int }

// simulateQuest has the medium bot play whole careers, with and without shopping.
func simulateQuest(run cabinet.Simulation) error {
	careers := run.GamesOr(40)
	shoppers, err := cabinet.Each(run, "shoppers", careers, func(i int) (*campaign, error) { return playCareer(i, builds[i%len(builds)]) })
	if err != nil {
		return err
	}
	misers, err := cabinet.Each(run, "misers", careers, func(i int) (*campaign, error) { return playCareer(i, nil) })
	if err != nil {
		return err
	}
	return errors.Join(run.Table(stageRows(shoppers)), run.Table([][]string{
		{"player", "careers", "finished", "stages won", "battles a stage won", "level"},
		careerRow("shops", shoppers), careerRow("never buys", misers),
	}))
}

func playCareer(n int, build []string) (*campaign, error) {
	c := &campaign{Career: battle.NewCareer(), build: build, rng: engine.NewRand(engine.SeedOf(uint64(n)))}
	for stuck := 0; stuck < patience && stagesWon(&c.Career) < battle.Stages; stuck++ {
		if err := c.shop(); err != nil {
			return nil, err
		}
		stage := c.nextStage()
		before := c.Stars[stage-1]
		if err := c.fight(stage); err != nil {
			return nil, err
		}
		if c.Stars[stage-1] > before {
			stuck = -1
		}
	}
	return c, nil
}

// nextStage is the first that has not been won or, at a closed gate, the
// chapter's first that is short of stars.
func (c *campaign) nextStage() int {
	stage := slices.Index(c.Stars[:], 0) + 1
	if c.Locked(stage) == nil {
		return stage
	}
	first := stage - battle.StagesPerChapter
	return first + slices.IndexFunc(c.Stars[first-1:], func(stars int) bool { return stars < battle.GateStars })
}

// shop buys the cheapest step towards the build for as long as diamonds last.
func (c *campaign) shop() error {
	for len(c.build) > 0 {
		ware, least := "", c.Diamonds+1
		for _, candidate := range append([]string{battle.Slot}, c.build[:c.Slots]...) {
			price, err := c.Price(candidate)
			if err == nil && price < least {
				ware, least = candidate, price
			}
		}
		if ware == "" {
			break
		}
		if err := c.Buy(ware); err != nil {
			return err
		}
	}
	return nil
}

func (c *campaign) fight(stage int) error {
	config, err := c.Battle(stage)
	if err != nil {
		return err
	}
	match, err := battle.Quest.Start(c.rng.Seed(), 2, config)
	if err != nil {
		return err
	}
	bot := battle.Quest.NewBot(engine.Medium, c.rng)
	outcome := match.PlayOut([]engine.Bot{bot, bot}, longestBattle)
	if outcome == nil {
		return words.Errorf("a battle on stage %d did not end", stage)
	}
	e := &c.stages[stage-1]
	e.battles, e.turns, e.levels = e.battles+1, e.turns+match.View(0).(battle.View).Turn, e.levels+c.Level()
	if outcome.Results[0].Won {
		e.wins++
	}
	c.Settle(stage, outcome.Results[0])
	return nil
}

func stageRows(careers []*campaign) [][]string {
	rows := [][]string{{"stage", "monster", "battles", "wins", "turns", "level"}}
	for i := range battle.Stages {
		var sum effort
		for _, c := range careers {
			e := c.stages[i]
			sum = effort{sum.battles + e.battles, sum.wins + e.wins, sum.turns + e.turns, sum.levels + e.levels}
		}
		rows = append(rows, []string{
			strconv.Itoa(i + 1), battle.StageAt(i + 1).Monster.Name, mean(sum.battles, len(careers)),
			cabinet.Percent(sum.wins, sum.battles), mean(sum.turns, sum.battles), mean(sum.levels, sum.battles),
		})
	}
	return rows
}

func careerRow(label string, careers []*campaign) []string {
	var finished, won, battles, levels int
	for _, c := range careers {
		finished, won, levels = finished+stagesWon(&c.Career)/battle.Stages, won+stagesWon(&c.Career), levels+c.Level()
		for _, e := range c.stages {
			battles += e.battles
		}
	}
	n := len(careers)
	return []string{label, strconv.Itoa(n), cabinet.Percent(finished, n), mean(won, n), mean(battles, won), mean(levels, n)}
}

func mean(sum, n int) string {
	if n == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f", float64(sum)/float64(n))
}
