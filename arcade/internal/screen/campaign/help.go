package campaign

import (
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// Figures has every piece that a level file can hold.
func Figures(term.Look) []tui.Figure {
	var t gems.Theme
	marks := []tui.Figure{t.CursorFigure(), t.HintFigure(), t.WarningFigure("warning", "a boss is about to act here")}
	return slices.Concat(marks, t.Gems(match3.MaxColours), t.WholeLegend())
}

func blitzFigures(term.Look) []tui.Figure {
	var t gems.Theme
	return slices.Concat(
		[]tui.Figure{t.CursorFigure(), t.HintFigure()},
		t.Gems(rules.BlitzConfig().Level.Colours),
		t.Legend(match3.RowStripe, match3.ColumnStripe, match3.Bomb, match3.Rainbow),
	)
}

func withBoardHelp(own words.Text) words.Text {
	return words.Join("", own, "# Keys\n", gems.KeyHelp, keyHelp, "# Touch\n", gems.TouchHelp, touchHelp, boardHelp)
}

const campaignHelp = `# Campaign
Swap two neighbours to line up three or more gems of a kind. Reach every goal before the time or the moves run out, and the next level opens. The clock waits for your first move. What is left over becomes points, and points become stars.
Every tenth level is a boss. Its panel says what hurts it and what it will do next, and the cells that it aims at are marked on the board.
After three losses on a level you can play it with help. Such a win opens the next level, but earns no stars and is not ranked.
`

const dailyHelp = `# Daily
Everybody starts on the same board and has 30 moves to score with. Each day of the week has its own twist, and most pay a bounty on top of the usual points.
Unless you are a guest, your first attempt of the day is ranked: it counts from the moment it starts, even if you give it up, and closes at midnight UTC. Play on consecutive days for a streak. Practice, past days and guests' games are not ranked.
`

const blitzHelp = `# Blitz
Score all you can in 60 seconds, with no pause. Every fourth move in a run raises the multiplier, up to ×5; three seconds without a move end the run. Specials left on the board fire at the end.
`

const keyHelp = `t	Hint, once in 10 seconds
m	Mix the gems, once a game
`

const touchHelp = `Hint	Show a move, once in 10 seconds
Mix	Shuffle the gems, once a game
`

const boardHelp = `# Making specials
stripe	Four in a line
bomb	An L, a T or a cross
rainbow	Five in a line
seeker	A 2×2 square, on the levels that have seekers
two together	Swap two specials for a far bigger blast
# Points
line	100 for three, and 100 for each gem more
blast	50 a gem
cascade	The second step counts double, the third triple, and so on
left over	200 a second, or 1,000 a move`
