package coach

import (
	"fmt"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

const usualGames = 200

// pupils are the campaign's bots in order of strength, and then one that plays the coach's best moves.
var pupils = [...]string{"random", "casual", "look-ahead", "best moves"}

const obedientPupil = len(pupils) - 1

// lesson is how each pupil did on one deal of one level.
type lesson [len(pupils)]struct {
	won      bool
	accuracy int
}

// Simulate shows whether reviews mean anything: whether accuracy orders the
// campaign's bots, and whether the best moves win. The games take the levels in turn.
func Simulate(run cabinet.Simulation, levels []campaign.Level) error {
	games := run.GamesOr(usualGames)
	lessons, err := cabinet.Each(run, "review", games, func(i int) (lesson, error) {
		// With fewer games than levels, they are still spread from the first to the last.
		return teach(levels[i*max(len(levels)/games, 1)%len(levels)], engine.SeedOf(uint64(i)))
	})
	if err != nil {
		return err
	}
	rows := [][]string{{"reviewed player", "mean accuracy", "above the one before", "won"}}
	for pupil, name := range pupils {
		var total, above, wins int
		for _, l := range lessons {
			total += l[pupil].accuracy
			if pupil > 0 && l[pupil].accuracy > l[pupil-1].accuracy {
				above++
			}
			if l[pupil].won {
				wins++
			}
		}
		rows = append(rows, []string{
			name,
			strconv.Itoa(total / games),
			cabinet.Percent(above, min(pupil, 1)*games),
			cabinet.Percent(wins, games),
		})
	}
	return run.Table(rows)
}

func teach(level campaign.Level, seed engine.Seed) (l lesson, err error) {
	rng := engine.NewRand(seed)
	deal := rng.Seed()
	for pupil := range l {
		match, err := campaign.Rules.Start(deal, 1, campaign.LevelConfig(level))
		if err != nil {
			return l, err
		}
		var bot engine.Bot = obedient{}
		if pupil != obedientPupil {
			bot = campaign.Rules.NewBot(engine.Strength(pupil), engine.NewRand(rng.Seed()))
		}
		outcome := match.PlayOut([]engine.Bot{bot}, 2*3600*engine.Second)
		if outcome == nil {
			return l, fmt.Errorf("the %s player did not finish %s in two hours", pupils[pupil], level.Name)
		}
		review, err := Solo.Judge(match.Record(), 0)
		if err != nil {
			return l, err
		}
		l[pupil].won, l[pupil].accuracy = outcome.Results[0].Won, review.Accuracy
	}
	return l, nil
}

// obedient plays what a review would call best, at the casual bot's pace.
type obedient struct{}

func (obedient) Choose(view engine.View) (string, engine.Millis) {
	pace := campaign.Pace(engine.Medium)
	hint, _ := view.(campaign.View).Suggest()
	verdict, _, err := Solo.judgeMove(view, hint, mostEffort)
	if err != nil {
		return "", pace
	}
	return verdict.Best.String(), pace
}
