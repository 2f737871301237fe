package campaign

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

const (
	recordRows = 3
	// A panel's inside has large figures for the limit from this many rows, and then for the score too.
	largeLimitFrom, largeScoreFrom = 14, 24
	// headRows are those of a large limit, a small score and the gap under them.
	headRows = 2 + tui.BannerHeight + 3
	// The limit turns red with this much left.
	lastSeconds = 10
	lastMoves   = 3
)

// limit is the time or the moves that are left.
type limit struct {
	name        words.Text
	text        string
	left, whole int
	color       term.Color
}

func (s *scene) limit(c term.Canvas) limit {
	v := &s.view
	moves := s.tally.movesLeft
	l, low := limit{"moves", strconv.Itoa(moves), moves, v.Moves, s.tint()}, lastMoves
	if v.TimeLimit > 0 {
		// Whole seconds, so that the meter changes only when the digits do.
		whole := tui.WholeSeconds(v.TimeLimit)
		l, low = limit{"time", words.Minutes(whole), whole, whole, s.tint()}, lastSeconds
	}
	if v.TimeLimit > 0 && !v.ClockWaits {
		l.text = s.stage.TimeLeft(c, v.Deadline)
		l.left = tui.WholeSeconds(max(v.Deadline-s.stage.Clock(c.Now()), 0))
	}
	if l.left <= low {
		l.color = tui.Red
	}
	return l
}

// stars returns how many stars a win would earn now, and the score for one more, if any.
func (s *scene) stars(l limit) (stars, next int) {
	v := &s.view
	switch score := s.tally.score; {
	case v.Aided:
		return 0, 0
	case v.ThreeStars == 0:
		return 1 + min(4*l.left/l.whole, 2), 0
	case score >= v.ThreeStars:
		return 3, 0
	case score >= v.TwoStars:
		return 2, v.ThreeStars
	default:
		return min(score, 1), v.TwoStars
	}
}

// panelState is all that the panel depends on.
type panelState struct {
	scene      *scene
	reached    progress
	limit      limit
	multiplier int
	size       gems.Size
	note       words.Text
	urgent     bool
}

// drawPanel draws afresh only when the figures have changed, which is in few frames.
func (s *scene) drawPanel(c term.Canvas, size gems.Size, note words.Text, urgent bool) {
	l := s.limit(c)
	draw := func() {
		if s.view.Boss != nil {
			s.drawBossPanel(c, size, l)
		} else {
			s.drawFigures(c, size, l, note, urgent)
		}
	}
	if s.stage.Ghost != nil || s.sharedHealth != nil { // these move by themselves
		draw()
		return
	}
	term.Still(c, panelState{s, s.reached, l, s.multiplier, size, note, urgent}, draw)
}

// drawFigures shows them in a card, with more of them the taller it is. The rows go to the
// goals first, then to large figures, the legend and the records. A note takes the place of the
// records and, if it is urgent, of the legend.
func (s *scene) drawFigures(c term.Canvas, size gems.Size, l limit, note words.Text, urgent bool) {
	c = tui.Card(c, s.wording.Name, s.tint())
	each := rowsOfEach(size)
	goalRows := each * max(len(s.view.Goals), 1)
	tall := c.H >= max(largeLimitFrom, headRows+goalRows)
	y := drawLimit(c, l, tall)
	y += s.drawScore(tui.Rows(c, y, c.H-y), l, c.H >= largeScoreFrom)
	if tall {
		y++
	}
	if s.legendSlots > 0 {
		each = shareRows(c.H-y, max(len(s.view.Goals), 1)+s.legendSlots, size)
	}
	spare := max(c.H-y-each*max(len(s.view.Goals), 1), 0)
	legendRows := each * min(len(s.legend), spare/each)
	footRows, noteRows := 0, len(term.Wrap(c.Say(note), c.W))
	switch {
	case note != "" && urgent:
		legendRows, footRows = 0, min(noteRows, c.H-y-len(s.view.Goals))
	case note != "" && spare-legendRows >= noteRows:
		footRows = noteRows
	case tall && spare-legendRows >= recordRows:
		note, footRows = "", recordRows
	default:
		note = ""
	}
	aimRows := c.H - y - legendRows - footRows
	if s.legendSlots > 0 {
		aimRows = min(aimRows, each*max(len(s.view.Goals), 1))
	}
	y += s.drawAims(tui.Rows(c, y, aimRows), size, l)
	s.legend.draw(tui.Rows(c, y, legendRows), size)
	y += legendRows
	if c.H >= largeScoreFrom {
		s.chart.draw(tui.Rows(c, y, c.H-y-footRows), s.tally.score, s.tint())
	}
	if foot := tui.Rows(c, c.H-footRows, footRows); note != "" {
		foot.Paragraph(0, c.Say(note), tui.Accent)
	} else {
		s.drawRecords(foot)
	}
}

