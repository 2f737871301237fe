package match3

import (
	"fmt"
	"slices"
	"strings"
)

// Kind names a piece. Each has one entry in the table below, from which the
// rules and the notation follow.
type Kind uint8

// The kinds that fill a cell.
const (
	// Empty is seen in a layout, between a clear and the fall after it, and on a board with no refills.
	Empty Kind = iota
	Gem
	// RowStripe clears its row.
	RowStripe
	// ColumnStripe clears its column.
	ColumnStripe
	// Bomb clears the 3×3 square around it.
	Bomb
	// Rainbow clears every gem of one colour.
	Rainbow
	// Prism counts as any colour, and does not fire.
	Prism
	// Seeker clears the four cells beside it, and flies to the one that is wanted most.
	Seeker
	// Crate falls but cannot be swapped. A line beside it or a blast takes a layer off.
	Crate
	// Stone is a crate of one layer, sent by an opponent.
	Stone
	// Relic cannot be destroyed, and leaves the board at the foot of its column.
	Relic
	// Moss stays put, breaks like a crate, and spreads after a move that breaks none.
	Moss
	// Fuse is a gem that counts down after each move.
	Fuse
	// Butterfly is a gem that rises a cell after each move, and escapes from the top.
	Butterfly
	// Key is a gem. Clearing it takes a layer off every gate.
	Key
	// ColourCrate falls, and breaks only by a line of its colour beside it.
	ColourCrate
	// Armour stays put, and only blasts take its layers off.
	Armour
	// Gate stays put until as many keys are cleared as it has layers.
	Gate
	// Generator never breaks. After a move that hits it, it turns the nearest gem into another piece.
	Generator
	// Wall stops falling pieces; the cells under it fill diagonally.
	Wall
	// Hole is no part of the board. Pieces fall past it.
	Hole

	// The kinds from here on lie under or over a piece, so each is a field of a [Cell] and never its Kind.

	// Ice loses a layer for each gem cleared on it.
	Ice
	// Chain holds a gem in place, with others falling past, until a line or a blast breaks it. The gem survives.
	Chain
	// Carpet is laid under the gems cleared by a line that touches it, or by a blast that starts on it.
	Carpet
	// Conveyor moves its pieces one cell along after each move, and the last of them to its start.
	Conveyor
	// Portal leads the pieces that fall out of one cell into another.
	Portal

	// KindCount is the length of an array that is indexed by kind.
	KindCount
)

// A trait is one way in which a piece behaves. A board keeps a mask of the
// pieces that have each, so that no rule needs to list kinds.
type trait uint8

const (
	clears         trait = iota // a line through it or a blast clears it
	fires                       // it sets off a blast as it is cleared
	swaps                       // a player can move it
	fixed                       // it does not fall, and others fall past it
	hitByLine                   // a line beside it hits it
	hitByBlast                  // a blast on it hits it
	hitByOwnColour              // a line of its colour beside it hits it
	traitCount
)

// traits is a set of them.
type traits uint8

const (
	gemTraits     traits = 1<<clears | 1<<swaps
	specialTraits        = gemTraits | 1<<fires
	crateTraits   traits = 1<<hitByLine | 1<<hitByBlast
)

func (set traits) has(t trait) bool { return set&(1<<t) != 0 }

// kindRules is all that sets one kind apart, but for what it does after a move: see [turn.afterMove].
type kindRules struct {
	name string
	// since is the version of the rules that brought it, or 0 for the first.
	since  int
	traits traits
	// A symbol is written for the cell. A kind with marks is written after a
	// colour's letter or, if it lies under or over a piece, after any cell.
	symbol rune
	marks  string
	// coloured says that it has a colour. It lines up by that if it also clears.
	coloured bool
	// maxLayers is 0 for a kind that has no number, and newLayers is what one comes with.
	maxLayers, newLayers uint8
	// placeable lets a generator or an effect put it on the board.
	placeable bool
	blast     BlastKind
	// points is scored for each [Hit] on it, and hint is what a hint takes one to be
	// worth. Clearing a gem is a hit only if it has points.
	points, hint int
}

