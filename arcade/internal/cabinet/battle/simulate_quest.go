package battle

import (
	"errors"
	"fmt"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/battle"
)

const (
	longestBattle = 3600 * engine.Second
	// patience is how many battles in a row without progress make a career stall.
	patience = 25
)

// simulatedCareer is one simulated career, and what each stage took.
type simulatedCareer struct {
	battle.Career
	rng    *engine.Rand
	stages [battle.Stages]effort
}

type effort struct{ battles, wins, turns, levels int }

// simulateQuest has the medium bot play whole careers, with and without shopping.
func simulateQuest(run cabinet.Simulation) error {
	careers := run.GamesOr(40)
	shoppers, err := cabinet.Each(run, "shoppers", careers, func(i int) (*simulatedCareer, error) {
		return playCareer(i, builds[i%len(builds)])
	})
	if err != nil {
		return err
	}
	misers, err := cabinet.Each(run, "misers", careers, func(i int) (*simulatedCareer, error) {
		return playCareer(i, nil)
	})
	if err != nil {
		return err
	}
	return errors.Join(run.Table(stageRows(shoppers)), run.Table([][]string{
		{"player", "careers", "finished", "stages won", "battles a stage won", "level"},
		careerRow("shops", shoppers), careerRow("never buys", misers),
	}))
}

func playCareer(n int, build []string) (*simulatedCareer, error) {
	c := &simulatedCareer{Career: battle.NewCareer(), rng: engine.NewRand(engine.SeedOf(uint64(n)))}
	for stuck := 0; stuck < patience && stagesWon(&c.Career) < battle.Stages; stuck++ {
		if err := spendDiamonds(&c.Career, build); err != nil {
			return nil, err
		}
		stage := c.NextStage()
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

func (c *simulatedCareer) fight(stage int) error {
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
		return fmt.Errorf("a battle on stage %d did not end", stage)
	}
	e := &c.stages[stage-1]
	e.battles++
	e.turns += match.View(0).(battle.View).Turn
	e.levels += c.Level()
	if outcome.Results[0].Won {
		e.wins++
	}
	c.Settle(stage, outcome.Results[0])
	return nil
}

func stageRows(careers []*simulatedCareer) [][]string {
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

func careerRow(label string, careers []*simulatedCareer) []string {
	var finished, won, battles, levels int
	for _, c := range careers {
		finished += stagesWon(&c.Career) / battle.Stages
		won += stagesWon(&c.Career)
		levels += c.Level()
		for _, e := range c.stages {
			battles += e.battles
		}
	}
	n := len(careers)
	return []string{
		label, strconv.Itoa(n), cabinet.Percent(finished, n), mean(won, n), mean(battles, won), mean(levels, n),
	}
}

func mean(sum, n int) string {
	if n == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f", float64(sum)/float64(n))
}
