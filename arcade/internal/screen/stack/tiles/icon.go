package tiles

import (
	"strings"
	"sync"

	"gemfall/arcade/internal/term"
	"gemfall/engine/stack"
)

// iconSet is every face at one size.
type iconSet struct {
	// box is where the pictures lie on their tile.
	box    term.Rect
	byKind [stack.MaxKinds + 1][]term.Dot
}

// icons holds the sets for terminals with block characters, and those made of
// whole cells for the rest. A size that is missing has room only for a symbol.
var icons = sync.OnceValues(func() (blocks, cells map[Size]*iconSet) {
	small := func(f *Face) string { return f.small }
	medium := func(f *Face) string { return f.medium }
	large := func(f *Face) string { return f.large }
	quarter, half, whole := Point{1, 1}, Point{2, 1}, Point{2, 2}
	return map[Size]*iconSet{
			Narrow: newIconSet(small, quarter, Point{2, 0}),
			Medium: newIconSet(small, quarter, Point{2, 0}),
			Large:  newIconSet(medium, quarter, Point{2, 0}),
			Huge:   newIconSet(large, half, Point{2, 0}),
			Giant:  newIconSet(large, half, Point{4, 1}),
		}, map[Size]*iconSet{
			Huge:  newIconSet(small, whole, Point{4, 0}),
			Giant: newIconSet(small, whole, Point{6, 2}),
		}
})

func iconsFor(size Size, look term.Look) *iconSet {
	blocks, cells := icons()
	if hasBlocks(look) {
		return blocks[size]
	}
	return cells[size]
}

// newIconSet takes the size of a dot, and the picture's corner, in quarters of a cell.
func newIconSet(picture func(*Face) string, dot, corner Point) *iconSet {
	set := new(iconSet)
	for kind := 1; kind < len(Faces); kind++ {
		f := &Faces[kind]
		rows := strings.Fields(picture(f))
		right, bottom := corner.X+len(rows[0])*dot.X, corner.Y+len(rows)*dot.Y
		set.box = term.Rect{X: corner.X / 2, Y: corner.Y / 2, W: (right+1)/2 - corner.X/2, H: (bottom+1)/2 - corner.Y/2}
		inks := term.Palette{'#': f.Color, '+': f.trim, 'o': term.White}
		at := func(x, y int) term.Color {
			if x < corner.X || y < corner.Y || x >= right || y >= bottom {
				return term.Keep
			}
			return inks[rows[(y-corner.Y)/dot.Y][(x-corner.X)/dot.X]]
		}
		set.byKind[kind] = dotsOf(set.box, at)
	}
	return set
}

// dotsOf turns the colours of quarters, at most two to a cell, into cells.
func dotsOf(box term.Rect, at func(x, y int) term.Color) (dots []term.Dot) {
	for y := box.Y; y < box.Y+box.H; y++ {
		for x := box.X; x < box.X+box.W; x++ {
			a, b, c, d := at(2*x, 2*y), at(2*x+1, 2*y), at(2*x, 2*y+1), at(2*x+1, 2*y+1)
			fg, bg := max(a, b, c, d), min(a, b, c, d)
			dot := term.Dot{
				X:     int8(x),
				Y:     int8(y),
				Glyph: term.Quadrant(a == fg, b == fg, c == fg, d == fg),
				Style: term.Style{Fg: fg, Bg: bg},
			}
			if fg == bg {
				dot.Glyph = ' '
			}
			if fg != term.Keep {
				dots = append(dots, dot)
			}
		}
	}
	return dots
}
