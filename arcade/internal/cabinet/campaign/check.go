package campaign

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
	"gemfall/engine/workshop"
)

// check reads a level file and prints one line for each level and each warning.
// Its error names the file and the line of each fault.
func check(name string, file io.Reader, out io.Writer) error {
	levels, err := campaign.Load(file)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	quiet := cabinet.Simulation{Progress: io.Discard}
	reports, err := cabinet.Each(quiet, name, len(levels), func(i int) (string, error) {
		return report(levels[i]), nil
	})
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	_, err = io.WriteString(out, strings.Join(reports, ""))
	return err
}

func report(level campaign.Level) string {
	var text strings.Builder
	fmt.Fprintf(&text, "level %d (%s): %s, %dx%d, %d colours. %s.\n",
		level.ID, level.Name, level.Type(), level.Board.Rows(), level.Board.Cols(), level.Colours, level.Objective())
	for _, warning := range slices.Concat(unreadTexts(level), freeStars(level), farGoals(level)) {
		fmt.Fprintf(&text, "level %d: warning: %s\n", level.ID, warning)
	}
	return text.String()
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

// farGoals warns of each goal that no bot nears.
func farGoals(level campaign.Level) (warnings []string) {
	const format = "no bot comes near the goal to %s: the best of %d games reached %s of %s"
	reach := workshop.NewReach(level)
	for more := true; more; {
		more = reach.Step()
	}
	for _, far := range reach.Far() {
		done, need := words.Number(far.Best.Done), words.Number(far.Best.Need)
		warnings = append(warnings, fmt.Sprintf(format, far.Goal, workshop.ReachGames, done, need))
	}
	return warnings
}
