package tui

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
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
func StarTotal(stars, levels int) string { return fmt.Sprintf("★ %d/%d", stars, 3*levels) }

// Sentence writes an error for a player to read.
func Sentence(err error) string { return Capital(strings.TrimSuffix(err.Error(), ".")) + "." }

// Capital raises the first letter.
func Capital(s string) string {
	if s == "" {
		return s
	}
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}
