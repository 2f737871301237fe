package review

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
)

const (
	narrowestPanel, widestPanel = 29, 62
	panelHeight                 = 22
	// captionHeight is that of a move's caption with its description under it.
	captionHeight = 3
	// momentsHeight is that of the verdict and the list of moments, with a blank row round each.
	momentsHeight = mostMoments + 4
	gap           = 2
)

const bestThereWas words.Text = "The best move there was"

func (s *screen) Draw(c term.Canvas) {
	if len(s.review.Moves) == 0 {
		tui.Empty(c, "Nothing to review", "No move in this game cleared a gem.")
		return
	}
	if c.Look().Spoken {
		s.speak(c)
		return
	}
	grid := s.move().Board
	beside := c.W - narrowestPanel - gap
	single, pair := gems.Fit(grid, beside, c.H), gems.Fit(grid, (beside-gap)/2, c.H-captionHeight)
	switch w, _ := single.Box(grid); {
	case w > beside || c.H < panelHeight:
		s.drawNarrow(c)
	case pair >= gems.Medium:
		s.drawPair(c, pair)
	default:
		s.drawSingle(c, single)
	}
}

// page centres boards of some width with the panel beside them.
func page(c term.Canvas, w, h int) (boards, panel term.Canvas) {
	c = tui.Centered(c, min(w+gap+widestPanel, c.W-1), max(h, panelHeight))
	return tui.Columns(c, 0, w), tui.Columns(c, w+gap, c.W-w-gap)
}

// drawSingle marks both moves on one board.
func (s *screen) drawSingle(c term.Canvas, size gems.Size) {
	w, h := size.Box(s.move().Board)
	board, panel := page(c, w, h)
	if board.H >= h+2 {
		board = tui.Centered(board, w, h+2)
		s.drawMoveNumber(tui.Columns(board, 1, w-2))
	}
	s.still().Draw(board, size)
	s.drawMoments(panel)
	s.drawPlayed(tui.Rows(panel, momentsHeight, captionHeight))
	s.drawBetter(tui.Rows(panel, momentsHeight+captionHeight, captionHeight))
	y := momentsHeight + 2*captionHeight + 1
	s.drawAccuracy(tui.Rows(panel, y, panel.H-y-1))
}

// drawPair gives each move a board of its own.
func (s *screen) drawPair(c term.Canvas, size gems.Size) {
	w, h := size.Box(s.move().Board)
	boards, panel := page(c, 2*w+gap, h+captionHeight)
	left, right := tui.Columns(boards, 0, w), tui.Columns(boards, w+gap, w)
	played, better := s.still(), s.still()
	if played.Played != "" {
		played.Better = ""
	}
	better.Played = ""
	played.Draw(tui.Rows(left, 0, h), size)
	better.Draw(tui.Rows(right, 0, h), size)
	s.drawPlayed(left.Sub(term.Rect{X: 1, Y: h, W: w - 2, H: captionHeight}))
	s.drawBetter(right.Sub(term.Rect{X: 1, Y: h, W: w - 2, H: captionHeight}))
	s.drawMoments(panel)
	s.drawAccuracy(tui.Rows(panel, momentsHeight, panel.H-momentsHeight-captionHeight))
}

// drawNarrow stacks a line of figures, the graph if there is room, the board and two lines of words.
func (s *screen) drawNarrow(c term.Canvas) {
	const captionRows, leastGraph, mostGraph = 2, 2, 8
	move := s.move()
	size := gems.Fit(move.Board, c.W, c.H-1-captionRows-leastGraph)
	_, h := gems.Room(c.Look(), move.Board, size, min(c.W, widestPanel), c.H-1-captionRows-leastGraph)
	graph := min(c.H-1-h-captionRows, mostGraph)
	c = tui.Centered(c, min(c.W, widestPanel), 1+graph+h+captionRows)
	text := tui.Columns(c, 1, c.W-2)
	x := text.Right(text.W, 0, c.Sayf("Accuracy %d%%", s.review.Accuracy), tui.Dim)
	heading := words.Format("Move %d", move.Number)
	if i := s.momentOf(s.shown); i >= 0 {
		heading = words.Format("%s: move %d", s.moments[i].title, move.Number)
	}
	text.Text(0, 0, term.Fit(c.Say(heading), x-1), tui.Accent)
	if graph >= leastGraph {
		s.drawGraph(tui.Rows(text, 1, graph))
	}
	s.still().Draw(tui.Rows(c, 1+graph, h), size)
	s.drawPlayed(tui.Rows(text, c.H-2, 1))
	s.drawBetter(tui.Rows(text, c.H-1, 1))
}

