package screen

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/battle"
)

// draft is the choice of skills that opens a duel.
type draft struct {
	stage *tui.Stage
	view  battle.View
	pool  catalogue
}

func newDraft(stage *tui.Stage) *draft {
	d := &draft{stage: stage}
	d.pool = catalogue{session: stage.Session, mark: d.mark, choose: func() tea.Cmd {
		d.choose()
		return nil
	}}
	return d
}

func (d *draft) show(view battle.View) { d.view, d.pool.skills = view, view.Draft.Pool }

func (d *draft) choosing() bool { return !d.stage.Watching() && !d.view.Draft.Ready[d.stage.Seat] }

func (d *draft) mark(s battle.Skill) (string, term.Style) {
	if i := slices.Index(d.view.Draft.Picked, s.ID); i >= 0 {
		return fmt.Sprintf("[%d] ", i+1), tui.Good
	}
	if s.Passive() {
		return "· ", tui.Dim
	}
	return fmt.Sprint(s.Cost, " "), tui.Dim
}

func (d *draft) choose() {
	move := "ready"
	if s, ok := d.pool.current(); ok && slices.Contains(d.view.Draft.Picked, s.ID) {
		move = "drop " + s.ID
	} else if ok {
		move = "pick " + s.ID
	}
	d.stage.Session.Failed(d.stage.Play(move))
	if len(d.view.Draft.Picked) == d.view.Draft.Slots {
		d.pool.row = skillsPerElement
	}
}

func (d *draft) update(msg tea.Msg) {
	switch {
	case !d.choosing():
	case tui.Pressed(msg) == "r":
		d.stage.Session.Failed(d.stage.Play("ready"))
	default:
		d.pool.update(msg)
	}
}

func (d *draft) keys() []tui.Key {
	if !d.choosing() {
		return nil
	}
	return []tui.Key{{Name: "enter", Does: "pick"}, {Name: "r", Does: "ready"}, {Name: tui.Arrows, Does: "move"}}
}

func (d *draft) draw(c term.Canvas) {
	left := d.stage.TimeLeft(c, d.view.Deadline)
	if !d.choosing() {
		d.drawWait(c, left)
		return
	}
	const detailHeight = 6
	page := tui.Centered(c, 96, 5+catalogueHeight+detailHeight)
	top, picked := page.H-catalogueHeight-detailHeight, d.view.Draft.Picked
	head := tui.Centered(tui.Rows(page, 0, top), page.W, 3)
	head.Center(0, fmt.Sprintf("Choose %s  %s", cabinet.Count(d.view.Draft.Slots, "skill"), left), tui.Accent)
	head.Center(1, d.readiness(1-int(d.stage.Seat)), tui.Dim)
	d.pool.draw(tui.Rows(page, top, catalogueHeight), "Ready  "+pips(len(picked), d.view.Draft.Slots))

	card := tui.Rows(page, page.H-detailHeight, detailHeight)
	s, ok := d.pool.current()
	if !ok {
		tui.Card(card, "Ready", tui.Line).Paragraph(0, "Slots that you leave empty are filled for you. Your opponent sees your skills once the duel begins.", tui.Plain)
		return
	}
	inside := tui.Card(card, s.Name()+": "+kindOf(s), elementColor(c, s.Element))
	inside.Paragraph(0, s.About(), tui.Plain)
	inside.Text(0, inside.H-1, s.Describe(d.view.Fighters[d.stage.Seat].Attack), tui.Bright)
}

func (d *draft) readiness(seat int) string {
	if d.view.Draft.Ready[seat] {
		return d.stage.Players[seat] + " is ready"
	}
	return d.stage.Players[seat] + " is choosing"
}

func (d *draft) drawWait(c term.Canvas, left string) {
	page := tui.Centered(c, 80, 14)
	drawFaceOff(tui.Rows(page, 0, 9), duelScenery, d.view.Fighters[0].ID, d.view.Fighters[1].ID)
	page.Center(10, "The duel begins within "+left, tui.Accent)
	page.Center(12, d.readiness(0), tui.Plain)
	page.Center(13, d.readiness(1), tui.Plain)
}
