package screen

import (
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

const (
	// goalsRow is where the goals start in the panel, below the limit and the score.
	goalsRow   = 8
	recordRows = 3
	// The limit turns red with this much left.
	lastSeconds = 10 * engine.Second
	lastMoves   = 3
)

// panelRows is the height of a panel whose goals have so many rows each, its frame included.
func panelRows(goals, each int) int { return 2 + goalsRow + each*max(goals, 1) + recordRows }

// limit is the time or the moves that are left.
type limit struct {
	name, text  string
	left, whole int
	color       term.Color
}

func (s *scene) limit(c term.Canvas) limit {
	v := &s.view
	l, low := limit{"moves", strconv.Itoa(v.MovesLeft), v.MovesLeft, v.Moves, s.place.tint}, v.MovesLeft <= lastMoves
	if v.Deadline > 0 {
		left := max(v.Deadline-s.stage.Clock(c.Now()), 0)
		// Whole seconds, so that the meter changes only when the digits do.
		l.name, l.text = "time", s.stage.TimeLeft(c, v.Deadline)
		l.left, l.whole, low = int((left+engine.Second-1)/engine.Second), int(v.Deadline/engine.Second), left <= lastSeconds
	}
	if low {
		l.color = tui.Red
	}
	return l
}

// score counts up as the cascade plays.
func (s *scene) score() int { return s.view.Score - s.board.Pending() }

// stars returns how many stars a win would earn now, and the score for one more, if any.
func (s *scene) stars(l limit) (stars, next int) {
	v := &s.view
	switch score := s.score(); {
	case v.ThreeStars == 0:
		return 1 + min(4*l.left/l.whole, 2), 0
	case score >= v.ThreeStars:
		return 3, 0
	case score >= v.TwoStars:
		return 2, v.ThreeStars
	}
	return 1, v.TwoStars
}

// multiplier returns Blitz's multiplier as it stands now.
func (s *scene) multiplier(c term.Canvas) int {
	if s.view.Multiplier == 1 || s.stage.Clock(c.Now()) >= s.view.MultiplierEnds {
		return 1
	}
	s.stage.RedrawAt(c, s.view.MultiplierEnds)
	return s.view.Multiplier
}

// drawPanel shows the figures in a card. A note takes the place of the records.
func (s *scene) drawPanel(c term.Canvas, note string) {
	c = tui.Card(c, s.view.Name, s.place.tint)
	l := s.limit(c)
	tui.Meter(tui.Columns(c, 0, c.Right(c.W, 0, l.name, tui.Dim)-1), l.left, l.whole, l.color)
	tui.Banner(tui.Rows(c, 1, tui.BannerHeight), l.text, l.color)

	tui.Pair(c, 5, "Score", cabinet.Number(s.score()), tui.Bright)
	stars, next := s.stars(l)
	meter := tui.Columns(tui.Rows(c, 6, 1), 0, c.Right(c.W, 6, cabinet.StarRating(stars), tui.Accent)-1)
	if next == 0 {
		tui.Meter(meter, stars, 3, tui.Gold)
	} else {
		tui.Meter(meter, s.score(), s.view.ThreeStars, tui.Gold)
	}

	footRows := recordRows
	if note != "" {
		footRows = min(len(term.Wrap(note, c.W)), c.H-goalsRow-len(s.view.Goals))
	}
	s.drawAims(tui.Rows(c, goalsRow, c.H-goalsRow-footRows), next)
	if foot := tui.Rows(c, c.H-footRows, footRows); note != "" {
		foot.Paragraph(0, note, tui.Accent)
	} else {
		s.drawRecords(foot)
	}
}

// drawAims shows the goals or, in the modes that have none, what else there is to aim for.
func (s *scene) drawAims(c term.Canvas, nextStar int) {
	switch {
	case s.view.Mode == campaign.BlitzMode:
		multiplier := s.multiplier(c)
		tui.Pair(c, 0, "Speed", "×"+strconv.Itoa(multiplier), tui.Accent)
		tui.Meter(tui.Rows(c, 1, 1), multiplier-1, campaign.MaxMultiplier-1, tui.Violet)
	case len(s.view.Goals) == 0 && nextStar > 0:
		tui.Pair(c, 0, "Next star", cabinet.Number(nextStar), tui.Plain)
	}
	for i, goal := range s.view.Goals {
		rows := min(c.H/len(s.view.Goals), max(c.W/4-1, 3), 5)
		size := [...]gems.Size{gems.Compact, gems.Compact, gems.Medium, gems.Medium, gems.Roomy, gems.Large}[max(rows, 0)]
		drawGoal(tui.Rows(c, i*rows, rows), size, goal)
	}
}

func (s *scene) drawRecords(c term.Canvas) {
	if s.best > 0 {
		tui.Pair(c, 0, "Your best", cabinet.Number(s.best), tui.Plain)
	}
	if s.record.Name != "" {
		tui.Pair(c, 1, "Record", cabinet.Number(s.record.Score), tui.Plain)
		c.Right(c.W, 2, term.Fit(s.record.Name, c.W), tui.Note)
	} else if s.stage.Plan.Board != "" {
		c.Text(0, 2, "No record yet", tui.Dim)
	}
}

// drawStrip shows the figures in two rows.
func (s *scene) drawStrip(c term.Canvas) {
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	l := s.limit(c)
	c.Text(c.Text(1, 0, l.text, term.Fg(l.color).Bold())+1, 0, l.name, tui.Dim)
	stars, _ := s.stars(l)
	x := c.Right(c.Right(c.W-1, 0, cabinet.StarRating(stars), tui.Accent)-1, 0, cabinet.Number(s.score()), tui.Bright)
	c.Right(x-1, 0, "score", tui.Dim)

	x = 1
	if s.view.Mode == campaign.BlitzMode {
		x = c.Text(c.Text(x, 1, "speed ", tui.Dim), 1, "×"+strconv.Itoa(s.multiplier(c)), tui.Accent) + 1
	}
	for _, goal := range s.view.Goals {
		drawGoalIcon(c, x, 1, gems.Compact, goal.Kind, goal.Colour)
		text, style := goalLeft(goal)
		x = c.Text(x+4, 1, text, style) + 2
	}
	if record := "record " + cabinet.Number(s.record.Score); s.record.Name != "" && x+len(record) < c.W-1 {
		c.Right(c.W-1, 1, record, tui.Dim)
	}
}
