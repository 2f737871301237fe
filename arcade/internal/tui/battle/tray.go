package battle

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/battle"
)

// drawSkills lists the player's skills on their keys, or the foe's on request.
// A watcher sees those of whoever is to move.
func (s *scene) drawSkills(c term.Canvas) {
	seat, heading := s.stage.Seat, "Your skills"
	if s.stage.Watching() {
		seat = s.shown.Mover
	} else if s.spying {
		seat = 1 - seat
	}
	if seat != s.stage.Seat {
		heading = "Skills of " + s.name(seat)
	}
	f := &s.shown.Fighters[seat]
	if c.H >= trayHeight || s.spying && len(f.Skills) < c.H {
		drawHeading(c, heading, tui.Dim)
		s.drawSpyKey(c, term.Width(heading))
		c = tui.Rows(c, 1, c.H-1)
	}
	for i, skill := range f.Skills {
		row := tui.Rows(c, i, 1)
		drawSkill(row, i, f, skill, s.shown.Mover != seat || !s.shown.HasCast)
		if seat == s.stage.Seat {
			s.stage.Session.OnClick(row, func() { s.cast(i) })
		}
	}
	below := tui.Rows(c, len(f.Skills), c.H-len(f.Skills))
	if s.teaching() && !s.spying && below.H >= 3 {
		below.Sub(below.Area().Inset(1, 0)).Paragraph(below.H-3, s.lesson(), tui.Note)
	} else if len(f.Skills) == 0 {
		c.Text(1, 0, "None.", tui.Dim)
	}
}

// drawSpyKey ends a heading with the key that turns to the other side's skills.
func (s *scene) drawSpyKey(c term.Canvas, headingWidth int) {
	does := " foe's "
	if s.spying {
		does = " yours "
	}
	if !s.stage.Watching() && headingWidth+len(does)+8 <= c.W {
		c.Right(c.Right(c.W-1, 0, does, tui.Dim), 0, " tab", tui.Accent)
	}
}

func drawSkill(c term.Canvas, slot int, f *battle.Combatant, skill battle.Skill, mayCast bool) {
	const nameWidth = 11
	key, name, text := " "+strconv.Itoa(slot+1)+" ", tui.Plain, tui.Dim
	keyStyle := tui.Dim
	if skill.Passive() {
		key = "   "
	} else if mayCast && f.Affords(skill) {
		keyStyle, name, text = tui.Selected.Bold(), tui.Accent, tui.Plain
	}
	x := c.Text(0, 0, key, keyStyle)
	end := c.Text(x, 0, skill.Name(), name) + 1
	if c.W >= skillsWidth-1 {
		end = x + nameWidth
	}
	x = drawCost(c, end, 0, skill, name) + 1
	effect := skill.Describe(f.Attack)
	if term.Width(effect) > c.W-x { // what a skill does matters more than its name
		c.Fill(term.Rect{X: len(key), W: c.W, H: 1}, ' ', text)
		x = drawCost(c, len(key), 0, skill, name) + 1
	}
	c.Text(x, 0, term.Fit(effect, c.W-x), text)
}

// teaching reports whether this is the first stage, which explains the rules as it goes.
func (s *scene) teaching() bool { return s.view.Stage == 1 && !s.stage.Watching() }

// lesson is what a newcomer most needs to know at this moment.
func (s *scene) lesson() string {
	v := &s.shown
	me := &v.Fighters[s.stage.Seat]
	for i, skill := range me.Skills {
		if v.Mover == s.stage.Seat && !v.HasCast && me.Affords(skill) {
			return "You have the rage for " + skill.Name() + "! Press " + strconv.Itoa(i+1) + " to cast it. You still get your match afterwards."
		}
	}
	if v.Turn == 1 {
		return "Line up three alike: arrows move, and wasd swap. White attack gems hurt the slime."
	}
	// Each lesson stays for a few turns, so that a monster's quick move does not take it away unread.
	lessons := [...]string{
		"You share the board and take turns. Arrows show the slime's move before it happens.",
		"Water, fire, wind and earth fill your rage. Gather fire to cast Fireball.",
		"Four or five in a line give you another turn. Leave your foe no attack gems!",
		"Coins buy new skills, and health left at the end earns stars.",
	}
	return lessons[min((v.Turn-2)/3, len(lessons)-1)]
}
