package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
)

const (
	narrowestPanel = 17
	usualPanel     = 24
	// wideFrom is the narrowest window that has the figures beside the board.
	wideFrom = 56
)

// Draw puts the figures beside the board, or above it if that lets the gems be larger.
func (s *scene) Draw(c term.Canvas) {
	if s.view.World > 0 {
		c.Tune(worldOf(s.view.World).Name)
	}
	s.backdrop().draw(c, 0)
	panel := s.narrowestPanel()
	beside := gems.Fit(s.view.Grid, c.W-panel, c.H)
	size := gems.Fit(s.view.Grid, c.W, c.H-s.stripRows())
	// A race or a boss is worth a size of gem, to have the rival in sight.
	hasRival := s.stage.Ghost != nil || s.view.Boss != nil
	w, _ := beside.Box(s.view.Grid)
	roomy := beside >= size || hasRival && beside > gems.Compact || c.Look().Images() && c.W > 2*c.H
	if roomy && c.W >= max(w+panel, wideFrom) {
		size = beside
		s.drawWide(c, size)
	} else {
		s.drawNarrow(c, size)
	}
	if s.opening {
		s.drawOpening(c, size)
	}
	if s.multiplier > 1 {
		s.stage.RedrawAt(c, s.view.MultiplierEnds)
	}
	if s.nudge != engine.Never {
		s.stage.RedrawAt(c, s.nudge)
	}
}

func (s *scene) narrowestPanel() int {
	switch w, _ := gems.Tiny.Box(s.view.Grid); {
	case s.view.Boss != nil:
		return narrowestBossPanel
	case s.stage.Ghost != nil:
		return max(narrowestPanel, w)
	}
	return narrowestPanel
}

// figureRows is what [scene.drawStrip] takes.
func (s *scene) figureRows() int {
	switch {
	case s.stage.Ghost != nil:
		return 3
	case s.view.Boss != nil && len(s.view.Goals) == 1:
		return 1
	}
	return 2
}

// stripRows is all that stands above the board when there is no panel.
func (s *scene) stripRows() int {
	if s.view.Boss != nil {
		return s.figureRows() + bossStripRows
	}
	return s.figureRows()
}

func (s *scene) backdrop() *landscape {
	if s.view.Mode == rules.BlitzMode {
		return heats[s.multiplier].place
	}
	return s.place
}

func (s *scene) tint() term.Color { return s.backdrop().tint }

// drawWide has the panel at the board's left and, if there is room, the rivals
// at its right. If not, a ghost goes under the panel.
func (s *scene) drawWide(c term.Canvas, size gems.Size) {
	rows := c.H - 2
	if c.Look().Touch { // where the size of a gem matters more than a note under the board
		rows = c.H
	}
	w, h := gems.Room(c.Look(), s.view.Grid, size, c.W-s.narrowestPanel()-usualPanel+narrowestPanel-2, rows)
	usual, tall := usualPanel, min(max(h, 16+2*max(len(s.view.Goals), 1)+3*s.legendSlots), 20)
	if s.view.Boss != nil {
		usual, tall = usualBossPanel, 22
	}
	gap := min(max(c.W-w-usual, 0), 2)
	panel, side := min(c.W-w-gap, usual+min(max(c.W-80, 0)/6, 16)), 0
	if room := (c.W - w - 2*gap) / 2; room >= usual+2 && (s.stage.Ghost != nil || len(s.leaders) > 0) {
		panel = min(panel, room)
		side = gap + panel
		if s.stage.Ghost != nil {
			side = gap + min(room, max(w*3/4, panel))
		}
	}
	_, ghostH := gems.Tiny.Box(s.view.Grid)
	stacked := s.stage.Ghost != nil && side == 0 && s.view.Boss == nil
	if stacked {
		tall = 8 + ghostH + ghostRows + len(s.view.Goals)
	}
	tall = min(max(tall, h), c.H)
	// The rows for the note are kept whatever it says, so that the board never moves.
	noteRows := min(c.H-tall, 2)
	page := tui.Centered(c, panel+gap+w+side, tall+noteRows)
	board := page.Sub(term.Rect{X: panel + gap, Y: (tall - h) / 2, W: w, H: h})
	tui.CropStill(board)
	s.board.Draw(board, size)
	s.drawRivals(page.Sub(term.Rect{X: page.W - side + gap, W: side - gap, H: tall}), size)

	note, urgent := s.note(c.Look())
	if drawNote(tui.Rows(c, (c.H-page.H)/2+tall, noteRows), note, urgent) {
		note = ""
	}
	if stacked {
		tall -= ghostH + ghostRows
		s.drawGhost(page.Sub(term.Rect{Y: tall, W: panel, H: ghostH + ghostRows}), size)
	}
	s.drawPanel(page.Sub(term.Rect{W: panel, H: tall}), size, note, urgent)
}

// drawRivals shows the ghost of a race, or else the scores to beat.
func (s *scene) drawRivals(c term.Canvas, size gems.Size) {
	switch {
	case c.W == 0:
	case s.stage.Ghost != nil:
		s.drawGhost(c, size)
	default:
		card := tui.Card(tui.Rows(c, 0, min(len(s.leaders)+2, c.H)), "Scores to beat", s.tint())
		DrawLeaders(card, s.leaders, s.stage.Players[0])
	}
}

func (s *scene) drawNarrow(c term.Canvas, size gems.Size) {
	stripRows := s.stripRows()
	w, h := gems.Room(c.Look(), s.view.Grid, size, c.W, c.H-stripRows)
	noteRows := min(max(c.H-stripRows-h, 0), 3)
	top := stripRows + (c.H-stripRows-h-noteRows)/2
	s.board.Draw(c.Sub(term.Rect{X: (c.W - w) / 2, Y: top, W: w, H: h}), size)
	s.drawStrip(tui.Rows(c, 0, s.figureRows()))
	if s.view.Boss != nil {
		s.drawBossStrip(tui.Rows(c, s.figureRows(), bossStripRows))
	}
	if note, urgent := s.note(c.Look()); !drawNote(tui.Rows(c, top+h, noteRows), note, urgent) && urgent {
		over := tui.Rows(c, 1, min(len(term.Wrap(c.Say(note), c.W)), 2)) // the goals and the top of the frame
		over.Fill(over.Area(), ' ', tui.Selected)
		tui.CenterText(over, 0, note, tui.Selected)
	}
}

// drawNote writes a note on a plate at the foot of c, and reports whether it fitted.
func drawNote(c term.Canvas, text words.Text, urgent bool) bool {
	note := c.Say(text)
	lines := []string{note}
	if term.Width(note) > c.W-2 {
		lines = term.Wrap(note, c.W-2)
	}
	if note == "" || len(lines) > c.H {
		return note == ""
	}
	style, width := tui.Plain.On(tui.Night), 0
	if urgent {
		style = tui.Selected
	}
	for _, line := range lines {
		width = max(width, term.Width(line))
	}
	plate := tui.Centered(tui.Rows(c, c.H-len(lines), len(lines)), width+2, len(lines))
	drawPlate(plate, style)
	for y, line := range lines {
		plate.Center(y, line, inkOn(c, style))
	}
	return true
}
