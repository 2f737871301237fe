package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"gemfall/engine/match3"
)

// levelReader turns one <level> into a Level. Its errors name their place in the file.
type levelReader struct {
	*element
	*attributeReader
	level   Level
	drawing *element // the <board>, if any
	// parts has where each goal, translation and part of the boss, was given.
	parts map[string][]*element
}

// readLevel leaves World at 0 if the level names none.
func readLevel(e *element) (Level, error) {
	a := readAttributes(e, "id", "name", "tip", "world", "type", "rows", "cols", "colours",
		"time", "moves", "planNum", "targetScore", "twoStars", "threeStars", "seekers", "hard")
	r := levelReader{element: e, attributeReader: a, parts: map[string][]*element{}}
	for _, read := range []func() error{
		r.readNumbers, r.readTranslations, r.readBoard, r.stackCrates, r.readBoss, r.readGoals, r.check,
	} {
		if err := read(); err != nil {
			return r.level, err
		}
	}
	if !r.has("world") {
		r.level.World = 0
	}
	return r.level, nil
}

// faultIn places an error in the level or one of its children. It passes nil through.
func (r *levelReader) faultIn(e *element, err error) error {
	if err == nil {
		return nil
	}
	line := e.lineOfFault(err)
	if fault, ok := errors.AsType[*match3.GridError](err); ok {
		line = e.lineOfRow(fault.Row)
	}
	if e != r.element {
		err = fmt.Errorf("<%s>: %w", e.name, err)
	}
	return r.levelFault(line, err)
}

func (r *levelReader) fault(attribute, format string, args ...any) error {
	return r.faultIn(r.element, blame(attribute, format, args...))
}

func (r *levelReader) readNumbers() error {
	r.level = Level{
		ID:          r.required("id", 1, maxID),
		Tip:         r.values["tip"],
		World:       r.number("world", 1),
		Colours:     r.number("colours", match3.MinColours),
		Time:        r.number("time", 0),
		Moves:       r.number("moves", 0),
		TargetScore: r.number("targetScore", 0),
		TwoStars:    r.number("twoStars", 0),
		ThreeStars:  r.number("threeStars", 0),
		Seekers:     r.flag("seekers"),
		Hard:        r.flag("hard"),
	}
	r.level.Name = cmp.Or(r.values["name"], "Level "+strconv.Itoa(r.level.ID))
	return r.faultIn(r.element, r.err)
}

func (r *levelReader) readBoard() error {
	drawings := r.childrenNamed("board")
	if len(drawings) == 0 {
		rows := r.required("rows", match3.MinSide, match3.MaxSide)
		cols := r.required("cols", match3.MinSide, match3.MaxSide)
		if r.err == nil {
			r.level.Board = match3.NewGrid(rows, cols)
		}
		return r.faultIn(r.element, r.err)
	}
	if len(drawings) > 1 {
		return r.faultIn(drawings[1], errors.New("a level has only one"))
	}
	r.drawing = drawings[0]
	grid, err := match3.ParseGrid(string(r.drawing.text))
	if err := cmp.Or(readAttributes(r.drawing).err, err); err != nil {
		return r.faultIn(r.drawing, err)
	}
	r.level.Board = grid
	if rows := r.number("rows", grid.Rows()); rows != grid.Rows() {
		r.fail(blame("rows", "it says %d, but the board is drawn with %d", rows, grid.Rows()))
	}
	if cols := r.number("cols", grid.Cols()); cols != grid.Cols() {
		r.fail(blame("cols", "it says %d, but the board is drawn with %d", cols, grid.Cols()))
	}
	return r.faultIn(r.element, r.err)
}

// stackCrates puts planNum crates on free cells, from the bottom left.
func (r *levelReader) stackCrates() error {
	wanted, placed := r.number("planNum", 0), 0
	for _, row := range slices.Backward(r.level.Board) {
		for col, cell := range row {
			if placed < wanted && cell.Kind == match3.Empty && !cell.Chained {
				row[col].Kind, row[col].Layers = match3.Crate, 1
				placed++
			}
		}
	}
	if wanted < 0 {
		r.fail(blame("planNum", "%d is out of range: give 0 or more", wanted))
	} else if placed < wanted {
		r.fail(blame("planNum", "%d crates do not fit in %s", wanted, plural(placed, "free cell")))
	}
	return r.faultIn(r.element, r.err)
}

func (r *levelReader) readGoals() error {
	for _, e := range r.childrenNamed("goal") {
		a := readAttributes(e, "type", "colour", "count")
		goal := Goal{Kind: a.goalKind("type"), Count: a.number("count", 0)}
		a.decode("colour", &goal.Colour)
		if a.err != nil {
			return r.faultIn(e, a.err)
		}
		if goal != (Goal{Kind: BossGoal}) || r.level.Boss == nil { // a boss brings that goal itself
			r.addGoal(goal, e)
		}
	}
	return r.readType(len(r.level.Goals) > 0)
}

func (r *levelReader) addGoal(goal Goal, source *element) {
	r.level.Goals = append(r.level.Goals, goal)
	r.parts["goal"] = append(r.parts["goal"], source)
	if goal.Kind == ScoreGoal && !r.has("targetScore") {
		r.level.TargetScore = min(max(goal.Count, 0), maxCount)
	}
}

// readType adds the goal that the level's own attributes give.
func (r *levelReader) readType(hasGoals bool) error {
	kind := r.goalKind("type")
	// Authors number their types differently, so a number says nothing.
	if _, err := strconv.Atoi(string(kind)); err == nil || kind == "" || kind == mixedType {
		switch {
		case !hasGoals && r.number("planNum", 0) > 0:
			kind = CratesGoal
		case !hasGoals || r.level.TargetScore > 0:
			kind = ScoreGoal
		default:
			return nil
		}
	}
	goal := Goal{Kind: kind}
	if kind == ScoreGoal {
		goal.Count = r.level.TargetScore
	}
	sameGoal := func(other Goal) bool { return other.Kind == kind && (kind != ScoreGoal || other.Count == goal.Count) }
	switch {
	case slices.ContainsFunc(r.level.Goals, sameGoal):
		return nil
	case kind == ScoreGoal && goal.Count <= 0:
		return r.fault("targetScore", "the level has no goal: give a targetScore above 0, crates to break, or a <goal>")
	case kind == CratesGoal && r.level.Crates() == 0:
		return r.fault("planNum", "the level has no goal: give a planNum above 0, or draw crates on a <board>")
	case kind == GemsGoal:
		return r.fault("type", `write this goal as <goal type="gems" colour="red" count="30"/>`)
	case kind == SpecialsGoal, kind == BlastsGoal:
		return r.fault("type", `write this goal as <goal type="%s" count="5"/>`, kind)
	}
	r.addGoal(goal, r.element)
	return nil
}

// check traces a fault of the finished level back to where it was written.
func (r *levelReader) check() error {
	err := r.level.check()
	if fault, ok := errors.AsType[*partError](err); ok {
		return r.faultIn(r.parts[fault.element][fault.index], fault.cause)
	}
	if fault, ok := errors.AsType[*boardError](err); ok {
		if r.drawing != nil {
			return r.faultIn(r.drawing, fault.cause)
		}
		return r.fault("planNum", "with %d crates, %v", r.level.Crates(), fault.cause)
	}
	return r.faultIn(r.element, err)
}
