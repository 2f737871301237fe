package campaign

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// What is left of the limit after a win turns into points.
const (
	pointsPerSecond = 200
	pointsPerMove   = 1000
)

// A finale is kept short by bounding its stripes and its rounds of blasts.
const (
	finaleStripes = 6
	finaleRounds  = 2
)

// judge ends the game if it is won or cannot go on. A win comes first, even as a fuse burns down.
func (g *game) judge(log *match3.Log) {
	outOfMoves := !g.timed() && g.movesLeft == 0
	switch {
	case g.mode == LevelMode && !slices.ContainsFunc(g.goals, func(p Progress) bool { return p.Left() > 0 }):
		g.complete(log)
	case g.burnt:
		g.stop(engine.FuseBurnt, log)
	case g.mode == LevelMode && slices.ContainsFunc(g.goals, g.lacksButterflies):
		g.lose(engine.ButterflyLeft)
	case outOfMoves && g.fight != nil && g.fight.Health > 0:
		g.lose(engine.BossEscaped)
	case outOfMoves:
		g.stop(engine.OutOfMoves, log)
	case g.stuck:
		g.stop(engine.ShuffleFailed, log)
	}
}

// lacksButterflies reports whether so many have escaped that the goal is out of reach.
func (g *game) lacksButterflies(goal Progress) bool {
	if goal.Kind != ButterfliesGoal || goal.Left() <= g.board.Count(match3.Butterfly) {
		return false
	}
	return !goal.Counted || !g.level.supplies(match3.Butterfly, g.board)
}

// complete ends a level whose goals are all met.
func (g *game) complete(log *match3.Log) {
	left, limit := g.movesLeft, g.level.Moves
	if g.timed() {
		left, limit = int(g.clock.deadline()-g.now), int(g.clock.limit)
		seconds := left / int(engine.Second)
		g.score += seconds * pointsPerSecond
		*log = append(*log, TimeBonus{seconds, seconds * pointsPerSecond})
	} else {
		g.finale(log)
	}
	reason := engine.LevelComplete
	if g.fight != nil {
		reason = engine.BossBeaten
	}
	g.win(reason, left, limit)
}

// stop ends a game that cannot go on. That loses a level, and any game in which nothing was played.
func (g *game) stop(reason engine.Reason, log *match3.Log) {
	if g.mode == LevelMode || g.version >= 2 && g.score == 0 {
		g.lose(reason)
		return
	}
	if g.mode == BlitzMode {
		g.board.SetMultiplier(g.streak.multiplier())
		g.finale(log)
	}
	g.win(reason, 0, 1)
}

// finale turns the moves left into points and stripes, and fires every special.
func (g *game) finale(log *match3.Log) {
	if g.movesLeft == 0 && !g.hasSpecials() {
		return
	}
	bonus := g.movesLeft * pointsPerMove
	g.score += bonus
	*log = append(*log, Finale{g.movesLeft, bonus})
	if cells := g.board.Pick(min(g.movesLeft, finaleStripes), g.rng, match3.Cell.Plain); len(cells) > 0 {
		half := len(cells) / 2
		g.score += g.board.Plant(cells[half:], match3.RowStripe, log).Points
		g.score += g.board.Plant(cells[:half], match3.ColumnStripe, log).Points
	}
	for round := 0; round < finaleRounds && g.hasSpecials(); round++ {
		g.score += g.board.FireAll(log).Points
	}
}

func (g *game) hasSpecials() bool {
	for _, move := range g.board.Moves(nil) {
		if move.IsFire() {
			return true
		}
	}
	return false
}

func (g *game) win(reason engine.Reason, left, limit int) {
	two, three := g.score >= g.level.TwoStars, g.score >= g.level.ThreeStars
	if g.level.ThreeStars == 0 {
		two, three = 4*left >= limit, 2*left >= limit
	}
	result := engine.Result{Won: true, Place: 1, Score: g.score, Stars: 1}
	switch {
	case g.aided:
		result.Stars = 0
	case three:
		result.Stars = 3
	case two:
		result.Stars = 2
	}
	g.outcome = &engine.Outcome{Reason: reason, Results: []engine.Result{result}}
}

func (g *game) lose(reason engine.Reason) {
	g.outcome = &engine.Outcome{Reason: reason, Results: []engine.Result{{Place: 1, Score: g.score}}}
}
