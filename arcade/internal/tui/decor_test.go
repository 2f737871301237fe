package tui

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/term"
)

func rowText(c term.Canvas, y int) string {
	var text strings.Builder
	for x := range c.W {
		glyph, _ := c.At(x, y)
		text.WriteRune(glyph)
	}
	return text.String()
}

func TestConfettiLeavesTextWhole(t *testing.T) {
	const line = "78 seconds left: +15,600"
	c := new(term.Frame).Begin(80, 24, term.Look{Calm: true}, time.Time{}, Plain)
	for y := range c.H {
		c.Center(y, line, Plain)
	}
	Confetti(c, time.Time{})
	fell := false
	for y := range c.H {
		row := strings.TrimSpace(rowText(c, y))
		if !strings.Contains(row, line) {
			t.Errorf("row %d is %q", y, row)
		}
		fell = fell || row != line
	}
	if !fell {
		t.Error("no confetti fell")
	}
}
