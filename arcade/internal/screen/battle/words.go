package battle

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

// deed is a note in words: a clause for the log, and a tag for the portrait, if it is worth one.
type deed struct {
	// verb is regular, so that an s makes it the third person.
	verb, object words.Text
	tag          words.Text
	color        term.Color
}

var afflictions = map[string]deed{
	"bleeding":     {"start", "to bleed", "bleeding", tui.Red},
	"regeneration": {"start", "to regenerate", "regenerating", tui.Green},
	"stun":         {"get", "stunned", "stunned", tui.Violet},
	"fury":         {"work", "up a fury", "in a fury", palette['o']},
	"gilded":       {"gild", "the coins", "gilded", tui.Gold},
	"double_coins": {"double", "all coins", "coins x2", tui.Gold},
}

func deedOf(n battle.Note) deed {
	amount, skill := strconv.Itoa(n.Amount), battle.Skill{ID: n.Name}.Name()
	switch n.Kind {
	case battle.Starts:
		return deed{"move", "first", "moves first", tui.Gold}
	case battle.Cast:
		return deed{"cast", words.Verbatim(skill), words.Format("%s!", skill), tui.Violet}
	case battle.Triggered:
		return deed{"trigger", words.Verbatim(skill), words.Verbatim(skill), tui.Violet}
	case battle.Surged:
		return deed{"surge", words.Format("with %s", n.Name), words.Format("%s surge!", n.Name), tui.Violet}
	case battle.Hurt:
		if n.Name == "" {
			return deed{"hit", words.Format("for %s", amount), words.Format("-%s", amount), tui.Red}
		}
		return deed{"lose", words.Format("%s to %s", amount, n.Name), words.Format("-%s %s", amount, n.Name), tui.Red}
	case battle.Blocked:
		return deed{"block", words.Verbatim(amount), words.Format("%s blocked", amount), tui.Blue}
	case battle.Healed:
		return deed{"heal", words.Verbatim(amount), words.Format("+%s", amount), tui.Green}
	case battle.Shielded:
		return deed{"gain", words.Format("%s shield", amount), words.Format("+%s shield", amount), tui.Blue}
	case battle.Raged:
		return deed{"gain", words.Format("%s %s", amount, n.Name), "", tui.Ink}
	case battle.Drained:
		return deed{"lose", words.Format("%s rage", amount), words.Format("-%s rage", amount), tui.Red}
	case battle.Paid:
		return deed{"gain", words.Format("%s coins", amount), "", tui.Gold}
	case battle.Affected:
		return afflictions[n.Name]
	case battle.ExtraTurn:
		return deed{"move", "again", "extra turn", tui.Gold}
	}
	if n.Name == "time" {
		return deed{"run", "out of time", "out of time", tui.Red}
	}
	return deed{"sit", "out a turn", "turn lost", tui.Violet}
}

// doerOf returns whom a note's deed is said of. A hit is noted of its target.
func doerOf(n battle.Note) engine.Seat {
	if n.Kind == battle.Hurt && n.Name == "" {
		return 1 - n.Seat
	}
	return n.Seat
}

// maxClauses keeps a sentence short enough to take in at a glance.
const maxClauses = 3

// sentence is what one fighter did. The deeds of a clause share their verb.
type sentence struct {
	doer    engine.Seat
	clauses [][]deed
}

func sentences(notes []battle.Note) (all []sentence) {
	var open *sentence
	for _, note := range notes {
		d := deedOf(note)
		if open == nil || open.doer != doerOf(note) || !open.add(d) {
			all = append(all, sentence{doerOf(note), [][]deed{{d}}})
			open = &all[len(all)-1]
		}
		if d.verb == "move" {
			open = nil // a new turn begins
		}
	}
	return all
}

// add reports whether the sentence had room for a deed.
func (s *sentence) add(d deed) bool {
	switch last := &s.clauses[len(s.clauses)-1]; {
	case (*last)[0].verb == d.verb:
		*last = append(*last, d)
	case len(s.clauses) < maxClauses:
		s.clauses = append(s.clauses, []deed{d})
	default:
		return false
	}
	return true
}

// word is a part of a sentence that no line break may split.
type word struct {
	text  words.Text
	color term.Color
}

// words spells the sentence out, as in "You gain 3 fire and 30 coins, then move again."
func (s sentence) words(subject words.Text, viewer bool) []word {
	said := []word{{subject, term.White}}
	say := func(text words.Text, color term.Color) { said = append(said, word{text, color}) }
	// join goes before item i of a list of n.
	join := func(i, n int, last words.Text) {
		if i > 0 && (i < n-1 || last == "then") {
			said[len(said)-1].text = words.Format("%s,", said[len(said)-1].text)
		}
		if i > 0 && i == n-1 {
			say(last, tui.Muted)
		}
	}
	for i, clause := range s.clauses {
		join(i, len(s.clauses), "then")
		verb := clause[0].verb
		if !viewer {
			verb = words.Format("%ss", verb)
		}
		say(verb, tui.Muted)
		for j, d := range clause {
			join(j, len(clause), "and")
			say(d.object, d.color)
		}
	}
	said[len(said)-1].text = words.Format("%s.", said[len(said)-1].text)
	return said
}
