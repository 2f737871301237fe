package expedition

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/expedition"
)

// The counts of a run.
const (
	boards      = "boards"
	bosses      = "bosses"
	hardBoards  = "hard"
	perksFired  = "perks fired"
	biggestMove = "biggest move"
	ofAFamily   = "of a family"
	tierWon     = "tier won"
)

var badges = []cabinet.Feat{
	{ID: "expedition.boss", Name: "Base Camp", Does: "Beat a boss on an Expedition", Need: 1, Best: bosses},
	{ID: "expedition.win", Name: "The Summit", Does: "Finish an Expedition", Need: 1, Best: tierWon},
	{
		ID: "expedition.family", Name: "Specialist", Does: "End an Expedition with four perks of one family",
		Need: 4, Best: ofAFamily,
	},
	{
		ID: "expedition.eruption", Name: "Eruption", Does: "Clear 250 gems in one move of an Expedition",
		Need: 250, Best: biggestMove,
	},
	{
		ID: "expedition.hard", Name: "The High Road", Does: "Clear seven hard boards in one Expedition",
		Need: 7, Best: hardBoards,
	},
	{
		ID: "expedition.found", Name: "Field Guide", Does: "Find 40 of the Expedition's perks", Need: 40,
		Proved: func(progress cabinet.Progress) int {
			journal, _ := ReadJournal(progress) // one that cannot be read proves nothing
			return len(journal.Found)
		},
	},
	{ID: "expedition.tier5", Name: "Above the Clouds", Does: "Finish an Expedition of tier 5", Need: 5, Best: tierWon},
	{
		ID: "expedition.tier9", Name: "Thin Air", Does: "Finish an Expedition of the last tier",
		Need: expedition.Tiers, Best: tierWon,
	},
}

var tasks = []cabinet.Feat{
	{ID: "expedition.task.boards", Name: "A Day's March", Does: "Clear 4 Expedition boards", Need: 4, Total: boards},
	{
		ID: "expedition.task.hard", Name: "Off the Trail", Does: "Clear 2 hard Expedition boards",
		Need: 2, Total: hardBoards,
	},
	{
		ID: "expedition.task.perks", Name: "Well Equipped", Does: "Have Expedition perks fire 40 times",
		Need: 40, Total: perksFired,
	},
}
