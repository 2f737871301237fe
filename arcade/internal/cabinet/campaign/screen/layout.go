package screen

import (
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
)

const (
	narrowestPanel = 17
	widestPanel    = 24
	// stripRows is what the figures take above the board in a narrow window.
	stripRows = 2
)

// Draw puts the figures beside the board, or above it if that lets the gems be larger.
func (s *scene) Tick(time.Time) {}

func (s *scene) Draw(c term.Canvas) {
	s.nudge(c)
	s.place.draw(c, 0)
	beside := gems.Fit(s.view.Grid, c.W-narrowestPanel, c.H)
	below := gems.Fit(s.view.Grid, c.W, c.H-stripRows)
	if w, _ := beside.Box(s.view.Grid); beside >= below && c.W >= max(w+narrowestPanel, 56) {
		s.drawWide(c, beside)
	} else {
		s.drawNarrow(c, below)
	}
	if s.board.Busy() {
		s.stirred = c.Now()
	}
}

func (s *scene) drawBoard(c term.Canvas, size gems.Size) {
	c.Fill(c.Area(), ' ', tui.Plain.On(tui.Night))
	s.board.Draw(c, size)
}

func (s *scene) drawWide(c term.Canvas, size gems.Size) {
	w, h := size.Box(s.view.Grid)
	gap := min(max(c.W-w-widestPanel, 0), 2)
	panel := min(c.W-w-gap, widestPanel+max(c.W-80, 0)/10)
	tall := min(max(h, min(panelRows(len(s.view.Goals), 2)+1, 20)), c.H)
	// The rows for the note are kept whatever it says, so that the board never moves.
	noteRows := min(c.H-tall, 2)
	page := tui.Centered(c, panel+gap+w, tall+noteRows)
	s.drawBoard(page.Sub(term.Rect{X: panel + gap, Y: (tall - h) / 2, W: w, H: h}), size)

	note, urgent := s.note()
	noteArea := c.Sub(term.Rect{Y: (c.H-page.H)/2 + tall, W: c.W, H: noteRows})
	if drawNote(noteArea, note, urgent) || !urgent {
		note = ""
	}
	if size == gems.Large { // as tall as the board, it would be mostly empty
		tall = min(tall, panelRows(len(s.view.Goals), 5))
	}
	s.drawPanel(page.Sub(term.Rect{W: panel, H: tall}), note)
}

func (s *scene) drawNarrow(c term.Canvas, size gems.Size) {
	w, h := size.Box(s.view.Grid)
	noteRows := min(max(c.H-stripRows-h, 0), 3)
	top := stripRows + (c.H-stripRows-h-noteRows)/2
	s.drawBoard(c.Sub(term.Rect{X: (c.W - w) / 2, Y: top, W: w, H: h}), size)
	s.drawStrip(tui.Rows(c, 0, stripRows))
	if note, urgent := s.note(); !drawNote(tui.Rows(c, top+h, noteRows), note, urgent) && urgent {
		over := tui.Rows(c, 1, min(len(term.Wrap(note, c.W)), 2)) // the goals and the top of the frame
		over.Fill(over.Area(), ' ', tui.Selected)
		tui.CenterText(over, 0, note, tui.Selected)
	}
}

// drawNote writes a note on a plate at the foot of c, and reports whether it fitted.
func drawNote(c term.Canvas, note string, urgent bool) bool {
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
	plate.Fill(plate.Area(), ' ', style)
	for y, line := range lines {
		plate.Center(y, line, style)
	}
	return true
}
