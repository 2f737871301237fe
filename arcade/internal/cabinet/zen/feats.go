package zen

import "gemfall/arcade/internal/cabinet"

// The counts of a stretch. The last two are the whole journey's.
const (
	moves        = "moves"
	level        = "level"
	longestChain = "chain"
)

var badges = []cabinet.Feat{
	{ID: "zen.stroll", Name: "A short stroll", Does: "Reach level 3 in Zen", Need: 3, Best: level},
	{ID: "zen.chain", Name: "Let it flow", Does: "Set off a chain of eight in Zen", Need: 8, Best: longestChain},
	{ID: "zen.wanderer", Name: "Wanderer", Does: "Reach level 25 in Zen", Need: 25, Best: level},
	{ID: "zen.steps", Name: "Ten thousand steps", Does: "Make 10,000 moves in Zen", Need: 10_000, Total: moves},
}

var tasks = []cabinet.Feat{
	{ID: "zen.task.moves", Name: "A quiet moment", Does: "Make 50 moves in Zen", Need: 50, Total: moves},
	{ID: "zen.task.points", Name: "Drift along", Does: "Score 20,000 points in Zen", Need: 20_000, Total: cabinet.Points},
}
