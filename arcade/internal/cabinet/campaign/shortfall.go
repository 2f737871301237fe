package campaign

import (
	"fmt"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/campaign"
)

// shortfallWidth is what a [cabinet.Receipt] allows.
const shortfallWidth = 22

// units name what each goal counts.
var units = []struct {
	kind      campaign.GoalKind
	one, many string
}{
	{campaign.CratesGoal, "crate", "crates"},
	{campaign.IceGoal, "ice", "ice"},
	{campaign.ChainsGoal, "chain", "chains"},
	{campaign.MossGoal, "moss", "moss"},
	{campaign.RelicsGoal, "relic", "relics"},
	{campaign.GemsGoal, "gem", "gems"},
	{campaign.ScoreGoal, "point", "points"},
}

// shortfall says how near a lost level was: what was left or, if that is too
// long a list, how much of the way the player came.
func shortfall(goals []campaign.Progress) string {
	left, percents := map[campaign.GoalKind]int{}, 0
	for _, goal := range goals {
		left[goal.Kind] += goal.Left()
		percents += 100 * goal.Done / goal.Need
	}
	var parts []string
	for _, unit := range units {
		if n := left[unit.kind]; n == 1 {
			parts = append(parts, "1 "+unit.one)
		} else if n > 1 {
			parts = append(parts, cabinet.Number(n)+" "+unit.many)
		}
	}
	text := strings.Join(parts, ", ") + " left"
	if len(parts) == 1 && left[campaign.ScoreGoal] > 0 {
		text = parts[0] + " short"
	}
	if len(text) > shortfallWidth {
		return fmt.Sprintf("%d%% of the way", percents/len(goals))
	}
	return text
}

// nextStar has a line on what one more star would have taken, if there is one more.
func nextStar(end campaign.View, stars int) []string {
	switch {
	case stars == 0 || stars == 3:
		return nil
	case end.ThreeStars == 0:
		return []string{"Finish sooner for more stars"}
	case stars == 2:
		return []string{"Three stars at " + cabinet.Number(end.ThreeStars)}
	}
	return []string{"Two stars at " + cabinet.Number(end.TwoStars)}
}
