package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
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
	// cardGuard is longer than a result card ignores keys for.
	cardGuard = 450 * time.Millisecond
)

// spot is the top left cell of a piece.
type spot struct{ x, y int }

type direction struct {
	spot
	arrow, swap string
}

// directions lists each beside its opposite.
var directions = [...]direction{
	{spot{0, -gemHeight}, "\x1b[A", "w"},
	{spot{0, gemHeight}, "\x1b[B", "s"},
	{spot{-gemStep, 0}, "\x1b[D", "a"},
	{spot{gemStep, 0}, "\x1b[C", "d"},
}

func (p spot) step(d direction) spot { return spot{p.x + d.x, p.y + d.y} }

// shape tells gems apart, as every kind has its own. It leaves out the corners, where ice shows.
type shape [gemHeight][2]rune

// gem returns the shape at a spot, if it is a gem's. Those are drawn in blocks and slants alone, and
// blockers and the board's frame are not.
func (s *screen) gem(p spot) (g shape, ok bool) {
	for dy := range g {
		for dx := range gemWidth {
			r := s.at(p.x+dx, p.y+dy)
			if corner := dx == 0 || dx == gemWidth-1; !corner {
				g[dy][dx-1] = r
			} else if r == '░' {
				continue
			}
			if r != ' ' && r != '╱' && r != '╲' && (r < '▀' || r > '▟' || r >= '░' && r <= '▓') {
				return shape{}, false
			}
		}
	}
	return g, g[0] != [2]rune{' ', ' '}
}

// find returns where a label first stands with so many cells from its start to the screen's edge.
func (s *screen) find(label string, room int) (x, y int, found bool) {
	text := []rune(label)
	for y := range s.cells {
		x := slices.Index(s.cells[y][:screenWidth-room], text[0])
		if x >= 0 && slices.Equal(s.cells[y][x:x+len(text)], text) {
			return x, y, true
		}
	}
	return 0, 0, false
}

// score returns what changes beside the board with every move: the points or, where a
// boss takes their place, the large digits of the moves that are left.
func (s *screen) score() (cells [20]rune) {
	if x, y, found := s.find("Score", len(cells)); found {
		return [20]rune(s.cells[y][x:])
	}
	if x, y, found := s.find("moves", len(cells)); found {
		const digitsWidth = 8
		for i := range 2 * digitsWidth {
			cells[i] = s.at(x-1+i%digitsWidth, y+1+i/digitsWidth)
		}
	}
	return cells
}

var relic = [2]rune{'▐', '▌'}

// onBoard reports whether the cursor can surely go to a spot: a gem, a crate, moss or a chain.
func (s *screen) onBoard(p spot) bool {
	_, isGem := s.gem(p)
	return isGem || slices.Contains([]rune("╳░♣"), s.at(p.x+1, p.y)) || s.at(p.x+1, p.y+1) == '○'
}

// cursorSides counts the lit cells in the gutters of a spot. Points that float over the board may hide some.
func (s *screen) cursorSides(p spot) (n int) {
	for i := range 4 {
		if x, y := p.x-1+i%2*gemStep, p.y+i/2; s.at(x, y) != 0 && s.lit[y][x] {
			n++
		}
	}
	return n
}

// cursorOn also goes by the lit row under a piece, since a hint's arrows take the gutters.
func (s *screen) cursorOn(p spot) bool {
	under := func(dx int) bool { return s.at(p.x+dx, p.y+1) != 0 && s.lit[p.y+1][p.x+dx] }
	return s.cursorSides(p) >= 3 || under(1) && under(2)
}

func (s *screen) findCursor() (spot, bool) {
	for i := range screenWidth * screenHeight {
		if p := (spot{i % screenWidth, i / screenWidth}); s.at(p.x-1, p.y) == ' ' && s.cursorSides(p) == 4 {
			return p, true
		}
	}
	return spot{}, false
}

// linesUp reports whether moving a gem one step puts it in a line of three.
func (s *screen) linesUp(from spot, d direction) bool {
	to := from.step(d)
	moved, isGem := s.gem(from)
	if other, swappable := s.gem(to); !isGem || !swappable || other == moved || moved[0] == relic {
		return false
	}
	var runs [len(directions)]int
	for i, along := range directions {
		for p := to.step(along); p != from; p = p.step(along) {
			if next, _ := s.gem(p); next != moved {
				break
			}
			runs[i]++
		}
	}
	return runs[0]+runs[1] >= 2 || runs[2]+runs[3] >= 2
}

