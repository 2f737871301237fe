package cabinet

import "gemfall/arcade/internal/words"

// Feat is a badge or a daily task: a number to reach. It is measured by one of
// Total and Best, by Proved, or by both, and then the higher counts.
type Feat struct {
	// ID is unique in the arcade and never changes, as in "campaign.cascade".
	ID string
	// Name has up to 18 cells, and Does, which says what to do, up to 50.
	Name, Does words.Text
	Need       int
	// Total names one of [Facts.Counts] to add up over the cabinet's games, and
	// Best one to reach within a single game.
	Total, Best string
	// Proved, if set, measures a badge by stored progress, which gives it to those who did the deed before it existed.
	Proved func(Progress) int
	// Possible, if set, says whether the player has unlocked what a task needs.
	Possible func(Progress) bool
}

// After returns how far the feat has come after one more game.
func (f Feat) After(done int, facts Facts) int {
	return min(max(done+facts.Counts[f.Total], facts.Counts[f.Best]), f.Need)
}
