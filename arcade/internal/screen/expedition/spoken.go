package expedition

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/expedition"
)

func (s *scene) spoken() bool { return s.stage.Session.Look().Spoken }

// Speak makes the scene a [tui.Narrator], with the next three.
func (s *scene) Speak(c term.Canvas) {
	switch {
	case s.pack != nil:
		tui.Speak(c, s.pack.question())
		for i, id := range s.view.Perks {
			s.offer(c, explained(perkOf(id)), func() {
				s.pack.menu.Cursor = i
				s.closePack()
			})
		}
	case s.onBoard():
		tui.Speak(c, words.Format("Board %d of %d", len(s.view.Path), rules.Boards))
		s.round.Speak(c)
		tui.Speak(c, words.Lookup(s.view.Board.Tip))
	case s.view.Phase == rules.OnMap:
		tui.Speak(c, s.act())
		tui.Speak(c, words.Format("Choose your way to board %d of %d.", s.view.Cleared+1, rules.Boards))
		for i, route := range s.view.Routes {
			facts := []words.Text{words.Plural(route.Moves, "%d move", "%d moves"), tasksOf(route)}
			label := words.Format("%s: %s", wayLooks[route.Way].name, words.List(append(facts, s.prizes(route)...)...))
			s.offer(c, label, func() { s.choose(i) })
		}
	default:
		tui.Speak(c, s.offerHeading())
		tui.Speak(c, s.savings())
		for i, id := range s.view.Offer {
			s.offer(c, withKind(perkOf(id)), func() { s.choose(i) })
		}
		s.offer(c, skipLabel, func() { s.choose(len(s.view.Offer)) })
	}
}

// offer gives a watcher the words without the choice.
func (s *scene) offer(c term.Canvas, label words.Text, do func()) {
	if s.stage.Watching() {
		tui.Speak(c, label)
		return
	}
	tui.Offer(c, label, func() tea.Cmd {
		do()
		return nil
	})
}

func withKind(perk rules.Perk) words.Text {
	return words.Format("%s (%s): %s", words.Lookup(perk.Name), kindOf(perk), textOf(perk))
}

func (s *scene) Narrate(events []engine.Event) (account []words.Text) {
	if s.round == nil || !slices.ContainsFunc(events, isOfBoard) {
		return nil
	}
	account = s.round.Narrate(events)
	var fired []words.Text
	for _, id := range firingsIn(events) {
		if name := words.Lookup(perkOf(id).Name); !slices.Contains(fired, name) {
			fired = append(fired, name)
		}
	}
	if fired != nil {
		account = slices.Insert(account, min(len(account), 1), words.Format("Perks fired: %s.", words.List(fired...)))
	}
	return account
}

func isOfBoard(event engine.Event) bool {
	switch event.(type) {
	case rules.Took, rules.Entered:
		return false
	}
	return true
}

func (s *scene) Answer(line tui.Command) (words.Text, bool) {
	switch {
	case line[0] == "perks":
		return s.heldPerks(), true
	case s.onBoard():
		return s.round.Answer(line)
	}
	return "", false
}

func (s *scene) heldPerks() words.Text {
	if len(s.view.Perks) == 0 {
		return "Clear a board to win your first."
	}
	var lines []words.Text
	for _, id := range s.view.Perks {
		lines = append(lines, explained(perkOf(id)))
	}
	return words.Join("\n", lines...)
}

func (s *scene) Commands() words.Text {
	const perks = "perks: say what your perks do."
	if s.onBoard() {
		return words.Join("\n", s.round.Commands(), perks)
	}
	return perks
}

// speak offers each open tier by itself, since a reader has no arrows to turn to one.
func (b *baseCamp) speak(c term.Canvas) {
	items := b.items()
	for tier := b.tier - 1; tier >= 1; tier-- {
		items = append(items, b.runItem(tier))
	}
	for _, item := range items {
		value := item.Value
		if item.Key != "" {
			value = ""
		}
		tui.Offer(c, words.Format("%s: %s", words.Join(" · ", item.Label, value), item.about), item.Do)
	}
}

func (p *collection) speak(c term.Canvas) {
	for _, perk := range allPerks {
		if p.journal.HasFound(perk.ID) {
			tui.Speak(c, withKind(perk))
		}
	}
	tui.Speak(c, "A perk is found when a run offers it to you.")
}
