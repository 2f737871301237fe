package tui

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
)

// Number writes n with commas between thousands.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// FitName shortens a player's label to a width, keeping a bot's mark while a few letters fit beside it.
func FitName(label string, width int) string {
	const fewLetters = 4
	name, bot := strings.CutSuffix(label, hall.BotMark)
	if room := width - len(hall.BotMark); bot && room >= fewLetters {
		return term.Fit(name, room) + hall.BotMark
	}
	return term.Fit(name, width)
}

// Minutes writes seconds as m:ss.
func Minutes(seconds int) string {
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(100 + seconds%60)[1:]
}

// Count writes a number with its noun, as in "1 move" and "2 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Ordinal writes 1st, 2nd, 3rd and so on.
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(Number(n), suffix)
}

// Stars writes up to three stars, with the missing ones hollow.
func Stars(n int) string {
	return [...]string{"☆☆☆", "★☆☆", "★★☆", "★★★"}[min(max(n, 0), 3)]
}

// StarTotal writes the stars won in a number of levels, out of all that there are.
func StarTotal(stars, levels int) string { return fmt.Sprintf("★ %d/%d", stars, 3*levels) }

// Sentence writes an error for a player to read.
func Sentence(err error) string { return capital(strings.TrimSuffix(err.Error(), ".")) + "." }

func capital(s string) string {
	if s == "" {
		return s
	}
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}

// age writes how long ago something was in three cells.
func age(when, now time.Time) string {
	switch age := now.Sub(when); {
	case age < time.Minute:
		return "now"
	case age < time.Hour:
		return fmt.Sprintf("%dm", int(age.Minutes()))
	case age < hall.Day:
		return fmt.Sprintf("%dh", int(age.Hours()))
	default:
		return fmt.Sprintf("%dd", age/hall.Day)
	}
}
