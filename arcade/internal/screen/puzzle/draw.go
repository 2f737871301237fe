package puzzle

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const (
	panelWidth, panelHeight = 24, 18
	// widePlay is the narrowest window with room for the panel beside any board.
	widePlay = 72
)

func (s *scene) Draw(c term.Canvas) {
	drawBackdrop(c)
	if c.W < widePlay {
		s.drawNarrow(c)
		return
	}
	const gap = 3
	size, w, _ := fit(s.view.Grid, c.W-panelWidth-gap, c.H)
	c = tui.Centered(c, max(w, 44)+gap+panelWidth, c.H)
	s.board.Draw(centreShape(tui.Columns(c, panelWidth+gap, c.W-panelWidth-gap), s.view.Grid, size), size)
	s.drawPanel(tui.Centered(tui.Columns(c, 0, panelWidth), panelWidth, panelHeight))
}

func (s *scene) drawPanel(c term.Canvas) {
	c = tui.Card(c, s.topic.name, s.topic.color)
	c.Center(1, c.Say(words.Lookup(s.view.Name)), term.Fg(s.topic.color).Bold())
	tui.Pair(c, 3, "Moves left", words.Verbatim(strconv.Itoa(s.view.MovesLeft)), tui.Bright)
	s.drawMoves(tui.Rows(c, 4, 1))
	tui.Pair(c, 6, "To clear", words.Verbatim(s.piecesLeft()), tui.Bright)
	tui.Pair(c, 8, "Worth", words.Verbatim(words.StarRating(s.view.Stars)), tui.Accent)
	if s.view.Hints > 0 {
		c.Right(c.W, 9, c.Say(words.Plural(s.view.Hints, "%d hint taken", "%d hints taken")), tui.Dim)
	}
	c.Fill(term.Rect{Y: 10, W: c.W, H: 1}, '─', tui.Border)
	s.drawAdvice(tui.Rows(c, 11, c.H-11))
}

func (s *scene) drawNarrow(c term.Canvas) {
	const above, below = 1, 3
	middle := tui.Rows(c, above, c.H-above-below)
	size, _, _ := fit(s.view.Grid, middle.W, middle.H)
	s.board.Draw(centreShape(middle, s.view.Grid, size), size)

	top, foot := tui.Rows(c, 0, above), tui.Rows(c, c.H-below, below)
	top.Fill(top.Area(), ' ', tui.Plain.On(tui.Night))
	x := top.Text(1, 0, c.Say("Moves left"), tui.Dim)
	top.Text(x+1, 0, strconv.Itoa(s.view.MovesLeft), tui.Bright)
	x = top.Text(top.W/2-3, 0, c.Say("To clear"), tui.Dim)
	top.Text(x+1, 0, s.piecesLeft(), tui.Bright)
	top.Right(top.W-1, 0, words.StarRating(s.view.Stars), tui.Accent)
	foot.Fill(foot.Area(), ' ', tui.Plain.On(tui.Night))
	s.drawAdvice(tui.Rows(foot, 0, below-1))
	if !s.stage.Watching() {
		s.drawButtons(tui.Rows(foot, below-1, 1))
	}
}

// drawButtons shows the keys that a narrow footer has no room for.
func (s *scene) drawButtons(c term.Canvas) {
	const pitch = 11
	keys := [...]tui.Key{undoKey, hintKey, resetKey}
	for i, key := range keys {
		button := tui.Columns(c, (c.W-pitch*len(keys))/2+i*pitch+1, pitch-1)
		button.Text(button.Text(0, 0, key.Name, tui.Accent)+1, 0, c.Say(key.Does), tui.Dim)
		tui.OnClick(button, func() tea.Cmd {
			s.play(moveOfKey[key.Name])
			return nil
		})
	}
}

// drawMoves shows a pip for each move, lit while it is still to be made.
func (s *scene) drawMoves(c term.Canvas) {
	for i := range s.view.Moves {
		if i < s.view.MovesLeft {
			c.Set(2*i, 0, '●', term.Fg(s.topic.color))
		} else {
			c.Set(2*i, 0, '·', tui.Dim)
		}
	}
}

func (s *scene) drawAdvice(c term.Canvas) {
	text, bad := s.advice()
	style := tui.Plain
	if bad {
		style = tui.Alarm.Bold()
		c.Fill(c.Area(), ' ', style)
		c = tui.Columns(c, 1, c.W-2)
	}
	tui.CenterText(c, max(c.H-len(term.Wrap(c.Say(text), c.W)), 0)/2, text, style)
}

// drawBackdrop lays the table that puzzles are set out on: a dark jigsaw.
func drawBackdrop(c term.Canvas) {
	type backdrop struct{}
	if !tui.Scenic(c.Look()) {
		return
	}
	tui.Cached(c, backdrop{}, func(c term.Canvas) {
		const tileW, tileH = 8, 4
		for y := 0; y < c.H; y += tileH {
			for x := y / tileH % 2 * tileW; x < c.W; x += 2 * tileW {
				// A knob on each side makes the squares of a chessboard into a jigsaw.
				c.Picture(x-2, 2*y, jigsaw, term.Palette{'#': 0x1c1c1c})
			}
		}
	})
}

var jigsaw = []string{
	"..###..###..",
	"..###..###..",
	"..########..",
	"############",
	"############",
	"..########..",
	"..###..###..",
	"..###..###..",
}
