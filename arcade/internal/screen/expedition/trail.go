package expedition

import (
	"gemfall/arcade/internal/cabinet/expedition"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	levels "gemfall/engine/campaign"
	rules "gemfall/engine/expedition"
)

const (
	// trailRows has a lane for each way.
	trailRows   = 3
	middleLane  = 1
	widestTrail = 80
)

var worldNames = levels.Worlds()

func (s *scene) act() words.Text {
	world := words.Lookup(worldNames[s.view.World-1].Name)
	return words.Format("Act %d: %s", s.view.Cleared/rules.BoardsPerAct+1, world)
}

// drawTrail shows the whole run: the ways that were taken, those on offer, and the boards to come.
// If c is too low for the foot of its frame, that is left out.
func (s *scene) drawTrail(c term.Canvas, tint term.Color) {
	lanes := tui.ListCard(tui.Rows(c, 0, trailRows+2), s.act(), tint)
	if s.view.Score > 0 {
		score := words.Number(s.view.Score)
		drawTab(c, c.W-4-term.Width(score), score, tui.Bright, tint)
	}
	if c.Look().Images() {
		s.placeTrail(lanes, tint)
		return
	}
	pitch := (lanes.W - 2) / rules.Boards
	left := (lanes.W - pitch*rules.Boards) / 2
	for i := range rules.Boards {
		leg := tui.Columns(lanes, left+i*pitch, pitch)
		switch {
		case i < s.view.Cleared:
			drawLeg(leg, s.view.Path[i], term.Fg(tint), true)
		case i == s.view.Cleared:
			s.drawFork(leg)
		default:
			drawAhead(leg, (i+1)%rules.BoardsPerAct == 0)
		}
	}
	lanes.Set(left-1, middleLane, '─', term.Fg(tint))
	lanes.Set(left+pitch*rules.Boards, middleLane, '★', tui.Accent)
}

// drawLeg leaves the middle lane for a way's sign and, if the way has been walked, comes back.
func drawLeg(c term.Canvas, way rules.Way, style term.Style, walked bool) {
	look, sign := wayLooks[way], c.W/2
	length := sign
	if walked {
		length = c.W
	}
	c.Fill(term.Rect{Y: look.lane, W: length, H: 1}, '─', style)
	if look.lane != middleLane {
		// The corners are where the way leaves the middle lane, turns into its own, turns back, and arrives.
		corners := [...][4]rune{{'╯', '╭', '╮', '╰'}, {}, {'╮', '╰', '╯', '╭'}}[look.lane]
		c.Set(0, middleLane, corners[0], style)
		c.Set(0, look.lane, corners[1], style)
		if walked {
			c.Set(c.W-1, look.lane, corners[2], style)
			c.Set(c.W-1, middleLane, corners[3], style)
		}
	}
	c.Set(sign, look.lane, expedition.WaySign(way), term.Fg(look.color).Bold())
}

func (s *scene) drawFork(c term.Canvas) {
	for _, route := range s.view.Routes {
		drawLeg(c, route.Way, tui.Dim, false)
	}
	if !s.stage.Watching() {
		way := s.view.Routes[s.cursor].Way
		drawLeg(c, way, tui.Accent, false)
		c.Set(c.W/2, wayLooks[way].lane, expedition.WaySign(way), tui.Selected)
	}
	c.Set(0, middleLane, '@', tui.Bright)
}

func drawAhead(c term.Canvas, boss bool) {
	c.Fill(term.Rect{Y: middleLane, W: c.W, H: 1}, '·', tui.Border)
	if boss {
		c.Set(c.W/2, middleLane, '◆', term.Fg(tui.Violet).Bold())
	} else {
		c.Set(c.W/2, middleLane, '○', tui.Dim)
	}
}
