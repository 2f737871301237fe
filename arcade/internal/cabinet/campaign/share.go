package campaign

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gemfall/arcade/internal/words"
)

// DailyResult is how a ranked Daily went.
type DailyResult struct {
	Points int `json:"points"`
	Stars  int `json:"stars"`
	// Streak is 0 for a guest.
	Streak int `json:"streak,omitempty"`
	// Bars has the [Bar] of each move.
	Bars []int `json:"bars"`
}

// barGlyphs are indexed by height.
var barGlyphs = []rune(" ▁▂▃▄▅▆▇█")

// share shows how a day went, and gives none of its moves away.
func (r *DailyResult) share(date string) []words.Text {
	score := words.Format("%s %d", words.StarRating(r.Stars), r.Points)
	if r.Streak > 0 {
		score = words.Format("%s %d · streak %d", words.StarRating(r.Stars), r.Points, r.Streak)
	}
	chart := make([]rune, len(r.Bars))
	for i, height := range r.Bars {
		chart[i] = barGlyphs[min(max(height, 0), TallestBar)]
	}
	return []words.Text{words.Format("Gemfall Daily %s", date), score, words.Verbatim(string(chart))}
}

var sharedScore = regexp.MustCompile(`^(★*)☆* ([\d,]+)(?: · streak ([\d,]+))?`)

// parseShare reads the lines that earlier releases saved in place of a result.
func parseShare(lines []string) *DailyResult {
	result := &DailyResult{}
	number := func(text string) int {
		n, _ := strconv.Atoi(strings.ReplaceAll(text, ",", "")) // a missing one is 0
		return n
	}
	for _, line := range lines {
		if found := sharedScore.FindStringSubmatch(line); found != nil {
			result.Stars = strings.Count(found[1], "★")
			result.Points, result.Streak = number(found[2]), number(found[3])
		}
		for _, glyph := range line {
			if height := slices.Index(barGlyphs, glyph); height > 0 {
				result.Bars = append(result.Bars, height)
			}
		}
	}
	return result
}
