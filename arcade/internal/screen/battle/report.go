package battle

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

// report is how a note reads. Each sentence is whole, so that a translator can reorder it.
type report struct {
	// own is said to the fighter whom the note is about, and other to everyone else.
	own, other words.Text
	// tag shows on the portrait, if the note is worth one.
	tag   words.Text
	color term.Color
}

// to returns the sentence for the note's subject, or for anyone else.
func (r report) to(subject bool) words.Text {
	if subject {
		return r.own
	}
	return r.other
}

// subjectOf returns whom a note's sentence is about. A hit is noted of its target.
func subjectOf(n battle.Note) engine.Seat {
	if n.Kind == battle.Hurt && n.Name == "" {
		return 1 - n.Seat
	}
	return n.Seat
}

// reportOf words a note. who is the name of its subject.
func reportOf(note battle.Note, who words.Text) report {
	n, skill := note.Amount, skillName(battle.Skill{ID: note.Name})
	switch note.Kind {
	case battle.Starts:
		return report{"You move first.", words.Format("%s moves first.", who), "moves first", tui.Gold}
	case battle.ExtraTurn:
		return report{"You move again.", words.Format("%s moves again.", who), "extra turn", tui.Gold}
	case battle.Cast:
		return sentences("You cast %s.", "%s casts %s.", who, skill).tagged(words.Format("%s!", skill), tui.Violet)
	case battle.Triggered:
		return sentences("You trigger %s.", "%s triggers %s.", who, skill).tagged(skill, tui.Violet)
	case battle.Surged:
		element := elementName(elementOf(note))
		tag := words.Format("%s surge!", element)
		return sentences("You surge with %s.", "%s surges with %s.", who, element).tagged(tag, tui.Violet)
	case battle.Hurt:
		return hurtReport(note.Name, who, n)
	case battle.Blocked:
		return sentences("You block %d.", "%s blocks %d.", who, n).tagged(words.Format("%d blocked", n), tui.Blue)
	case battle.Healed:
		return sentences("You heal %d.", "%s heals %d.", who, n).tagged(words.Format("+%d", n), tui.Green)
	case battle.Shielded:
		tag := words.Format("+%d shield", n)
		return sentences("You gain %d shield.", "%s gains %d shield.", who, n).tagged(tag, tui.Blue)
	case battle.Raged:
		return rageReport([]battle.Note{note}, who)
	case battle.Drained:
		tag := words.Format("-%d rage", n)
		return sentences("You lose %d rage.", "%s loses %d rage.", who, n).tagged(tag, tui.Red)
	case battle.Paid:
		return report{
			own:   words.Plural(n, "You gain %d coin.", "You gain %d coins."),
			other: words.Plural(n, "%s gains %d coin.", "%s gains %d coins.", who, n),
			color: tui.Gold,
		}
	case battle.Affected:
		r := effectReports[note.Name]
		r.other = words.Format(r.other, who)
		return r
	}
	if note.Name == "time" {
		return report{"You run out of time.", words.Format("%s runs out of time.", who), "out of time", tui.Red}
	}
	return report{"You sit out a turn.", words.Format("%s sits out a turn.", who), "turn lost", tui.Violet}
}

// sentences fills in both forms of a sentence that has one argument besides its subject.
func sentences(own, other, who words.Text, arg any) report {
	return report{own: words.Format(own, arg), other: words.Format(other, who, arg)}
}

func (r report) tagged(tag words.Text, color term.Color) report {
	r.tag, r.color = tag, color
	return r
}

func hurtReport(cause string, who words.Text, n int) report {
	var own, other, tag words.Text
	switch cause {
	case "bleeding":
		own, other, tag = "You bleed for %d.", "%s bleeds for %d.", "-%d bleeding"
	case "thorns":
		own, other, tag = "You lose %d to thorns.", "%s loses %d to thorns.", "-%d thorns"
	case "exhaustion":
		own, other, tag = "You tire and lose %d.", "%s tires and loses %d.", "-%d exhaustion"
	default:
		own, other, tag = "You hit for %d.", "%s hits for %d.", "-%d"
	}
	return sentences(own, other, who, n).tagged(words.Format(tag, n), tui.Red)
}

// rageReport lists the rage of several notes in one sentence.
func rageReport(notes []battle.Note, who words.Text) report {
	amounts := [...]words.Text{
		battle.Water: "%d water", battle.Fire: "%d fire", battle.Wind: "%d wind", battle.Earth: "%d earth",
	}
	var gains []words.Text
	for _, note := range notes {
		gains = append(gains, words.Format(amounts[elementOf(note)], note.Amount))
	}
	return sentences("You gain %s.", "%s gains %s.", who, words.Join(", ", gains...)).tagged("", tui.Ink)
}

// effectReports still lack the name in their second sentence.
var effectReports = map[string]report{
	"bleeding":     {"You start to bleed.", "%s starts to bleed.", "bleeding", tui.Red},
	"regeneration": {"You regenerate.", "%s regenerates.", "regenerating", tui.Green},
	"stun":         {"You are stunned.", "%s is stunned.", "stunned", tui.Violet},
	"fury":         {"You work up a fury.", "%s works up a fury.", "in a fury", palette['o']},
	"gilded":       {"You gild the coins.", "%s gilds the coins.", "gilded", tui.Gold},
	"double_coins": {"You double all coins.", "%s doubles all coins.", "coins x2", tui.Gold},
}
