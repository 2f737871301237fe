package campaign

import (
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

const (
	// A boss's panel has room for its face with the moves beside it.
	narrowestBossPanel, usualBossPanel = 28, 31
	figuresWidth                       = 8
	// bossStripRows are what a boss takes above the board, in a window too narrow for a panel.
	bossStripRows = 4
	// threatRows are a heading and up to three lines.
	threatRows = 4
	// healthChangeTime is how long a change of health shows on a boss's face.
	healthChangeTime = 700 * time.Millisecond
)

// healthChange is the last change in a boss's health.
type healthChange struct {
	amount int
	at     time.Time
}

// watchBoss keeps the board's warning and the boss's face in step with the animation.
func (s *scene) watchBoss(before rules.BossView, now time.Time) {
	boss := &s.tally.boss
	if before.MaxHealth > 0 && boss.Health != before.Health {
		s.healthChange = healthChange{boss.Health - before.Health, now}
	}
	s.board.Warning = gems.Warning{}
	if boss.Health > 0 {
		s.board.Warning = warningOf(boss.Next, s.board.Shown())
	}
}

// drawBossPanel takes the place of the usual panel.
func (s *scene) drawBossPanel(c term.Canvas, size gems.Size, l limit) {
	boss := &s.tally.boss
	c = tui.Card(c, s.wording.Boss, s.tint())
	if s.stage.Ghost != nil {
		s.drawGhostLine(tui.Rows(c, c.H-1, 1))
		c = tui.Rows(c, 0, c.H-1)
	}
	scale := 1 + min(c.W/(2*faceWidth+figuresWidth), c.H/(5*faceRows), 1)
	portrait := c.Sub(term.Rect{W: scale * faceWidth, H: scale * faceRows})
	s.drawPortrait(portrait)
	s.drawBossFigures(c.Sub(term.Rect{X: portrait.W + 1, W: c.W - portrait.W - 1, H: portrait.H}), l)
	y := portrait.H
	s.drawHealth(tui.Rows(c, y, 1))
	y += 1 + min(c.H/18, 1)
	drawThreat(tui.Rows(c, y, threatRows), boss, size)
	y += threatRows
	y += drawGuard(tui.Rows(c, y, 2), boss)

	goals := s.tally.goals
	rows := min(rowsOfEach(size), max((c.H-y-1)/(len(boss.Weaknesses)+len(goals)), 1))
	c.Text(0, y, c.Say("Hurt it with"), tui.Dim)
	y++
	for _, weakness := range boss.Weaknesses {
		look := lookOf(weakness.Kind, weakness.Colour)
		drawLabel(look.drawBeside(tui.Rows(c, y, rows), size), look.name, words.Number(-weakness.Damage), tui.Good)
		y += rows
	}
	for _, goal := range goals {
		drawGoal(tui.Rows(c, y, rows), size, goal, 0)
		y += rows
	}
	if len(s.legend) > 0 && c.H-y > rowsOfEach(size) {
		c.Text(0, y, c.Say("Also on this board"), tui.Dim)
		s.legend.draw(tui.Rows(c, y+1, c.H-y-1), size)
	}
}

func (s *scene) drawPortrait(c term.Canvas) {
	boss := &s.tally.boss
	age, change := c.Now().Sub(s.healthChange.at), s.healthChange.amount
	faceOf(boss.Face).draw(c, moodOf(boss))
	switch {
	case boss.Health == 0:
		drawTag(c, c.H/2, " "+c.Say("Beaten!")+" ", tui.Selected)
	case age < healthChangeTime && change < 0:
		c.RedrawIn(healthChangeTime - age)
		c.Tint(tui.Red, 40)
		drawTag(c, c.H-1, " "+words.Number(change)+" ", tui.Selected)
	case age < healthChangeTime:
		c.RedrawIn(healthChangeTime - age)
		drawTag(c, c.H-1, " +"+words.Number(change)+" ", term.Style{Fg: tui.Night, Bg: tui.Green})
	}
}

func moodOf(boss *rules.BossView) mood {
	switch {
	case boss.Health == 0:
		return beaten
	case boss.Next.In <= 1:
		return angry
	}
	return calm
}

// drawBossFigures shows the limit and the score beside the face.
func (s *scene) drawBossFigures(c term.Canvas, l limit) {
	c.Center(0, c.Say(l.name), tui.Dim)
	tui.Banner(tui.Rows(c, 1, tui.BannerHeight), words.Verbatim(l.text), l.color)
	name, score := s.score()
	if s.sharedHealth == nil {
		c.Center(1+tui.BannerHeight, words.Number(score), tui.Plain)
		return
	}
	c.Center(1+tui.BannerHeight, c.Say(name), tui.Dim)
	c.Center(2+tui.BannerHeight, words.Number(score), tui.Accent)
}

// score returns what the game is played for, and how much of that has been shown.
func (s *scene) score() (name words.Text, score int) {
	if s.sharedHealth != nil {
		return "damage", s.tally.boss.MaxHealth - s.tally.boss.Health
	}
	return "score", s.tally.score
}

// drawHealth fills a row with a bar, and the figure at its end.
func (s *scene) drawHealth(c term.Canvas) {
	boss := &s.tally.boss
	if s.sharedHealth != nil {
		s.sharedHealth(c, boss.MaxHealth-boss.Health)
		return
	}
	c.Right(c.W, 0, words.Number(boss.Health), tui.Bright)
	x := c.Text(0, 0, c.Say("Health"), tui.Dim) + 1
	bar := tui.Columns(c, x, c.W-x-len(words.Number(boss.MaxHealth))-1)
	if c.Look().Page() {
		tui.Meter(bar, boss.Health, boss.MaxHealth, tui.Violet)
		return
	}
	filled := (boss.Health*bar.W + boss.MaxHealth - 1) / boss.MaxHealth
	bar.Fill(bar.Area(), '░', tui.Border)
	bar.Fill(term.Rect{W: filled, H: 1}, '█', term.Fg(tui.Violet))
}

func threatStyle(act rules.Threat) term.Style {
	if act.In <= 1 {
		return tui.Alarm.Bold()
	}
	return tui.Bad.On(tui.Raised)
}

func drawThreat(c term.Canvas, boss *rules.BossView, size gems.Size) {
	if boss.Health == 0 {
		return
	}
	look, style := lookOfThreat(boss.Next), threatStyle(boss.Next)
	drawPlate(tui.Rows(c, 0, 1), style)
	c.Center(0, c.Say(dueIn(boss.Next.In)), inkOn(c, style))
	text := tui.Rows(c, 1, c.H-1)
	if look.picture != nil {
		beside := look.picture.drawBeside(tui.Rows(text, 0, 2), size)
		text = tui.Columns(text, text.W-beside.W, beside.W)
	}
	said := c.Say(look.sentence)
	if len(term.Wrap(said, text.W)) > text.H {
		said = c.Say(look.spoken())
	}
	text.Paragraph(0, said, tui.Bright)
}

// guardText says what shields a boss, if anything does now.
func guardText(boss *rules.BossView) words.Text {
	if !boss.Guarded || boss.Health == 0 {
		return ""
	}
	return words.Format("Shielded until you clear the %s", art.Of(boss.Guard).Plural)
}

// drawGuard returns the rows that it took.
func drawGuard(c term.Canvas, boss *rules.BossView) int {
	if text := guardText(boss); text != "" {
		return min(c.Paragraph(0, c.Say(text), tui.Note.Bold()), c.H)
	}
	return 0
}

// drawBossStrip is the boss in [bossStripRows] rows: its health, what hurts it, and what comes next.
func (s *scene) drawBossStrip(c term.Canvas) {
	boss := &s.tally.boss
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	c = tui.Columns(c, 1, c.W-2)
	x := 0
	if c.Look().Images() {
		const portraitWidth = 2 * bossStripRows
		s.drawPortrait(tui.Columns(c, 0, portraitWidth))
		c = tui.Columns(c, portraitWidth+1, c.W-portraitWidth-1)
	} else {
		x = DrawSmallFace(c, boss.Face) + 1
	}
	s.drawHealth(c.Sub(term.Rect{X: x, W: c.W - x, H: 1}))
	if boss.Health == 0 {
		c.Center(2, c.Say("Beaten!"), tui.Accent)
		return
	}
	if text := guardText(boss); text != "" {
		c.Text(0, 1, term.Fit(c.Say(text), c.W), tui.Note.Bold())
	} else {
		x = c.Text(0, 1, c.Say("Hurt it with"), tui.Dim) + 1
		for _, weakness := range boss.Weaknesses {
			lookOf(weakness.Kind, weakness.Colour).drawIcon(c, x, 1, gems.Compact)
			x = c.Text(x+3, 1, words.Number(-weakness.Damage), tui.Good) + 1
		}
	}
	threat, style := tui.Rows(c, 2, 2), threatStyle(boss.Next)
	look := lookOfThreat(boss.Next)
	text := c.Sayf("%s: %s", dueIn(boss.Next.In), look.sentence)
	inside := threat
	if c.Look().Page() { // whose plate has round corners
		inside = tui.Columns(threat, 1, threat.W-2)
	}
	if len(term.Wrap(text, inside.W)) > inside.H {
		text = c.Sayf("%s: %s", dueIn(boss.Next.In), look.label)
	}
	drawPlate(threat, style)
	inside.CenterParagraph(0, text, inkOn(c, style))
}
