package workshop

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/campaign"
)

// A goal is in reach if some bot, in one of ReachGames games, does nearPercent of it.
const (
	ReachGames  = 15
	nearPercent = 75
)

// reachBots take turns. The casual one, which is quick, settles most levels in its first game.
var reachBots = [...]engine.Strength{engine.Medium, engine.Hard, engine.Easy}

// Reach looks for goals that no bot comes near, a move at a time as a [Trial] does.
type Reach struct {
	level  campaign.Level
	played int
	game   *botGame
	// best is the furthest that any game has come with each goal.
	best []campaign.Progress
}

// NewReach starts on a level that has no fault.
func NewReach(level campaign.Level) *Reach {
	return &Reach{level: level, best: make([]campaign.Progress, len(level.Goals))}
}

// Step makes one move, and reports whether there is more to do.
func (r *Reach) Step() bool {
	if r.game == nil {
		game, err := newBotGame(r.level, reachBots[r.played%len(reachBots)], r.played)
		if err != nil {
			return false
		}
		r.game = game
	}
	if r.game.step() == nil {
		return true
	}
	for i, goal := range r.game.view().Goals {
		if percentDone(goal) >= percentDone(r.best[i]) {
			r.best[i] = goal
		}
	}
	r.game = nil
	r.played++
	return r.played < ReachGames && slices.ContainsFunc(r.best, isFar)
}

func percentDone(goal campaign.Progress) int64 {
	return 100 * int64(goal.Done) / int64(max(goal.Need, 1))
}

func isFar(goal campaign.Progress) bool { return percentDone(goal) < nearPercent }

// FarGoal is one that no bot came near, and the furthest that one came.
type FarGoal struct {
	Goal campaign.Goal
	Best campaign.Progress
}

// Far is empty until every game has been played.
func (r *Reach) Far() (far []FarGoal) {
	for i, best := range r.best {
		if r.played == ReachGames && isFar(best) {
			far = append(far, FarGoal{r.level.Goals[i], best})
		}
	}
	return far
}
