package workshop

import (
	"reflect"
	"slices"

	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// maxUndo bounds an editor's memory.
const maxUndo = 200

// Mirror says where else each stroke is drawn.
type Mirror int

// The mirrors.
const (
	NoMirror Mirror = iota
	LeftRight
	TopBottom
	BothWays
	MirrorCount
)

// Editor is a level that is being made, with its history. Every cell of its board is a
// possible one, but the whole may have a [Fault].
type Editor struct {
	Mirror Mirror

	// No level is changed once it is here, so callers may keep them.
	level      campaign.Level
	undo, redo []campaign.Level
	stroke     stroke
}

// stroke is one press of the brush, with the drag that follows it.
type stroke struct {
	brush Brush
	// lifts is true if the stroke began on the brush's own piece, and so takes it away.
	lifts bool
	// noted is true once the stroke has its entry in the history.
	noted bool
}

// NewEditor starts from a level.
func NewEditor(level campaign.Level) *Editor { return &Editor{level: level} }

// Level returns the level as it is now, which must not be changed.
func (e *Editor) Level() campaign.Level { return e.level }

// Change makes one step that can be undone. Goals follow the drawing until they are set by hand.
func (e *Editor) Change(edit func(*campaign.Level)) {
	e.stroke.noted = false
	e.apply(edit)
	e.stroke.noted = false
}

func (e *Editor) apply(edit func(*campaign.Level)) {
	next := clone(e.level)
	edit(&next)
	if reflect.DeepEqual(next, e.level) {
		return
	}
	if slices.Equal(next.Goals, usualGoals(e.level)) && slices.Equal(next.Goals, e.level.Goals) {
		next.Goals = usualGoals(next)
	}
	if !e.stroke.noted {
		e.undo = append(e.undo[max(len(e.undo)-maxUndo+1, 0):], e.level)
	}
	e.level, e.redo, e.stroke.noted = tidy(next), nil, true
}

// Press begins a stroke on a cell. If that has the brush's piece already, the stroke takes it away.
func (e *Editor) Press(brush Brush, at match3.Pos) {
	cell := e.level.Board.At(at)
	lifts := brush.Kind != match3.Empty && cell.Has(brush.Kind) && brush.paint(cell, e.level.Board) == cell
	e.stroke = stroke{brush: brush, lifts: lifts}
	e.Drag(at)
}

// Lay begins a stroke that paints, whatever it begins on.
func (e *Editor) Lay(brush Brush, at match3.Pos) {
	e.stroke = stroke{brush: brush}
	e.Drag(at)
}

// Drag takes the stroke on to more cells. The whole stroke is undone at once.
func (e *Editor) Drag(cells ...match3.Pos) {
	e.apply(func(level *campaign.Level) {
		for _, at := range cells {
			if onBoard(level.Board, at) {
				e.draw(level.Board, at)
			}
		}
	})
}

func (e *Editor) draw(board match3.Grid, at match3.Pos) {
	var drawn []match3.Pos
	for image := range MirrorCount {
		across, down, p := image&LeftRight != 0, image&TopBottom != 0, at
		if across {
			p.Col = board.Cols() - 1 - p.Col
		}
		if down {
			p.Row = board.Rows() - 1 - p.Row
		}
		if image&^e.Mirror != 0 || slices.Contains(drawn, p) {
			continue
		}
		drawn = append(drawn, p)
		brush, cell := e.stroke.brush.mirrored(across, down), &board[p.Row][p.Col]
		if e.stroke.lifts {
			*cell = brush.lift(*cell)
		} else {
			*cell = brush.paint(*cell, board)
		}
	}
}

// Fill paints a cell and all the like ones that it touches. If the last step painted that
// cell, it goes by what was there before, since a finger cannot point without painting.
func (e *Editor) Fill(brush Brush, from match3.Pos) {
	board, area := e.level.Board, []match3.Pos{from}
	if last := len(e.undo) - 1; last >= 0 && e.stroke.noted && e.undo[last].Board.At(from) != board.At(from) {
		board = e.undo[last].Board
	}
	for i := 0; i < len(area); i++ {
		for _, step := range [...]match3.Pos{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			p := match3.Pos{Row: area[i].Row + step.Row, Col: area[i].Col + step.Col}
			if onBoard(board, p) && board.At(p) == board.At(from) && !slices.Contains(area, p) {
				area = append(area, p)
			}
		}
	}
	e.stroke = stroke{brush: brush}
	e.Drag(area...)
}

func onBoard(board match3.Grid, p match3.Pos) bool {
	return p.Row >= 0 && p.Row < board.Rows() && p.Col >= 0 && p.Col < board.Cols()
}

// Undo takes back the last step, and reports whether there was one.
func (e *Editor) Undo() bool { return e.travel(&e.undo, &e.redo) }

// Redo makes the step again that was last undone, and reports whether there was one.
func (e *Editor) Redo() bool { return e.travel(&e.redo, &e.undo) }

func (e *Editor) travel(from, to *[]campaign.Level) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, e.level)
	e.level, *from = (*from)[last], (*from)[:last]
	e.stroke.noted = false
	return true
}
