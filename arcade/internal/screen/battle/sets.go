package battle

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// ownSet is the row below the ready-made sets, which opens the pool.
var ownSet = battles.SkillSet{Name: "Your own", About: "Pick from every skill"}

var setRows = append(slices.Clone(battles.SkillSets), ownSet)

func (d *draft) updateSets(msg tea.Msg) {
	d.sets.Move(msg, len(setRows))
	if tui.Chosen(msg) {
		d.takeSet()
	}
}

// takeSet makes the moves that a player would in the pool, so the rules know nothing of sets.
func (d *draft) takeSet() {
	skills := setRows[d.sets.Cursor].Skills
	if skills == nil {
		d.custom = true
		return
	}
	var moves []string
	for _, id := range d.view.Draft.Picked {
		moves = append(moves, "drop "+id)
	}
	for _, id := range skills {
		moves = append(moves, "pick "+id)
	}
	for _, move := range append(moves, "ready") {
		if !d.play(move) {
			return
		}
	}
}

func (d *draft) offerSets(c term.Canvas) {
	for i, set := range setRows {
		parts := []words.Text{set.About}
		for _, s := range d.skillsOf(set) {
			parts = append(parts, skillName(s))
		}
		tui.Offer(c, words.Format("%s: %s", set.Name, words.List(parts...)), func() tea.Cmd {
			d.sets.Cursor = i
			d.takeSet()
			return nil
		})
	}
}

func (d *draft) drawSetList(c term.Canvas) {
	list := tui.ListCard(c, "", duelColor)
	each := list.H / len(setRows)
	for i, set := range setRows {
		row := tui.Rows(list, i*each, each)
		main, secondary := tui.RowStyles(row, i == d.sets.Cursor)
		x := max(row.Text(2, 0, c.Say(set.Name), main)+2, 15)
		if each > 1 {
			x = 2
		}
		row.Text(x, each-1, term.Fit(c.Say(set.About), row.W-x), secondary)
		tui.OnClick(row, func() tea.Cmd {
			if d.sets.Cursor == i { // a first click only points, so that no set is taken unread
				d.takeSet()
			}
			d.sets.Cursor = i
			return nil
		})
	}
}

// drawSet explains the one under the cursor.
func (d *draft) drawSet(c term.Canvas) {
	set := setRows[d.sets.Cursor]
	inside := tui.ListCard(c, set.Name, tui.Line)
	fighter := d.view.Fighters[d.stage.Seat]
	fighter.Skills = d.skillsOf(set)
	named := namesFit(inside, &fighter)
	for i := range fighter.Skills {
		drawSkill(tui.Rows(inside, i, 1), i, &fighter, false, named)
	}
	inside = inside.Sub(inside.Area().Inset(1, 0))
	if set.Skills == nil {
		const advice words.Text = "Skills of several colours waste fewer gems. Passive skills work by themselves."
		inside.Paragraph(0, c.Say(advice), tui.Plain)
	}
	rule := c.Say(rageRule)
	if y := inside.H - len(term.Wrap(rule, inside.W)); y >= d.view.Draft.Slots {
		inside.Paragraph(y, rule, tui.Note)
	}
}

// skillsOf returns a set's skills with the numbers that this duel gives them.
func (d *draft) skillsOf(set battles.SkillSet) (skills []battle.Skill) {
	for _, id := range set.Skills {
		for _, s := range d.view.Draft.Pool {
			if s.ID == id {
				skills = append(skills, s)
			}
		}
	}
	return skills
}
