package gems

import (
	"math"
	"slices"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/engine"
	"gemfall/engine/match3"
)

// span is when an event plays. Its frames, as a [timetable] counts them, are one step apart.
type span struct {
	start        time.Time
	length, step time.Duration
}

// motion lasts for the whole span.
func (s span) motion(ease term.Ease, from, to term.Pose) term.Motion {
	return term.Motion{Start: s.start, Length: s.length, Ease: ease, From: from, To: to}
}

// part returns the stretch of the span between two parts of its length.
func (s span) part(from, to float64) span {
	at := func(part float64) time.Duration { return time.Duration(part * float64(s.length)) }
	return span{s.start.Add(at(from)), max(at(to)-at(from), time.Millisecond), s.step}
}

// from returns so many steps from one of the span's frames on.
func (s span) from(frame int, steps float64) span {
	return span{s.start.Add(time.Duration(frame) * s.step), time.Duration(steps * float64(s.step)), s.step}
}

var (
	atRest  term.Pose
	nothing = term.Pose{Grow: -1}
)

// animate places the pieces of an event, each with the whole of its motion.
func (t *table) animate(event engine.Event, before match3.Grid, when span) {
	switch e := event.(type) {
	case match3.Swapped:
		t.exchange(e.Move, func(other term.Pose) term.Motion { return when.motion(term.Smooth, other, atRest) })
	case match3.Bounced:
		t.bounce(e, when)
	case match3.Cleared:
		t.clear(e, before, when)
	case match3.Fell:
		t.fall(e, when)
	case match3.Shuffled:
		t.shuffle(before, when)
	case match3.Spread:
		t.emerge(before, e.Cell, e.From, e.To, when)
	case match3.Generated:
		t.emerge(before, e.Cell, e.From, e.To, when)
	case match3.Moved:
		t.carry(e, when)
	case match3.Escaped:
		t.pieces(t.grid, nil)
		for _, placed := range e.Cells {
			away := term.Pose{X: t.first.W / 2, Y: -1.5 * t.first.H, Fade: 1, Turn: 0.1}
			t.effect(t.art.Picture(placed.Cell), t.tile(placed.Pos), when.motion(term.Quickening, atRest, away))
		}
	case match3.Ticked:
		t.pieces(t.grid, nil)
		t.tick(e, when)
	case match3.Changed:
		t.pieces(t.grid, nil)
		for _, placed := range e.Cells {
			t.flash(placed.Pos, gold, when)
		}
	default:
		t.pieces(before, nil)
	}
}

// exchange moves the two pieces of a move. motion is given the pose of being in the other's place.
func (t *table) exchange(m match3.Move, motion func(other term.Pose) term.Motion) {
	var moving cellSet
	moving.add(m.From)
	moving.add(m.To)
	t.pieces(t.grid, &moving)
	t.piece(t.grid.At(m.From), m.From, motion(t.offset(m.From, m.To)))
	t.piece(t.grid.At(m.To), m.To, motion(t.offset(m.To, m.From)))
}

// bounce tries a swap and springs back. What cannot move at all blushes instead.
func (t *table) bounce(e match3.Bounced, when span) {
	if t.grid.At(e.Move.From).Swaps() && t.grid.At(e.Move.To).Swaps() && !e.Move.IsFire() {
		t.exchange(e.Move, func(other term.Pose) term.Motion {
			return when.motion(term.Returning, atRest, term.Pose{X: other.X / 2, Y: other.Y / 2})
		})
		return
	}
	t.pieces(t.grid, nil)
	t.flash(e.Move.From, blush, when)
	t.flash(e.Move.To, blush, when)
}

// clear shrinks each piece away as a line or a blast reaches it. The sparks are [table.burst]'s.
func (t *table) clear(e match3.Cleared, before match3.Grid, when span) {
	times := newTimetable(&e)
	vanish := func(cell match3.Cell, p match3.Pos, to term.Pose) {
		motion := when.from(-times.age(p, 0), 2.5).motion(term.Quickening, atRest, to)
		motion.HiddenAfter = true
		t.piece(cell, p, motion)
	}
	var made cellSet
	for _, special := range e.Made {
		made.add(special.Pos)
	}
	t.pieces(t.grid, &made)
	for _, gem := range e.Gems {
		to := nothing
		if special, ok := madeFrom(&e, gem.Pos); ok {
			to = t.offset(gem.Pos, special)
			to.Grow = -0.6
		}
		vanish(gem.Cell, gem.Pos, to)
	}
	for _, hit := range e.Hits {
		cell := before.At(hit.Pos)
		isGem := func(gem match3.Placed) bool { return gem.Pos == hit.Pos }
		switch {
		case hit.Left > 0 || cell.Kind != hit.Kind || slices.ContainsFunc(e.Gems, isGem):
		case hit.Kind == match3.Gate:
			t.pieceWithin(t.tile(hit.Pos), cell, hit.Pos, when.motion(term.Smooth, atRest, term.Pose{Y: -t.first.H}))
		default:
			vanish(cell, hit.Pos, nothing)
		}
	}
	for _, special := range e.Made {
		motion := when.from(1-times.age(special.Pos, 0), 1.8).motion(term.Slowing, nothing, atRest)
		t.piece(special.Cell, special.Pos, motion)
	}
}

