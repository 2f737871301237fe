package stack

import (
	"fmt"
	"slices"
	"strings"

	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// beyond has the ids of the free tiles that lie past each edge of a window that scrolls: left, top, bottom and right.
type beyond [4][]int

func freeBeyond(pile tiles.Pile, window term.Rect, boxAt func(tiles.Point) term.Rect) (b beyond) {
	for _, tile := range pile {
		x, y := middleOf(boxAt(tile.At))
		x, y = x-window.X, y-window.Y
		if edge := slices.Index([]bool{x < 0, y < 0, y >= window.H, x >= window.W}, true); tile.Free && edge >= 0 {
			b[edge] = append(b[edge], tile.ID)
		}
	}
	return b
}

func (f *frame) outOfSight() beyond {
	if !f.scrolls() {
		return beyond{}
	}
	return freeBeyond(f.pile, f.window, f.boxAt)
}

// nextOutOfSight returns the free tile after the cursor's that the player's window hides, if there is one.
func (s *scene) nextOutOfSight() (id int, ok bool) {
	look, area := s.stage.Session.Look(), s.stage.Session.Area()
	hidden := s.frame(area).outOfSight()
	if look.Images() {
		l := s.tableLayout(look, area)
		hidden = l.outOfSight(s.pile)
	}
	ids := slices.Sorted(slices.Values(slices.Concat(hidden[:]...)))
	if len(ids) == 0 {
		return noTile, false
	}
	next, _ := slices.BinarySearch(ids, s.cursor.id)
	return ids[next%len(ids)], true
}

// text counts the tiles at each edge.
func (b beyond) text() words.Text {
	var counts []string
	for edge, arrow := range [...]rune{'←', '↑', '↓', '→'} {
		if len(b[edge]) > 0 {
			counts = append(counts, fmt.Sprintf("%c%d", arrow, len(b[edge])))
		}
	}
	if len(counts) == 0 {
		return ""
	}
	return words.Format("free %s", strings.Join(counts, " "))
}
