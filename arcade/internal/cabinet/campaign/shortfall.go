package campaign

import (
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

// leftOf says how much of a kind of goal was left.
func leftOf(kind campaign.GoalKind, n int) words.Text {
	switch kind {
	case campaign.ScoreGoal:
		return words.Plural(n, "%d point short", "%d points short")
	case campaign.GemsGoal:
		return words.Plural(n, "%d gem left", "%d gems left")
	case campaign.SpecialsGoal, campaign.BlastsGoal:
		return words.Plural(n, "%d special short", "%d specials short")
	case campaign.BossGoal:
		return words.Format("%d health left", n)
	case campaign.CratesGoal, campaign.ColourCratesGoal:
		return words.Plural(n, "%d crate left", "%d crates left")
	case campaign.IceGoal:
		return words.Format("%d ice left", n)
	case campaign.ChainsGoal:
		return words.Plural(n, "%d chain left", "%d chains left")
	case campaign.MossGoal:
		return words.Format("%d moss left", n)
	case campaign.RelicsGoal:
		return words.Plural(n, "%d relic left", "%d relics left")
	case campaign.ArmourGoal:
		return words.Format("%d armour left", n)
	case campaign.CarpetGoal:
		return words.Plural(n, "%d cell left bare", "%d cells left bare")
	case campaign.ButterfliesGoal:
		return words.Plural(n, "%d butterfly short", "%d butterflies short")
	case campaign.FusesGoal:
		return words.Plural(n, "%d fuse left", "%d fuses left")
	case campaign.KeysGoal:
		return words.Plural(n, "%d key left", "%d keys left")
	}
	return ""
}

// shortfall says how near a lost level was: what was left if that is one kind of
// thing, and otherwise how much of the way the player came.
func shortfall(goals []campaign.Progress) words.Text {
	left := map[campaign.GoalKind]int{}
	var text words.Text
	for _, goal := range goals {
		if goal.Left() > 0 {
			left[goal.Kind] += goal.Left()
			text = leftOf(goal.Kind, left[goal.Kind])
		}
	}
	if len(left) != 1 || text == "" {
		return words.Format("%d%% of the way", percentDone(goals))
	}
	return text
}

// percentDone is the mean over the goals, rounded down.
func percentDone(goals []campaign.Progress) (percent int) {
	for _, goal := range goals {
		percent += 100 * goal.Done / max(goal.Need, 1)
	}
	return percent / max(len(goals), 1)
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
