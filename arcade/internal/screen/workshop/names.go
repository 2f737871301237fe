package workshop

import (
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

var grades = map[workshop.Grade]struct {
	word  words.Text
	color term.Color
}{
	workshop.Easy:   {"easy", tui.Green},
	workshop.Medium: {"medium", tui.Gold},
	workshop.Hard:   {"hard", tui.Red},
	workshop.Expert: {"expert", tui.Violet},
}

var countedNames = map[rules.GoalKind]words.Text{
	rules.ScoreGoal:    "points",
	rules.GemsGoal:     "any gems",
	rules.SpecialsGoal: "specials made",
	rules.BlastsGoal:   "specials fired",
	rules.BossGoal:     "boss",
}

// counted is what a goal or a boss's weakness counts.
type counted struct {
	kind   rules.GoalKind
	colour match3.Colour
}

func (c counted) name() words.Text {
	if piece := art.Of(c.kind.Piece()); piece != nil {
		return piece.Plural
	}
	if c.colour != match3.NoColour {
		return gems.Theme{}.Name(c.colour)
	}
	return countedNames[c.kind]
}

func (c counted) task(n int) words.Text {
	switch piece := art.Of(c.kind.Piece()); {
	case piece != nil:
		return piece.Task(n)
	case c.kind == rules.GemsGoal:
		return words.Format("Collect %s", gems.Theme{}.Count(c.colour, n))
	case c.kind == rules.SpecialsGoal:
		return words.Plural(n, "Make %d special", "Make %d specials")
	case c.kind == rules.BlastsGoal:
		return words.Plural(n, "Fire %d special", "Fire %d specials")
	case c.kind == rules.BossGoal:
		return "Beat the boss"
	}
	return words.Plural(n, "Score %d point", "Score %d points")
}

// limitOf words a limit of the kind that a level has.
func limitOf(level rules.Level, limit int) words.Text {
	if level.Time > 0 {
		return words.Plural(limit, "%d second", "%d seconds")
	}
	return words.Plural(limit, "%d move", "%d moves")
}

// objective says what a level asks for, and its limit.
func objective(level rules.Level, goals []rules.Progress) words.Text {
	var sentences []words.Text
	for _, goal := range goals {
		sentences = append(sentences, words.Sentence(counted{goal.Kind, goal.Colour}.task(goal.Need)))
	}
	return words.Join(" ", append(sentences, words.Sentence(limitOf(level, max(level.Moves, level.Time))))...)
}
