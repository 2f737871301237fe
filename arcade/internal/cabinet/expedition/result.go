package expedition

import (
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/expedition"
)

// Result is how one run went.
type Result struct {
	Tier int `json:"tier"`
	// Week is the Monday of a week's run, and Practice marks one that was not its first attempt.
	Week     string              `json:"week,omitempty"`
	Practice bool                `json:"practice,omitempty"`
	Cleared  int                 `json:"cleared"`
	Points   int                 `json:"points"`
	Path     []expedition.Way    `json:"path"`
	Perks    []expedition.PerkID `json:"perks"`
}

func (r *Result) score() cabinet.Score {
	return cabinet.Score{Tier: allTime.StageTier(r.Tier, r.Cleared), Points: r.Points}
}

// Reached says how far the run of a score came, in a few cells.
func Reached(score cabinet.Score) words.Text { return allTime.Reached(score.Tier) }

// WaySign stands for a way on the map, and in a result.
func WaySign(way expedition.Way) rune {
	switch way {
	case expedition.Hard:
		return '▲'
	case expedition.Rest:
		return '≈'
	}
	return '●'
}

// Share returns a few lines to paste.
func (r *Result) Share() []words.Text {
	title := words.Format("Gemfall Expedition, tier %d", r.Tier)
	switch {
	case r.Practice:
		title = words.Format("Gemfall Expedition %s, practice", r.Week)
	case r.Week != "":
		title = words.Format("Gemfall Expedition, week of %s", r.Week)
	}
	lines := []words.Text{title, words.Format("%s  %d/%d · %d", r.trail(), r.Cleared, expedition.Boards, r.Points)}
	const perLine = 3
	var names []words.Text
	for i, id := range r.Perks {
		perk, _ := expedition.PerkOf(id)
		names = append(names, words.Lookup(perk.Name))
		if len(names) == perLine || i == len(r.Perks)-1 {
			lines, names = append(lines, words.Join(" + ", names...)), nil
		}
	}
	return lines
}

// trail has a sign for each board, and a gap between acts.
func (r *Result) trail() string {
	var trail strings.Builder
	for i := range expedition.Boards {
		if i > 0 && i%expedition.BoardsPerAct == 0 {
			trail.WriteByte(' ')
		}
		switch {
		case i < r.Cleared:
			trail.WriteRune(WaySign(r.Path[i]))
		case i < len(r.Path):
			trail.WriteRune('×')
		default:
			trail.WriteRune('·')
		}
	}
	return trail.String()
}
