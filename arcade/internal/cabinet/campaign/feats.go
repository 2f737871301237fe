package campaign

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/campaign"
)

// badges leaves out the milestones that a short campaign cannot reach before its end.
func (l Levels) badges() []cabinet.Feat {
	passed := func(p cabinet.Progress) int { return l.Standing(p).Passed }
	stars := func(p cabinet.Progress) int { return l.Standing(p).Total.Stars }
	badges := []cabinet.Feat{
		{ID: "campaign.cascade", Name: "Knock-on", Does: "Set off a chain of two in the campaign", Need: 2, Best: longestChain},
		{ID: "campaign.first", Name: "First Steps", Does: "Pass a level", Need: 1, Proved: passed},
		{ID: "campaign.combo", Name: "Better Together", Does: "Swap two specials with each other in a level", Need: 1, Total: combos},
		{ID: "campaign.last-move", Name: "By a Whisker", Does: "Win a level with your very last move", Need: 1, Total: lastMoveWins},
		{ID: "campaign.avalanche", Name: "Avalanche", Does: "Set off a chain of ten in the campaign", Need: 10, Best: longestChain},
		{ID: "campaign.supernova", Name: "Supernova", Does: "Swap two rainbows with each other in a level", Need: 1, Total: supernovas},
		{ID: "campaign.crates", Name: "Kindling", Does: "Break 500 crates in the campaign", Need: 500, Total: cratesBroken},
	}
	if len(l) > 10 {
		badges = append(badges, cabinet.Feat{ID: "campaign.ten", Name: "Wayfarer", Does: "Pass ten levels", Need: 10, Proved: passed})
	}
	if len(l) > 30 {
		badges = append(badges, cabinet.Feat{ID: "campaign.stars", Name: "Constellation", Does: "Hold 90 stars in the campaign", Need: 90, Proved: stars})
	}
	return append(badges,
		cabinet.Feat{ID: "campaign.all", Name: "Journey's End", Does: "Pass every level", Need: len(l), Proved: passed},
		cabinet.Feat{ID: "campaign.all-stars", Name: "Whole Sky", Does: "Earn three stars on every level", Need: 3 * len(l), Proved: stars},
		cabinet.Feat{ID: "campaign.gems", Name: "Deep Mine", Does: "Clear 100,000 gems in the campaign", Need: 100_000, Total: gemsCleared},
	)
}

var dailyBadges = []cabinet.Feat{
	{ID: "daily.three", Name: "Early Bird", Does: "Play the Daily three days running", Need: 3, Proved: longestStreak},
	{ID: "daily.week", Name: "Every Twist", Does: "Play the Daily seven days running", Need: 7, Proved: longestStreak},
	{ID: "daily.month", Name: "Full Moon", Does: "Play the Daily 30 days running", Need: 30, Proved: longestStreak},
	{ID: "daily.hundred", Name: "Sunrise Keeper", Does: "Play the Daily 100 days running", Need: 100, Proved: longestStreak},
	{ID: "daily.stars", Name: "Red-letter Day", Does: "Earn three stars in a Daily", Need: 3, Best: cabinet.Stars},
	{ID: "daily.bounty", Name: "Bounty Hunter", Does: "Collect 50,000 points in Daily bounties", Need: 50_000, Total: bountyPaid},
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
		{ID: "campaign.task.wins", Name: "Two Levels", Does: "Win two levels, new or old", Need: 2, Total: cabinet.Wins},
		{ID: "campaign.task.specials", Name: "Gem Cutter", Does: "Make 12 specials in the campaign", Need: 12, Total: specialsMade},
		{ID: "campaign.task.gems", Name: "Day's Dig", Does: "Clear 400 gems in the campaign", Need: 400, Total: gemsCleared},
		{ID: "campaign.task.chain", Name: "Landslide", Does: "Set off a chain of four in the campaign", Need: 4, Best: longestChain},
	}
	dailyTasks = []cabinet.Feat{
		{ID: "daily.task.finish", Name: "Thirty Moves", Does: "Play a Daily to its last move", Need: 1, Total: cabinet.Games},
		{ID: "daily.task.score", Name: "Good Morning", Does: "Score 12,000 in a Daily, ranked or not", Need: 12_000, Best: cabinet.Points},
	}
	blitzTasks = []cabinet.Feat{
		{ID: "blitz.task.speed", Name: "Warming Up", Does: "Reach ×2 in Blitz", Need: 2, Best: topMultiplier},
		{ID: "blitz.task.points", Name: "Squall", Does: "Score 20,000 over your games of Blitz", Need: 20_000, Total: cabinet.Points},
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
