package home

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
)

// Things are introduced one at a time, each for gamesPerTip games, from a player's third game on.
const firstTipAt, gamesPerTip = 3, 3

// tip points out one spot of the home screen.
type tip struct {
	spot int
	text words.Text
}

// tipFor returns what to introduce now, if anything. A door that the player has found by themselves is passed over.
func tipFor(p cabinet.Progress, doors []door) tip {
	tips := []tip{{todaySpot, "Today has a few short games and tasks, new each day."}}
	for i, d := range doors[1:] {
		if !d.played {
			tips = append(tips, tip{firstDoor + 1 + i, d.About})
		} else {
			tips = append(tips, tip{})
		}
		if i == 0 {
			tips = append(tips, tip{friendsSpot, "Friends lets you invite someone with one line to paste."})
		}
	}
	if turn := (p.GamesBegun() - firstTipAt) / gamesPerTip; p.GamesBegun() >= firstTipAt && turn < len(tips) {
		return tips[turn]
	}
	return tip{}
}
