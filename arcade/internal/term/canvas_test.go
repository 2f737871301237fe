package term

import (
	"testing"
	"time"
)

func TestPasteIsCutOffLikeAnyDrawing(t *testing.T) {
	var picture, pasted, drawn Frame
	style := Style{Fg: White, Bg: Black}
	picture.Begin(4, 2, Look{}, time.Time{}, style).Box(Rect{W: 4, H: 2}, style)
	for _, at := range []Rect{{1, 1, 9, 9}, {-2, -1, 9, 9}, {4, 2, 9, 9}, {0, 0, 2, 1}, {9, 9, 4, 2}} {
		pasted.Begin(6, 3, Look{}, time.Time{}, style).Sub(at).Paste(&picture)
		drawn.Begin(6, 3, Look{}, time.Time{}, style).Sub(at).Box(Rect{W: 4, H: 2}, style)
		if diff := Paint(&drawn, &pasted); len(diff) > 0 {
			t.Errorf("at %v the copy differs by %q", at, diff)
		}
	}
}

func TestDimLeavesOnlyGreysIn256Colours(t *testing.T) {
	c := new(Frame).Begin(1, 1, Look{}, time.Time{}, Style{Fg: 0x00875f, Bg: 0xff005f})
	c.Dim(0x12121a, 65)
	_, style := c.At(0, 0)
	if fg, bg := style.Fg.index256(), style.Bg.index256(); fg < 232 || bg < 232 {
		t.Errorf("got colours %d and %d", fg, bg)
	}
}
