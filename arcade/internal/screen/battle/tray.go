package battle

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

// drawTray lists the player's skills on their keys, or the foe's on request.
// A watcher sees those of whoever is to move.
func (s *scene) drawTray(c term.Canvas) {
	seat, heading := s.stage.Seat, words.Text("Your skills")
	if s.stage.Watching() {
		seat = s.shown.Mover
	} else if s.spying {
		seat = 1 - seat
	}
	if seat != s.stage.Seat {
		heading = words.Format("Skills of %s", s.name(seat))
	}
	f := &s.shown.Fighters[seat]
	if c.H >= trayHeight || s.spying && len(f.Skills) < c.H {
		drawHeading(c, heading, tui.Dim)
		s.drawSpyKey(c, term.Width(c.Say(heading)))
		c = tui.Rows(c, 1, c.H-1)
	}
	s.drawSkills(c, seat)
}

// drawSkills gives a row to each of a fighter's skills. Surges and the first stage's lesson get what is left.
func (s *scene) drawSkills(c term.Canvas, seat engine.Seat) {
	f := &s.shown.Fighters[seat]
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
	if !drawSurges(below, &f.Fighter, s.shown.Surge) && len(f.Skills) == 0 {
		c.Text(1, 0, c.Say("None."), tui.Dim)
	}
	if s.teaching() && seat == s.stage.Seat && below.H >= 3 {
		below.Sub(below.Area().Inset(1, 0)).Paragraph(min(below.H-2, 2), c.Say(s.lesson()), tui.Note)
	}
}

// drawSurges says in one row what the rage does that no skill spends, and reports whether there is any.
func drawSurges(c term.Canvas, f *battle.Fighter, surge battle.Surge) bool {
	elements := slices.DeleteFunc(slices.Clone(allElements), func(e battle.Element) bool { return !surge.Takes(*f, e) })
	if len(elements) == 0 {
		return false
	}
	x := 0
	if c.W >= skillsWidth-1 {
		x = c.Text(3, 0, c.Sayf("At %d rage ", surge.Rage), tui.Dim) + 1
	}
	for _, e := range elements {
		does := words.Format("%s %d", surgeWords[e], surge.Points(*f))
		if e == battle.Wind {
			does = "move again"
		}
		x = c.Text(drawGem(c, x, 0, e.Gem()), 0, c.Say(does), tui.Dim) + 2
	}
	return true
}

// drawSpyKey ends a heading with the key that turns to the other side's skills.
func (s *scene) drawSpyKey(c term.Canvas, headingWidth int) {
	does := words.Text(" foe's ")
	if s.spying {
		does = " yours "
	}
	if !s.stage.Watching() && headingWidth+len(does)+8 <= c.W {
		c.Right(c.Right(c.W-1, 0, c.Say(does), tui.Dim), 0, c.Say(" tab"), tui.Accent)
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
func (s *scene) lesson() words.Text {
	v := &s.shown
	me := &v.Fighters[s.stage.Seat]
	for i, skill := range me.Skills {
		if v.Mover == s.stage.Seat && !v.HasCast && me.Affords(skill) {
			return words.Format("Press %d to cast %s! You still get your match afterwards.", i+1, skill.Name())
		}
	}
	if v.Turn == 1 {
		return "Line up three: arrows move, and wasd swap. Skulls hurt the slime."
	}
	// Each lesson stays for a few turns, so that a monster's quick move does not take it away unread.
	lessons := [...]words.Text{
		"You take turns on one board. Arrows show the slime's move first.",
		"Elements fill your rage. Fire pays for Fireball; the rest go off at 6.",
		"Four in a line give another turn. Leave your foe no skulls!",
		"Coins buy new skills, and health left at the end earns stars.",
	}
	return lessons[min((v.Turn-2)/3, len(lessons)-1)]
}
