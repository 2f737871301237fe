package workshop

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// What a level file allows a boss.
const (
	maxHealth, maxDamage   = 1_000_000, 1000
	maxWeaknesses, maxActs = 4, 12
	maxWait, maxCells      = 20, 24
)

// option is one value of a setting, with its name.
type option[T comparable] struct {
	value T
	name  words.Text
}

// pick is [choice] among named options.
func pick[T comparable](e *editor, label words.Text, value T, options []option[T], set func(*rules.Level, T)) tui.Item {
	values, names := make([]T, len(options)), map[T]words.Text{}
	for i, o := range options {
		values[i], names[o.value] = o.value, o.name
	}
	return choice(e, label, value, values, func(v T) words.Text { return names[v] }, set)
}

var (
	faces = []option[string]{
		{"mole", "mole"}, {"serpent", "serpent"}, {"walrus", "walrus"}, {"kraken", "kraken"},
		{"toad", "toad"}, {"owl", "owl"}, {"automaton", "automaton"}, {"genie", "genie"},
		{"dragon", "dragon"}, {"knight", "knight"}, {"crab", "crab"}, {"chameleon", "chameleon"},
	}
	acts = []option[rules.ActKind]{
		{rules.PlaceAct, "place pieces"}, {rules.RemoveAct, "remove pieces"}, {rules.StealAct, "steal specials"},
		{rules.SlideAct, "slide rows"}, {rules.ShuffleAct, "shuffle"}, {rules.HealAct, "heal"},
		{rules.DrainAct, "drain moves"}, {rules.ShiftAct, "shift its colour"},
	}
	aims = []option[rules.Aim]{
		{"", "anywhere"}, {"top", "at the top"}, {"bottom", "at the bottom"}, {"edge", "at the edge"},
		{"middle", "in the middle"}, {"row", "in a row"}, {"column", "in a column"}, {"patch", "in a patch"},
	}
	firstAct = rules.Act{Do: rules.PlaceAct, After: 3, Piece: match3.Crate, Count: 2}
)

// pieceOptions lists the pieces that pass a test, after no piece at all if that is allowed.
func pieceOptions(allowed func(match3.Kind) bool, orNone bool) (options []option[match3.Kind]) {
	if orNone {
		options = append(options, option[match3.Kind]{match3.Empty, "none"})
	}
	for _, piece := range art.Pieces() {
		if allowed(piece.Kind) {
			options = append(options, option[match3.Kind]{piece.Kind, piece.Name})
		}
	}
	return options
}

// bossRow leads to the boss's form, and first adds a boss if there is none.
func (e *editor) bossRow(level rules.Level) tui.Item {
	open := func() tea.Cmd { return e.pages.Push(&form{editor: e, title: "Boss", items: e.bossRows}) }
	if level.Boss != nil {
		return tui.Item{Label: "Boss", Value: words.Verbatim(level.Boss.Name), Do: open}
	}
	add := func(l *rules.Level) {
		l.Boss = &rules.Boss{
			Name:       e.pages.Say("Boss"),
			Face:       faces[0].value,
			Health:     40,
			Weaknesses: []rules.Weakness{{Kind: rules.GemsGoal, Colour: match3.Red, Damage: 1}},
			Acts:       []rules.Act{firstAct},
		}
	}
	return tui.Item{Label: "Add a boss", Color: tui.Blue, Do: func() tea.Cmd {
		return tea.Batch(e.change(add), open())
	}}
}

func (e *editor) bossRows(level rules.Level) []tui.Item {
	boss := level.Boss
	remove := func() tea.Cmd { return tea.Batch(e.pages.Pop(), e.change(func(l *rules.Level) { l.Boss = nil })) }
	items := []tui.Item{
		e.text("Name", boss.Name, maxName, func(l *rules.Level, name string) { l.Boss.Name = cmp.Or(name, boss.Name) }),
		pick(e, "Face", boss.Face, faces, func(l *rules.Level, face string) { l.Boss.Face = face }),
		e.number("Health", boss.Health, span{1, maxHealth, 5}, func(l *rules.Level, n int) { l.Boss.Health = n }),
		pick(e, "Shielded by", boss.Guard, pieceOptions(match3.Kind.Placeable, true),
			func(l *rules.Level, kind match3.Kind) { l.Boss.Guard = kind }),
	}
	items = append(items, e.weaknessRows(level)...)
	for i := range boss.Acts {
		items = append(items, e.actRows(boss, i)...)
	}
	items = append(items, heading(""))
	if len(boss.Acts) < maxActs {
		items = append(items, e.action("Add an act", func(l *rules.Level) {
			l.Boss.Acts = append(l.Boss.Acts, firstAct)
		}))
	}
	return append(items, tui.Item{Label: "Remove the boss", Color: tui.Red, Do: remove})
}

