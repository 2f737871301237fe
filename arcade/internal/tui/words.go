package tui

import (
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// FitName shortens a player's label to a width, keeping a bot's mark while a few letters fit beside it.
func FitName(label string, width int) string {
	const fewLetters = 4
	name, bot := strings.CutSuffix(label, cabinet.BotMark)
	if room := width - len(cabinet.BotMark); bot && room >= fewLetters {
		return term.Fit(name, room) + cabinet.BotMark
	}
	return term.Fit(name, width)
}

// StarTotal writes the stars won in a number of levels, out of all that there are.
func StarTotal(stars, levels int) words.Text { return words.Format("★ %d/%d", stars, 3*levels) }
