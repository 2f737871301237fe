package term

import (
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"

	"gemfall/arcade/internal/term/termtest"
)

// narrowLink passes 2 KB a second, and buffers the rest without limit, as SSH does.
type narrowLink struct {
	mu    sync.Mutex
	clear time.Time // when all that was written will have arrived
}

func (l *narrowLink) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.clear = time.Now().Add(max(time.Until(l.clear), 0) + time.Duration(len(p))*time.Second/2048)
	return len(p), nil
}

func (l *narrowLink) queued() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(time.Until(l.clear), 0)
}

func (l *narrowLink) ask() error {
	time.Sleep(l.queued() + 50*time.Millisecond)
	return nil
}

func TestSlowLinkHoldsAboutASecondOfFrames(t *testing.T) {
	for _, framesFirst := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			link, screen := new(narrowLink), termtest.New(80, 24)
			d := NewDisplay(io.MultiWriter(link, screen), func() error {
				if framesFirst { // so that the first question queues behind a frame
					time.Sleep(time.Microsecond)
				}
				return link.ask()
			})
			d.OnClear(func() {})
			synctest.Wait()
			var longest time.Duration
			for tick := range 1200 {
				letter := rune('a' + min(tick, 1000)%26) // the picture stands still at the end
				_, _ = d.Show(func(f *Frame) {
					c := f.Begin(80, 24, Look{}, time.Now(), night)
					c.Fill(c.Area(), letter, night)
				})
				time.Sleep(50 * time.Millisecond)
				if tick > 100 {
					longest = max(longest, link.queued())
				}
			}
			if longest > time.Second || strings.Count(screen.String(), "m") != 80*24 {
				t.Errorf("up to %v was queued, and the screen ended as\n%s", longest, screen)
			}
			time.Sleep(time.Minute) // for the last answer
		})
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAFrameThatIsCutShortIsFinishedThoughAnAnswerComesWhileItIsWritten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		answer := make(chan struct{})
		answerWhileWriting := writerFunc(func(p []byte) (int, error) {
			close(answer)
			synctest.Wait()
			return len(p), nil
		})
		d := NewDisplay(answerWhileWriting, func() error {
			<-answer
			return nil
		})
		woken := false
		d.link.onClear = func() { woken = true }
		d.link.measured, d.link.quickest = true, time.Millisecond
		d.link.sent(firstWindow-100, false)
		_, _ = d.Show(func(f *Frame) { f.Begin(80, 24, Look{}, time.Now(), night) })
		synctest.Wait()
		if !woken {
			t.Error("nothing asks for the rest of the frame")
		}
	})
}

func TestOtherFramesShareTheBeatsOfAnAnimation(t *testing.T) {
	var f Frame
	start := time.Now()
	c := f.Begin(1, 1, Look{}, start, night)
	c.RedrawIn(10 * time.Millisecond)
	c.BeatIn(60 * time.Millisecond)
	if f.NextAt().Sub(start) != 60*time.Millisecond {
		t.Errorf("the next frame is in %v", f.NextAt().Sub(start))
	}
}

func painted(look Look, draw func(Canvas)) string {
	var f Frame
	draw(f.Begin(20, 1, look, time.Time{}, night))
	return string(Paint(nil, &f))
}

func TestWideTerminalIsSentNothingAmbiguousButLetters(t *testing.T) {
	for glyph := rune(0xa0); glyph < 0x2c00; glyph++ {
		if wideLetter(glyph) {
			continue
		}
		if got := toNarrow(glyph); ambiguous(got) {
			t.Errorf("%q becomes %q", glyph, got)
		}
	}
	got := painted(Look{ASCII: true, Wide: true}, func(c Canvas) { c.Text(0, 0, "★Я李x", night) })
	if !strings.Contains(got, "✦Я\x1b[1;4H李\x1b[1;6Hx") {
		t.Errorf("got %q", got)
	}
}

func TestVowelSignsGetACell(t *testing.T) {
	for name, want := range map[string]int{"किरण": 4, "हिन्दी": 5, "தமிழ்": 4, "José": 4} {
		got := ansi.Strip(painted(Look{}, func(c Canvas) { c.Text(0, 0, name, night) }))
		if Width(name) != want || strings.ReplaceAll(got, " ", "") != name || Width(Fit(name, 3)) > 3 {
			t.Errorf("%s is %d wide, and painted as %q", name, Width(name), got)
		}
	}
}

func TestBrightColourLeavesNoBoldBehind(t *testing.T) {
	got := painted(
		Look{Depth: Colors16},
		func(c Canvas) { c.Text(c.Text(0, 0, "a", Fg(0xff0000)), 0, "b", Fg(0x00a000)) },
	)
	if !strings.Contains(got, "a\x1b[0;32;40mb") {
		t.Errorf("got %q", got)
	}
}
