package battle

import (
	"maps"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/battle"
)

var questBadges = []cabinet.Feat{
	{
		ID: "quest.first", Name: "Slime Squasher", Does: "Win the first stage of Quest",
		Need: 1, Proved: proved(stagesWon),
	},
	{ID: "quest.surges", Name: "Force of Nature", Does: "Set off 50 surges in Quest", Need: 50, Total: surges},
	{
		ID: "quest.boss", Name: "Woodcutter", Does: "Fell Rootbeard, the first boss of Quest",
		Need: 1, Proved: proved(firstBossWon),
	},
	{
		ID: "quest.narrow", Name: "By a Whisker", Does: "Win a stage with under a tenth of your health",
		Need: 1, Best: narrowWin,
	},
	{
		ID: "quest.master", Name: "Old Hand", Does: "Raise a skill to level 5",
		Need: battle.MaxSkillLevel, Proved: proved(bestSkill),
	},
	{ID: "quest.hit", Name: "Haymaker", Does: "Deal 500 with one match or skill in Quest", Need: 500, Best: hardestHit},
	{
		ID: "quest.king", Name: "Kingbreaker", Does: "Win all 40 stages of Quest",
		Need: battle.Stages, Proved: proved(stagesWon),
	},
	{
		ID: "quest.skills", Name: "Walking Library", Does: "Learn all 24 skills",
		Need: len(battle.Skills(1)), Proved: proved(skillsOwned),
	},
	{
		ID: "quest.stars", Name: "Hardly a Scratch", Does: "Earn all 120 stars of Quest",
		Need: 3 * battle.Stages, Proved: proved(starsWon),
	},
}

var duelBadges = []cabinet.Feat{
	{ID: "duel.first", Name: "First Blood", Does: "Win a duel", Need: 1, Total: cabinet.Wins},
	{ID: "duel.run", Name: "Still My Turn", Does: "Take five turns in a row in a duel", Need: 5, Best: longestRun},
	{ID: "duel.pure", Name: "Purist", Does: "Win a duel with four skills of one element", Need: 1, Best: pureWin},
	{
		ID: "duel.hit", Name: "Sledgehammer", Does: "Deal 150 with one match or skill in a duel",
		Need: 150, Best: hardestHit,
	},
	{
		ID: "duel.ladder", Name: "Seat of Power", Does: "Beat Regent, at the top of the Duel ladder",
		Need: len(ladder), Best: cabinet.Rung,
	},
	{ID: "duel.wins", Name: "Notched Blade", Does: "Win 100 duels", Need: 100, Total: cabinet.Wins},
}

var questTasks = []cabinet.Feat{
	{ID: "quest.task.wins", Name: "Monster Hunt", Does: "Win 2 battles in Quest", Need: 2, Total: cabinet.Wins},
	{ID: "quest.task.casts", Name: "Spellwork", Does: "Cast 5 skills in Quest", Need: 5, Total: skillsCast},
	{ID: "quest.task.run", Name: "Keep the Board", Does: "Take 3 turns in a row in Quest", Need: 3, Best: longestRun},
	{
		ID: "quest.task.boss", Name: "Big Game", Does: "Beat any boss in Quest", Need: 1, Total: bossWin,
		Possible: func(p cabinet.Progress) bool { return proved(firstBossWon)(p) > 0 },
	},
}

var duelTasks = []cabinet.Feat{
	{
		ID: "duel.task.win", Name: "Affair of Honour", Does: "Win a duel, against a bot or a player",
		Need: 1, Total: cabinet.Wins,
	},
	{ID: "duel.task.damage", Name: "Heavy Hands", Does: "Deal 600 damage in duels", Need: 600, Total: damageDealt},
	{ID: "duel.task.casts", Name: "Full Arsenal", Does: "Cast 8 skills in duels", Need: 8, Total: skillsCast},
}

// proved measures a badge by the stored career. One that cannot be read proves nothing.
func proved(measure func(*battle.Career) int) func(cabinet.Progress) int {
	return func(progress cabinet.Progress) int {
		career, err := LoadCareer(progress)
		if err != nil {
			return 0
		}
		return measure(&career)
	}
}

func stagesWon(c *battle.Career) (stages int) {
	for _, stars := range c.Stars {
		stages += min(stars, 1)
	}
	return stages
}

func firstBossWon(c *battle.Career) int { return min(c.Stars[battle.StagesPerChapter-1], 1) }

func starsWon(c *battle.Career) (total int) {
	for _, stars := range c.Stars {
		total += stars
	}
	return total
}

func skillsOwned(c *battle.Career) int { return len(c.Skills) }

func bestSkill(c *battle.Career) int {
	return slices.Max(slices.AppendSeq([]int{0}, maps.Values(c.Skills)))
}
