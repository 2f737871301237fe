package battle

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// lessons follow each other through the first stage. None uses a word that an earlier one has not explained.
var lessons = [...]words.Text{
	"Line up three with wasd. Skulls hurt; colours fill your meters with rage.",
	"Rage pays for skills. Six fire gems make a Fireball.",
	"Rage that no skill spends surges by itself at 6.",
	"Four in a line give another turn. Leave your foe no skulls!",
	"Coins buy new skills, and health left at the end earns stars.",
}

const (
	// turnsPerLesson keeps a monster's quick move from taking a lesson away unread.
	turnsPerLesson = 3
	surgeLesson    = 2
)

// teaching reports whether this is the first stage, which explains the rules as it goes.
func (s *scene) teaching() bool { return s.view.Stage == 1 && !s.stage.Watching() }

func (s *scene) lessonNumber() int { return min((s.shown.Turn-1)/turnsPerLesson, len(lessons)-1) }

// lesson is what a newcomer most needs to know at this moment.
func (s *scene) lesson(look term.Look) words.Text {
	for i, skill := range s.shown.Fighters[s.stage.Seat].Skills {
		if castable(&s.shown, s.stage.Seat, skill) {
			return look.Either(
				words.Format("Press %d to cast %s! You still get your match afterwards.", i+1, skillName(skill)),
				words.Format("Cast %s! You still get your match afterwards.", skillName(skill)),
			)
		}
	}
	if n := s.lessonNumber(); n > 0 || look.HasKeys() {
		return lessons[n]
	}
	return "Line up three gems. Skulls hurt; colours fill your meters with rage."
}

// drawLesson keeps to the foot of what the skills leave.
func (s *scene) drawLesson(c term.Canvas) {
	c = c.Sub(c.Area().Inset(1, 0))
	text := c.Say(s.lesson(c.Look()))
	c.Paragraph(max(min(c.H-max(len(term.Wrap(text, c.W)), 2), 2), 0), text, tui.Note)
}
