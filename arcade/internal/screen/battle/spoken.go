package battle

import (
	"slices"
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

const battleCommands words.Text = `skills: say your skills and their numbers.
cast 1: cast a skill, before your match.
foe: say your foe's rage and skills.`

// Commands is part of [tui.Narrator], as are Speak, Narrate and Answer.
func (s *scene) Commands() words.Text {
	return words.Join("\n", gems.Commands, battleCommands, "hint: suggest a move.")
}

func (s *scene) Speak(c term.Canvas) {
	v := &s.view
	if v.Draft != nil {
		s.draft.speak(c)
		return
	}
	for _, seat := range s.seats() {
		tui.Speak(c, s.standing(seat))
	}
	tui.Speak(c, words.Format("Rage: %s.", rageOf(&v.Fighters[s.near()])))
	if v.Frenzy > 0 {
		tui.Speak(c, s.turnCount())
	}
	switch {
	case s.decided():
	case !s.myTurn():
		tui.Speak(c, words.Format("%s moves", s.who(v.Mover)))
	default: // with its number, so that it is said again for each turn
		tui.Speak(c, words.Format("Turn %d is yours.", v.Turn))
	}
	if s.teaching() {
		tui.Speak(c, s.lesson(c.Look()))
	}
	tui.Speak(c, words.Join(" ", s.board.Size(), "Type help to hear what you can type."))
}

// standing is a fighter's health, and what lingers on them.
func (s *scene) standing(seat engine.Seat) words.Text {
	f := &s.view.Fighters[seat]
	parts := []words.Text{words.Format("health %d of %d", f.Health, f.MaxHealth)}
	if f.Shield > 0 {
		parts = append(parts, words.Format("shield %d", f.Shield))
	}
	for _, b := range badgesOf(f.Effects) {
		parts = append(parts, words.Plural(b.turns, "%s for %d turn", "%s for %d turns", b.word, b.turns))
	}
	return words.Format("%s: %s.", s.who(seat), words.List(parts...))
}

func rageOf(f *battle.Combatant) words.Text {
	var amounts []words.Text
	for _, e := range allElements {
		amounts = append(amounts, gemTheme.Count(e.Gem(), f.Rage[e]))
	}
	return words.List(amounts...)
}

// Narrate puts all that befell the fighters in its first line, which is the only one that some players hear.
func (s *scene) Narrate(events []engine.Event) (lines []words.Text) {
	var sentences []words.Text
	for notes := notesAmong(events); len(notes) > 0; {
		subject := subjectOf(notes[len(notes)-1])
		var r report
		r, notes = lastReport(notes, s.who(subject))
		sentences = slices.Insert(sentences, 0, r.to(subject == s.stage.Seat))
	}
	if len(sentences) > 0 {
		lines = append(lines, words.Join(" ", sentences...))
	}
	return append(lines, gemTheme.Narrate(events)...)
}

func (s *scene) Answer(line tui.Command) (reply words.Text, ok bool) {
	if s.view.Draft != nil {
		return "", false
	}
	switch line[0] {
	case "hint":
		s.hint()
		return "", true
	case "skills":
		return s.skillLines(s.near()), true
	case "foe":
		foe := 1 - s.near()
		rage := words.Format("Rage: %s.", rageOf(&s.view.Fighters[foe]))
		return words.Join("\n", s.standing(foe), rage, s.skillLines(foe)), true
	case "cast":
		if slot, err := strconv.Atoi(line[len(line)-1]); err == nil && !s.stage.Watching() {
			if slot < 1 || slot > len(s.view.Fighters[s.near()].Skills) {
				return words.Format("You have no skill %d. Type skills to hear yours.", slot), true
			}
			s.cast(slot - 1)
			return "", true
		}
	}
	return s.board.Answer(line)
}

func (s *scene) skillLines(seat engine.Seat) words.Text {
	f := &s.view.Fighters[seat]
	lines := []words.Text{vitals(f.Fighter)}
	for i, skill := range f.Skills {
		lines = append(lines, words.Format("Skill %d, %s", i+1, skillLine(skill, f.Attack)))
	}
	for _, e := range allElements {
		if surge := s.view.Surge; surge.Takes(f.Fighter, e) {
			effect := words.Format(surgeEffects[e], surge.Points(f.Fighter))
			lines = append(lines, words.Format("At %d %s rage: %s", surge.Rage, elementName(e), effect))
		}
	}
	return words.Join("\n", lines...)
}
