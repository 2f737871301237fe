package campaign

import (
	"cmp"

	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// actBeats is how long the board stands still before a boss acts.
const actBeats = 8

const blocked words.Text = "Blocked by its shield"

// threatLook is how a boss's next act is told.
type threatLook struct {
	// sentence says it in full, and label in a word or two.
	sentence, label words.Text
	// unmarked, if set, is the sentence for those who do not see the board's marks.
	unmarked words.Text
	// sign marks its cells on the board.
	sign rune
	// picture is of what it brings or takes, if there is one.
	picture *goalLook
}

func lookOfThreat(act rules.Threat) threatLook {
	look, cells := threatLook{sign: '!'}, len(act.Cells)
	piece := art.Of(act.Piece)
	if piece != nil {
		look.picture = &goalLook{piece: act.Piece}
	}
	switch {
	case cells == 0 && (act.Do == rules.PlaceAct || act.Do == rules.RemoveAct):
		look.sentence, look.label = "Has nothing to aim at", "Miss"
	case act.Do == rules.PlaceAct:
		look.sentence = words.Format("Puts %s where marked !", piece.Count(cells))
		look.unmarked = words.Format("Puts down %s", piece.Count(cells))
		look.label = words.Capital(piece.Count(cells))
	case act.Do == rules.RemoveAct:
		look.sentence = words.Format("Takes away %s, marked !", piece.Count(cells))
		look.unmarked = words.Format("Takes away %s", piece.Count(cells))
		look.label = words.Format("Takes %s", piece.Plural)
	case act.Do == rules.StealAct && cells == 0:
		look.sentence, look.label = "Steals specials, if you have any", "Steals specials"
	case act.Do == rules.StealAct:
		look.sentence = words.Plural(cells, "Steals %d special, marked !", "Steals %d specials, marked !")
		look.unmarked = words.Plural(cells, "Steals %d special", "Steals %d specials")
		look.label = "Steals specials"
	case act.Do == rules.SlideAct:
		look.sentence = "Slides the rows marked ▶ one step, wrapping round"
		look.unmarked = "Slides rows one step to the right, wrapping round"
		look.label, look.sign = "Slide", '▶'
	case act.Do == rules.ShuffleAct:
		look.sentence, look.label = "Shuffles all the plain gems", "Shuffle"
	case act.Do == rules.HealAct && piece != nil:
		look.sentence = words.Format("Heals by %d, feeding on the %s", act.Count, piece.Plural)
		look.label = words.Format("Heals %d", act.Count)
	case act.Do == rules.HealAct:
		look.sentence, look.label = words.Format("Heals by %d", act.Count), words.Format("Heals %d", act.Count)
	case act.Do == rules.DrainAct:
		look.sentence = words.Plural(act.Count, "Takes %d move away from you", "Takes %d moves away from you")
		look.label = words.Plural(act.Count, "Takes %d move", "Takes %d moves")
	case act.Do == rules.ShiftAct:
		look.sentence = words.Format("Changes its weakness to %s", gems.Theme{}.Name(act.Colour))
		look.label, look.picture = "New weakness", &goalLook{cell: gemOf(act.Colour)}
	}
	return look
}

func (l threatLook) spoken() words.Text { return cmp.Or(l.unmarked, l.sentence) }

// dueIn says when a boss acts.
func dueIn(moves int) words.Text {
	switch moves {
	case 0:
		return "Now"
	case 1:
		return "After this move"
	}
	return words.Plural(moves, "In %d move", "In %d moves")
}

// warningOf returns the marks of a boss's next act on a board.
func warningOf(act rules.Threat, grid match3.Grid) gems.Warning {
	look := lookOfThreat(act)
	warning := gems.Warning{Sign: look.sign, Imminent: act.In <= 1, Cells: act.Cells}
	if len(act.Cells) == 0 {
		warning.Label = words.Format("%s: %s", dueIn(act.In), look.label)
	}
	if act.Do != rules.HealAct || act.Piece == match3.Empty {
		return warning
	}
	warning.Sign = '+'
	for row, cells := range grid {
		for col, cell := range cells {
			if cell.Has(act.Piece) {
				warning.Cells = append(warning.Cells, match3.Pos{Row: row, Col: col})
			}
		}
	}
	return warning
}

// narrated returns a move's events with what a boss does called out among them.
func narrated(events []engine.Event) []engine.Event {
	story := make([]engine.Event, 0, len(events))
	for _, event := range events {
		switch e := event.(type) {
		case rules.BossActed:
			story = append(story, gems.Aside{Text: lookOfThreat(e.Threat).label, Beats: actBeats})
		case rules.BossBlocked:
			story = append(story, gems.Aside{Text: blocked})
		}
		story = append(story, event)
	}
	return story
}
