package stack

import (
	"iter"
	"math/bits"
)

// set is a set of tile ids. It is a value, so searches copy and compare it freely.
type set [(maxTiles + 63) / 64]uint64

func setOf(tiles []Tile) (s set) {
	for _, tile := range tiles {
		s.add(tile.ID)
	}
	return s
}

func (s *set) add(id int)      { s[id/64] |= 1 << (id % 64) }
func (s *set) remove(id int)   { s[id/64] &^= 1 << (id % 64) }
func (s *set) has(id int) bool { return s[id/64]&(1<<(id%64)) != 0 }

func (s *set) meets(other *set) bool {
	for i, word := range s {
		if word&other[i] != 0 {
			return true
		}
	}
	return false
}

func (s set) and(other set) set {
	for i := range s {
		s[i] &= other[i]
	}
	return s
}

func (s set) or(other set) set {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

func (s set) len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// all yields the ids in rising order, which is from the bottom of the pile up.
func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