// drawLimit returns the rows that it took.
func drawLimit(c term.Canvas, l limit, large bool) int {
	x := c.Right(c.W, 0, c.Say(l.name), tui.Dim) - 1
	if !large {
		tui.Meter(tui.Columns(c, 0, c.Right(x, 0, l.text, term.Fg(l.color).Bold())-1), l.left, l.whole, l.color)
		return 1
	}
	tui.Meter(tui.Columns(c, 0, x), l.left, l.whole, l.color)
	tui.Banner(tui.Rows(c, 1, tui.BannerHeight), words.Verbatim(l.text), l.color)
	return 2 + tui.BannerHeight
}

// drawScore returns the rows that it took.
func (s *scene) drawScore(c term.Canvas, l limit, large bool) int {
	score := words.Number(s.tally.score)
	stars, next := s.stars(l)
	if s.starless {
		tui.Pair(c, 0, "Score", words.Verbatim(score), tui.Bright)
		return 1
	}
	if c.H < 2+len(s.view.Goals) {
		c.Right(c.Right(c.W, 0, words.StarRating(stars), tui.Accent)-1, 0, score, tui.Bright)
		return 1
	}
	tui.Pair(c, 0, "Score", words.Verbatim(score), tui.Bright)
	meter := tui.Columns(tui.Rows(c, 1, 1), 0, c.Right(c.W, 1, words.StarRating(stars), tui.Accent)-1)
	if next == 0 {
		tui.Meter(meter, stars, 3, tui.Gold)
	} else {
		tui.Meter(meter, s.tally.score, s.view.ThreeStars, tui.Gold)
	}
	if !large {
		return 2
	}
	tui.Banner(tui.Rows(c, 2, tui.BannerHeight), words.Verbatim(score), tui.Gold)
	return 2 + tui.BannerHeight
}

// drawAims shows the goals or, in a game that has none, what else there is to
// aim for. It returns the rows that it took.
func (s *scene) drawAims(c term.Canvas, size gems.Size, l limit) int {
	goals := s.tally.goals
	if s.view.Mode == rules.BlitzMode {
		drawHeat(c, s.multiplier)
		return 2 + tui.BannerHeight
	}
	if len(goals) == 0 {
		if _, next := s.stars(l); next > 0 {
			tui.Pair(c, 0, "Next star", words.Verbatim(words.Number(next)), tui.Plain)
		}
		return 2
	}
	rows := min(c.H/len(goals), max(c.W/4-1, 3), 5)
	for i, goal := range goals {
		drawGoal(tui.Rows(c, i*rows, rows), size, goal, s.view.Bounty)
	}
	return rows * len(goals)
}

func (s *scene) drawRecords(c term.Canvas) {
	if s.view.Aided {
		c.Text(0, 2, c.Say("Helped: not ranked"), tui.Note)
		return
	}
	if s.best > 0 {
		tui.Pair(c, 0, "Your best", words.Verbatim(words.Number(s.best)), tui.Plain)
	}
	if len(s.leaders) > 0 {
		tui.Pair(c, 1, "Record", words.Verbatim(words.Number(s.leaders[0].Score)), tui.Plain)
		c.Right(c.W, 2, term.Fit(s.leaders[0].Name, c.W), tui.Note)
	} else if s.stage.Plan.Board != "" {
		c.Text(0, 2, c.Say("No record yet"), tui.Dim)
	}
}

// drawStrip shows the figures in two rows, and a race in a third.
func (s *scene) drawStrip(c term.Canvas) {
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	c = tui.Columns(c, 1, c.W-2)
	l := s.limit(c)
	c.Text(c.Text(0, 0, l.text, term.Fg(l.color).Bold())+1, 0, c.Say(l.name), tui.Dim)
	x := c.W
	if !s.starless {
		stars, _ := s.stars(l)
		x = c.Right(x, 0, words.StarRating(stars), tui.Accent) - 1
	}
	name, score := s.score()
	x = c.Right(x, 0, words.Number(score), tui.Bright)
	c.Right(x-1, 0, c.Say(name), tui.Dim)

	x = 0
	if s.view.Mode == rules.BlitzMode {
		x = 13
		drawHeatLabel(c.Sub(term.Rect{Y: 1, W: x - 1, H: 1}), s.multiplier)
	}
	for _, goal := range s.tally.goals {
		lookOf(goal.Kind, goal.Colour).drawIcon(c, x, 1, gems.Compact)
		text, style := goalLeft(goal)
		x = c.Text(x+4, 1, text, style) + 2
	}
	if s.stage.Ghost != nil {
		s.drawGhostLine(tui.Rows(c, 2, 1))
	} else if len(s.leaders) > 0 {
		if record := c.Sayf("record %d", s.leaders[0].Score); x+term.Width(record) < c.W {
			c.Right(c.W, 1, record, tui.Dim)
		}
	}
}
