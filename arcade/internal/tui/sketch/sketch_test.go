package sketch

import (
	"image/color"
	"strings"
	"testing"

	"gemfall/arcade/internal/term/vector"
)

func TestAHalfIsCompletedByItsMirrorImage(t *testing.T) {
	got, _ := pathOf(strings.Fields("half M50 0 L20 10 C0 20 10 30 50 40")).MarshalText()
	want, _ := vector.MustPath("M50 0 L20 10 C0 20 10 30 50 40 C90 30 100 20 80 10 L50 0 Z").MarshalText()
	if string(got) != string(want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAPartIsPlacedMirroredAndColoured(t *testing.T) {
	book := Read("= dot\nflat * oval 50 50 20 20", "= two\npair use r dot 20 30 0.5")
	image := book.Drawing("two", Dusk).Image(100, 100)
	red, none := color.RGBA{0xe6, 0x2e, 0x26, 0xff}, color.RGBA{}
	for x, want := range map[int]color.Color{5: none, 20: red, 50: none, 80: red} {
		if got := image.At(x, 30); got != want {
			t.Errorf("at %d there is %v, want %v", x, got, want)
		}
	}
}
