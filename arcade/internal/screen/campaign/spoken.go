package campaign

import (
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
)

const (
	hintCommand words.Text = "hint: suggest a move."
	mixCommand  words.Text = "mix: shuffle the gems, once a game."
)

// Speak makes the scene a [tui.Narrator].
func (s *scene) Speak(c term.Canvas) {
	v := &s.view
	tip := s.wording.Tip
	if s.intro != nil {
		tip = s.intro.piece.Lesson
	}
	tui.Speak(c, words.Join(" ", words.Sentence(s.wording.Name), tip))
	tui.Speak(c, s.standing(c))
	if v.Boss != nil && v.Boss.Health > 0 {
		s.speakBoss(c)
	}
	tui.Speak(c, s.board.Dangers())
	if s.stage.Ghost != nil {
		lead, _ := s.lead()
		tui.Speak(c, words.Format("%s: %s", s.stage.Ghost.Name, lead))
	}
	if v.Aided {
		tui.Speak(c, starlessWin)
	}
	tui.Speak(c, words.Join(" ", s.board.Size(), "Type moves to hear the swaps, or help for more."))
	if s.tutor.pointing() {
		tui.Speak(c, words.Format("Type %s to line up three.", s.tutor.move))
	} else if p, found := s.board.FirstSpecial(); found && v.Mode == rules.LevelMode && v.World == 1 {
		tui.Speak(c, words.Format("Type fire %s to set off that special.", p))
	}
}

// standing is one line, since the shortest account of a move has no more.
func (s *scene) standing(c term.Canvas) words.Text {
	v := &s.view
	parts := []words.Text{words.Plural(v.MovesLeft, "%d move left.", "%d moves left.")}
	if v.TimeLimit > 0 {
		parts[0] = words.Plural(s.limit(c).left, "%d second left.", "%d seconds left.")
	}
	var tasks []words.Text
	for _, goal := range v.Goals {
		switch {
		case v.Bounty > 0:
			parts = append(parts, words.Sentence(s.caption(goal)))
		case goal.Left() > 0 && goal.Kind != rules.BossGoal:
			tasks = append(tasks, lookOf(goal.Kind, goal.Colour).task(goal.Left()))
		}
	}
	if tasks != nil {
		parts = append(parts, words.Format("To do: %s.", words.List(tasks...)))
	}
	switch {
	case s.sharedHealth != nil:
		return words.Join(" ", append(parts, words.Format("Damage %d.", v.Boss.MaxHealth-v.Boss.Health))...)
	case v.Boss != nil:
		parts = append(parts, words.Format("%s has %d health.", s.wording.Boss, v.Boss.Health))
	}
	return words.Join(" ", append(parts, words.Format("You have %d points.", v.Score))...)
}

func (s *scene) speakBoss(c term.Canvas) {
	boss := s.view.Boss
	due := dueIn(boss.Next.In)
	if boss.Next.In == 1 { // "this move" would be taken for the one just told
		due = "After your next move"
	}
	threat := words.Sentence(words.Format("%s: %s", due, lookOfThreat(boss.Next).spoken()))
	if cells := boss.Next.Cells; len(cells) > 0 {
		threat = words.Join(" ", threat, words.Format("Aimed at: %s.", gems.Places(cells)))
	}
	tui.Speak(c, threat)
	tui.Speak(c, words.Sentence(guardText(boss)))
	tui.Speak(c, weaknessesOf(boss))
}

// Narrate tells of the boss right after the board's first line, and leaves out a finale.
func (s *scene) Narrate(events []engine.Event) []words.Text {
	var boss []words.Text
	end := len(events)
	for i, event := range events {
		switch e := event.(type) {
		case rules.Finale:
			end = i
		case rules.BossHurt:
			boss = append(boss, words.Format("%s takes %d damage.", s.wording.Boss, e.Damage))
		case rules.BossBlocked:
			boss = append(boss, words.Sentence(blocked))
		case rules.BossActed:
			boss = append(boss, words.Format("%s acts: %s.", s.wording.Boss, lookOfThreat(e.Threat).spoken()))
		}
	}
	lines := s.board.Narrate(events[:end])
	if boss != nil {
		lines = slices.Insert(lines, min(len(lines), 1), words.Join(" ", boss...))
	}
	return lines
}

func (s *scene) Answer(line tui.Command) (reply words.Text, ok bool) {
	switch {
	case s.stage.Watching():
	case line[0] == "hint":
		s.askForHint()
		return "", true
	case line[0] == "mix":
		s.stage.Session.Failed(s.stage.Play(rules.Shuffle))
		return "", true
	}
	return s.board.Answer(line)
}

func (s *scene) Commands() words.Text {
	return words.Join("\n", gems.Commands, hintCommand, mixCommand)
}
