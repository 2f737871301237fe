package campaign

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// longCampaign is the number of levels at which the badges for finishing are given at the latest.
const longCampaign = 60

// badges leaves out those that these levels cannot give.
func (l Levels) badges() []cabinet.Feat {
	badges := []cabinet.Feat{
		{
			ID: "campaign.cascade", Name: "Knock-on", Does: "Set off a chain of two in the campaign",
			Need: 2, Best: longestChain,
		},
		{
			ID: "campaign.combo", Name: "Better Together", Does: "Swap two specials with each other in a level",
			Need: 1, Total: combos,
		},
		{
			ID: "campaign.last-move", Name: "Last Gasp", Does: "Win a level with your very last move",
			Need: 1, Total: lastMoveWins,
		},
		{
			ID: "campaign.avalanche", Name: "Avalanche", Does: "Set off a chain of ten in the campaign",
			Need: 10, Best: longestChain,
		},
		{
			ID: "campaign.supernova", Name: "Supernova", Does: "Swap two rainbows with each other in a level",
			Need: 1, Total: supernovas,
		},
		{
			ID: "campaign.crates", Name: "Kindling", Does: "Break 500 crates in the campaign",
			Need: 500, Total: cratesBroken,
		},
		{
			ID: "campaign.gems", Name: "Deep Mine", Does: "Clear 100,000 gems in the campaign",
			Need: 100_000, Total: gemsCleared,
		},
	}
	for _, badge := range pieceBadges {
		if len(l.with(badge.piece)) > 0 {
			badges = append(badges, badge.Feat)
		}
	}
	return slices.Concat(l.milestones(), badges, l.bossBadges())
}

// milestones are the badges for levels and stars. Those for the end stop at
// [longCampaign], so that adding levels takes them from nobody.
func (l Levels) milestones() []cabinet.Feat {
	passed := func(p cabinet.Progress) int { return l.Standing(p).Passed }
	stars := func(p cabinet.Progress) int { return l.Standing(p).Total.Stars }
	badges := []cabinet.Feat{
		{ID: "campaign.first", Name: "First Steps", Does: "Pass a level", Need: 1, Proved: passed},
	}
	if len(l) > 10 {
		badges = append(badges, cabinet.Feat{
			ID: "campaign.ten", Name: "Wayfarer", Does: "Pass ten levels",
			Need: 10, Proved: passed,
		})
	}
	if len(l) > 30 {
		badges = append(badges, cabinet.Feat{
			ID: "campaign.stars", Name: "Constellation", Does: "Hold 90 stars in the campaign",
			Need: 90, Proved: stars,
		})
	}
	all := cabinet.Feat{
		ID: "campaign.all", Name: "Journey's End", Does: "Pass every level",
		Need: len(l), Proved: passed,
	}
	allStars := cabinet.Feat{
		ID: "campaign.all-stars", Name: "Whole Sky", Does: "Earn three stars on every level",
		Need: 3 * len(l), Proved: stars,
	}
	if len(l) <= longCampaign {
		return append(badges, all, allStars)
	}
	further, furtherStars := all, allStars
	further.ID, further.Name = "campaign.further", "World's Edge"
	furtherStars.ID, furtherStars.Name = "campaign.further-stars", "Galaxy"
	all.Does, all.Need = "Pass 60 levels", longCampaign
	allStars.Does, allStars.Need = "Hold 180 stars in the campaign", 3*longCampaign
	return append(badges, all, allStars, further, furtherStars)
}

func (l Levels) bossBadges() (badges []cabinet.Feat) {
	bosses := l.where(func(level campaign.Level) bool { return level.Boss != nil })
	hard := l.where(func(level campaign.Level) bool { return level.Hard })
	if len(bosses) > 0 {
		badges = append(badges, cabinet.Feat{
			ID: "campaign.boss", Name: "Giant Killer", Does: "Beat a boss in the campaign",
			Need: 1, Total: bossesBeaten,
		})
	}
	if len(hard) > 5 {
		starred := func(p cabinet.Progress) int { return len(hard.where(starredBy(p))) }
		badges = append(badges, cabinet.Feat{
			ID: "campaign.hard", Name: "Hard as Nails", Does: "Earn a star on five levels that are marked hard",
			Need: 5, Proved: starred,
		})
	}
	return badges
}

func starredBy(progress cabinet.Progress) func(campaign.Level) bool {
	return func(level campaign.Level) bool {
		best, _ := progress.Best(levelBoard(level.ID))
		return best.Stars > 0
	}
}

func (l Levels) where(test func(campaign.Level) bool) (found Levels) {
	for _, level := range l {
		if test(level) {
			found = append(found, level)
		}
	}
	return found
}

func (l Levels) with(piece match3.Kind) Levels {
	return l.where(func(level campaign.Level) bool { return slices.Contains(level.Pieces(), piece) })
}

// pieceFeat can be done only on levels that have its piece.
type pieceFeat struct {
	piece match3.Kind
	cabinet.Feat
}

var pieceBadges = []pieceFeat{
	{match3.Seeker, cabinet.Feat{
		ID: "campaign.delivery", Name: "Special Delivery", Does: "Have a seeker carry a stripe or a bomb",
		Need: 1, Total: deliveries,
	}},
	{match3.Armour, cabinet.Feat{
		ID: "campaign.armour", Name: "Tin Opener", Does: "Break 200 plates of armour",
		Need: 200, Total: armourBroken,
	}},
	{match3.Butterfly, cabinet.Feat{
		ID: "campaign.butterflies", Name: "Butterfly Net", Does: "Catch 100 butterflies",
		Need: 100, Total: butterfliesCaught,
	}},
	{match3.Carpet, cabinet.Feat{
		ID: "campaign.carpet", Name: "Wall to Wall", Does: "Lay carpet on 500 cells",
		Need: 500, Total: carpetLaid,
	}},
	{match3.Fuse, cabinet.Feat{
		ID: "campaign.fuses", Name: "Steady Hands", Does: "Put out 50 fuses",
		Need: 50, Total: fusesPutOut,
	}},
}

