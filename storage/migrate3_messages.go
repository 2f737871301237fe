package storage

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// fixedMessages and messagePatterns list all the English that formats 1 and 2 stored.
var fixedMessages = map[string]string{
	"Blitz":          "blitz",
	"Daily":          "daily",
	"Daily practice": "daily.practice",
	"Zen":            "zen",
	"Today's puzzle": "puzzle.today",
	"Versus":         "versus",
	"Duel":           "duel",
	"Bubble Arena":   "arena",
	"Practise":       "daily.again",
	"Run again":      "race.again",

	"Only your first run of a race counts.":                                        "race.stake",
	"Giving up loses this battle's coins and experience.":                          "quest.stake",
	"This is today's one ranked attempt. If you give up, its score so far stands.": "daily.stake",
}

var messagePatterns = map[string]*regexp.Regexp{
	"campaign.level": regexp.MustCompile(`^Level (\d+)()$`),
	"puzzle.level":   regexp.MustCompile(`^Puzzle (\d+)()$`),
	"quest.stage":    regexp.MustCompile(`^Stage (\d+): ().*$`),
	"stack.level":    regexp.MustCompile(`^Stack (\d+): (.*)$`),
}

// messageOf keeps what it does not know as a name. Only a daily pile's title was just that.
func messageOf(english string) Message {
	if id, ok := fixedMessages[english]; ok {
		return Message{ID: id}
	}
	for id, pattern := range messagePatterns {
		if parts := pattern.FindStringSubmatch(english); parts != nil {
			n, _ := strconv.Atoi(parts[1]) // the pattern has checked it
			return Message{ID: id, N: n, Name: parts[2]}
		}
	}
	// The title shows no year, and this one has a 29 February.
	if day, err := time.Parse("2 Jan 2006", strings.TrimPrefix(english, "Daily of ")+" 2024"); err == nil {
		return Message{ID: "daily.past", Name: day.Format(time.DateOnly)}
	}
	return Message{ID: "stack.daily", Name: english}
}
