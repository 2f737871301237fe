package match3

import (
	"fmt"
	"slices"
)

// sky feeds the top row.
const sky = nowhere

// survey gives each cell its feeder: the cell above, or a diagonal one where a
// wall is in the way. Only walls stop pieces, and walls never change, so a
// board that passes here is full after every fall.
func (b *Board) survey() error {
	var fed mask
	for s := range b.playable.or(b.kinds[Hole]).all {
		if feeder, ok := b.chooseFeeder(s, fed); ok {
			b.feeders[s], fed = feeder, fed.or(only[s])
		} else if p := s.pos(); b.playable.has(s) {
			return &GridError{p.Row, fmt.Sprintf("walls keep gems from ever reaching %s", p)}
		}
	}
	for col := range b.cols {
		if column := box(spot(col), MaxSide, 0).and(b.playable); column.any() {
			b.exits = b.exits.or(only[column.last()])
		}
	}
	return nil
}

func (b *Board) chooseFeeder(s spot, fed mask) (spot, bool) {
	if s < stride {
		return sky, true
	}
	above := s - stride
	// Preferring the middle makes a symmetrical board fall symmetrically.
	inner, outer := above+1, above-1
	if s.pos().Col >= b.cols/2 {
		inner, outer = outer, inner
	}
	for _, feeder := range [...]spot{above, inner, outer} {
		if fed.has(feeder) {
			return feeder, true
		}
	}
	return 0, false
}

// fall fills each gap with the nearest piece up its line of feeders, or with a
// new gem. Working from the bottom up moves every piece once.
func (t *turn) fall() {
	var story fallStory
	falling := t.unfixed()
	for t.kinds[Empty].any() {
		gap := t.kinds[Empty].last()
		source := t.feeders[gap]
		for source != sky && !falling.has(source) {
			source = t.feeders[source]
		}
		if source == sky {
			t.put(gap, piece{kind: Gem, colour: t.randomColour()})
		} else {
			t.shift(source, gap)
			falling = falling.without(only[source])
		}
		if t.log != nil {
			story.add(source, gap)
		}
	}
	if t.log != nil {
		t.log.add(Fell{story.falls(t.Board), t.Grid()})
	}
}

// sink is fall for a board with no refills.
func (t *turn) sink() {
	var story fallStory
	falling, gaps := t.unfixed(), t.kinds[Empty]
	for gaps.any() {
		gap := gaps.last()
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
			story.add(source, gap)
		}
	}
	if story.count > 0 {
		t.log.add(Fell{story.falls(t.Board), t.Grid()})
	}
}

// unfixed returns the pieces that can fall.
func (b *Board) unfixed() mask {
	return b.playable.without(b.chained).without(b.kinds[Moss]).without(b.kinds[Empty])
}

func (b *Board) randomColour() Colour { return Red + Colour(b.rng.IntN(b.options.Colours)) }

// fallStory gathers the falls of one step on the stack, so that its event takes two allocations.
type fallStory struct {
	ends  [MaxSide * MaxSide]struct{ source, end spot }
	count int
}

func (f *fallStory) add(source, end spot) {
	f.ends[f.count].source, f.ends[f.count].end = source, end
	f.count++
}

// falls is called once all have landed.
func (f *fallStory) falls(b *Board) []Fall {
	var queued [MaxSide]int // new gems so far above each column
	falls, lengths := make([]Fall, f.count), [len(f.ends)]int{}
	steps := make([]Pos, 0, 4*len(f.ends))
	for i, fall := range f.ends[:f.count] {
		start := len(steps)
		for s := fall.end; s != fall.source; s = b.feeders[s] {
			steps = append(steps, s.pos())
		}
		if fall.source == sky {
			col := steps[len(steps)-1].Col
			queued[col]++
			for height := range queued[col] {
				steps = append(steps, Pos{-1 - height, col})
			}
		} else {
			steps = append(steps, fall.source.pos())
		}
		slices.Reverse(steps[start:])
		lengths[i] = len(steps) - start
	}
	paths := slices.Clone(steps)
	for i, n := range lengths[:f.count] {
		p := b.pieces[f.ends[i].end]
		falls[i], paths = Fall{Cell{Kind: p.kind, Colour: p.colour, Layers: p.layers}, paths[:n:n]}, paths[n:]
	}
	return falls
}
