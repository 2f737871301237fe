package command

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

func parseEnd(text string, now time.Time) (end time.Time, err error) {
	if text == "" {
		return time.Time{}, nil
	}
	if end, err = parseTime(text, now); err != nil {
		return end, fmt.Errorf("the end %w", err)
	} else if !end.After(now) {
		return end, fmt.Errorf("the end %q is not in the future", text)
	}
	return end, nil
}

// parseTime reads a moment, or how long after another it is.
func parseTime(text string, after time.Time) (time.Time, error) {
	days, err := strconv.Atoi(strings.TrimSuffix(text, "d"))
	if err == nil && strings.HasSuffix(text, "d") && days < 36500 {
		return after.AddDate(0, 0, days), nil
	}
	if length, err := time.ParseDuration(text); err == nil {
		return after.Add(length), nil
	}
	layouts := []string{
		time.DateOnly,
		time.RFC3339,
		"2006-01-02T15:04Z07:00",
		"2006-01-02T15:04",
		"2006-01-02T15:04:05",
	}
	for _, layout := range layouts {
		if at, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil {
			return at.UTC(), nil
		}
	}
	return time.Time{}, fmt.Errorf(
		"%q is neither a length such as 12h or 7d nor a date such as 2027-01-31 or 2027-01-31T18:00",
		text,
	)
}
