package tiles

import "gemfall/arcade/internal/term"

// Point is a place, in half tiles unless it says otherwise.
type Point struct{ X, Y int }

// Size is a tile's width and height in cells, with its side on the right.
type Size struct{ W, H int }

// The sizes that tiles come in.
var (
	Giant  = Size{15, 7}
	Huge   = Size{13, 6}
	Large  = Size{9, 4}
	Medium = Size{7, 3}
	Narrow = Size{6, 3}
	Small  = Size{4, 2}
	Tiny   = Size{3, 2}

	// Sizes has the largest first.
	Sizes = []Size{Giant, Huge, Large, Medium, Narrow, Small, Tiny}
)

// At is the box of a tile whose corner is in the given cell.
func (s Size) At(x, y int) term.Rect { return term.Rect{X: x, Y: y, W: s.W, H: s.H} }

// Box is where a tile lies in its pile. Rounding down never makes two tiles
// overlap that only touch.
func (s Size) Box(p Point) term.Rect { return s.At(p.X*s.W/2, p.Y*s.H/2) }

// Covers reports whether a cell is on the tile at a place.
func (s Size) Covers(p Point, x, y int) bool { return s.Box(p).Contains(x, y) }

// Extent is the size of a pile whose last row and column start at far.
func (s Size) Extent(far Point) Size {
	box := s.Box(far)
	return Size{box.X + s.W, box.Y + s.H}
}

// Centre is the cell of a tile's symbol.
func (s Size) Centre() (x, y int) { return (s.W - 2) / 2, (s.H - 1) / 2 }

func sizeOf(c term.Canvas) Size { return Size{c.W, c.H} }
