package term

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/term/termtest"
)

func TestAStillLayerIsDrawnOnlyWhenItMayHaveChanged(t *testing.T) {
	screen := termtest.New(20, 3)
	display := NewDisplay(screen, nil)
	for i, step := range []struct {
		key, cover string
		x          int
		look       Look
		moves      bool
		drawn      bool
	}{
		{key: "one", drawn: true},
		{key: "one"},
		{key: "one", cover: "dialog"},
		{key: "one"},
		{key: "宝石", drawn: true},
		{key: "宝石"},
		{key: "宝石", x: 3, drawn: true},
		{key: "宝石", x: 3, look: Look{Calm: true}, drawn: true},
		{key: "two", moves: true, drawn: true},
		{key: "two", drawn: true},
		{key: "two"},
	} {
		drawn := false
		next, _ := display.Show(func(f *Frame) {
			c := f.Begin(20, 3, step.look, time.Now(), night).Sub(Rect{X: step.x, W: 10, H: 1})
			Still(c, step.key, func() {
				drawn = true
				c.Fill(c.Area(), ' ', night)
				c.Text(0, 0, step.key, night)
				if step.moves {
					c.RedrawIn(time.Second)
				}
			})
			c.Text(0, 0, step.cover, night)
		})
		shown, want := strings.TrimSpace(screen.String()), cmp.Or(step.cover, step.key)
		if drawn != step.drawn || shown != want || next.IsZero() == step.moves {
			t.Errorf("step %d: drawn is %t, it shows %q, and the next frame is at %v", i, drawn, shown, next)
		}
	}
}
