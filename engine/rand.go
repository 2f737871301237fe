package engine

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/bits"
	"math/rand/v2"
)

// Seed decides all of a game's luck. It stays secret until the game has ended.
type Seed [16]byte

// SeedOf makes a seed from a number, for tests and simulations.
func SeedOf(n uint64) Seed {
	mixer := Rand{*rand.NewPCG(n, ^n)}
	return mixer.Seed()
}

// String writes the seed in hexadecimal.
func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// MarshalText writes the seed in hexadecimal.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads what [Seed.MarshalText] writes.
func (s *Seed) UnmarshalText(text []byte) error {
	raw, err := hex.AppendDecode(nil, text)
	if err != nil || len(raw) != len(s) {
		return fmt.Errorf("a seed is %d hexadecimal digits, not %.40q", 2*len(s), text)
	}
	*s = Seed(raw)
	return nil
}

// Rand is the generator behind every game: PCG, with draws of our own because
// math/rand does not promise to keep those the same. A copy of a Rand repeats
// the original's numbers.
type Rand struct{ pcg rand.PCG }

// NewRand returns the generator for a seed.
func NewRand(seed Seed) *Rand {
	return &Rand{*rand.NewPCG(binary.BigEndian.Uint64(seed[:8]), binary.BigEndian.Uint64(seed[8:]))}
}

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 { return r.pcg.Uint64() }

// IntN returns a number from 0 to n-1, for n above 0. It scales one draw, which
// leaves a bias of n in 2⁶⁴: too small for any game to show.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

// Chance is true the given percentage of the time.
func (r *Rand) Chance(percent int) bool { return r.IntN(100) < percent }

// Shuffle puts n things in a random order by calling swap.
func (r *Rand) Shuffle(n int, swap func(i, j int)) {
	for i := n - 1; i > 0; i-- {
		swap(i, r.IntN(i+1))
	}
}

// Seed draws the seed of a separate generator.
func (r *Rand) Seed() Seed {
	var seed Seed
	binary.BigEndian.PutUint64(seed[:8], r.Uint64())
	binary.BigEndian.PutUint64(seed[8:], r.Uint64())
	return seed
}
