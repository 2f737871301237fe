package match3

import "math/bits"

// Pieces returns how many cells hold something that could leave the board.
func (b *Board) Pieces() int { return b.playable.without(b.kinds[Empty]).count() }

// Fingerprint is a 64-bit hash of what is on the board, by which a search knows
// a position that it has seen. It is not for storing: it may differ between builds.
func (b *Board) Fingerprint() (hash uint64) {
	for s := range b.playable.without(b.kinds[Empty]).all {
		p := b.pieces[s]
		hash = mix(hash, uint64(s)<<24|uint64(p.kind)<<16|uint64(p.colour)<<8|uint64(p.detail))
	}
	for _, m := range [...]mask{b.kinds[Chain], b.kinds[Ice], b.thickIce, b.kinds[Carpet]} {
		hash = mix(mix(mix(hash, m.top), m.middle), m.bottom)
	}
	return hash
}

// mix folds a wide product, so that every bit of its arguments reaches every bit of the result.
func mix(hash, word uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	high, low := bits.Mul64((hash+golden)^word, golden)
	return high ^ low
}
