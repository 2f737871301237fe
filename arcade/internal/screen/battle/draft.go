package battle

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// draft is the choice of skills that opens a duel: a ready-made set or, on request, any from the pool.
type draft struct {
	stage *tui.Stage
	view  battle.View
	sets  tui.Menu
	// custom is set while the pool shows instead of the sets.
	custom bool
	pool   catalogue
	// warned is set while the player is being asked whether to leave slots empty.
	warned bool
}

func newDraft(stage *tui.Stage) *draft {
	d := &draft{stage: stage}
	d.pool = catalogue{mark: d.mark, choose: func() tea.Cmd {
		d.choose()
		return nil
	}}
	return d
}

func (d *draft) show(view battle.View) { d.view, d.pool.skills = view, view.Draft.Pool }

func (d *draft) timed() bool { return d.view.Deadline > 0 }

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
	d.play(move)
	if d.empty() == 0 {
		d.pool.row = skillsPerElement
	}
}

// play reports whether the rules took a move, and tells the player if not.
func (d *draft) play(move string) bool {
	return !d.stage.Session.Failed(d.stage.Play(move))
}

// cancel goes back from the pool to the sets, and reports whether it did.
func (d *draft) cancel() bool {
	was := d.custom && d.choosing()
	d.custom, d.warned = false, false
	return was
}

func (d *draft) empty() int { return d.view.Draft.Slots - len(d.view.Draft.Picked) }

// ready asks first if slots are empty, since there is no way back.
func (d *draft) ready() {
	if d.empty() > 0 && !d.warned {
		d.warned, d.pool.row = true, skillsPerElement
		return
	}
	d.play("ready")
}

func (d *draft) update(msg tea.Msg) {
	switch {
	case !d.choosing():
	case !d.custom:
		d.updateSets(msg)
	default:
		d.pool.update(msg)
		d.warned = d.warned && d.pool.row == skillsPerElement
	}
}

func (d *draft) keys() []tui.Key {
	if !d.choosing() {
		return nil
	}
	switch look := d.stage.Session.Look(); {
	case look.Spoken:
		return nil
	case look.Touch && !d.custom:
		return []tui.Key{{Name: "enter", Does: "take this set"}}
	case look.Touch:
		return []tui.Key{{Name: "enter", Does: "take or drop"}, turnKey}
	}
	return []tui.Key{{Name: "enter", Does: "choose"}, {Name: tui.Arrows, Does: "move"}}
}

func (d *draft) speak(c term.Canvas) {
	if !d.choosing() {
		tui.Speak(c, words.Join("\n", "The duel begins when both have chosen", d.readiness(0), d.readiness(1)))
		return
	}
	attack := d.view.Fighters[d.stage.Seat].Attack
	if !d.custom {
		tui.Speak(c, "Choose your skills")
		d.offerSets(c)
		return
	}
	tui.Speak(c, words.Plural(d.empty(), "Choose %d skill", "Choose %d skills"))
	if d.warned {
		tui.Speak(c, d.warning(c.Look()))
	}
	d.pool.offer(c, "Ready", func(s battle.Skill) words.Text {
		if slices.Contains(d.view.Draft.Picked, s.ID) {
			return words.Format("Put down %s", skillLine(s, attack))
		}
		return skillLine(s, attack)
	})
}

func (d *draft) warning(look term.Look) words.Text {
	return look.Either(
		words.Plural(d.empty(),
			"Press Enter again to have %d slot filled for you, or go up to choose.",
			"Press Enter again to have %d slots filled for you, or go up to choose."),
		words.Plural(
			d.empty(),
			"Choose Ready again to have %d slot filled for you.",
			"Choose Ready again to have %d slots filled for you.",
		),
	)
}

