package zen

import "gemfall/arcade/internal/cabinet"

// The counts of a stretch. The last two are the whole journey's.
const (
	moves        = "moves"
	level        = "level"
	longestChain = "chain"
)

var badges = []cabinet.Feat{
	{ID: "zen.stroll", Name: "A Short Stroll", Does: "Reach level 3 in Zen", Need: 3, Best: level},
	{ID: "zen.chain", Name: "Let It Flow", Does: "Set off a chain of eight in Zen", Need: 8, Best: longestChain},
	{ID: "zen.wanderer", Name: "Wanderer", Does: "Reach level 25 in Zen", Need: 25, Best: level},
	{ID: "zen.steps", Name: "Ten Thousand Steps", Does: "Make 10,000 moves in Zen", Need: 10_000, Total: moves},
}

// What the day's tasks ask for.
const (
	taskMoves  = 50
	taskPoints = 20_000
)

var tasks = []cabinet.Feat{
	{ID: "zen.task.moves", Name: "A Quiet Moment", Does: "Make 50 moves in Zen", Need: taskMoves, Total: moves},
	{
		ID: "zen.task.points", Name: "Drift Along", Does: "Score 20,000 points in Zen",
		Need: taskPoints, Total: cabinet.Points,
	},
}
