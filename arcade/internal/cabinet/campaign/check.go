package campaign

import (
	"fmt"
	"io"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

// A goal is in reach if some bot, in one of trialRounds games, does nearShare of it.
const (
	trialRounds = 5
	nearShare   = 0.75
)

// check reads a level file and prints one line for each level and each warning.
// Its error names the file and the line of each fault.
func check(name string, file io.Reader, out io.Writer) error {
	levels, err := campaign.Load(file)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	quiet := cabinet.Simulation{Progress: io.Discard}
	reports, err := cabinet.Each(quiet, name, len(levels), func(i int) (string, error) { return report(levels[i]) })
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	_, err = io.WriteString(out, strings.Join(reports, ""))
	return err
}

func report(level campaign.Level) (string, error) {
	var text strings.Builder
	fmt.Fprintf(&text, "level %d (%s): %s, %dx%d, %d colours. %s.\n",
		level.ID, level.Name, level.Type(), level.Board.Rows(), level.Board.Cols(), level.Colours, level.Objective())
	far, err := farGoals(level)
	for _, warning := range append(freeStars(level), far...) {
		fmt.Fprintf(&text, "level %d: warning: %s\n", level.ID, warning)
	}
	return text.String(), err
}

// freeStars warns of a star that no win can miss.
func freeStars(level campaign.Level) (warnings []string) {
	const format = "%s is %s, not above the target of %s, so every win earns %s"
	for _, goal := range level.Goals {
		switch target := words.Number(goal.Count); {
		case goal.Kind != campaign.ScoreGoal || level.TwoStars == 0:
		case level.ThreeStars <= goal.Count:
			score := words.Number(level.ThreeStars)
			warnings = append(warnings, fmt.Sprintf(format, "threeStars", score, target, "three stars"))
		case level.TwoStars <= goal.Count:
			score := words.Number(level.TwoStars)
			warnings = append(warnings, fmt.Sprintf(format, "twoStars", score, target, "two stars or more"))
		}
	}
	return warnings
}

// farGoals warns of each goal that no bot nears. Most levels need only one round.
func farGoals(level campaign.Level) (warnings []string, err error) {
	best := make([]campaign.Progress, len(level.Goals))
	for seed := range uint64(trialRounds) {
		played, err := playRound(campaign.LevelConfig(level), engine.SeedOf(seed))
		if err != nil {
			return nil, err
		}
		warnings = nil
		for i, goal := range level.Goals {
			for _, game := range played[:helpedCasual] {
				if shareDone(game.goals[i]) >= shareDone(best[i]) {
					best[i] = game.goals[i]
				}
			}
			if shareDone(best[i]) < nearShare {
				const format = "no bot comes near the goal to %s: the best of %d games reached %s of %s"
				done, need := words.Number(best[i].Done), words.Number(best[i].Need)
				warnings = append(warnings, fmt.Sprintf(format, goal, trialRounds*len(simulatedBots), done, need))
			}
		}
		if warnings == nil {
			break
		}
	}
	return warnings, nil
}

func shareDone(goal campaign.Progress) float64 {
	return float64(goal.Done) / float64(max(goal.Need, 1))
}
