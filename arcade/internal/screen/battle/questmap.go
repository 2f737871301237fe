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
	case dx != 0 && m.session.Look().Touch: // a finger picks a stage by itself
		m.goTo(m.at + dx*battle.StagesPerChapter)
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

func chapterTitle(stage int) words.Text {
	return words.Format(
		"Quest %d: %s",
		(stage-1)/battle.StagesPerChapter+1,
		words.Lookup(battle.StageAt(stage).Chapter.Name),
	)
}

func (m *questMap) Chrome() tui.Chrome {
	play, chapter := tui.Key{Name: "enter", Does: "play"}, tui.Key{Name: tui.LeftRight, Does: "chapter"}
	switch look := m.session.Look(); {
	case look.Spoken:
		return m.chrome(chapterTitle(m.at), shopKey, tui.LeaderboardKey)
	case look.Touch:
		return m.chrome(chapterTitle(m.at), play, shopKey, chapter, tui.LeaderboardKey)
	}
	chapter.Name = tui.UpDown
	return m.chrome(
		chapterTitle(m.at),
		play,
		shopKey,
		tui.Key{Name: tui.LeftRight, Does: "stage"},
		chapter,
		tui.LeaderboardKey,
	)
}

// stripHeight is the rows under a map of some width, which describe a stage.
func stripHeight(width int) int {
	if width < 60 {
		return 4
	}
	return 3
}

func (m *questMap) Draw(c term.Canvas) {
	if c.Look().Spoken {
		m.speak(c)
		return
	}
	strip := stripHeight(c.W)
	page, stage := tui.Centered(c, 200, 50+strip), battle.StageAt(m.at)
	land := newTerrain(tui.Rows(page, 0, page.H-strip), stage.Chapter.ID)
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
	m.drawStrip(tui.Rows(page, page.H-strip, strip), stage)
}

func (m *questMap) drawStop(land terrain, n int) {
	sign := land.c.Sub(land.sign(n))
	signpost{stage: n, stars: m.career.Stars[n-1], open: m.career.Locked(n) == nil, current: n == m.at}.draw(sign)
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
	if c.Look().Images() {
		m.placeMarker(land)
		return
	}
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

func (m *questMap) placeMarker(land terrain) {
	c, here := land.c, land.sign(m.at)
	box := standing(c.Look(), float32(here.X+here.W/2), float32(here.Y)+0.4, 2.6)
	marker := term.Sprite{Picture: drawn{name: "marker"}, Box: box, Layer: figureLayer}
	if m.walking && !c.Look().Calm {
		before := land.sign(m.at - 1)
		from := term.Pose{X: float32(before.X - here.X), Y: float32(before.Y - here.Y)}
		marker.Motion = term.Motion{
			Start:  m.since,
			Length: walkSteps * walkStep,
			From:   from,
			Ease:   term.Smooth,
			Lift:   1,
		}
	}
	c.Place(marker)
}

// speak offers the stages of the chapter that are open.
func (m *questMap) speak(c term.Canvas) {
	stage := battle.StageAt(m.at)
	tui.Offer(c, words.Format("Play %s", battles.StageTitle(m.at)), m.open)
	note, _ := m.note(stage)
	tui.Speak(c, note)
	tui.Speak(c, words.Format("Level %d, %d experience", m.career.Level(), m.career.Experience))
	for n := 1; n <= battle.Stages; n++ {
		sameChapter := battle.FirstOfChapter(n) == battle.FirstOfChapter(m.at)
		switch {
		case n == m.at || m.career.Locked(n) != nil:
		case sameChapter:
			stars := words.Verbatim(words.StarRating(m.career.Stars[n-1]))
			tui.Offer(c, words.Join(", ", battles.StageTitle(n), stars), func() tea.Cmd {
				m.goTo(n)
				return m.open()
			})
		case n == battle.FirstOfChapter(n):
			tui.Offer(c, chapterTitle(n), func() tea.Cmd {
				m.goTo(n)
				return nil
			})
		}
	}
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
		meterWidth := max(26, term.Width(c.Say(m.purse()))+2)
		text = tui.Columns(c, 0, c.W-meterWidth-2)
		m.drawGrowth(tui.Columns(c, c.W-meterWidth, meterWidth))
	}
	note, style := m.note(stage)
	text.Paragraph(1, c.Say(note), style)
}

// note is what there is to say of the stage under the cursor.
func (m *questMap) note(stage battle.Stage) (words.Text, term.Style) {
	switch err := m.career.Locked(m.at); {
	case err != nil:
		return refusalText(err), term.Fg(tui.Red)
	case m.at == battle.FirstOfChapter(m.at):
		return words.Lookup(stage.Chapter.Story), tui.Note
	case m.career.Stars[battle.Stages-1] > 0:
		return "The King has fallen. Only stars are left to win.", tui.Good
	}
	pay := words.Plural(stage.Bounty, "A win pays %d experience, %d coin", "A win pays %d experience, %d coins",
		stage.Experience, stage.Bounty)
	if passed := m.career.GateProgress(
		m.at,
	); passed < battle.GateStages &&
		m.at <= battle.Stages-battle.StagesPerChapter {
		pay = words.Join("\n", pay, words.Format("Next chapter: 2 stars on %d of %d stages", passed, battle.GateStages))
	}
	return pay, tui.Plain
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
		x := max(c.Text(0, y, c.Say(meter.label), tui.Plain)+1, 10)
		tui.Meter(c.Sub(term.Rect{X: x, Y: y, W: c.W - x, H: 1}), meter.part, meter.whole, meter.color)
	}
	c.Text(0, 2, "◆ "+c.Say(m.purse()), term.Fg(palette['c']))
}
