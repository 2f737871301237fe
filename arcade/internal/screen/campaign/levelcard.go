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
	const iconWidth, textRows = 6, 3
	level := m.levels[m.cursor]
	tui.OnClick(c, m.play)
	title := words.Join(" · ", words.Verbatim(words.Number(level.ID)), words.Lookup(level.Name))
	inside := tui.Card(c, title, w.tint)
	if tag, style := m.tagOf(level); tag != "" && term.Width(c.Say(title))+term.Width(c.Say(tag))+10 <= c.W {
		c.Right(c.W-2, 0, " "+c.Say(tag)+" ", style)
	}
	text, objective := c.Say(m.objective(level)), tui.Rows(inside, 0, textRows)
	if icons := iconWidth*len(m.goals) + 1; len(term.Wrap(text, inside.W-icons)) <= textRows {
		for i, goal := range m.goals {
			lookOf(goal.Kind, goal.Colour).drawIcon(inside, iconWidth*i+1, 0, gems.Medium)
		}
		objective = tui.Columns(objective, icons, inside.W-icons)
	}
	objective.Paragraph(0, text, tui.Bright)
	m.drawStanding(tui.Rows(inside, textRows, 1))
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

func (m *levelMap) objective(level rules.Level) words.Text {
	limit := words.Plural(level.Moves, "%d move.", "%d moves.")
	if level.Time > 0 {
		limit = words.Plural(level.Time, "%d second.", "%d seconds.")
	}
	if level.Boss != nil && len(m.goals) == 1 {
		return words.Join(" ", words.Format("Beat %s.", words.Lookup(level.Boss.Name)), limit)
	}
	return words.Join(" ", tasksOf(m.goals), limit)
}

// drawStanding says how the player has done on the level.
func (m *levelMap) drawStanding(c term.Canvas) {
	stop := m.trail[m.cursor]
	var x int
	switch {
	case stop.State == campaign.Locked:
		c.Text(0, 0, c.Sayf("Locked: pass level %d first", m.levels[m.cursor-1].ID), tui.Dim)
		return
	case stop.Help:
		x = c.Text(0, 0, c.Say("Help is on offer"), tui.Good)
	case stop.State == campaign.Open && stop.Best > 0:
		x = c.Text(0, 0, c.Say("Not passed yet"), tui.Dim)
	case stop.State == campaign.Open:
		x = c.Text(0, 0, c.Say("Not played"), tui.Dim)
	case stop.Stars == 0:
		x = c.Text(0, 0, c.Say("Passed with help"), tui.Plain)
	default:
		x = c.Text(0, 0, words.StarRating(stop.Stars), tui.Accent)
		x = c.Text(x+1, 0, c.Sayf("Best %d", stop.Best), tui.Plain)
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
