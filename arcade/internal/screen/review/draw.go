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
	gap           = 2
)

func (s *screen) Draw(c term.Canvas) {
	if len(s.review.Moves) == 0 {
		tui.Empty(c, "Nothing to review", "No move in this game cleared a gem.")
		return
	}
	grid := s.review.Moves[s.shown].Board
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
	w, h := size.Box(s.review.Moves[s.shown].Board)
	board, panel := page(c, w, h)
	if board.H >= h+2 {
		board = tui.Centered(board, w, h+2)
		s.drawMoveNumber(tui.Columns(board, 1, w-2))
	}
	s.still().Draw(board, size)
	s.drawSummary(tui.Rows(panel, 0, panel.H-2*captionHeight-1))
	s.drawPlayed(tui.Rows(panel, panel.H-2*captionHeight, captionHeight))
	s.drawBetter(tui.Rows(panel, panel.H-captionHeight, captionHeight))
}

// drawPair gives each move a board of its own.
func (s *screen) drawPair(c term.Canvas, size gems.Size) {
	w, h := size.Box(s.review.Moves[s.shown].Board)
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
	s.drawSummary(panel)
}

// drawNarrow stacks a line of figures, the graph if there is room, the board and two lines of words.
func (s *screen) drawNarrow(c term.Canvas) {
	const captionRows, leastGraph, mostGraph = 2, 2, 8
	move := s.review.Moves[s.shown]
	size := gems.Fit(move.Board, c.W, c.H-1-captionRows-leastGraph)
	_, h := size.Box(move.Board)
	graph := min(c.H-1-h-captionRows, mostGraph)
	c = tui.Centered(c, min(c.W, widestPanel), 1+graph+h+captionRows)
	text := tui.Columns(c, 1, c.W-2)
	x := text.Text(0, 0, c.Sayf("%d%% accuracy", s.review.Accuracy), tui.Accent)
	text.Right(text.W, 0, term.Fit(c.Sayf("%s  %s", s.moveNumber(), lossText(move.Loss)), text.W-x-1), tui.Plain)
	if graph >= leastGraph {
		s.drawGraph(tui.Rows(text, 1, graph))
	}
	s.still().Draw(tui.Rows(c, 1+graph, h), size)
	s.drawPlayed(tui.Rows(text, c.H-2, 1))
	s.drawBetter(tui.Rows(text, c.H-1, 1))
}

func (s *screen) still() gems.Still {
	move := s.review.Moves[s.shown]
	still := gems.Still{Grid: move.Board, Better: move.Best.String()}
	if move.Loss > 0 {
		still.Played = move.Played.String()
	}
	return still
}

func (s *screen) moveNumber() words.Text {
	return words.Format("Move %d", s.review.Moves[s.shown].Number)
}

func (s *screen) drawMoveNumber(c term.Canvas) {
	c.Text(c.Text(0, 0, c.Say(s.moveNumber()), tui.Bright), 0, c.Sayf(" of %d", s.review.Played), tui.Dim)
}

func (s *screen) drawPlayed(c term.Canvas) {
	if s.review.Moves[s.shown].Loss == 0 {
		drawCaption(c, "▶", "Played", "", s.played, gems.BetterColor)
		return
	}
	drawCaption(c, "×", "Played", "", s.played, gems.PlayedColor)
}

func (s *screen) drawBetter(c term.Canvas) {
	if loss := s.review.Moves[s.shown].Loss; loss > 0 {
		drawCaption(c, "▶", "Better", words.Format(" by about %d", loss), s.better, gems.BetterColor)
		return
	}
	c.Text(0, 0, c.Say("★ The best move there was"), tui.Accent)
}

// drawCaption names a move and describes it. In a single row its mark must do for the name.
func drawCaption(c term.Canvas, mark string, name words.Text, aside words.Text, description words.Text, color term.Color) {
	x := c.Text(0, 0, mark+" ", term.Fg(color).Bold())
	if c.H == 1 {
		c.Text(x, 0, term.Fit(c.Say(words.Capital(description)), c.W-x), term.Fg(color))
		return
	}
	c.Text(c.Text(x, 0, c.Say(name), term.Fg(color).Bold()), 0, c.Say(aside), tui.Dim)
	tui.Columns(c, x, c.W-x).Paragraph(1, c.Say(words.Capital(description)), tui.Plain)
}

// drawSummary shows the accuracy, the graph and the costliest moves.
func (s *screen) drawSummary(c term.Canvas) {
	const figureWidth, tallestGraph = 11, 12
	best := 0
	for _, move := range s.review.Moves {
		if move.Loss == 0 {
			best++
		}
	}
	tui.Banner(tui.Columns(c, 0, figureWidth), words.Verbatim(strconv.Itoa(s.review.Accuracy)), tui.Gold)
	caption := tui.Columns(c, figureWidth+1, c.W-figureWidth-1)
	caption.Text(0, 0, c.Say("% accuracy"), tui.Accent)
	caption.Text(0, 1, c.Say(grade(s.review.Accuracy)), tui.Plain)
	caption.Text(0, 2, c.Sayf("%d of %d best", best, len(s.review.Moves)), tui.Dim)

	y := tui.BannerHeight
	graph := min(c.H-y-1-(1+listed), tallestGraph)
	if graph == tallestGraph && c.H > panelHeight {
		y++
	}
	s.drawGraph(tui.Rows(c, y, graph))
	y += graph
	x := c.Text(c.Text(0, y, "█", term.Fg(takenColor)), y, c.Say(" taken  "), tui.Dim)
	missed := "▒"
	if tui.Scenic(c.Look()) {
		missed = "█"
	}
	c.Text(c.Text(x, y, missed, term.Fg(gems.PlayedColor)), y, c.Say(" missed"), tui.Dim)
	c.Right(c.W, y, c.Say(s.moveNumber()), tui.Dim)
	s.drawCostliest(tui.Rows(c, y+2, listed))
}

func (s *screen) drawCostliest(c term.Canvas) {
	if len(s.costliest) == 0 {
		c.Center(1, c.Say("Every move was the best."), tui.Good)
	}
	for rank, i := range s.costliest {
		row, move := tui.Rows(c, rank, 1), s.review.Moves[i]
		main, secondary := tui.RowStyles(row, i == s.shown)
		row.Text(row.Text(2, 0, strconv.Itoa(rank+1)+"  ", secondary), 0, c.Sayf("Move %d", move.Number), main)
		row.Right(row.W-1, 0, c.Say(lossText(move.Loss)), main)
		tui.OnClick(row, func() tea.Cmd { return s.show(i) })
	}
}

func lossText(loss int) words.Text {
	if loss == 0 {
		return "best"
	}
	return words.Format("cost %d", loss)
}
