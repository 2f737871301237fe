package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"time"
)

// sprite is as much of one as a player needs. Its box is in subcells.
type sprite struct {
	picture    int
	loose      bool
	x, y, w, h int
}

const subcells = 128

// readSprites follows the steps of a list of sprites, and returns their length.
func (s *screen) readSprites(steps []byte, now time.Time) int {
	const end, keep, changed, loose = 0, 1, 2, 2
	const picture, x, y, length, start, flags, w, h = 0, 1, 2, 4, 8, 9, 10, 11
	input := bytes.NewReader(steps)
	unsigned := func() int {
		n, _ := binary.ReadUvarint(input) // a list that is cut short reads as ended
		return int(n)
	}
	var next []sprite
	var n [24]int
	for step := unsigned(); step != end; step = unsigned() {
		if step == keep {
			from := unsigned()
			next = append(next, s.sprites[from:][:unsigned()]...)
			continue
		}
		for i := range n {
			if (step-changed)>>i&1 != 0 {
				difference, _ := binary.ReadVarint(input)
				n[i] += int(difference)
			}
		}
		next = append(next, sprite{n[picture], n[flags]&3 == loose, n[x], n[y], n[w], n[h]})
		if n[length] > 0 {
			s.stirred = later(s.stirred, now.Add(time.Duration(n[start]+n[length])*time.Millisecond))
		}
	}
	s.sprites = next
	s.lists++
	return len(steps) - input.Len()
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// dragger plays a board of sprites as a [matcher] plays one of cells: it steps, and now and then swaps.
type dragger struct {
	tally       *tally
	keys, swaps int
}

func (d *dragger) choose(s *screen) (press, bool) {
	d.keys++
	if next, ok := betweenGames(s); ok {
		return next, true
	}
	if showsResult(s) {
		return press{}, false
	}
	from, to, found := s.swapOfSprites()
	if !found || d.swaps*keysPerSwap >= d.keys || time.Since(s.stirred) < stillFor {
		// The cursor is one sprite among others, so a step that the board's edge stops cannot be foreseen or timed.
		return press{key: directions[rand.IntN(len(directions))].arrow}, true
	}
	d.swaps++
	d.tally.add(&d.tally.swaps, 1)
	cell := func(p sprite) string { return fmt.Sprintf("%d;%d", (p.x+p.w/2)/subcells+1, (p.y+p.h/2)/subcells+1) }
	drag, lists := fmt.Sprintf("\x1b[<0;%sM\x1b[<32;%[2]sM\x1b[<0;%[2]sm", cell(from), cell(to)), s.lists
	return press{drag, swapKey, func(s *screen) bool { return s.lists != lists || ended(s) }}, true
}

// swapOfSprites finds two neighbours whose swap lines up three. Maps have no order, so it is a different pair each time.
func (s *screen) swapOfSprites() (from, to sprite, found bool) {
	board := map[spot]sprite{}
	var first sprite
	for _, p := range s.sprites {
		if !p.loose {
			continue
		} else if !first.loose {
			first = p
		}
		const far = 20 // keeps the division from rounding two columns to zero
		board[spot{(p.x - first.x + far*first.w + first.w/2) / first.w, (p.y - first.y + far*first.h + first.h/2) / first.h}] = p
	}
	steps := [...]spot{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	for at, gem := range board {
		for _, step := range steps {
			next := spot{at.x + step.x, at.y + step.y}
			like := func(along spot, n int) bool {
				p := spot{next.x + n*along.x, next.y + n*along.y}
				return p != at && board[p].picture == gem.picture
			}
			for _, along := range steps {
				if board[next].loose && like(along, 1) && (like(along, 2) || like(along, -1)) {
					return gem, board[next], true
				}
			}
		}
	}
	return from, to, false
}
