package workshop

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
	making "gemfall/engine/workshop"
)

// What a level file allows.
const (
	maxName, maxTip      = 24, 76
	maxMoves, maxSeconds = 999, 3600
	maxCount             = 100_000_000
)

func (e *editor) settings() *form {
	return &form{editor: e, title: "Goals and rules", menu: tui.Menu{Cursor: 1}, items: func(l rules.Level) []tui.Item {
		return slices.Concat(e.limitRows(l), e.goalRows(l), e.boardRows(l), e.wordRows(l))
	}}
}

func setName(level *rules.Level, name string) { level.Name = name }

func (e *editor) askName(then func() tea.Cmd) tea.Cmd {
	return e.askText("Name your level", e.Level().Name, maxName, setName, then)
}

func (e *editor) limitRows(level rules.Level) []tui.Item {
	const secondsAMove = 3
	label, limits := words.Text("Moves"), span{1, maxMoves, 1}
	if level.Time > 0 {
		label, limits = "Seconds", span{1, maxSeconds, 5}
	}
	name := func(timed bool) words.Text { return map[bool]words.Text{false: "moves", true: "time"}[timed] }
	setTimed := func(l *rules.Level, _ bool) {
		l.Moves, l.Time = (l.Time+secondsAMove-1)/secondsAMove, l.Moves*secondsAMove
	}
	setLimit := func(l *rules.Level, n int) { *l = making.WithLimit(*l, n) }
	setTwo := func(l *rules.Level, n int) {
		l.TwoStars = n
		if n == 0 || l.ThreeStars <= n {
			l.ThreeStars = min(2*n, maxCount)
		}
	}
	setThree := func(l *rules.Level, n int) {
		l.ThreeStars = n
		if l.TwoStars == 0 || l.TwoStars >= n {
			l.TwoStars = n / 2
		}
	}
	stars := span{0, maxCount - 1, 1000}
	return []tui.Item{
		heading("Limit"),
		e.number(label, making.Limit(level), limits, setLimit),
		choice(e, "Limited by", level.Time > 0, []bool{false, true}, name, setTimed),
		zeroIs("by speed", level.TwoStars, e.number("Two stars at", level.TwoStars, stars, setTwo)),
		zeroIs("by speed", level.ThreeStars, e.number("Three stars at", level.ThreeStars, stars, setThree)),
	}
}

// countable lists what a level has for a goal or a weakness to count.
func countable(level rules.Level) (options []counted) {
	pieces := level.Pieces()
	for _, kind := range rules.GoalKinds() {
		switch piece := kind.Piece(); {
		case kind == rules.GemsGoal:
			for colour := range level.Colours {
				options = append(options, counted{kind, match3.Red + match3.Colour(colour)})
			}
		case kind != rules.BossGoal && (piece == match3.Empty || slices.Contains(pieces, piece)):
			options = append(options, counted{kind: kind})
		}
	}
	return options
}

// newGoal returns a goal with a count to start from, and how that can be changed.
func newGoal(c counted) (rules.Goal, span) {
	goal, counts := rules.Goal{Kind: c.kind, Colour: c.colour}, span{0, maxCount, 1}
	switch c.kind {
	case rules.ScoreGoal:
		goal.Count, counts = 10_000, span{1, maxCount, 1000}
	case rules.GemsGoal:
		goal.Count, counts = 30, span{1, maxCount, 5}
	case rules.SpecialsGoal, rules.BlastsGoal:
		goal.Count, counts = 5, span{1, maxCount, 1}
	}
	return goal, counts
}

// unused lists what no goal counts, but for the one at an index.
func unused(level rules.Level, except int) []counted {
	return slices.DeleteFunc(countable(level), func(c counted) bool {
		i := slices.IndexFunc(level.Goals, func(g rules.Goal) bool { return counted{g.Kind, g.Colour} == c })
		return i >= 0 && i != except
	})
}

func (e *editor) goalRows(level rules.Level) []tui.Item {
	items := []tui.Item{heading("Goals")}
	for i, goal := range level.Goals {
		if goal.Kind == rules.BossGoal {
			continue
		}
		what := counted{goal.Kind, goal.Colour}
		set := func(l *rules.Level, c counted) { l.Goals[i], _ = newGoal(c) }
		setCount := func(l *rules.Level, n int) { l.Goals[i].Count = n }
		_, counts := newGoal(what)
		items = append(items,
			choice(e, words.Format("Goal %d", i+1), what, unused(level, i), counted.name, set),
			zeroIs("all", goal.Count, e.number("  How many", goal.Count, counts, setCount)))
		if len(level.Goals) > 1 {
			remove := func(l *rules.Level) { l.Goals = slices.Delete(l.Goals, i, i+1) }
			items = append(items, e.action("  Remove it", remove))
		}
	}
	if len(level.Goals) < making.MaxGoals {
		free := unused(level, -1)
		goal, _ := newGoal(free[len(free)-1]) // a piece, if one is free
		items = append(items, e.action("Add a goal", func(l *rules.Level) { l.Goals = append(l.Goals, goal) }))
	}
	return append(items, e.bossRow(level))
}

func (e *editor) boardRows(level rules.Level) []tui.Item {
	sides, board := span{match3.MinSide, match3.MaxSide, 1}, level.Board
	setRows := func(l *rules.Level, n int) { l.Board = making.Resized(board, n, board.Cols()) }
	setCols := func(l *rules.Level, n int) { l.Board = making.Resized(board, board.Rows(), n) }
	setColours := func(l *rules.Level, n int) { l.Colours = n }
	yesNo := func(yes bool) words.Text { return map[bool]words.Text{false: "no", true: "yes"}[yes] }
	var worlds []int
	for i := range rules.Worlds() {
		worlds = append(worlds, i+1)
	}
	worldName := func(n int) words.Text { return words.Lookup(rules.Worlds()[n-1].Name) }
	return []tui.Item{
		heading("Board"),
		e.number("Rows", board.Rows(), sides, setRows),
		e.number("Columns", board.Cols(), sides, setCols),
		e.number("Colours", level.Colours, span{match3.MinColours, match3.MaxColours, 1}, setColours),
		choice(e, "Squares make seekers", level.Seekers, []bool{false, true}, yesNo,
			func(l *rules.Level, on bool) { l.Seekers = on }),
		choice(e, "Scenery", level.World, worlds, worldName, func(l *rules.Level, n int) { l.World = n }),
	}
}

func (e *editor) wordRows(level rules.Level) []tui.Item {
	return []tui.Item{
		heading("Words"),
		e.text("Name", level.Name, maxName, setName),
		e.text("Tip", level.Tip, maxTip, func(l *rules.Level, tip string) { l.Tip = tip }),
	}
}
