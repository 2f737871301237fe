package tui_test

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

func TestCachedPaintsOnceForEachSubjectSizeAndLook(t *testing.T) {
	painted, first, second := 0, new(int), new(int)
	for i, step := range []struct {
		subject *int
		width   int
		look    term.Look
		want    int
	}{{first, 9, term.Look{}, 1}, {first, 9, term.Look{}, 1}, {second, 9, term.Look{}, 2}, {first, 8, term.Look{}, 3}, {first, 9, term.Look{ASCII: true}, 4}} {
		c := new(term.Frame).Begin(step.width, 2, step.look, time.Time{}, tui.Plain)
		tui.Cached(c, step.subject, func(c term.Canvas) {
			painted++
			c.Set(1, 1, '#', tui.Plain)
		})
		if glyph, _ := c.At(1, 1); painted != step.want || glyph != '#' {
			t.Errorf("step %d: painted %d times and shows %q, want %d and '#'", i, painted, glyph, step.want)
		}
	}
}

func BenchmarkPoster(b *testing.B) {
	poster := tui.Poster{
		Pixels:  strings.Fields(strings.Repeat("rgrgrgrgrgrgrgrg ", 8)),
		Palette: term.Palette{'r': tui.Red, 'g': tui.Green},
	}
	c := new(term.Frame).Begin(32, 8, term.Look{}, time.Time{}, tui.Plain)
	paint := func(c term.Canvas) { poster.Draw(c, tui.Red) }
	b.Run("painted", func(b *testing.B) {
		for b.Loop() {
			paint(c)
		}
	})
	b.Run("cached", func(b *testing.B) {
		for b.Loop() {
			tui.Cached(c, &poster, paint)
		}
	})
}
