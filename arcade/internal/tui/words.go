package tui

import (
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// FitName shortens a player's label to a width, and always keeps a bot marked in letters.
func FitName(label string, width int) string {
	const fewLetters = 4
	name, bot := strings.CutSuffix(label, cabinet.BotMark)
	mark := cabinet.BotMark
	if !bot {
		mark = ""
	} else if width-len(mark) < fewLetters {
		mark = " bot"
	}
	return strings.TrimSpace(term.Fit(name, max(width-len(mark), 0)) + mark)
}

// StarTotal writes the stars won in a number of levels, out of all that there are.
func StarTotal(stars, levels int) words.Text { return words.Format("★ %d/%d", stars, 3*levels) }
