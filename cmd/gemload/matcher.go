package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// At 80×24 a gem is four cells by two, with a gutter on each side for the cursor.
const (
	gemWidth, gemStep, gemHeight = 4, 5, 2
	// stillFor is longer than a frame of animation lasts.
	stillFor    = 150 * time.Millisecond
	keysPerSwap = 4
	// lastLevel is where players stay, since later ones have blockers that look like gems.
	lastLevel = "Level 5"
)

type spot struct{ col, row int }

type direction struct {
	spot
	arrow, swap string
}

var directions = [...]direction{{spot{0, -1}, "\x1b[A", "w"}, {spot{0, 1}, "\x1b[B", "s"}, {spot{-1, 0}, "\x1b[D", "a"}, {spot{1, 0}, "\x1b[C", "d"}}

func (p spot) step(d direction) spot { return spot{p.col + d.col, p.row + d.row} }

func (b box) has(p spot) bool { return p.col >= 0 && p.col < b.cols && p.row >= 0 && p.row < b.rows }

func (b box) holdsGemAt(x, y int) bool {
	return x >= b.x && y >= b.y && (x-b.x)%gemStep < gemWidth && b.has(spot{(x - b.x) / gemStep, (y - b.y) / gemHeight})
}

// shape tells gems apart, as every kind has its own.
type shape [gemHeight][gemWidth]rune

// plain is true of gems, which are drawn in blocks and slants alone. Crates, stones and holes are not.
func (g shape) plain() bool {
	return g[0][1] != ' ' && !slices.ContainsFunc(append(g[0][:], g[1][:]...), func(r rune) bool { return r != ' ' && (r < '╱' || r > '▟' || r >= '░' && r <= '▓') })
}

func (s *screen) gem(p spot) (g shape) {
	for dy := range g {
		copy(g[dy][:], s.cells[s.watched.y+p.row*gemHeight+dy][s.watched.x+p.col*gemStep:])
	}
	return g
}

// cursorSides counts the lit cells in the gutters of the gem at a cell. Points
// that float over the board may hide some.
func (s *screen) cursorSides(x, y int) (n int) {
	for i := range 4 {
		if x, y := x-1+i%2*gemStep, y+i/2; s.at(x, y) != 0 && s.lit[y][x] {
			n++
		}
	}
	return n
}

func (s *screen) cursorOn(p spot) bool {
	return s.cursorSides(s.watched.x+p.col*gemStep, s.watched.y+p.row*gemHeight) >= 3
}

// findBoard looks for the cursor, and from there for the board's frame.
func (s *screen) findBoard() (cursor spot, ok bool) {
	for i := range screenWidth * screenHeight {
		x, y := i%screenWidth, i/screenWidth
		if s.at(x-1, y) != ' ' || s.cursorSides(x, y) < 4 {
			continue
		}
		left, right := s.reach(x, y, -1, 0, '│'), s.reach(x, y, 1, 0, '│')
		top, bottom := s.reach(x-left, y, 0, -1, '╭'), s.reach(x-left, y, 0, 1, '╰')
		s.watched = box{x - left + 2, y - top + 1, (left + right - 2) / gemStep, (top + bottom - 1) / gemHeight}
		return spot{(left - 2) / gemStep, (top - 1) / gemHeight}, min(left, right, top, bottom) > 0
	}
	return spot{}, false
}

// reach is the distance to a glyph in one direction, or 0.
func (s *screen) reach(x, y, dx, dy int, glyph rune) int {
	for n := 1; s.at(x+n*dx, y+n*dy) != 0; n++ {
		if s.at(x+n*dx, y+n*dy) == glyph {
			return n
		}
	}
	return 0
}

// linesUp reports whether moving a gem one step puts it in a line of three.
func (s *screen) linesUp(from spot, d direction) bool {
	to, moved := from.step(d), s.gem(from)
	if !s.watched.has(to) || s.gem(to) == moved || !moved.plain() || !s.gem(to).plain() {
		return false
	}
	var runs [len(directions)]int
	for i, along := range directions {
		for p := to.step(along); p != from && s.watched.has(p) && s.gem(p) == moved; p = p.step(along) {
			runs[i]++
		}
	}
	return runs[0]+runs[1] >= 2 || runs[2]+runs[3] >= 2
}

func (s *screen) swapAt(p spot) (direction, bool) {
	for i, d := range directions {
		if to := p.step(d); s.watched.has(to) && (s.linesUp(p, d) || s.linesUp(to, directions[i^1])) {
			return d, true
		}
	}
	return direction{}, false
}

// matcher plays a match-3 board from what the screen shows.
type matcher struct {
	tally       *tally
	keys, swaps int
	cursor      spot
}

func (m *matcher) choose(s *screen) (press, bool) {
	if next, ok := betweenGames(s); ok {
		m.keys++
		s.watched = box{}
		return next, true
	}
	if !s.watched.has(m.cursor) || !s.cursorOn(m.cursor) {
		var found bool
		if m.cursor, found = s.findBoard(); !found {
			s.watched = box{}
			return press{}, false
		}
	}
	m.keys++
	// Only on a still board is a change of the gem sure to be the answer to the swap.
	if d, legal := s.swapAt(m.cursor); legal && m.swaps*keysPerSwap < m.keys && time.Since(s.stirred) > stillFor {
		m.swaps++
		m.tally.add(&m.tally.swaps, 1)
		at, before := m.cursor, s.gem(m.cursor)
		return press{d.swap, func(s *screen) bool { return s.gem(at) != before }}, true
	}
	d := m.towardsASwap(s)
	to := m.cursor.step(d)
	m.cursor = to
	return press{d.arrow, func(s *screen) bool { return s.cursorOn(to) }}, true
}

// towardsASwap steps to a neighbour that has a legal swap, or else to any.
func (m *matcher) towardsASwap(s *screen) (step direction) {
	first := rand.IntN(len(directions))
	for i := range directions {
		d := directions[(first+i)%len(directions)]
		if to := m.cursor.step(d); s.watched.has(to) {
			if _, legal := s.swapAt(to); legal {
				return d
			}
			step = d
		}
	}
	return step
}

// betweenGames gets from the end of one game into the next.
func betweenGames(s *screen) (press, bool) {
	header, footer := string(s.cells[0][:]), s.footer()
	movedOn := func(s *screen) bool { return s.footer() != footer }
	switch {
	case strings.Contains(footer, "enter skip"), strings.Contains(footer, "enter start"), strings.Contains(header, "Unfinished game"):
		return press{" ", movedOn}, true // unlike Enter, it does nothing if the result gets there first
	case strings.Contains(footer, "v replay") && strings.Contains(header, lastLevel):
		return press{"r", movedOn}, true
	case strings.Contains(footer, "v replay"):
		return press{"\r", movedOn}, true // the next level, another try or a rematch
	}
	return press{}, false
}

// bomber wanders about the Arena and now and then drops a bubble. Its keys are
// not timed, since the others' moves cannot be told from the answer to its own.
func bomber(s *screen) (press, bool) {
	if next, ok := betweenGames(s); ok {
		return press{key: next.key}, true
	}
	switch {
	case strings.Contains(s.footer(), "t chat"):
		return press{}, false
	case rand.IntN(40) == 0:
		return press{key: " "}, true
	}
	return press{key: directions[rand.IntN(len(directions))].arrow}, true
}
