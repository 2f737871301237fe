package campaign

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

// drawCard describes the level under the cursor.
func (m *levelMap) drawCard(c term.Canvas, w world) {
	const textRows = 3
	level := m.levels[m.cursor]
	tui.OnClick(c, m.play)
	title := words.Join(" · ", words.Verbatim(words.Number(level.ID)), campaign.WordingOf(level).Name)
	inside := tui.Card(c, title, w.tint)
	if tag, style := m.tagOf(level); tag != "" && term.Width(c.Say(title))+term.Width(c.Say(tag))+10 <= c.W {
		width := term.Width(c.Say(tag)) + 2
		drawTag(tui.Columns(c, c.W-2-width, width), 0, " "+c.Say(tag)+" ", style)
	}
	m.drawObjective(tui.Rows(inside, 0, textRows), level)
	m.drawStanding(tui.Rows(inside, textRows, 1))
}

// drawObjective has the goals' pictures beside their words. Where there is room for only one of those,
// it has the words, and if even they are too long, the pictures with the limit.
func (m *levelMap) drawObjective(c term.Canvas, level rules.Level) {
	const iconWidth = 6
	text, icons := c.Say(m.objective(level)), iconWidth*len(m.goals)+1
	if len(term.Wrap(text, c.W)) > c.H {
		text = c.Say(limitOf(level))
	}
	if len(term.Wrap(text, c.W-icons)) <= c.H {
		for i, goal := range m.goals {
			drawCardIcon(tui.Columns(c, iconWidth*i, iconWidth), goal, level.Boss)
		}
		c = tui.Columns(c, icons, c.W-icons)
	}
	top := 0
	if c.Look().Images() { // beside the middle of the pictures
		top = (c.H - len(term.Wrap(text, c.W))) / 2
	}
	c.Paragraph(top, text, tui.Bright)
}

func drawCardIcon(c term.Canvas, goal rules.Progress, boss *rules.Boss) {
	switch look := lookOf(goal.Kind, goal.Colour); {
	case !c.Look().Images():
		look.drawIcon(c, 1, 0, gems.Medium)
	case goal.Kind == rules.BossGoal:
		faceOf(boss.Face).draw(c, calm)
	default:
		look.drawImage(tui.Columns(c, 0, c.W-1))
	}
}

// tagOf says what sets a level apart, if anything does.
func (m *levelMap) tagOf(level rules.Level) (words.Text, term.Style) {
	if tag, style := difficultyOf(level); tag != "" {
		return tag, style
	}
	if kind, ok := m.debuts[level.ID]; ok {
		return words.Format("New: %s", art.Of(kind).Name), tui.Selected
	}
	return "", term.Style{}
}

func limitOf(level rules.Level) words.Text {
	if level.Time > 0 {
		return words.Plural(level.Time, "%d second.", "%d seconds.")
	}
	return words.Plural(level.Moves, "%d move.", "%d moves.")
}

func (m *levelMap) objective(level rules.Level) words.Text {
	limit := limitOf(level)
	if level.Boss != nil && len(m.goals) == 1 {
		return words.Join(" ", words.Format("Beat %s.", campaign.WordingOf(level).Boss), limit)
	}
	return words.Join(" ", tasksOf(m.goals), limit)
}

// standing says how the player has done on the level at an index.
func (m *levelMap) standing(i int) words.Text {
	switch stop := m.trail.At(i); {
	case stop.State == campaign.Locked:
		return words.Format("Locked: pass level %d first", m.levels[i-1].ID)
	case stop.Help:
		return "Help is on offer"
	case stop.State == campaign.Open && stop.Best > 0:
		return "Not passed yet"
	case stop.State == campaign.Open:
		return "Not played"
	case stop.Stars == 0:
		return "Passed without stars"
	default:
		return words.Join(" ", words.Verbatim(words.StarRating(stop.Stars)), words.Format("Best %d", stop.Best))
	}
}

func (m *levelMap) drawStanding(c term.Canvas) {
	stop, style := m.trail.At(m.cursor), tui.Dim
	if stop.Help {
		style = tui.Good
	} else if stop.State == campaign.Passed {
		style = tui.Plain
	}
	x := c.Text(0, 0, c.Say(m.standing(m.cursor)), style)
	if stop.Stars > 0 {
		c.Text(0, 0, words.StarRating(stop.Stars), tui.Accent)
	}
	if stop.State == campaign.Locked {
		return
	}
	if record, ok := m.progress().Record(campaign.LevelBoards.Board(stop.ID)); ok {
		drawRecord(tui.Columns(c, x+1, c.W-x-1), record)
	}
}

// drawRecord ends a row with as much of a record as fits.
func drawRecord(c term.Canvas, record cabinet.Row) {
	text := c.Sayf("Record %d by %s", record.Score, record.Name)
	if term.Width(text) >= c.W {
		text = c.Sayf("Record %d", record.Score)
	}
	c.Right(c.W, 0, term.Fit(text, c.W), tui.Note)
}
