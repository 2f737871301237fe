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
	if patches := f.patches(); len(patches) != 1 || patches[0].shown != image.Rect(0, 0, 20, 40) {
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

func TestABackdropShowsOnlyInBlankCellsThatNothingHasCovered(t *testing.T) {
	f, c := begin(40, 20, kittyLook)
	c.Backdrop(disc{})
	c.Place(Sprite{Picture: disc{}, Box: Box{0, 0, 4, 2}, Behind: true})
	c.Fill(Rect{X: 10, Y: 5, W: 10, H: 5}, ' ', Style{Bg: White})
	c.Text(1, 1, "hi", Fg(White))
	c.Tint(Black, 50)
	var layers [20][40]int
	for _, p := range f.patches() {
		for y := p.shown.Min.Y / 20; y < p.shown.Max.Y/20; y++ {
			for x := p.shown.Min.X / 10; x < p.shown.Max.X/10; x++ {
				layers[y][x]++
			}
		}
	}
	for y := range layers {
		for x, got := range layers[y] {
			want := 1
			if (Rect{10, 5, 10, 5}).Contains(x, y) || (Rect{1, 1, 2, 1}).Contains(x, y) {
				want = 0
			} else if (Rect{0, 0, 4, 2}).Contains(x, y) {
				want = 2
			}
			if got != want {
				t.Errorf("%d images lie on cell %d, %d, want %d", got, x, y, want)
			}
		}
	}
}

func TestATintReachesOnlyItsPartOfABackdrop(t *testing.T) {
	f, c := begin(40, 20, kittyLook)
	c.Backdrop(disc{})
	c.Sub(Rect{W: 10, H: 20}).Tint(Black, 50)
	tinted := slices.DeleteFunc(f.patches(), func(p patch) bool { return p.veil == veil{} })
	if len(tinted) != 1 || tinted[0].shown != image.Rect(0, 0, 100, 400) || len(f.patches()) != 2 {
		t.Errorf("these show: %v", f.patches())
	}
}

func TestABackdropOfAnySizeIsUploadedSmallAndScaledByTheTerminal(t *testing.T) {
	f, c := begin(MaxWidth, MaxHeight, kittyLook)
	c.Backdrop(disc{})
	c.Fill(Rect{W: MaxWidth, H: 10}, ' ', Style{Bg: White})
	if size := f.patches()[0].size; size != image.Pt(720, 480) {
		t.Errorf("it has %v pixels", size)
	}
	if sent, want := string(Paint(nil, f)), "q=2,y=60,h=420,c=240,r=70\x1b"; !strings.Contains(sent, want) {
		t.Errorf("no placement ends in %q", want)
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
