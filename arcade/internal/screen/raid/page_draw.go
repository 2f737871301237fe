package raid

import (
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	boards "gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const (
	// panelRows are those of the panel under the boss.
	panelRows = 9
	// A card beside the boss is no narrower and no wider than these.
	narrowestCard, widestCard = 22, 34
	// usualCardRows is their height beside a boss of twice the least size. More helpers add to it.
	usualCardRows = 12
	widestPage    = 140
	// tallRows is the height from which a narrow window has the cards under the boss.
	tallRows = 26
	// blowTime is how long a blow shows on the boss, and drainTime how long the bar takes to follow it.
	blowTime, drainTime, drainStep = 2 * time.Second, 800 * time.Millisecond, 50 * time.Millisecond
)

// Draw has the boss as large as it fits, between two cards, over a panel with the bar and the button.
func (p *page) Draw(c term.Canvas) {
	if p.action.Do == nil {
		tui.Empty(c, "No raid just now", "The arcade cannot read it. Try again later.")
		return
	}
	if c.Look().Spoken {
		p.speak(c)
		return
	}
	boards.DrawWorld(c, p.boss.World)
	if !p.fight.Fallen() && tui.Scenic(c.Look()) {
		c.Dim(tui.Night, 55)
	}
	if c.W < 2*narrowestCard+boards.FaceWidth && c.H >= tallRows {
		p.drawTall(c)
		return
	}
	width := min(c.W, widestPage)
	scale := max(min((c.H-panelRows)/boards.FaceRows, (width-2*narrowestCard)/boards.FaceWidth, 4), 1)
	stageRows := min(c.H-panelRows, scale*boards.FaceRows+2)
	titleRows := 0
	if c.H-panelRows-stageRows > tui.BannerHeight {
		titleRows = tui.BannerHeight + 1
	}
	page := tui.Centered(c, width, titleRows+stageRows+panelRows)
	if p.fight.Fallen() {
		tui.Confetti(c, p.blow.at)
	}
	if titleRows > 0 {
		tui.Banner(page, words.Lookup(p.boss.Name), p.color())
	}
	p.drawStage(tui.Rows(page, titleRows, stageRows), scale)
	p.drawPanel(tui.Centered(tui.Rows(page, page.H-panelRows, panelRows), width-2*min(width/80, 1), panelRows))
}

// drawTall is for a phone: the boss, the panel, and then both cards.
func (p *page) drawTall(c term.Canvas) {
	const cardRows = 8
	stage := c.H - panelRows - cardRows
	if p.fight.Fallen() {
		tui.Confetti(c, p.blow.at)
	}
	p.drawBoss(tui.Rows(c, 0, stage), 2)
	p.drawPanel(tui.Rows(c, stage, panelRows))
	cards := tui.Rows(c, c.H-cardRows, cardRows)
	split := c.W * 11 / 20
	p.drawPhase(tui.Columns(cards, 0, split))
	p.drawHelpers(tui.Columns(cards, split, c.W-split))
}

func (p *page) color() term.Color {
	if p.fight.Fallen() {
		return tui.Gold
	}
	return phaseColors[p.fight.Phase()]
}

// drawStage has room for only the helpers beside the boss in a narrow window.
func (p *page) drawStage(c term.Canvas, scale int) {
	face := scale * boards.FaceWidth
	side := (c.W - face) / 2
	if side < narrowestCard {
		card := min(c.W-face-2, widestCard)
		p.drawBoss(tui.Columns(c, 0, c.W-card), scale)
		p.drawHelpers(tui.Columns(c, c.W-card, card))
		return
	}
	margin := min(side-narrowestCard, 1)
	card := min(max(side-2*margin, narrowestCard), widestCard)
	p.drawBoss(tui.Columns(c, side, face), scale)
	rows := min(max(usualCardRows+2*(scale-2), len(p.helpers)+5), c.H)
	c = tui.Rows(c, c.H-rows, rows)
	p.drawPhase(tui.Columns(c, margin, card))
	p.drawHelpers(tui.Columns(c, c.W-margin-card, card))
}

// drawBoss stands it on the panel, and shows the last blow on it.
func (p *page) drawBoss(c term.Canvas, scale int) {
	rows := min(scale*boards.FaceRows, c.H)
	c = tui.Centered(tui.Rows(c, c.H-rows, rows), scale*boards.FaceWidth, rows)
	age := c.Now().Sub(p.blow.at)
	struck := p.blow.damage > 0 && age < blowTime
	switch {
	case p.fight.Fallen():
		boards.DrawBeatenFace(c, p.boss.Face)
		tui.Label(c, c.H-1, " "+c.Say("Beaten!")+" ", tui.Selected.Bold())
	case struck || p.fight.Phase() == len(cabinet.RaidMarks)-1:
		boards.DrawAngryFace(c, p.boss.Face)
	default:
		boards.DrawFace(c, p.boss.Face)
	}
	if struck && !p.fight.Fallen() {
		tui.Label(c, c.H-1, words.Number(-p.blow.damage), tui.Selected.Bold())
		c.RedrawIn(blowTime - age)
	}
}