var kindTable = [KindCount]kindRules{
	Empty: {name: "empty", symbol: '.'},
	Gem:   {name: "gem", traits: gemTraits, coloured: true},
	RowStripe: {
		name: "row stripe", marks: "-", traits: specialTraits, coloured: true, placeable: true, blast: RowBlast,
	},
	ColumnStripe: {
		name: "column stripe", marks: "|", traits: specialTraits, coloured: true, placeable: true, blast: ColumnBlast,
	},
	Bomb:    {name: "bomb", marks: "*", traits: specialTraits, coloured: true, placeable: true, blast: BombBlast},
	Rainbow: {name: "rainbow", symbol: '@', traits: specialTraits, placeable: true, blast: ColourBlast},
	Prism:   {name: "prism", symbol: '%', traits: gemTraits, placeable: true},
	Seeker: {
		name: "seeker", since: 2, marks: "?", traits: specialTraits, coloured: true, placeable: true,
		blast: SeekerBlast,
	},
	Crate: {name: "crate", traits: crateTraits, maxLayers: 3, newLayers: 1, placeable: true, hint: 200},
	Stone: {name: "stone", symbol: 'S', traits: crateTraits, placeable: true, hint: 200},
	Relic: {name: "relic", symbol: '$', traits: 1 << swaps, placeable: true},
	Moss:  {name: "moss", symbol: 'M', traits: crateTraits | 1<<fixed, placeable: true, hint: 200},
	Fuse: {
		name: "fuse", since: 2, marks: "!", traits: gemTraits, coloured: true, maxLayers: 99, newLayers: 9,
		placeable: true, points: 100, hint: 600,
	},
	Butterfly: {
		name: "butterfly", since: 2, marks: "x", traits: gemTraits, coloured: true, placeable: true,
		points: 100, hint: 600,
	},
	Key: {
		name: "key", since: 2, marks: "k", traits: gemTraits, coloured: true, placeable: true,
		points: 100, hint: 600,
	},
	ColourCrate: {
		name: "colour crate", since: 2, marks: "=", traits: 1 << hitByOwnColour, coloured: true, placeable: true,
		points: 100, hint: 400,
	},
	Armour: {
		name: "armour", since: 2, symbol: 'A', traits: 1<<hitByBlast | 1<<fixed, maxLayers: 2, newLayers: 1,
		placeable: true, points: 100, hint: 400,
	},
	Gate:      {name: "gate", since: 2, symbol: 'G', traits: 1 << fixed, maxLayers: 9, newLayers: 1, placeable: true},
	Generator: {name: "generator", since: 2, symbol: 'F', traits: crateTraits | 1<<fixed, hint: 200},
	Wall:      {name: "wall", symbol: '#'},
	Hole:      {name: "hole", symbol: '_'},
	Ice:       {name: "ice", marks: "~", maxLayers: 2, newLayers: 1, placeable: true, hint: 200},
	Chain:     {name: "chain", marks: "+", placeable: true, hint: 200},
	Carpet:    {name: "carpet", since: 2, marks: ":", hint: 200},
	Conveyor:  {name: "conveyor", since: 2, marks: "{}^v"}, // in the order of the directions
	Portal:    {name: "portal", since: 2, marks: "ie"},     // in, and exit
}

// Kinds lists every kind but Empty.
func Kinds() []Kind {
	var kinds []Kind
	for kind := Gem; kind < KindCount; kind++ {
		kinds = append(kinds, kind)
	}
	return kinds
}

// rules has nothing to say of a number that is no kind.
func (k Kind) rules() *kindRules {
	if k >= KindCount {
		return &kindRules{name: "unknown"}
	}
	return &kindTable[k]
}

// Fires reports whether the kind is a special that sets off a blast.
func (k Kind) Fires() bool { return k.rules().traits.has(fires) }

// Placeable reports whether [Board.Place] can put the kind on a board.
func (k Kind) Placeable() bool { return k.rules().placeable }

// MaxLayers is the highest that the kind's number goes, or 0 if it has none.
func (k Kind) MaxLayers() int { return int(k.rules().maxLayers) }

// matches reports whether the kind lines up by a colour of its own.
func (k Kind) matches() bool { return k.rules().coloured && k.rules().traits.has(clears) }

// String is the kind's name, as level files and JSON write it.
func (k Kind) String() string { return k.rules().name }

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name, in either case and in British or American spelling.
func (k *Kind) UnmarshalText(text []byte) error {
	name := strings.NewReplacer("color", "colour", "armor", "armour").Replace(strings.ToLower(string(text)))
	i := slices.IndexFunc(kindTable[:], func(rules kindRules) bool { return rules.name == name })
	if i < 0 {
		var names []string
		for _, kind := range Kinds() {
			names = append(names, kind.String())
		}
		return fmt.Errorf("%.20q is not a piece: give one of %s", text, strings.Join(names, ", "))
	}
	*k = Kind(i)
	return nil
}