func (e *editor) weaknessRows(level rules.Level) []tui.Item {
	all, items := level.Boss.Weaknesses, []tui.Item{heading("What hurts it")}
	options := append(countable(level), counted{kind: rules.GemsGoal})
	for i, weakness := range all {
		set := func(l *rules.Level, c counted) {
			l.Boss.Weaknesses[i].Kind, l.Boss.Weaknesses[i].Colour = c.kind, c.colour
		}
		setDamage := func(l *rules.Level, n int) { l.Boss.Weaknesses[i].Damage = n }
		remove := func(l *rules.Level) { l.Boss.Weaknesses = slices.Delete(l.Boss.Weaknesses, i, i+1) }
		items = append(items,
			choice(e, "Weak to", counted{weakness.Kind, weakness.Colour}, options, counted.name, set),
			e.number("  Damage of each", weakness.Damage, span{1, maxDamage, 1}, setDamage))
		if len(all) > 1 {
			items = append(items, e.action("  Remove it", remove))
		}
	}
	if len(all) < maxWeaknesses {
		items = append(items, e.action("Add a weakness", func(l *rules.Level) {
			l.Boss.Weaknesses = append(l.Boss.Weaknesses, rules.Weakness{Kind: rules.BlastsGoal, Damage: 3})
		}))
	}
	return items
}

// recast returns an act of another kind, without what that kind does not take.
func recast(act rules.Act, do rules.ActKind) rules.Act {
	next := rules.Act{Do: do, After: act.After, Below: act.Below, Count: 1}
	switch do {
	case rules.PlaceAct:
		next.Piece = match3.Crate
	case rules.RemoveAct:
		next.Piece = pieceOptions(match3.Kind.Removable, false)[0].value
	case rules.ShuffleAct, rules.ShiftAct:
		next.Count = 0
	}
	return next
}

func (e *editor) actRows(boss *rules.Boss, i int) []tui.Item {
	act := boss.Acts[i]
	at := func(l *rules.Level) *rules.Act { return &l.Boss.Acts[i] }
	setPiece := func(l *rules.Level, kind match3.Kind) { at(l).Piece, at(l).Layers = kind, 0 }
	items := []tui.Item{
		heading(words.Format("Act %d", i+1)),
		pick(e, "It will", act.Do, acts, func(l *rules.Level, do rules.ActKind) { *at(l) = recast(act, do) }),
	}
	counts := span{1, maxCells, 1}
	switch act.Do {
	case rules.PlaceAct:
		items = append(items, pick(e, "Piece", act.Piece, pieceOptions(match3.Kind.Placeable, false), setPiece))
	case rules.RemoveAct:
		items = append(items, pick(e, "Piece", act.Piece, pieceOptions(match3.Kind.Removable, false), setPiece))
	case rules.HealAct:
		counts.most = maxDamage
		items = append(items, pick(e, "For each", act.Piece, pieceOptions(match3.Kind.Placeable, true), setPiece))
	}
	if most := act.Piece.MaxLayers(); act.Do == rules.PlaceAct && most > 0 {
		layers := e.number("Its number", act.Layers, span{0, most, 1}, func(l *rules.Level, n int) { at(l).Layers = n })
		items = append(items, zeroIs("usual", act.Layers, layers))
	}
	if act.Count > 0 {
		items = append(items, e.number("How many", act.Count, counts, func(l *rules.Level, n int) { at(l).Count = n }))
	}
	if slices.Contains([]rules.ActKind{rules.PlaceAct, rules.RemoveAct, rules.SlideAct}, act.Do) {
		setAim := func(l *rules.Level, aim rules.Aim) { at(l).Where = aim }
		items = append(items, pick(e, "Where", act.Where, aims, setAim))
	}
	setBelow := func(l *rules.Level, n int) { at(l).Below = n }
	below := e.number("Only below health %", act.Below, span{0, 100, 10}, setBelow)
	items = append(items,
		e.number("After moves", act.After, span{1, maxWait, 1}, func(l *rules.Level, n int) { at(l).After = n }),
		zeroIs("always", act.Below, below))
	if len(boss.Acts) > 1 {
		items = append(items, e.action("Remove this act", func(l *rules.Level) {
			l.Boss.Acts = slices.Delete(l.Boss.Acts, i, i+1)
		}))
	}
	return items
}
