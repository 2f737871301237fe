package term

import (
	"bytes"
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"
)

var night = Style{Fg: White, Bg: 0x101020}

func begin(w, h int, look Look) (*Frame, Canvas) {
	f := new(Frame)
	return f, f.Begin(w, h, look, time.Now(), night)
}

func emulate(f *Frame) *vt.Emulator {
	e := vt.NewEmulator(f.w, f.h)
	_, _ = e.Write(append([]byte(enter), Paint(nil, f)...))
	return e
}

func shows(e *vt.Emulator) string { return strings.TrimRight(e.String(), " \n") }

func TestDifferencesAddUpToTheWholePicture(t *testing.T) {
	const width = len(run{}) + 3 // so that characters straddle the end of a run
	rapid.Check(t, func(t *rapid.T) {
		var p painter
		e := vt.NewEmulator(width, 3)
		_, _ = e.WriteString(enter)
		colors := rapid.SampledFrom([]Color{Keep, 0xff0000, 0x00ff80})
		for range 4 {
			f, c := begin(width, 3, Look{Depth: TrueColor})
			for range rapid.IntRange(0, 8).Draw(t, "texts") {
				text := rapid.SampledFrom([]string{"a", "李", "x李y", "  ", "▀▀", "李李"}).Draw(t, "text")
				c.Text(
					rapid.IntRange(-2, width).Draw(t, "x"),
					rapid.IntRange(0, 2).Draw(t, "y"),
					text,
					Style{Fg: colors.Draw(t, "fg"), Bg: colors.Draw(t, "bg")},
				)
			}
			_, _ = e.Write(p.paint(nil, f))
			whole := emulate(f)
			if shows(e) != shows(whole) {
				t.Fatalf("after differences:\n%s\nwhole:\n%s", shows(e), shows(whole))
			}
			for i, cell := range f.cells {
				r, g, b := cell.bg.rgb()
				got := e.CellAt(i%width, i/width).Style.Bg
				if cell.glyph != tail &&
					color.RGBAModel.Convert(got) != (color.RGBA{uint8(r), uint8(g), uint8(b), 0xff}) {
					t.Fatalf("cell %d has background %v, want %06x", i, got, cell.bg)
				}
			}
			if again := p.paint(nil, f); len(again) > 0 {
				t.Fatalf("a still screen sent %q", again)
			}
		}
	})
}

func TestTextCannotCommandTheTerminal(t *testing.T) {
	f, c := begin(30, 1, Look{})
	c.Text(0, 0, "a\x1b]0;t\x07b\u009b2Jc\u202ed\xff\r\n", night)
	if got := shows(emulate(f)); got != "a]0;tb2Jcd" {
		t.Errorf("the screen shows %q", got)
	}
}

func TestLooks(t *testing.T) {
	for _, c := range []struct {
		look        Look
		text, bytes string
	}{
		{Look{Depth: TrueColor}, "★▄李", "38;5;196;48;2;16;16;32"},
		{Look{Depth: Colors256}, "★▄李", "38;5;196"},
		{Look{Depth: Colors16}, "★▄李", "91;40"},
		{Look{Depth: Mono}, "★▄李", "0;7m李"},
		{Look{ASCII: true}, "*_??", "38;5;196"},
	} {
		f, canvas := begin(5, 1, c.look)
		canvas.Set(0, 0, '★', Fg(0xff0000))
		canvas.Pixel(1, 1, 0x4060ff)
		canvas.Text(2, 0, "李", Style{Fg: Black, Bg: White})
		if got := shows(emulate(f)); got != c.text || !bytes.Contains(Paint(nil, f), []byte(c.bytes)) {
			t.Errorf("%+v: got %q from %q", c.look, got, Paint(nil, f))
		}
	}
}

func TestDetect(t *testing.T) {
	for _, c := range []struct {
		term, env string
		want      Look
	}{
		{"xterm-256color", "LANG=C.UTF-8", Look{Depth: Colors256, MayHaveImages: true}},
		{"xterm", "", Look{Depth: Colors256, MayHaveImages: true}},
		{"xterm-256color", "COLORTERM=truecolor", Look{Depth: TrueColor, MayHaveImages: true}},
		{"xterm-256color", "NO_COLOR=yes", Look{Depth: Mono}},
		{"xterm-256color", "NO_COLOR=", Look{Depth: Colors256, MayHaveImages: true}},
		{"linux", "", Look{Depth: Colors16, Latin: true}},
		{"tmux-256color", "", Look{Depth: Colors256}},
		{"screen.xterm-256color", "", Look{Depth: Colors256}},
		{"vt100", "", Look{Depth: Mono, ASCII: true}},
	} {
		if got := Detect(c.term, []string{c.env}); got != c.want {
			t.Errorf("%s with %q: got %+v, want %+v", c.term, c.env, got, c.want)
		}
	}
}

// BenchmarkPaint sets a one-cell change beside the baseline of a whole screen.
func BenchmarkPaint(b *testing.B) {
	for _, name := range []string{"whole", "one-cell"} {
		b.Run(name, func(b *testing.B) {
			var p painter
			var f Frame
			var out []byte
			for i := 0; b.Loop(); i++ {
				f.Begin(80, 24, Look{}, time.Time{}, night).Set(i%80, 3, 'x', Fg(0xff0000))
				if name == "whole" {
					p.invalidate()
				}
				out = p.paint(out[:0], &f)
			}
			b.ReportMetric(float64(len(out)), "bytes")
		})
	}
}
