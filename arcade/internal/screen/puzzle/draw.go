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
	_, w, _ := fit(c.Look(), s.view.Grid, c.W-panelWidth-gap, c.H)
	c = tui.Centered(c, max(w, 44)+gap+panelWidth, c.H)
	s.board.Draw(centreShape(tui.Columns(c, panelWidth+gap, c.W-panelWidth-gap), s.view.Grid))
	s.drawPanel(tui.Centered(tui.Columns(c, 0, panelWidth), panelWidth, panelHeight))
}

func (s *scene) drawPanel(c term.Canvas) {
	c = tui.Card(c, s.topic.name, s.topic.color)
	c.Center(1, c.Say(words.Lookup(s.view.Name)), term.Fg(s.topic.color).Bold())
	tui.Pair(c, 3, "Moves left", words.Verbatim(strconv.Itoa(s.view.MovesLeft)), tui.Bright)
	s.drawMoves(tui.Rows(c, 4, 1))
	tui.Pair(c, 5, "To clear", words.Verbatim(s.piecesLeft()), tui.Bright)
	tui.Pair(c, 6, "Worth", words.Verbatim(words.StarRating(s.view.Stars)), tui.Accent)
	if s.view.Hints > 0 {
		c.Right(c.W, 7, c.Say(words.Plural(s.view.Hints, "%d hint taken", "%d hints taken")), tui.Dim)
	}
	c.Fill(term.Rect{Y: 8, W: c.W, H: 1}, '─', tui.Border)
	s.drawAdvice(tui.Rows(c, 9, c.H-9))
}

func (s *scene) drawNarrow(c term.Canvas) {
	const above = 1
	// The rows are those of the set's idea whatever is said, so that the board stays where it is.
	below := max(len(term.Wrap(c.Say(s.idea(c.Look())), c.W)), 2) + 1
	middle := tui.Rows(c, above, c.H-above-below)
	s.board.Draw(centreShape(middle, s.view.Grid))

	top, foot := tui.Rows(c, 0, above), tui.Rows(c, c.H-below, below)
	top.Fill(top.Area(), ' ', tui.Plain.On(tui.Night))
	x := top.Text(1, 0, c.Say("Moves left"), tui.Dim)
	x = top.Text(x+1, 0, strconv.Itoa(s.view.MovesLeft), tui.Bright)
	x = top.Text(x+2, 0, c.Say("To clear"), tui.Dim)
	top.Text(x+1, 0, s.piecesLeft(), tui.Bright)
	top.Right(top.W-1, 0, words.StarRating(s.view.Stars), tui.Accent)
	foot.Fill(foot.Area(), ' ', tui.Plain.On(tui.Night))
	if c.Look().HasKeys() && !s.stage.Watching() {
		s.drawButtons(tui.Rows(foot, below-1, 1))
		foot = tui.Rows(foot, 0, below-1)
	}
	s.drawAdvice(foot)
}

// drawButtons shows the keys that a narrow footer has no room for.
func (s *scene) drawButtons(c term.Canvas) {
	keys := [...]tui.Key{undoKey, hintKey, resetKey}
	c = tui.Centered(c, listWidth, 1)
	for i, key := range keys {
		button, does := tui.Columns(c, i*c.W/len(keys), c.W/len(keys)), c.Say(key.Does)
		x := max(button.W-2-term.Width(does), 0) / 2
		button.Text(button.Text(x, 0, key.Name, tui.Accent)+1, 0, does, tui.Dim)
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
	text, bad := s.advice(c.Look())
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
		if c.Look().Images() {
			placeJigsaw(c)
			return
		}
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