func (s *screen) still() gems.Still {
	move := s.move()
	still := gems.Still{Grid: move.Board, Better: move.Best.String()}
	if move.Loss > 0 {
		still.Played = move.Played.String()
	}
	return still
}

func (s *screen) drawMoveNumber(c term.Canvas) {
	c.Text(0, 0, c.Sayf("Move %d of %d", s.move().Number, s.review.Played), tui.Bright)
}

func (s *screen) drawPlayed(c term.Canvas) {
	if loss := s.move().Loss; loss > 0 {
		drawCaption(c, "×", words.Format("Played, with a loss of %d%%", loss), s.played, gems.PlayedColor)
		return
	}
	drawCaption(c, "→", "Played", s.played, gems.BetterColor)
}

func (s *screen) drawBetter(c term.Canvas) {
	if s.move().Loss > 0 {
		drawCaption(c, "→", "Better", s.better, gems.BetterColor)
		return
	}
	c.Text(c.Text(0, 0, "★ ", tui.Accent), 0, c.Say(bestThereWas), tui.Accent)
}

// drawCaption names a move and lists as much of what it does as fits. In a single
// row its mark must do for the name.
func drawCaption(c term.Canvas, mark string, name words.Text, deeds []words.Text, color term.Color) {
	x := c.Text(0, 0, mark+" ", term.Fg(color).Bold())
	c = tui.Columns(c, x, c.W-x)
	style := term.Fg(color)
	if c.H > 1 {
		c.Text(0, 0, c.Say(name), style.Bold())
		c, style = tui.Rows(c, 1, c.H-1), tui.Plain
	}
	list := func() string { return c.Say(words.Capital(words.List(deeds...))) }
	for len(deeds) > 1 && len(term.Wrap(list(), c.W)) > c.H {
		deeds = deeds[:len(deeds)-1]
	}
	c.Paragraph(0, list(), style)
}

// drawMoments gives the verdict, and lists the moves that are picked out.
func (s *screen) drawMoments(c term.Canvas) {
	x := 0
	if stars := s.review.Result.Stars; stars > 0 {
		x = c.Text(0, 1, words.StarRating(stars), tui.Accent) + 1
	}
	c.Text(x, 1, c.Say(verdict(s.review)), tui.Bright)
	for i, m := range s.moments {
		row := tui.Rows(c, 3+i, 1)
		main, secondary := tui.RowStyles(row, m.move == s.shown)
		row.Text(2, 0, strconv.Itoa(i+1), secondary)
		row.Text(4, 0, c.Say(m.title), main)
		row.Right(row.W-1, 0, c.Sayf("move %d", s.review.Moves[m.move].Number), secondary)
		tui.OnClick(row, func() tea.Cmd { return s.show(m.move) })
	}
}

// drawAccuracy shows the whole game, in figures and move by move.
func (s *screen) drawAccuracy(c term.Canvas) {
	const tallestGraph = 12
	best := 0
	for _, move := range s.review.Moves {
		if move.Loss == 0 {
			best++
		}
	}
	c.Text(0, 0, c.Sayf("Accuracy %d%%", s.review.Accuracy), tui.Plain)
	if best > 0 {
		c.Right(c.W, 0, c.Say(words.Plural(best, "%d best move", "%d best moves")), term.Fg(tui.Gold))
	}
	s.drawGraph(tui.Rows(c, 1, min(c.H-1, tallestGraph)))
}