// drawPanel has the bar, how the player stands, and the button.
func (p *page) drawPanel(c term.Canvas) {
	inside := tui.Card(c, words.Lookup(p.boss.Name), p.color())
	b := p.bar(c)
	right := inside.Right(inside.W, 0, c.Sayf("%d of %d", b.left, b.health), tui.Bright)
	inside.Text(0, 0, term.Fit(c.Say(p.timeLeft(c)), right-1), tui.Note)
	b.draw(tui.Rows(inside, 1, 2))
	p.drawMarks(tui.Rows(inside, 3, 1))
	if inside.W >= 60 {
		inside.Center(4, term.Fit(c.Say(p.story()), inside.W), tui.Dim)
	} else if !p.fight.Fallen() {
		inside.Center(4, term.Fit(c.Say(p.phaseTitle()), inside.W), term.Fg(p.color()))
	}
	standing, style := p.standing(c)
	inside.Center(5, term.Fit(c.Say(standing), inside.W), style)
	tui.Button(tui.Centered(tui.Rows(inside, 6, 1), 36, 1), p.action)
}

func (p *page) phaseTitle() words.Text {
	return words.Format("Phase %d: %s", p.fight.Phase()+1, words.Lookup(p.boss.Phases[p.fight.Phase()].Name))
}

// bar picks out today's damage, and drains after a blow.
func (p *page) bar(c term.Canvas) bar {
	b := bar{health: p.fight.Health, left: p.fight.Left(), lost: p.fight.DealtOn(c.Now())}
	if age := c.Now().Sub(p.blow.at); age < drainTime && !c.Look().Calm {
		undrained := p.blow.damage * int((drainTime-age)/drainStep) / int(drainTime/drainStep)
		b.left, b.lost = b.left+undrained, b.lost-undrained
		c.RedrawIn(drainStep)
	}
	return b
}

// wait words the time until a moment, and asks for a frame when that may change.
func wait(c term.Canvas, until time.Time) words.Text {
	left := until.Sub(c.Now())
	c.RedrawIn((left-1)%time.Minute + 1)
	return words.Wait(left)
}

func (p *page) timeLeft(c term.Canvas) words.Text {
	if p.fight.Fallen() {
		return words.Format("Next boss in %s", wait(c, p.fight.Ends()))
	}
	return words.Format("%s left", wait(c, p.fight.Ends()))
}

// drawMarks names, under each mark of the bar, whoever took the boss past it or else the phase to come.
func (p *page) drawMarks(c term.Canvas) {
	end := c.W
	for phase := range cabinet.RaidMarks {
		x, label, style := markColumn(phase, c.W), words.Text("victory"), tui.Dim
		if phase+1 < len(cabinet.RaidMarks) {
			label = words.Format("phase %d", phase+2)
		}
		if phase < len(p.fight.Passed) {
			style = tui.Accent
			if name := p.fight.Passed[phase].Name; name != "" {
				label = words.Verbatim(name)
			}
		}
		c.Text(x, 0, term.Fit("▲"+c.Say(label), end-x), style)
		end = x
	}
}

// story is the one line on how the fight goes.
func (p *page) story() words.Text {
	today := p.fight.DealtOn(p.session.Now())
	switch {
	case p.fight.Fallen():
		return "Everyone who hurt it has won its trophy."
	case p.fight.Dealt() == 0:
		return "The whole arcade fights this one boss. Strike the first blow!"
	case today == 0:
		return "Nobody has hurt it yet today."
	}
	return words.Format("Together we have dealt %d today.", today)
}

// standing says what the player can do.
func (p *page) standing(c term.Canvas) (words.Text, term.Style) {
	switch progress := p.session.Progress(); {
	case p.fight.Fallen() && p.wonTrophy():
		return "★ The trophy is yours ★", tui.Accent
	case p.fight.Fallen():
		return "Join in next week for a trophy", tui.Plain
	case progress.Guest() && p.tries == 0:
		return "Guests can only practise", tui.Plain
	case p.tries == 0:
		return words.Format("New tries in %s", wait(c, cabinet.PeriodEnd(c.Now(), cabinet.Day))), tui.Plain
	}
	pips := strings.Repeat("◆ ", p.tries) + strings.Repeat("◇ ", cabinet.RaidTries-p.tries)
	left := words.Plural(p.tries, "%d try left today", "%d tries left today")
	return words.Join(" ", words.Verbatim(pips), left), tui.Bright
}

func (p *page) wonTrophy() bool {
	return len(p.trophies) > 0 && p.trophies[len(p.trophies)-1].Week.Equal(cabinet.WeekOf(p.fight.Opened))
}
