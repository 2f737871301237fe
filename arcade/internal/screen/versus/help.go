package versus

import (
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
	"gemfall/engine/versus"
)

func figures(term.Look) []tui.Figure {
	var theme gems.Theme
	return slices.Concat(
		theme.Legend(match3.Stone, match3.RowStripe, match3.ColumnStripe, match3.Bomb, match3.Rainbow),
		theme.Gems(versus.Standard().Colours), []tui.Figure{theme.CursorFigure()})
}

var help = words.Join("\n",
	"Two to four players start from the same board and match at the same time. "+
		"Bury the others in stones, or have the top score when time runs out.",
	"# Keys",
	gems.KeyHelp,
	"t\tHint, once in 10 seconds",
	"left, right\tOnce you are out, change whose board comes first",
	"# Touch",
	gems.TouchHelp,
	"A hint can be had once in 10 seconds.",
	"# Stones that you send",
	"line of four\t2, and you get a stripe",
	"L, T, cross\t3, and you get a bomb",
	"line of five\t4, and you get a rainbow",
	"blast\t1 for each special that fires",
	"chain\t1 for each step after the first",
	"A move earns at most 10. The frenzy at the end doubles what it earns.",
	"With three players each attack carries one more stone, and with four, two more. "+
		"Attacks go to each opponent in turn: ▶ marks the next.",
	"# Stones that you are sent",
	"They wait above your board for three seconds. "+
		"Attack in that time and your stones cancel them, one for one.",
	"Then they land and pile up from the floor. A match beside a stone breaks it, and so does a blast. "+
		"With 26 stones on your board you are out.",
	"Look before you swap: three swaps in a row that make no line send you a stone.",
	"Once you are out you watch the others.",
)
