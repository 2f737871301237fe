package campaign

import (
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

// shortfallWidth is what a [cabinet.Receipt] allows.
const shortfallWidth = 22

// units name what each goal counts.
var units = []struct {
	kind      campaign.GoalKind
	one, many words.Text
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
func shortfall(goals []campaign.Progress) words.Text {
	left, percents := map[campaign.GoalKind]int{}, 0
	for _, goal := range goals {
		left[goal.Kind] += goal.Left()
		percents += 100 * goal.Done / goal.Need
	}
	var parts []words.Text
	for _, unit := range units {
		if n := left[unit.kind]; n == 1 {
			parts = append(parts, words.Format("1 %s", unit.one))
		} else if n > 1 {
			parts = append(parts, words.Format("%d %s", n, unit.many))
		}
	}
	text := words.Format("%s left", words.Join(", ", parts...))
	if len(parts) == 1 && left[campaign.ScoreGoal] > 0 {
		text = words.Format("%s short", parts[0])
	}
	if len(text.String()) > shortfallWidth {
		return words.Format("%d%% of the way", percents/len(goals))
	}
	return text
}

// nextStar has a line on what one more star would have taken, if there is one more.
func nextStar(end campaign.View, stars int) []words.Text {
	switch {
	case stars == 0 || stars == 3:
		return nil
	case end.ThreeStars == 0:
		return []words.Text{"Finish sooner for more stars"}
	case stars == 2:
		return []words.Text{words.Format("Three stars at %d", end.ThreeStars)}
	}
	return []words.Text{words.Format("Two stars at %d", end.TwoStars)}
}
