package screen

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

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
	named := namesFit(f, c.W)
	for i := range f.Skills {
		row := tui.Rows(c, i, 1)
		drawSkill(row, i, f, s.shown.Mover != seat || !s.shown.HasCast, named)
		if seat == s.stage.Seat {
			tui.OnClick(row, func() tea.Cmd {
				s.cast(i)
				return nil
			})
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

// namesFit reports whether rows of a width have room for both the name and the
// effect of each of a fighter's skills. If not, the effect matters more.
func namesFit(f *battle.Combatant, width int) bool {
	const keyAndCost = 8
	return !slices.ContainsFunc(f.Skills, func(skill battle.Skill) bool {
		return keyAndCost+len(skill.Name())+len(skill.Describe(f.Attack)) > width
	})
}

func drawSkill(c term.Canvas, slot int, f *battle.Combatant, mayCast, named bool) {
	const nameWidth = 11
	skill, key := f.Skills[slot], strconv.Itoa(slot+1)
	keyStyle, name, text := tui.Dim, tui.Plain, tui.Dim
	if skill.Passive() {
		key = " "
	} else if mayCast && f.Affords(skill) {
		keyStyle, name, text = tui.Selected.Bold(), tui.Accent, tui.Plain
	}
	var x int
	switch {
	case named:
		x = c.Text(0, 0, " "+key+" ", keyStyle)
		end := c.Text(x, 0, skill.Name(), name) + 1
		if c.W >= skillsWidth-1 {
			end = x + nameWidth
		}
		x = drawCost(c, end, 0, skill, name) + 1
	case skill.Passive():
		x = drawGem(c, 2, 0, skill.Element.Gem())
	default:
		x = drawCost(c, c.Text(0, 0, key+" ", keyStyle), 0, skill, name) + 1
	}
	c.Text(x, 0, term.Fit(skill.Describe(f.Attack), c.W-x), text)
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
