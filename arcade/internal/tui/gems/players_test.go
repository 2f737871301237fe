package gems

import (
	"testing"

	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

func TestPlayersMarksShowAtEverySize(t *testing.T) {
	const cursorTint, moveTint, ownerTint term.Color = 0x5fd7ff, 0xff87d7, 0xffd75f
	b := boardOf(t, menagerie)
	b.Marks = []Mark{
		{Kind: CursorMark, Cell: match3.Pos{Row: 0, Col: 0}, Color: cursorTint, Label: 'Q'},
		{Kind: MoveMark, Cell: match3.Pos{Row: 0, Col: 2}, To: match3.Pos{Row: 0, Col: 3}, Color: moveTint},
		{Kind: OwnerMark, Cell: match3.Pos{Row: 1, Col: 5}, Color: ownerTint, Label: 'Z'},
		{Kind: CursorMark, Cell: match3.Pos{Row: 20, Col: 20}, Color: cursorTint, Label: 'Q'},
	}
	for size := Compact; size < sizes; size++ {
		_, c := drawn(b, term.Look{Depth: term.TrueColor}, size)
		found := map[rune]int{}
		for i := range c.W * c.H {
			glyph, style := c.At(i%c.W, i/c.W)
			if glyph != '→' || style.Fg == moveTint || style.Bg == moveTint {
				found[glyph]++
			}
		}
		if found['Q'] != 1 || found['Z'] != 1 || found['→'] == 0 {
			t.Errorf("size %d: %d cursors, %d tags and %d arrows", size, found['Q'], found['Z'], found['→'])
		}
	}
}
