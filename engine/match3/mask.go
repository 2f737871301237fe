package match3

import "math/bits"

// spot numbers the cells in reading order, sixteen to a row. The four spare
// columns keep a mask's sideways shifts from wrapping into the next row.
type spot uint8

const (
	stride    = 16
	spotCount = MaxSide * stride
	// nowhere is in no mask.
	nowhere spot = 255
)

func spotOf(p Pos) spot { return spot(p.Row*stride + p.Col) }
func (s spot) pos() Pos { return Pos{int(s / stride), int(s % stride)} }

// mask is a set of spots, four rows to a word, so that one operation asks a
// question of every cell. It is a struct because the compiler keeps small
// structs in registers, but not arrays.
type mask struct{ top, middle, bottom uint64 }

// only[s] holds s alone. It is empty for the spots that stepping off the board gives.
var only = func() (table [256]mask) {
	for i := range 64 {
		table[i].top, table[64+i].middle, table[128+i].bottom = 1<<i, 1<<i, 1<<i
	}
	return table
}()

func (m mask) and(o mask) mask { return mask{m.top & o.top, m.middle & o.middle, m.bottom & o.bottom} }
func (m mask) or(o mask) mask  { return mask{m.top | o.top, m.middle | o.middle, m.bottom | o.bottom} }
func (m mask) xor(o mask) mask { return mask{m.top ^ o.top, m.middle ^ o.middle, m.bottom ^ o.bottom} }

func (m mask) without(o mask) mask {
	return mask{m.top &^ o.top, m.middle &^ o.middle, m.bottom &^ o.bottom}
}

// with puts s into the set or takes it out.
func (m mask) with(s spot, in bool) mask {
	if in {
		return m.or(only[s])
	}
	return m.without(only[s])
}

func (m mask) any() bool       { return m.top|m.middle|m.bottom != 0 }
func (m mask) has(s spot) bool { return m.and(only[s]).any() }

func (m mask) count() int {
	return bits.OnesCount64(m.top) + bits.OnesCount64(m.middle) + bits.OnesCount64(m.bottom)
}

// The shifts move every spot one cell. Spots that leave the board may linger
// in the spare columns until the result is intersected with real cells.

func (m mask) left() mask  { return mask{m.top >> 1, m.middle >> 1, m.bottom >> 1} }
func (m mask) right() mask { return mask{m.top << 1, m.middle << 1, m.bottom << 1} }

func (m mask) up() mask {
	return mask{m.top>>16 | m.middle<<48, m.middle>>16 | m.bottom<<48, m.bottom >> 16}
}

func (m mask) down() mask {
	return mask{m.top << 16, m.middle<<16 | m.top>>48, m.bottom<<16 | m.middle>>48}
}

// beside returns the spots that share a side with one in m.
func (m mask) beside() mask { return m.left().or(m.right()).or(m.up()).or(m.down()) }

// first returns the earliest spot in reading order, or one off the board if there is none.
func (m mask) first() spot {
	switch {
	case m.top != 0:
		return spot(bits.TrailingZeros64(m.top))
	case m.middle != 0:
		return spot(64 + bits.TrailingZeros64(m.middle))
	}
	return spot(128 + bits.TrailingZeros64(m.bottom))
}

// last returns the latest spot in reading order. m must not be empty.
func (m mask) last() spot {
	switch {
	case m.bottom != 0:
		return spot(127 + bits.Len64(m.bottom))
	case m.middle != 0:
		return spot(63 + bits.Len64(m.middle))
	}
	return spot(bits.Len64(m.top) - 1)
}

// all yields the spots in reading order.
func (m mask) all(yield func(spot) bool) {
	for i, word := range [...]uint64{m.top, m.middle, m.bottom} {
		for ; word != 0; word &= word - 1 {
			if !yield(spot(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// nth returns the spot that has n others before it.
func (m mask) nth(n int) spot {
	for range n {
		m = m.without(only[m.first()])
	}
	return m.first()
}

func (m mask) positions() []Pos {
	positions := make([]Pos, 0, m.count())
	for s := range m.all {
		positions = append(positions, s.pos())
	}
	return positions
}

// box returns the spots within so many rows and columns of the centre.
func box(centre spot, rows, cols int) (area mask) {
	p := centre.pos()
	leftmost, rightmost := max(p.Col-cols, 0), min(p.Col+cols, MaxSide-1)
	row := uint64(1)<<(rightmost+1) - 1<<leftmost
	var words [3]uint64
	for r := max(p.Row-rows, 0); r <= min(p.Row+rows, MaxSide-1); r++ {
		words[r/4] |= row << (r % 4 * stride)
	}
	return mask{words[0], words[1], words[2]}
}
