package match3

import "slices"

// fall fills each gap with the nearest piece up its line of feeders, or with a
// new gem. Working from the bottom up moves every piece once.
func (t *turn) fall() {
	var moves fallList
	falling, ground := t.unfixed(), t.terrain
	for t.kinds[Empty].any() {
		gap := t.kinds[Empty].last()
		if ground.indirect {
			gap = t.deepest(t.kinds[Empty])
		}
		source := ground.upstream(gap, falling)
		if source == sky {
			t.put(gap, piece{kind: Gem, colour: t.randomColour()})
		} else {
			t.shift(source, gap)
			falling = falling.without(only[source])
		}
		if t.log != nil {
			moves.add(source, gap)
		}
	}
	if t.log != nil {
		t.log.add(Fell{moves.falls(t.Board)})
	}
}

// sink is fall for a board with no refills.
func (t *turn) sink() {
	var moves fallList
	falling, gaps := t.unfixed(), t.kinds[Empty]
	for gaps.any() {
		gap := gaps.last()
		if t.indirect {
			gap = t.deepest(gaps)
		}
		source, passed := t.feeders[gap], only[gap]
		for source != sky && !falling.has(source) {
			source, passed = t.feeders[source], passed.or(only[source])
		}
		if source == sky {
			gaps = gaps.without(passed) // nothing is left to fill any of them
			continue
		}
		t.shift(source, gap)
		falling, gaps = falling.without(only[source]), gaps.without(only[gap]).or(only[source])
		if t.log != nil {
			moves.add(source, gap)
		}
	}
	if moves.count > 0 {
		t.log.add(Fell{moves.falls(t.Board)})
	}
}

func (b *Board) randomColour() Colour { return Red + Colour(b.rng.IntN(b.options.Colours)) }

// fallList gathers the falls of one step on the stack, so that its event takes one allocation.
type fallList struct {
	ends  [MaxSide * MaxSide]struct{ source, end spot }
	count int
}

func (f *fallList) add(source, end spot) {
	f.ends[f.count].source, f.ends[f.count].end = source, end
	f.count++
}

// falls is called once all have landed.
func (f *fallList) falls(b *Board) []Fall {
	var queued [MaxSide]int // new gems so far above each column
	falls, path := make([]Fall, f.count), make([]Pos, 0, 2*MaxSide)
	for i, fall := range f.ends[:f.count] {
		path = path[:0]
		for s := fall.end; s != fall.source; s = b.feeders[s] {
			path = append(path, s.pos())
		}
		if fall.source == sky {
			first := path[len(path)-1]
			queued[first.Col]++
			for behind := range queued[first.Col] {
				path = append(path, b.entrance(first, behind))
			}
		} else {
			path = append(path, fall.source.pos())
		}
		slices.Reverse(path)
		falls[i] = Fall{b.pieces[fall.end].cell(), keepPath(path)}
	}
	return falls
}

// columns holds the positions down each column, from MaxSide rows above the board.
var columns = func() (all [MaxSide][2 * MaxSide]Pos) {
	for col := range all {
		for i := range all[col] {
			all[col][i] = Pos{i - MaxSide, col}
		}
	}
	return all
}()

// keepPath returns a lasting copy of a path. Nearly all run straight down, and those share their memory.
func keepPath(path []Pos) []Pos {
	column := columns[path[0].Col][:]
	start := path[0].Row + MaxSide
	end := start + len(path)
	if start >= 0 && end <= len(column) && slices.Equal(column[start:end], path) {
		return column[start:end:end]
	}
	return slices.Clone(path)
}