// madeFrom returns where the special is that a gem's line made, if it made one.
func madeFrom(e *match3.Cleared, gem match3.Pos) (special match3.Pos, ok bool) {
	for _, line := range e.Lines {
		for _, made := range e.Made {
			if slices.Contains(line.Cells, gem) && slices.Contains(line.Cells, made.Pos) {
				return made.Pos, true
			}
		}
	}
	return special, false
}

// fall drops all pieces under one gravity, so those with less far to go land first.
func (t *table) fall(e match3.Fell, when span) {
	var moving cellSet
	for _, f := range e.Falls {
		moving.add(f.Path[len(f.Path)-1])
	}
	t.pieces(t.grid, &moving)
	longest := float64(max(longestFall(e), 1))
	reached := func(rows int) float64 { return math.Sqrt(float64(rows) / longest) }
	for _, f := range e.Falls {
		last := len(f.Path) - 1
		if isStraight(f.Path) {
			from := t.offset(f.Path[last], f.Path[0])
			t.piece(f.Cell, f.Path[last], when.part(0, reached(last)).motion(term.Dropping, from, atRest))
			continue
		}
		for i := range last {
			from, to := f.Path[i], f.Path[i+1]
			motion := when.part(term.Landing*reached(i), term.Landing*reached(i+1)).motion(term.Steady, atRest, atRest)
			motion.HiddenBefore, motion.HiddenAfter = i > 0, i < last-1
			if t.grid.At(from).PortalIn != 0 {
				t.teleport(f.Cell, from, to, motion)
			} else {
				motion.From = t.offset(to, from)
				t.piece(f.Cell, to, motion)
			}
		}
	}
}

func isStraight(path []match3.Pos) bool {
	for i, p := range path[1:] {
		if p.Col != path[i].Col || abs(p.Row-path[i].Row) != 1 {
			return false
		}
	}
	return true
}

// teleport sinks a piece into one portal as it comes out of the other.
func (t *table) teleport(cell match3.Cell, from, to match3.Pos, when term.Motion) {
	in, out := when, when
	in.To.Y, in.HiddenAfter = t.first.H, true
	out.From.Y = -t.first.H
	t.pieceWithin(t.tile(from), cell, from, in)
	t.pieceWithin(t.tile(to), cell, to, out)
}

// shuffle gathers the plain gems in the middle of the board and deals them out again.
func (t *table) shuffle(before match3.Grid, when span) {
	middle := match3.Pos{Row: t.grid.Rows() / 2, Col: t.grid.Cols() / 2}
	for p, cell := range cellsOf(t.grid) {
		if !cell.Plain() {
			t.piece(cell, p, term.Motion{})
			continue
		}
		heap := t.offset(p, middle)
		heap.Grow, heap.Turn = -0.7, 0.5
		gather := when.part(0, 0.5).motion(term.Quickening, atRest, heap)
		deal := when.part(0.5, 1).motion(term.Slowing, heap, atRest)
		gather.HiddenAfter, deal.HiddenBefore = true, true
		t.piece(before.At(p), p, gather)
		t.piece(cell, p, deal)
	}
}

// emerge grows a new piece out of one cell onto another.
func (t *table) emerge(before match3.Grid, cell match3.Cell, from, to match3.Pos, when span) {
	t.pieces(before, nil)
	pose := t.offset(to, from)
	pose.Grow = -0.5
	t.piece(cell, to, when.motion(term.Slowing, pose, atRest))
}

// carry slides pieces to a cell beside them. One that goes further, as from the end
// of a conveyor to its start, grows there.
func (t *table) carry(e match3.Moved, when span) {
	var moving cellSet
	for _, f := range e.Falls {
		moving.add(f.Path[1])
	}
	t.pieces(t.grid, &moving)
	for _, f := range e.Falls {
		from := nothing
		if distance(f.Path[0], f.Path[1]) == 1 {
			from = t.offset(f.Path[1], f.Path[0])
		}
		t.piece(f.Cell, f.Path[1], when.motion(term.Smooth, from, atRest))
	}
}
