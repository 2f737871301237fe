package term

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/term/vector"
)

type disc struct{}

func (disc) Drawing() vector.Drawing {
	return vector.Fill(vector.Circle(50, 50, 50), vector.Solid(0xff0000ff))
}

var kittyLook = Look{Depth: TrueColor, MayHaveImages: true, Cell: CellSize{W: 10, H: 20}}

func TestAnImageIsUploadedOnceAndRemovedInTheEnd(t *testing.T) {
	var out bytes.Buffer
	display := NewDisplay(&out, nil)
	show := func(look Look, x float32) (uploads, placements int) {
		out.Reset()
		_, _ = display.Show(func(f *Frame) {
			f.Begin(40, 20, look, time.Time{}, Style{}).Place(Sprite{Picture: disc{}, Box: Box{x, 2, 4, 2}})
		})
		return strings.Count(out.String(), "f=100"), strings.Count(out.String(), "a=p")
	}
	largerFont := kittyLook
	largerFont.Cell = CellSize{W: 12, H: 24}
	for i, step := range []struct {
		look                Look
		x                   float32
		uploads, placements int
	}{
		{kittyLook, 0, 1, 1},
		{kittyLook, 0, 0, 0},
		{kittyLook, 5, 0, 1},
		{largerFont, 5, 1, 1},
	} {
		if uploads, placements := show(step.look, step.x); uploads != step.uploads || placements != step.placements {
			t.Errorf("step %d has %d uploads and %d placements", i, uploads, placements)
		}
	}
	out.Reset()
	if display.Restore(); !strings.HasPrefix(out.String(), removeImages) {
		t.Errorf("it leaves with %q", &out)
	}
}

func TestADialogCoversThePartOfAnImageThatItLiesOn(t *testing.T) {
	f, c := begin(40, 20, kittyLook)
	c.Place(Sprite{Picture: disc{}, Box: Box{0, 0, 4, 2}})
	c.Place(Sprite{Picture: disc{}, Box: Box{4, 0, 4, 2}})
	c.Fill(Rect{X: 2, W: 10, H: 5}, ' ', Style{Bg: White})
	if patches := f.appendPatches(nil); len(patches) != 1 || patches[0].shown != image.Rect(0, 0, 20, 40) {
		t.Errorf("these show: %v", patches)
	}
}

func TestOnlyATerminalThatMayHaveImagesIsAsked(t *testing.T) {
	for name, asked := range map[string]bool{"xterm-kitty": true, "tmux-256color": false, "screen": false, "vt100": false} {
		var out bytes.Buffer
		_, _ = NewDisplay(&out, nil).Show(func(f *Frame) { f.Begin(40, 20, Detect(name, nil), time.Time{}, Style{}) })
		if strings.Contains(out.String(), graphicsStart) != asked {
			t.Errorf("%s is sent %.200q", name, &out)
		}
	}
}

func TestAnswersAboutImagesAreNeverKeys(t *testing.T) {
	for _, pieces := range [][]string{
		{"\x1b_Gi=31;OK\x1b\\\x1b[?62;c\x1b[6;20;10tq"},
		{"\x1b_Gi=3", "1;OK\x1b", "\\q"},
		{"\x1b_Gi=31;ENOENT: was not found\x1b\\q"},
	} {
		got := typed(t, 10*time.Millisecond, pieces...)
		if keys := slices.DeleteFunc(
			got,
			func(name string) bool { return len(name) > 1 },
		); !slices.Equal(
			keys,
			[]string{"q"},
		) {
			t.Errorf("%q gives the keys %q", pieces, keys)
		}
	}
}

func TestAPageIsSentAMotionOnce(t *testing.T) {
	look, start := kittyLook, time.Now()
	look.Browser = true
	var out bytes.Buffer
	display := NewDisplay(&out, nil)
	for _, after := range []time.Duration{0, 100 * time.Millisecond} {
		out.Reset()
		next, _ := display.Show(func(f *Frame) {
			motion := Motion{Start: start, Length: time.Second, From: Pose{Y: -2}}
			f.Begin(
				40,
				20,
				look,
				start.Add(after),
				Style{},
			).Place(
				Sprite{Picture: disc{}, Box: Box{0, 2, 4, 2}, Motion: motion},
			)
		})
		if !next.IsZero() || (out.Len() > 0) != (after == 0) {
			t.Errorf("after %s it sends %d bytes, and wants a frame at %s", after, out.Len(), next)
		}
	}
}

func TestChineseWrapsWithoutSpacesAndKeepsItsPunctuation(t *testing.T) {
	const text = "交换宝石，三个连成一线。Gemfall 很好玩！"
	for width := 7; width < 40; width++ {
		lines := Wrap(text, width)
		for _, line := range lines {
			if Width(line) > width || strings.IndexAny(line, "，。！") == 0 {
				t.Errorf("at %d: %q", width, lines)
			}
		}
		if bare := strings.NewReplacer(" ", ""); bare.Replace(strings.Join(lines, "")) != bare.Replace(text) {
			t.Errorf("at %d: %q", width, lines)
		}
	}
}
