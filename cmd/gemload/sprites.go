package main

import (
	"encoding/binary"
	"fmt"
	"math/bits"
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

func short(b []byte, at int) int { return int(int16(binary.BigEndian.Uint16(b[at:]))) }

// readSprites follows the steps of a list of sprites, and returns their length.
func (s *screen) readSprites(steps []byte, now time.Time) (n int) {
	const end, keep, loose, hasClip, hasMotion = 0, 1, 2, 4, 8
	var next []sprite
	for steps[n] != end {
		if steps[n] == keep {
			next = append(next, s.sprites[short(steps, n+1):][:short(steps, n+3)]...)
			n += 5
			continue
		}
		b := steps[n:]
		next = append(next, sprite{short(b, 2), b[1]&3 == loose, short(b, 5), short(b, 7), short(b, 9), short(b, 11)})
		n += 13
		if b[1]&hasClip != 0 {
			n += 8
		}
		if b[1]&hasMotion != 0 {
			ends := now.Add(time.Duration(short(steps, n+1)+short(steps, n+3)) * time.Millisecond)
			s.stirred = later(s.stirred, ends)
			n += 7 + 2*bits.OnesCount16(uint16(short(steps, n+5)))
		}
	}
	s.sprites = next
	s.lists++
	return n + 1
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
