package raid

import "gemfall/arcade/internal/cabinet"

// The badges go by the journal, so that practice earns none.
var badges = []cabinet.Feat{
	{ID: "raid.first", Name: "To Arms", Does: "Hurt the week's boss in a raid", Need: 1, Proved: hits},
	{ID: "raid.regular", Name: "Old Guard", Does: "Hurt the raid's bosses in 50 tries", Need: 50, Proved: hits},
	{
		ID: "raid.hit", Name: "Heavy Hitter", Does: "Deal 1,200 damage in one try of a raid", Need: 1200,
		Proved: func(progress cabinet.Progress) int { return journalOf(progress).Best },
	},
	{ID: "raid.won", Name: "Giant Slayer", Does: "Take part in a raid that is won", Need: 1, Proved: bossesFelled},
	{
		ID: "raid.all", Name: "Trophy Wall", Does: "Help to bring down six different raid bosses", Need: 6,
		Proved: bossesFelled,
	},
}

// Practice counts for the tasks, so that they can be done with no tries left, or once the boss has fallen.
var tasks = []cabinet.Feat{
	{
		ID:    "raid.task.damage",
		Name:  "Chip Away",
		Does:  "Deal 1,000 damage in the raid",
		Need:  1000,
		Total: cabinet.Points,
	},
	{
		ID:    "raid.task.tries",
		Name:  "Answer the Call",
		Does:  "Fight the raid's boss twice",
		Need:  2,
		Total: cabinet.Games,
	},
}

func hits(progress cabinet.Progress) int { return journalOf(progress).Hits }

// bossesFelled counts each boss once.
func bossesFelled(progress cabinet.Progress) int {
	felled := map[string]bool{}
	for _, trophy := range Trophies(progress) {
		felled[trophy.Boss.ID] = true
	}
	return len(felled)
}