var pieceTasks = []pieceFeat{
	{match3.Seeker, cabinet.Feat{
		ID: "campaign.task.seekers", Name: "Air Mail", Does: "Fire 10 seekers in the campaign",
		Need: 10, Total: seekersFired,
	}},
	{match3.Armour, cabinet.Feat{
		ID: "campaign.task.armour", Name: "Scrap Metal", Does: "Break 12 plates of armour",
		Need: 12, Total: armourBroken,
	}},
	{match3.Butterfly, cabinet.Feat{
		ID: "campaign.task.butterflies", Name: "Nature Walk", Does: "Catch 10 butterflies",
		Need: 10, Total: butterfliesCaught,
	}},
	{match3.Carpet, cabinet.Feat{
		ID: "campaign.task.carpet", Name: "Floor Plan", Does: "Lay carpet on 60 cells",
		Need: 60, Total: carpetLaid,
	}},
}

// tasks offers one that needs a piece or a boss only to those who have passed a level with it.
func (l Levels) tasks() []cabinet.Feat {
	tasks := slices.Clone(campaignTasks)
	add := func(task cabinet.Feat, levels Levels) {
		task.Possible = func(p cabinet.Progress) bool { return levels.Standing(p).Passed > 0 }
		if len(levels) > 0 {
			tasks = append(tasks, task)
		}
	}
	for _, task := range pieceTasks {
		add(task.Feat, l.with(task.piece))
	}
	rematch := cabinet.Feat{
		ID: "campaign.task.boss", Name: "Showdown", Does: "Beat a boss, new or old",
		Need: 1, Total: bossesBeaten,
	}
	add(rematch, l.where(func(level campaign.Level) bool { return level.Boss != nil }))
	return tasks
}

var dailyBadges = []cabinet.Feat{
	{ID: "daily.three", Name: "Early Bird", Does: "Play the Daily three days running", Need: 3, Proved: longestStreak},
	{ID: "daily.week", Name: "Every Twist", Does: "Play the Daily seven days running", Need: 7, Proved: longestStreak},
	{ID: "daily.month", Name: "Full Moon", Does: "Play the Daily 30 days running", Need: 30, Proved: longestStreak},
	{
		ID: "daily.hundred", Name: "Sunrise Keeper", Does: "Play the Daily 100 days running",
		Need: 100, Proved: longestStreak,
	},
	{ID: "daily.stars", Name: "Red-letter Day", Does: "Earn three stars in a Daily", Need: 3, Best: cabinet.Stars},
	{
		ID: "daily.bounty", Name: "Bounty Hunter", Does: "Collect 50,000 points in Daily bounties",
		Need: 50_000, Total: bountyPaid,
	},
}

var blitzBadges = []cabinet.Feat{
	{ID: "blitz.speed", Name: "On Fire", Does: "Reach ×5 in Blitz", Need: campaign.MaxMultiplier, Best: topMultiplier},
	{ID: "blitz.gale", Name: "Gale", Does: "Score 25,000 in Blitz", Need: 25_000, Proved: bestBlitz},
	{ID: "blitz.tempest", Name: "Tempest", Does: "Score 100,000 in Blitz", Need: 100_000, Proved: bestBlitz},
	{ID: "blitz.move", Name: "Thunderclap", Does: "Score 15,000 with one move in Blitz", Need: 15_000, Best: bestMove},
	{ID: "blitz.games", Name: "Storm Chaser", Does: "Finish 200 games of Blitz", Need: 200, Total: cabinet.Games},
}

// Any level serves for these, so a newcomer can do them all.
var (
	campaignTasks = []cabinet.Feat{
		{
			ID: "campaign.task.wins", Name: "Two Levels", Does: "Win two levels, new or old",
			Need: 2, Total: cabinet.Wins,
		},
		{
			ID: "campaign.task.specials", Name: "Gem Cutter", Does: "Make 12 specials in the campaign",
			Need: 12, Total: specialsMade,
		},
		{
			ID: "campaign.task.gems", Name: "Day's Dig", Does: "Clear 400 gems in the campaign",
			Need: 400, Total: gemsCleared,
		},
		{
			ID: "campaign.task.chain", Name: "Landslide", Does: "Set off a chain of four in the campaign",
			Need: 4, Best: longestChain,
		},
	}
	dailyTasks = []cabinet.Feat{
		{
			ID: "daily.task.finish", Name: "Thirty Moves", Does: "Play a Daily to its last move",
			Need: 1, Total: cabinet.Games,
		},
		{
			ID: "daily.task.score", Name: "Good Morning", Does: "Score 12,000 in a Daily, ranked or not",
			Need: 12_000, Best: cabinet.Points,
		},
	}
	blitzTasks = []cabinet.Feat{
		{ID: "blitz.task.speed", Name: "Warming Up", Does: "Reach ×2 in Blitz", Need: 2, Best: topMultiplier},
		{
			ID: "blitz.task.points", Name: "Squall", Does: "Score 20,000 over your games of Blitz",
			Need: 20_000, Total: cabinet.Points,
		},
	}
)

func longestStreak(progress cabinet.Progress) int {
	diary, _ := ReadDiary(progress) // one that cannot be read proves nothing
	return diary.Longest
}

func bestBlitz(progress cabinet.Progress) int {
	best, _ := progress.Best(BlitzBoard)
	return best.Points
}
