package workshop

import (
	"errors"
	"slices"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// MaxGoals is how many a level can have.
const MaxGoals = 4

const usualTarget = 10_000

// Blank returns a level that can be played as it is.
func Blank() campaign.Level {
	level := campaign.Level{ID: 1, World: 1, Board: match3.NewGrid(8, 8), Colours: 5, Moves: 20}
	level.Goals = usualGoals(level)
	return tidy(level)
}

// clone returns a level that shares nothing with the one given.
func clone(level campaign.Level) campaign.Level {
	level.Board = Resized(level.Board, level.Board.Rows(), level.Board.Cols())
	level.Goals = slices.Clone(level.Goals)
	level.Translations = slices.Clone(level.Translations)
	if level.Boss != nil {
		boss := *level.Boss
		boss.Weaknesses, boss.Acts = slices.Clone(boss.Weaknesses), slices.Clone(boss.Acts)
		level.Boss = &boss
	}
	return level
}

// Resized returns a copy of a board that is cut off or filled up at the right and the bottom.
func Resized(board match3.Grid, rows, cols int) match3.Grid {
	resized := match3.NewGrid(rows, cols)
	for row := range min(rows, board.Rows()) {
		copy(resized[row], board[row])
	}
	return resized
}

// usualGoals are those that a drawing suggests: to beat its boss, to clear its pieces, or else to score.
func usualGoals(level campaign.Level) (goals []campaign.Goal) {
	if level.Boss != nil {
		return []campaign.Goal{{Kind: campaign.BossGoal}}
	}
	for _, kind := range campaign.GoalKinds() {
		if piece := kind.Piece(); piece != match3.Empty && has(level.Board, piece) && len(goals) < MaxGoals {
			goals = append(goals, campaign.Goal{Kind: kind})
		}
	}
	if goals == nil {
		return []campaign.Goal{{Kind: campaign.ScoreGoal, Count: usualTarget}}
	}
	return goals
}

func has(board match3.Grid, kind match3.Kind) bool {
	return slices.ContainsFunc(board, func(row []match3.Cell) bool {
		return slices.ContainsFunc(row, func(cell match3.Cell) bool { return cell.Has(kind) })
	})
}

// tidy sets what a level file derives: the target that is listed, and the goal that a boss brings.
func tidy(level campaign.Level) campaign.Level {
	level.Goals = slices.DeleteFunc(level.Goals, func(g campaign.Goal) bool { return g.Kind == campaign.BossGoal })
	if level.Boss != nil {
		level.Goals = slices.Insert(level.Goals, 0, campaign.Goal{Kind: campaign.BossGoal})
	}
	level.TargetScore = scoreGoal(level)
	return level
}

// scoreGoal returns the points that a level asks for, or 0.
func scoreGoal(level campaign.Level) int {
	for _, goal := range level.Goals {
		if goal.Kind == campaign.ScoreGoal {
			return goal.Count
		}
	}
	return 0
}

// GivesStarsAway reports whether a star's score is within the one that the level asks for.
func GivesStarsAway(level campaign.Level) bool {
	return level.TwoStars > 0 && level.TwoStars <= scoreGoal(level)
}

// Fault is why a level cannot be played.
type Fault struct {
	Problem string
	// Cell is the one to blame, if any is.
	Cell *match3.Pos
}

func (f *Fault) Error() string { return f.Problem }

// Check returns a level's first fault, as loading it would find it. If there is none,
// it returns the goals as they stand at the start.
func Check(level campaign.Level) ([]campaign.Progress, *Fault) {
	match, err := campaign.Rules.Start(engine.Seed{}, 1, campaign.LevelConfig(level))
	if err == nil {
		return match.View(0).(campaign.View).Goals, nil
	}
	if inGrid, ok := errors.AsType[*match3.GridError](err); ok {
		return nil, &Fault{Problem: inGrid.Problem, Cell: inGrid.Cell}
	}
	return nil, &Fault{Problem: err.Error()}
}
