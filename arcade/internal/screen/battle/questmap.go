package battle

import (
	"fmt"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

const (
	walkSteps = 8
	walkStep  = 80 * time.Millisecond
	// stripHeight is the rows under the map that describe a stage.
	stripHeight = 3
)

// questMap is the quest's first screen: the map of a chapter, with a marker on one stage.
type questMap struct {
	questPage
	at int // the stage under the cursor
	// walking is set while the marker comes from the stage before, from the moment since.
	walking bool
	since   time.Time
}

func newQuestMap(s *tui.Session) tui.Screen { return &questMap{questPage: questPage{session: s}} }

func (m *questMap) goTo(stage int) { m.at, m.walking = min(max(stage, 1), battle.Stages), false }

func (m *questMap) Update(msg tea.Msg) tea.Cmd {
	before := m.career.Stars
	if m.session.OnTop(m) { // so that the marker walks where it is seen
		m.refresh(msg)
	}
	if m.at == 0 {
		m.goTo(m.career.NextStage())
	} else if m.career.Stars != before {
		m.travelOn()
	}
	switch dx, dy := tui.Direction(msg); {
	case dx != 0 || dy != 0:
		m.goTo(m.at + dx + dy*battle.StagesPerChapter)
	case tui.Chosen(msg):
		return m.open()
	case tui.Pressed(msg) == "$":
		return m.session.Push(newShop(m.session))
	case tui.Pressed(msg) == "b":
		return m.session.Open(tui.ToBoard{Name: battles.QuestName})
	}
	return nil
}

// travelOn moves the marker after a win: along the road if the stage ahead is still to be won.
func (m *questMap) travelOn() {
	ahead := m.at + 1
	if m.career.Locked(ahead) != nil || m.career.Stars[ahead-1] > 0 {
		m.goTo(m.career.NextStage())
		return
	}
	m.at, m.since = ahead, m.session.Now()
	m.walking = ahead != battle.FirstOfChapter(ahead)
}

func (m *questMap) open() tea.Cmd {
	if m.session.Failed(m.career.Locked(m.at)) {
		return nil
	}
	return m.session.Push(&briefing{questPage: m.questPage, stage: battle.StageAt(m.at)})
}

func (m *questMap) Chrome() tui.Chrome {
	chapter := words.Lookup(battle.StageAt(m.at).Chapter.Name)
	title := words.Format("Quest %d: %s", (m.at-1)/battle.StagesPerChapter+1, chapter)
	return m.chrome(title, tui.Key{Name: "enter", Does: "play"}, shopKey,
		tui.Key{Name: tui.LeftRight, Does: "stage"}, tui.Key{Name: tui.UpDown, Does: "chapter"}, tui.LeaderboardKey)
}

func (m *questMap) Draw(c term.Canvas) {
	page, stage := tui.Centered(c, 200, 50+stripHeight), battle.StageAt(m.at)
	land := newTerrain(tui.Rows(page, 0, page.H-stripHeight), stage.Chapter.ID)
	land.drawLand()
	first := battle.FirstOfChapter(m.at)
	last := first + battle.StagesPerChapter - 1
	for n := first; n < last; n++ {
		land.drawRoad(n, m.career.Locked(n+1) == nil)
	}
	if m.career.Locked(first) != nil {
		land.c.Dim(tui.Night, 45)
	}
	for n := first; n <= last; n++ {
		m.drawStop(land, n)
	}
	if m.career.Locked(m.at) == nil {
		m.drawMarker(land)
	}
	m.drawStrip(tui.Rows(page, page.H-stripHeight, stripHeight), stage)
}

func (m *questMap) drawStop(land terrain, n int) {
	sign, stars := land.c.Sub(land.sign(n)), m.career.Stars[n-1]
	label, style := fmt.Sprintf(" %2d ", n), term.Style{Fg: tui.Muted, Bg: tui.Panel}
	switch {
	case n == m.at:
		label, style = fmt.Sprintf("[%2d]", n), tui.Selected
	case m.career.Locked(n) == nil:
		style = term.Style{Fg: tui.Night, Bg: tui.Ink}
	case n%battle.StagesPerChapter == 0:
		style.Fg = tui.Red
	}
	sign.Text(0, 0, label, style.Bold())
	if stars > 0 {
		sign.Text(0, 1, words.StarRating(stars)+" ", tui.Accent.On(tui.Panel))
	}
	tui.OnClick(sign, func() tea.Cmd {
		if n == m.at {
			return m.open()
		}
		m.goTo(n)
		return nil
	})
}

func (m *questMap) drawMarker(land terrain) {
	c, at := land.c, land.stop(m.at)
	if step := int(c.Now().Sub(m.since) / walkStep); m.walking && step < walkSteps && !c.Look().Calm {
		at = land.between(m.at-1, step, walkSteps).Sub(image.Pt(0, step%2))
		c.RedrawIn(walkStep)
	}
	if plainLook(c) || c.W < 60 {
		c.Text(at.X-1, at.Y/2-1, "▼▼", tui.Accent)
		return
	}
	props["marker"].stand(c, at.X, at.Y&^1-1, land.zoom(), nil)
}

func (m *questMap) drawStrip(c term.Canvas, stage battle.Stage) {
	c = c.Sub(c.Area().Inset(1, 0))
	name := words.Lookup(stage.Monster.Name)
	if stage.Boss() {
		name = words.Format("%s (boss)", name)
	}
	x := c.Text(0, 0, fmt.Sprintf("%d  %s", stage.Number, c.Say(name)), tui.Bright)
	c.Text(x+2, 0, words.StarRating(m.career.Stars[m.at-1]), tui.Accent)
	text := c
	if c.W >= 76 {
		const meterWidth = 26
		text = tui.Columns(c, 0, c.W-meterWidth-2)
		m.drawGrowth(tui.Columns(c, c.W-meterWidth, meterWidth))
	}
	switch err, passed := m.career.Locked(m.at), m.career.GateProgress(m.at); {
	case err != nil:
		text.Paragraph(1, c.Say(refusalText(err)), term.Fg(tui.Red))
	case m.at == battle.FirstOfChapter(m.at):
		text.Paragraph(1, c.Say(words.Lookup(stage.Chapter.Story)), tui.Note)
	case m.career.Stars[battle.Stages-1] > 0:
		const epilogue words.Text = "The Prism King has fallen, and the colours are free. Only stars are left to win."
		text.Paragraph(1, c.Say(epilogue), tui.Good)
	default:
		pay := words.Plural(stage.Bounty, "A win pays %d experience, %d coin", "A win pays %d experience, %d coins",
			stage.Experience, stage.Bounty)
		text.Text(0, 1, c.Say(pay), tui.Plain)
		if passed < battle.GateStages && m.at <= battle.Stages-battle.StagesPerChapter {
			text.Text(0, 2, c.Sayf("Next chapter: ★★ on %d of %d stages", passed, battle.GateStages), tui.Dim)
		}
	}
}

func (m *questMap) drawGrowth(c term.Canvas) {
	done, whole := m.career.LevelProgress()
	for y, meter := range []struct {
		label       words.Text
		part, whole int
		color       term.Color
	}{
		{words.Format("Level %d", m.career.Level()), done, whole, tui.Green},
		{"Next ◆", m.career.Coins, battle.CoinsPerDiamond, tui.Gold},
	} {
		c.Text(0, y, c.Say(meter.label), tui.Plain)
		tui.Meter(c.Sub(term.Rect{X: 10, Y: y, W: c.W - 10, H: 1}), meter.part, meter.whole, meter.color)
	}
	diamonds := words.Plural(m.career.Diamonds, "%d diamond to spend", "%d diamonds to spend")
	c.Text(0, 2, "◆ "+c.Say(diamonds), term.Fg(palette['c']))
}
