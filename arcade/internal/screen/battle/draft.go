package battle

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// draft is the choice of skills that opens a duel.
type draft struct {
	stage *tui.Stage
	view  battle.View
	pool  catalogue
	// warned is set while the player is being asked whether to leave slots empty.
	warned bool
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
	s, ok := d.pool.current()
	if !ok {
		d.ready()
		return
	}
	move := "pick " + s.ID
	if slices.Contains(d.view.Draft.Picked, s.ID) {
		move = "drop " + s.ID
	}
	d.warned = false
	d.stage.Session.Failed(d.stage.Play(move))
	if d.empty() == 0 {
		d.pool.row = skillsPerElement
	}
}

func (d *draft) empty() int { return d.view.Draft.Slots - len(d.view.Draft.Picked) }

// ready asks first if slots are empty, since there is no way back.
func (d *draft) ready() {
	if d.empty() > 0 && !d.warned {
		d.warned, d.pool.row = true, skillsPerElement
		return
	}
	d.stage.Session.Failed(d.stage.Play("ready"))
}

func (d *draft) update(msg tea.Msg) {
	switch {
	case !d.choosing():
	case tui.Pressed(msg) == "r":
		d.ready()
	default:
		d.pool.update(msg)
		d.warned = d.warned && d.pool.row == skillsPerElement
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
	near, far := d.portraits()
	page := duelScenery.behind(c, 96, 5+catalogueHeight+detailHeight, near, far)
	top, picked := page.H-catalogueHeight-detailHeight, d.view.Draft.Picked
	head := tui.Centered(tui.Rows(page, 0, top), page.W, 3)
	head.Center(0, c.Sayf("Choose %s  %s", words.Plural(d.view.Draft.Slots, "%d skill", "%d skills"), left), tui.Accent)
	head.Center(1, c.Say(d.readiness(1-int(d.stage.Seat))), tui.Dim)
	if opponent, ok := opponentAt(d.stage, 1-d.stage.Seat); ok {
		head.Center(2, c.Say(opponent.Style), tui.Note)
	}
	d.pool.draw(tui.Rows(page, top, catalogueHeight), words.Format("Ready  %s", pips(len(picked), d.view.Draft.Slots)))

	card := tui.Rows(page, page.H-detailHeight, detailHeight)
	s, ok := d.pool.current()
	if d.warned && !ok {
		text := words.Format("Press Enter or r again to have %s filled for you, or go up to choose.", words.Plural(d.empty(), "%d slot", "%d slots"))
		tui.Card(card, "Start with empty slots?", tui.Gold).Paragraph(0, c.Say(text), tui.Accent)
		return
	}
	if !ok {
		tui.Card(card, "Ready", tui.Line).Paragraph(0, c.Say("Slots that you leave empty are filled for you. Your opponent sees your skills once the duel begins."), tui.Plain)
		return
	}
	inside := tui.Card(card, words.Format("%s: %s", s.Name(), kindOf(s)), elementColor(c, s.Element))
	inside.Paragraph(0, s.About(), tui.Plain)
	inside.Text(0, inside.H-1, s.Describe(d.view.Fighters[d.stage.Seat].Attack), tui.Bright)
}

func (d *draft) readiness(seat int) words.Text {
	if d.view.Draft.Ready[seat] {
		return words.Format("%s is ready", d.stage.Players[seat])
	}
	return words.Format("%s is choosing", d.stage.Players[seat])
}

// portraits returns the ids of the viewer's picture and the other.
func (d *draft) portraits() (near, far string) {
	seat := max(d.stage.Seat, 0)
	return portraitOf(d.stage, &d.view, seat), portraitOf(d.stage, &d.view, 1-seat)
}

func (d *draft) drawWait(c term.Canvas, left string) {
	const captionHeight = 5
	near, far := d.portraits()
	drawFaceOff(tui.Rows(c, 0, c.H-captionHeight), duelScenery, near, far)
	caption := tui.Rows(c, c.H-captionHeight, captionHeight)
	caption.Center(1, c.Sayf("The duel begins within %s", left), tui.Accent)
	caption.Center(2, c.Say(d.readiness(0)), tui.Plain)
	caption.Center(3, c.Say(d.readiness(1)), tui.Plain)
}
