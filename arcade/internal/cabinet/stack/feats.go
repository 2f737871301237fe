package stack

import "gemfall/arcade/internal/cabinet"

func (l Levels) badges() []cabinet.Feat {
	levels := func(p cabinet.Progress) int {
		_, count := l.Total(p)
		return count
	}
	stars := func(p cabinet.Progress) int {
		sum, _ := l.Total(p)
		return sum.Stars
	}
	return []cabinet.Feat{
		{
			ID: "stack.first", Name: "Clear Table", Does: "Clear a pile in Stack",
			Need: 1, Total: cabinet.Wins, Proved: levels,
		},
		{
			ID: "stack.escape", Name: "Narrow Escape", Does: "Make a triple with the tile that fills the tray",
			Need: 1, Best: countEscapes,
		},
		{
			ID: "stack.chain", Name: "Three Pairs", Does: "Make three triples with three picks in a row",
			Need: 3, Best: countChain,
		},
		{
			ID: "stack.streak", Name: "Steady Hand", Does: "Make 15 triples in a row with no stray pick",
			Need: 15, Best: countStreak,
		},
		{
			ID: "stack.half", Name: "Halfway Down", Does: "Clear half of Stack's levels",
			Need: (len(l) + 1) / 2, Proved: levels,
		},
		{ID: "stack.all", Name: "Bedrock", Does: "Clear every level of Stack", Need: len(l), Proved: levels},
		{
			ID: "stack.stars", Name: "Bare Hands", Does: "Clear every level of Stack without a prop",
			Need: 3 * len(l), Proved: stars,
		},
		{
			ID: "stack.dailies", Name: "Daily Digger", Does: "Clear the daily pile 20 times",
			Need: 20, Total: countDailies,
		},
		{ID: "stack.triples", Name: "Quarry", Does: "Make 5,000 triples in Stack", Need: 5000, Total: countTriples},
	}
}

// The first level and the daily pile are always open, and suffice for every task.
var tasks = []cabinet.Feat{
	{ID: "stack.task.triples", Name: "Three by Three", Does: "Make 40 triples in Stack", Need: 40, Total: countTriples},
	{ID: "stack.task.piles", Name: "Tidy Up", Does: "Clear two piles in Stack", Need: 2, Total: cabinet.Wins},
	{
		ID: "stack.task.stars", Name: "No Props", Does: "Earn three stars on a pile in Stack",
		Need: 3, Best: cabinet.Stars,
	},
	{
		ID: "stack.task.streak", Name: "In a Row", Does: "Make 5 Stack triples with no stray pick",
		Need: 5, Best: countStreak,
	},
	{ID: "stack.task.daily", Name: "Today's Pile", Does: "Clear Stack's daily pile", Need: 1, Total: countDailies},
}
