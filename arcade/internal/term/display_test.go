package term

import (
	"context"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

type slowWriter struct{ writes []string }

func (w *slowWriter) Write(p []byte) (int, error) {
	time.Sleep(time.Second)
	w.writes = append(w.writes, string(p))
	return len(p), nil
}

func TestSlowTerminalSkipsToTheNewestFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, out := time.Now(), new(slowWriter)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		_ = NewDisplay(out).Run(ctx, func(f *Frame) {
			c := f.Begin(8, 1, Look{}, time.Now(), night)
			c.Text(0, 0, time.Since(start).String(), night)
			if time.Since(start) < 2*time.Second {
				c.RedrawIn(10 * time.Millisecond)
			}
		})
		if len(out.writes) != 3 || !strings.HasSuffix(out.writes[2], "2") {
			t.Errorf("want three frames, the last of second 2; got %q", out.writes)
		}
	})
}

func TestALateDisplayAnimatesLessOften(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct{ wait, late, want time.Duration }{
		{60 * ms, 1 * ms, 60 * ms},
		{60 * ms, 10 * ms, 200 * ms},
		{60 * ms, time.Minute, 400 * ms},
		{time.Second, time.Minute, time.Second}, // so a clock never skips a second
	} {
		if got := backOff(c.wait, c.late); got != c.want {
			t.Errorf("%v late, a wait of %v became %v, want %v", c.late, c.wait, got, c.want)
		}
	}
}

func TestOtherFramesShareTheBeatsOfAnAnimation(t *testing.T) {
	const ms = time.Millisecond
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		ctx, cancel := context.WithTimeout(t.Context(), 350*ms)
		defer cancel()
		var drawn []time.Duration
		_ = NewDisplay(io.Discard).Run(ctx, func(f *Frame) {
			c, age := f.Begin(1, 1, Look{}, time.Now(), night), time.Since(start)
			drawn = append(drawn, age)
			if c.RedrawIn(100*ms - age%(100*ms)); age < 180*ms {
				c.BeatIn(60 * ms)
			}
		})
		if want := []time.Duration{0, 60 * ms, 120 * ms, 180 * ms, 200 * ms, 300 * ms}; !slices.Equal(drawn, want) {
			t.Errorf("frames at %v, want %v", drawn, want)
		}
	})
}