func (s *screen) swapAt(p spot) (direction, bool) {
	for i, d := range directions {
		if s.linesUp(p, d) || s.linesUp(p.step(d), directions[i^1]) {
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
	// back undoes the last step, if hasBack.
	back    int
	hasBack bool
}

func (m *matcher) choose(s *screen) (press, bool) {
	if next, ok := betweenGames(s); ok {
		m.keys, m.cursor, m.hasBack = m.keys+1, spot{}, false
		return next, true
	}
	if showsResult(s) {
		return press{}, false
	}
	if key := s.taught(); key != "" {
		m.keys, m.swaps, m.cursor = m.keys+1, m.swaps+1, spot{}
		m.tally.add(&m.tally.swaps, 1)
		score := s.score()
		return press{key, swapKey, func(s *screen) bool { return s.score() != score || ended(s) }}, true
	}
	if found := s.cursorOn(m.cursor); !found {
		m.hasBack = false
		m.cursor, found = s.findCursor()
		if !found {
			return press{}, false
		}
	}
	m.keys++
	// Only on a still board is a change of the gem sure to be the answer to the swap.
	if d, legal := s.swapAt(m.cursor); legal && m.swaps*keysPerSwap < m.keys && time.Since(s.stirred) > stillFor {
		m.swaps++
		m.tally.add(&m.tally.swaps, 1)
		at := m.cursor
		before, _ := s.gem(at)
		score := s.score()
		// If the frames between are skipped, a like gem may have fallen into the place.
		return press{d.swap, swapKey, func(s *screen) bool {
			now, _ := s.gem(at)
			return now != before || s.score() != score || ended(s)
		}}, true
	}
	way, ok := m.towardsASwap(s)
	if !ok {
		return press{}, false
	}
	to := m.cursor.step(directions[way])
	m.cursor, m.back, m.hasBack = to, way^1, true
	return press{
		directions[way].arrow,
		stepKey,
		func(s *screen) bool { return s.cursorOn(to) || ended(s) || s.taught() != "" },
	}, true
}

var lesson = regexp.MustCompile(`Press ([WASD]) to swap`)

// advice returns the rows above the footer.
func (s *screen) advice() string {
	return string(s.cells[screenHeight-3][:]) + string(s.cells[screenHeight-2][:])
}

// taught returns the key of the swap that a level teaches, if the cursor is on it. Its arrows then hide the cursor.
func (s *screen) taught() (key string) {
	if found := lesson.FindStringSubmatch(s.advice()); found != nil {
		return strings.ToLower(found[1])
	}
	// A browser's lesson names no key, which can be read off the board only once that is still.
	if !strings.Contains(s.advice(), "Drag one marked gem") || time.Since(s.stirred) < stillFor {
		return ""
	}
	for i := range screenWidth * screenHeight {
		if p := (spot{i % screenWidth, i / screenWidth}); s.cursorOn(p) {
			if d, legal := s.swapAt(p); legal {
				return d.swap
			}
		}
	}
	return ""
}

// ended allows for a timed level that ends between a key and its answer.
func ended(s *screen) bool { return !strings.Contains(s.footer(), "esc pause") }

// towardsASwap steps to a neighbour that has a legal swap, or else to any.
func (m *matcher) towardsASwap(s *screen) (way int, ok bool) {
	way, ok = m.back, m.hasBack
	first := rand.IntN(len(directions))
	for i := range directions {
		next := (first + i) % len(directions)
		if to := m.cursor.step(directions[next]); s.onBoard(to) {
			if _, legal := s.swapAt(to); legal {
				return next, true
			}
			way, ok = next, true
		}
	}
	return way, ok
}

// showsResult is true of a card that ends a game. The board beside it takes no keys.
func showsResult(s *screen) bool { return strings.Contains(s.footer(), "v replay") }

// betweenGames gets from the end of one game into the next.
func betweenGames(s *screen) (press, bool) {
	header, footer := string(s.cells[0][:]), s.footer()
	movedOn := func(s *screen) bool { return s.footer() != footer }
	switch {
	case strings.Contains(footer, "enter skip"),
		strings.Contains(footer, "enter start"),
		strings.Contains(header, "Unfinished game"):
		return press{" ", screenKey, movedOn}, true // unlike Enter, it does nothing if the result gets there first
	case showsResult(s) && time.Since(s.footerSince) < cardGuard:
		return press{}, false
	case showsResult(s) && strings.Contains(header, fmt.Sprint("Level ", lastLevel)):
		return press{"r", screenKey, movedOn}, true
	case showsResult(s):
		return press{"\r", screenKey, movedOn}, true // the next level, another try or a rematch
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
	case strings.Contains(s.footer(), "/ chat"), showsResult(s):
		return press{}, false
	case rand.IntN(40) == 0:
		return press{key: " "}, true
	}
	return press{key: directions[rand.IntN(len(directions))].arrow}, true
}
