package battle

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

// drawSkillList lists the player's skills on their keys, or the foe's on request.
// A watcher sees those of whoever is to move.
func (s *scene) drawSkillList(c term.Canvas) {
	seat, heading := s.stage.Seat, words.Text("Your skills")
	if s.stage.Watching() {
		seat = s.shown.Mover
	} else if s.showsFoe {
		seat = 1 - seat
	}
	if seat != s.stage.Seat {
		heading = words.Format("Skills of %s", s.name(c, seat))
	}
	f := &s.shown.Fighters[seat]
	if c.H >= skillListHeight || s.showsFoe && len(f.Skills) < c.H {
		drawHeading(c, heading, tui.Dim)
		s.drawTabKey(c, term.Width(c.Say(heading)))
		c = tui.Rows(c, 1, c.H-1)
	}
	s.drawSkills(c, seat)
}

// drawSkills gives a row to each of a fighter's skills. Surges and the first stage's lesson get what is left.
func (s *scene) drawSkills(c term.Canvas, seat engine.Seat) {
	f := &s.shown.Fighters[seat]
	named := namesFit(c, f)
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
	if s.teaching() && seat == s.stage.Seat && below.H >= 3 {
		s.drawLesson(below)
		if s.lessonNumber() < surgeLesson {
			return
		}
	}
	if !drawSurges(below, &f.Fighter, s.shown.Surge) && len(f.Skills) == 0 {
		c.Text(1, 0, c.Say("None."), tui.Dim)
	}
}

var surgeEffects = [...]words.Text{
	battle.Water: "heal %d", battle.Fire: "hit %d", battle.Wind: "move again", battle.Earth: "shield %d",
}

// drawSurges says in one row what the rage does that no skill spends, and reports whether there is any.
func drawSurges(c term.Canvas, f *battle.Fighter, surge battle.Surge) bool {
	elements := slices.DeleteFunc(slices.Clone(allElements), func(e battle.Element) bool { return !surge.Takes(*f, e) })
	if len(elements) == 0 {
		return false
	}
	x := 0
	var effects []string
	for _, e := range elements {
		effects = append(effects, c.Sayf(surgeEffects[e], surge.Points(*f)))
	}
	width := term.Width(strings.Join(effects, "")) + 4*len(effects) - 2
	if heading := c.Sayf("At %d rage", surge.Rage); term.Width(heading)+5+width <= c.W {
		x = c.Text(3, 0, heading, tui.Dim) + 2
	}
	for i, e := range elements {
		if x+2+term.Width(effects[i]) <= c.W { // the help has the rest
			x = c.Text(drawGem(c, x, 0, e.Gem()), 0, effects[i], tui.Dim) + 2
		}
	}
	return true
}

// drawTabKey ends a heading with the key that turns to the other side's skills.
func (s *scene) drawTabKey(c term.Canvas, headingWidth int) {
	does := c.Say("foe's skills")
	if s.showsFoe {
		does = c.Say("yours")
	}
	if !s.stage.Watching() && headingWidth+term.Width(does)+10 <= c.W {
		c.Right(c.Right(c.W-1, 0, " "+does+" ", tui.Dim), 0, " tab", tui.Accent)
	}
}

// namesFit reports whether the rows have room for both the name and the
// effect of each of a fighter's skills. If not, the effect matters more.
func namesFit(c term.Canvas, f *battle.Combatant) bool {
	const keyAndCost = 8
	return !slices.ContainsFunc(f.Skills, func(skill battle.Skill) bool {
		return keyAndCost+term.Width(c.Say(skillName(skill)))+term.Width(describe(c, skill, f.Attack)) > c.W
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
		end := c.Text(x, 0, c.Say(skillName(skill)), name) + 1
		if c.W >= skillsWidth-1 {
			end = max(end, x+nameWidth)
		}
		x = drawCost(c, end, 0, skill, name) + 1
	case skill.Passive():
		x = drawGem(c, 2, 0, skill.Element.Gem())
	default:
		x = drawCost(c, c.Text(0, 0, key+" ", keyStyle), 0, skill, name) + 1
	}
	c.Text(x, 0, term.Fit(describe(c, skill, f.Attack), c.W-x), text)
}
