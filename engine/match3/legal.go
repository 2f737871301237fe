package match3

import (
	"fmt"

	"gemfall/engine"
)

// Check refuses what is no attempt at a move on this board. A swap that will
// only bounce passes.
func (b *Board) Check(m Move) error {
	for _, p := range [...]Pos{m.From, m.To} {
		if !p.within(b.rows, b.cols) {
			return fmt.Errorf("%s is off the board, which ends at %s", p, Pos{b.rows - 1, b.cols - 1})
		}
	}
	switch {
	case m.IsFire() && !b.live().has(spotOf(m.From)):
		return engine.Refuse("there is no special to fire at %s", m.From)
	case !m.IsFire() && !m.adjacent():
		return fmt.Errorf("%s and %s are not neighbours", m.From, m.To)
	}
	return nil
}

// Bounces reports whether text is a swap that passes [Board.Check] and clears nothing.
func (b *Board) Bounces(text string) bool {
	m, err := ParseMove(text)
	return err == nil && b.Check(m) == nil && b.Preview(m).Steps == 0
}

// Moves appends every move that would clear something. Each swap is listed
// once, from its left or upper cell; its reverse is as legal.
func (b *Board) Moves(moves []Move) []Move {
	rightward, downward := b.swaps()
	for s := range rightward.all {
		moves = append(moves, Move{s.pos(), (s + 1).pos()})
	}
	for s := range downward.all {
		moves = append(moves, Move{s.pos(), (s + stride).pos()})
	}
	for s := range b.live().all {
		moves = append(moves, Fire(s.pos()))
	}
	return moves
}

// Legal lists [Board.Moves] as text.
func (b *Board) Legal() []string {
	var legal []string
	for _, m := range b.Moves(nil) {
		legal = append(legal, m.String())
	}
	return legal
}

// hintPerSpecial is what a hint takes a new special to be worth.
const hintPerSpecial = 200

// Hint returns the move that does most at first sight, if there is a move. It
// neither uses nor gives away the gems to come.
func (b *Board) Hint() (hint Move, ok bool) {
	best := -1
	for _, m := range b.Moves(nil) {
		sum := b.Preview(m)
		worth := sum.Points + hintPerSpecial*sum.Made.Total()
		for kind, hits := range sum.Hits {
			worth += kindTable[kind].hint * hits
		}
		if worth > best {
			hint, best = m, worth
		}
	}
	return hint, best >= 0
}

func (b *Board) hasMove() bool {
	if b.live().any() {
		return true
	}
	free := b.swappable()
	for colour := Red; int(colour) <= b.options.Colours; colour++ {
		rightward, downward := b.swapsOf(colour)
		if rightward.and(free.left()).or(downward.and(free.up())).and(free).any() {
			return true
		}
	}
	return false
}

// swaps returns the cells that can swap with their neighbour to the right, and with the one below.
func (b *Board) swaps() (rightward, downward mask) {
	for colour := Red; int(colour) <= b.options.Colours; colour++ {
		right, down := b.swapsOf(colour)
		rightward, downward = rightward.or(right), downward.or(down)
	}
	if live := b.live(); live.any() {
		rainbows, gems := b.kinds[Rainbow], b.loose().without(b.kinds[Prism])
		rightward = rightward.or(live.and(live.left())).or(rainbows.and(gems.left())).or(gems.and(rainbows.left()))
		downward = downward.or(live.and(live.up())).or(rainbows.and(gems.up())).or(gems.and(rainbows.up()))
	}
	free := b.swappable()
	return rightward.and(free).and(free.left()), downward.and(free).and(free.up())
}

// swapsOf returns the swaps that would match a colour if all pieces could move.
// A gem that steps into a cell completes a line if two more of its colour lie
// straight ahead, or anywhere across its path. It completes a square if the
// other three corners lie ahead and to one side.
func (b *Board) swapsOf(colour Colour) (rightward, downward mask) {
	gems := b.gemsOf(colour)
	// west holds the cells that have such a gem to their west, and so on.
	west, east, north, south := gems.right(), gems.left(), gems.down(), gems.up()
	twoWest, twoEast := west.and(west.right()), east.and(east.left())
	twoNorth, twoSouth := north.and(north.down()), south.and(south.up())
	inRow := twoWest.or(twoEast).or(west.and(east))
	inColumn := twoNorth.or(twoSouth).or(north.and(south))

	rightward = east.and(inColumn.or(twoWest)).or(gems.and(inColumn.or(twoEast).left()))
	downward = south.and(inRow.or(twoNorth)).or(gems.and(inRow.or(twoSouth).up()))
	if !b.options.Seekers {
		return rightward, downward
	}
	northWest, northEast := north.and(west).and(north.right()), north.and(east).and(north.left())
	southWest, southEast := south.and(west).and(south.right()), south.and(east).and(south.left())
	rightward = rightward.or(east.and(northWest.or(southWest))).or(gems.and(northEast.or(southEast).left()))
	downward = downward.or(south.and(northWest.or(northEast))).or(gems.and(southWest.or(southEast).up()))
	return rightward, downward
}
