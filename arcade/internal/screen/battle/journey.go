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

// journey is the quest's first screen: the map of a chapter, with a marker on one stage.
type journey struct {
	traveller
	at int // the stage under the cursor
	// walking is set while the marker comes from the stage before, from the moment since.
	walking bool
	since   time.Time
}

func newJourney(s *tui.Session) tui.Screen { return &journey{traveller: traveller{session: s}} }

func firstOfChapter(stage int) int {
	return (stage-1)/battle.StagesPerChapter*battle.StagesPerChapter + 1
}

func (j *journey) goTo(stage int) { j.at, j.walking = min(max(stage, 1), battle.Stages), false }

func (j *journey) Update(msg tea.Msg) tea.Cmd {
	before := j.career.Frontier()
	if j.session.OnTop(j) { // so that the marker walks where it is seen
		j.refresh(msg)
	}
	if frontier := j.career.Frontier(); j.at == 0 {
		j.goTo(frontier)
	} else if frontier != before {
		j.at, j.walking, j.since = frontier, frontier != firstOfChapter(frontier), j.session.Now()
	}
	switch dx, dy := tui.Direction(msg); {
	case dx != 0 || dy != 0:
		j.goTo(j.at + dx + dy*battle.StagesPerChapter)
	case tui.Chosen(msg):
		return j.open()
	case tui.Pressed(msg) == "s":
		return j.session.Push(newShop(j.session))
	case tui.Pressed(msg) == "b":
		return j.session.Open(tui.ToBoard{Name: battles.QuestName})
	}
	return nil
}

func (j *journey) open() tea.Cmd {
	if j.session.Failed(j.career.Locked(j.at)) {
		return nil
	}
	return j.session.Push(&briefing{traveller: j.traveller, stage: battle.StageAt(j.at)})
}

func (j *journey) Chrome() tui.Chrome {
	title := words.Format("Quest %d: %s", (j.at-1)/battle.StagesPerChapter+1, battle.StageAt(j.at).Chapter.Name)
	return j.chrome(title, tui.Key{Name: "enter", Does: "play"}, tui.Key{Name: "s", Does: "shop"},
		tui.Key{Name: tui.LeftRight, Does: "stage"}, tui.Key{Name: tui.UpDown, Does: "chapter"}, tui.LeaderboardKey)
}

func (j *journey) Draw(c term.Canvas) {
	page, stage := tui.Centered(c, 200, 50+stripHeight), battle.StageAt(j.at)
	land := newAtlas(tui.Rows(page, 0, page.H-stripHeight), stage.Chapter.ID)
	land.drawLand()
	first := firstOfChapter(j.at)
	last := first + battle.StagesPerChapter - 1
	for n := first; n < last; n++ {
		land.drawRoad(n, j.career.Locked(n+1) == nil)
	}
	if j.career.Locked(first) != nil {
		land.c.Dim(tui.Night, 45)
	}
	for n := first; n <= last; n++ {
		j.drawStop(land, n)
	}
	if j.career.Locked(j.at) == nil {
		j.drawMarker(land)
	}
	j.drawStrip(tui.Rows(page, page.H-stripHeight, stripHeight), stage)
}

func (j *journey) drawStop(land atlas, n int) {
	sign, stars := land.c.Sub(land.sign(n)), j.career.Stars[n-1]
	label, style := fmt.Sprintf(" %2d ", n), term.Style{Fg: tui.Muted, Bg: tui.Panel}
	switch {
	case n == j.at:
		label, style = fmt.Sprintf("[%2d]", n), tui.Selected
	case j.career.Locked(n) == nil:
		style = term.Style{Fg: tui.Night, Bg: tui.Ink}
	case n%battle.StagesPerChapter == 0:
		style.Fg = tui.Red
	}
	sign.Text(0, 0, label, style.Bold())
	if stars > 0 {
		sign.Text(0, 1, words.StarRating(stars)+" ", tui.Accent.On(tui.Panel))
	}
	tui.OnClick(sign, func() tea.Cmd {
		if n == j.at {
			return j.open()
		}
		j.goTo(n)
		return nil
	})
}

func (j *journey) drawMarker(land atlas) {
	c, at := land.c, land.stop(j.at)
	if step := int(c.Now().Sub(j.since) / walkStep); j.walking && step < walkSteps && !c.Look().Calm {
		at = land.between(j.at-1, step, walkSteps).Sub(image.Pt(0, step%2))
		c.RedrawIn(walkStep)
	}
	if plainLook(c) || c.W < 60 {
		c.Text(at.X-1, at.Y/2-1, "▼▼", tui.Accent)
		return
	}
	props["marker"].stand(c, at.X, at.Y&^1-1, land.zoom(), nil)
}

func (j *journey) drawStrip(c term.Canvas, stage battle.Stage) {
	c = c.Sub(c.Area().Inset(1, 0))
	name := words.Format("%d  %s", stage.Number, stage.Monster.Name)
	if stage.Boss() {
		name = words.Format("%s (boss)", name)
	}
	c.Text(c.Text(0, 0, c.Say(name), tui.Bright)+2, 0, words.StarRating(j.career.Stars[j.at-1]), tui.Accent)
	text := c
	if c.W >= 76 {
		const meterWidth = 26
		text = tui.Columns(c, 0, c.W-meterWidth-2)
		j.drawGrowth(tui.Columns(c, c.W-meterWidth, meterWidth))
	}
	switch err, passed := j.career.Locked(j.at), j.career.TowardsGate(j.at); {
	case err != nil:
		text.Paragraph(1, c.Say(words.Sentence(words.Of(err))), term.Fg(tui.Red))
	case j.at == firstOfChapter(j.at):
		text.Paragraph(1, stage.Chapter.Story, tui.Note)
	case j.career.Stars[battle.Stages-1] > 0:
		text.Paragraph(1, c.Say("The Prism King has fallen, and the colours are free. Only stars are left to win."), tui.Good)
	default:
		text.Text(0, 1, c.Sayf("Wins %d experience, %s", stage.Experience, words.Plural(stage.Bounty, "%d coin", "%d coins")), tui.Plain)
		if passed < battle.GateStages && j.at <= battle.Stages-battle.StagesPerChapter {
			text.Text(0, 2, c.Sayf("Next chapter: ★★ on %d of %d stages", passed, battle.GateStages), tui.Dim)
		}
	}
}

func (j *journey) drawGrowth(c term.Canvas) {
	done, whole := j.career.LevelProgress()
	for y, m := range []struct {
		label       words.Text
		part, whole int
		color       term.Color
	}{
		{words.Format("Level %d", j.career.Level()), done, whole, tui.Green},
		{words.Plural(j.career.Coins, "%d coin", "%d coins"), j.career.Coins, battle.CoinsPerDiamond, tui.Gold},
	} {
		c.Text(0, y, c.Say(m.label), tui.Plain)
		tui.Meter(c.Sub(term.Rect{X: 10, Y: y, W: c.W - 10, H: 1}), m.part, m.whole, m.color)
	}
	c.Text(0, 2, c.Sayf("◆ %s", words.Plural(j.career.Diamonds, "%d diamond", "%d diamonds")), term.Fg(palette['c']))
}
