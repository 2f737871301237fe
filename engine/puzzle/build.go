package puzzle

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// How hard a builder tries before it gives a shape up.
const (
	draftsPerMotif = 30
	motifsPerMove  = 12
	draftsPerBoard = 2500
)

// mostSpecials keeps a board readable.
const mostSpecials = 3

// builder fills a shape by playing backwards from the empty board, so whatever
// it finishes has a solution. The solver then says whether that is worth playing.
type builder struct {
	rng     *engine.Rand
	lesson  *lesson
	palette []match3.Colour
	drafts  int
}

// build returns a full board that some moves turn into after, or nil.
func (b *builder) build(after match3.Grid) match3.Grid {
	if roomIn(after).total() == 0 {
		return after
	}
	for try := 0; try < motifsPerMove && b.drafts < draftsPerBoard; try++ {
		if before := b.unplay(after, pick(b.rng, b.lesson.motifs)); before != nil {
			if start := b.build(before); start != nil {
				return start
			}
		}
	}
	return nil
}

// unplay returns a board that the motif turns into after, or nil.
func (b *builder) unplay(after match3.Grid, m motif) match3.Grid {
	free := roomIn(after)
	// Room that plain lines cannot fill is often a dead end, so some moves must mend it.
	mayBeAwkward := !b.lesson.plain && (free.fitsThrees() || b.rng.Chance(65))
	d := draft{grid: match3.NewGrid(after.Rows(), after.Cols()), rng: b.rng, palette: b.palette}
	for range draftsPerMotif {
		b.drafts++
		for row := range after {
			copy(d.grid[row], after[row])
		}
		d.room, d.cleared, d.line = free, d.cleared[:0], nil
		if move, ok := m(&d); ok && (mayBeAwkward || d.room.fitsThrees()) && confirms(d.grid, move, after) {
			return d.grid
		}
	}
	return nil
}

// confirms has the real rules play a draft.
func confirms(before match3.Grid, move match3.Move, after match3.Grid) bool {
	if hasLine(before) {
		return false
	}
	board, err := restore(before)
	if err != nil || specials(board) > mostSpecials || board.Play(move, nil).Steps == 0 {
		return false
	}
	return board.Grid().Equal(after)
}

func specials(board *match3.Board) (n int) {
	for kind := match3.RowStripe; kind.Fires(); kind++ {
		n += board.Count(kind)
	}
	return n
}