func (d *draft) draw(c term.Canvas) {
	left := ""
	if d.timed() {
		left = d.stage.TimeLeft(c, d.view.Deadline)
	}
	if !d.choosing() {
		d.drawWait(c, left)
		return
	}
	chosen := pips(len(d.view.Draft.Picked), d.view.Draft.Slots)
	switch {
	case sideways(c) && d.custom:
		head, card := d.pool.drawSideways(c, "Ready", chosen)
		d.drawHead(head, left)
		d.drawPick(card)
	case sideways(c):
		const height = 12
		d.drawSetList(c.Sub(term.Rect{W: c.W/2 - 5, H: height}))
		right := tui.Columns(c, c.W/2-4, c.W/2+4)
		d.drawHead(tui.Rows(right, 0, 3), left)
		d.drawSet(tui.Rows(right, 3, height-3))
	case d.custom:
		body := d.drawTop(c, left)
		d.pool.draw(tui.Rows(body, 0, catalogueHeight), "Ready", chosen)
		d.drawPick(tui.Rows(body, catalogueHeight, body.H-catalogueHeight))
	default:
		body := d.drawTop(c, left)
		body, height := tui.Centered(body, 68, body.H), len(setRows)+2
		d.drawSetList(tui.Rows(body, 0, height))
		d.drawSet(tui.Rows(body, height, body.H-height))
	}
}

// drawTop has the heading, between the two fighters if they fit, and returns the rest of the page.
func (d *draft) drawTop(c term.Canvas, left string) term.Canvas {
	const detailHeight = 6
	near, far := d.portraits()
	page := duelScenery.behind(c, 96, portraitH+catalogueHeight+detailHeight, near, far)
	top := page.H - catalogueHeight - detailHeight
	if c.Look().Touch { // the rows to press grow, and need the room
		top = 3
	}
	head := tui.Rows(page, 0, top)
	if top == portraitH && c.W >= 80 && c.W < largeWidth { // a larger window has the two at the page's sides
		head = tui.ListCard(tui.Centered(drawFaceOff(head, duelScenery, near, far), 38, 5), "", tui.Line)
	}
	d.drawHead(head, left)
	return tui.Rows(page, top, page.H-top)
}

func (d *draft) drawHead(c term.Canvas, left string) {
	head := tui.Centered(c, c.W, 3)
	title := words.Text("Choose your skills")
	if d.custom {
		title = words.Plural(d.view.Draft.Slots, "Choose %d skill", "Choose %d skills")
	}
	head.Center(0, strings.TrimSpace(c.Say(title)+"  "+left), tui.Accent)
	head.Center(1, c.Say(d.readiness(1-int(d.stage.Seat))), tui.Dim)
	if opponent, ok := opponentAt(d.stage, 1-d.stage.Seat); ok {
		head.Center(2, c.Say(opponent.Style), tui.Note)
	}
}

// drawPick explains what the pool's cursor is on.
func (d *draft) drawPick(c term.Canvas) {
	switch s, onSkill := d.pool.current(); {
	case onSkill:
		inside := drawSkillCard(c, s)
		inside.Text(0, inside.H-1, describe(c, s, d.view.Fighters[d.stage.Seat].Attack), tui.Bright)
	case d.warned:
		tui.Card(c, "Start with empty slots?", tui.Gold).Paragraph(0, c.Say(d.warning(c.Look())), tui.Accent)
	default:
		text := words.Join(" ",
			"Slots that you leave empty are filled for you.", "Your opponent sees your skills once the duel begins.")
		tui.Card(c, "Ready", tui.Line).Paragraph(0, c.Say(text), tui.Plain)
	}
}

func (d *draft) readiness(seat int) words.Text {
	if d.view.Draft.Ready[seat] {
		return words.Format("%s is ready", d.stage.Players[seat])
	}
	if !d.timed() {
		return words.Format("%s has yet to choose", d.stage.Players[seat])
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
	begins := words.Text("The duel begins when both have chosen")
	if d.timed() {
		begins = words.Format("The duel begins within %s", left)
	}
	caption.Center(1, c.Say(begins), tui.Accent)
	caption.Center(2, c.Say(d.readiness(0)), tui.Plain)
	caption.Center(3, c.Say(d.readiness(1)), tui.Plain)
}
