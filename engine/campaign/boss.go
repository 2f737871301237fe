package campaign

import (
	"cmp"
	"slices"

	"gemfall/engine/match3"
)

// Limits on a boss.
const (
	maxHealth     = 1_000_000
	maxDamage     = 1000
	maxWeaknesses = 4
	maxActs       = 12
	maxActWait    = 20
	maxActCells   = 24
	// fullHealth is the percentage at which a fight starts.
	fullHealth = 100
)

// Boss is an opponent with health, who changes the board every few moves.
type Boss struct {
	// Name and Face only describe it. Face is one of [Faces].
	Name   string `json:"name,omitempty"`
	Face   string `json:"face,omitempty"`
	Health int    `json:"health"`
	// Weaknesses are all that hurts it.
	Weaknesses []Weakness `json:"weaknesses"`
	// Guard, unless Empty, keeps a move from hurting it if any such piece is left afterwards.
	Guard match3.Kind `json:"guard,omitempty"`
	// Acts take turns, in order and over again.
	Acts []Act `json:"acts"`
}

// Faces lists the looks that a boss can have.
func Faces() []string {
	return []string{
		"mole", "serpent", "walrus", "kraken", "toad", "owl",
		"automaton", "genie", "dragon", "knight", "crab", "chameleon",
	}
}

// Weakness is the damage done by each one of something that a goal could count.
type Weakness struct {
	Kind GoalKind `json:"kind"`
	// Colour narrows a [GemsGoal] to one colour.
	Colour match3.Colour `json:"colour,omitempty"`
	Damage int           `json:"damage"`
}

// ActKind is something that a boss can do.
type ActKind string

// The acts.
const (
	// PlaceAct gives Count plain gems the Piece. Gates come with their keys.
	PlaceAct ActKind = "place"
	// RemoveAct takes the Piece off Count cells.
	RemoveAct ActKind = "remove"
	// StealAct turns Count specials into plain gems.
	StealAct ActKind = "steal"
	// SlideAct moves Count rows one cell to the right.
	SlideAct ActKind = "slide"
	// ShuffleAct deals the plain gems again.
	ShuffleAct ActKind = "shuffle"
	// HealAct restores Count health or, with a Piece, so much for each on the board.
	HealAct ActKind = "heal"
	// DrainAct takes Count moves away, but never the last.
	DrainAct ActKind = "drain"
	// ShiftAct changes the colour that hurts the boss to the next.
	ShiftAct ActKind = "shift"
)

var actKinds = []ActKind{PlaceAct, RemoveAct, StealAct, SlideAct, ShuffleAct, HealAct, DrainAct, ShiftAct}

// Aim says which cells an act prefers.
type Aim string

// The aims. A row, a column or a patch lies round a cell that is drawn by lot.
const (
	anywhere Aim = ""
	atTop    Aim = "top"
	atBottom Aim = "bottom"
	atEdge   Aim = "edge"
	atMiddle Aim = "middle"
	inRow    Aim = "row"
	inColumn Aim = "column"
	inPatch  Aim = "patch"
)

var aims = []Aim{atTop, atBottom, atEdge, atMiddle, inRow, inColumn, inPatch}

// Act is one entry in a boss's round.
type Act struct {
	Do ActKind `json:"do"`
	// After is how many moves pass between its being shown and done.
	After int         `json:"after"`
	Piece match3.Kind `json:"piece,omitempty"`
	// Layers is the number on a placed piece, or 0 for the usual one.
	Layers int `json:"layers,omitempty"`
	Count  int `json:"count,omitempty"`
	Where  Aim `json:"where,omitempty"`
	// Below, if not 0, keeps the act for when health is at or under that percentage.
	// The acts with the lowest such figure then replace all others.
	Below int `json:"below,omitempty"`
}

func (a Act) phase() int { return cmp.Or(a.Below, fullHealth) }

// pieces lists what the boss puts on the board. A nil boss puts nothing.
func (b *Boss) pieces() (kinds []match3.Kind) {
	if b == nil {
		return nil
	}
	for _, act := range b.Acts {
		if act.Do == PlaceAct {
			kinds = append(kinds, act.Piece)
		}
	}
	if slices.Contains(kinds, match3.Gate) {
		kinds = append(kinds, match3.Key)
	}
	return kinds
}

func (l Level) checkBoss(board *match3.Board) error {
	if l.Boss == nil {
		return nil
	}
	if err := l.checkBossItself(board); err != nil {
		return &partError{"boss", 0, err}
	}
	for i, weakness := range l.Boss.Weaknesses {
		if err := l.checkWeakness(weakness, board); err != nil {
			return &partError{"weak", i, err}
		}
	}
	for i, act := range l.Boss.Acts {
		if err := l.checkAct(act); err != nil {
			return &partError{"act", i, err}
		}
	}
	return nil
}

func (l Level) checkBossItself(board *match3.Board) error {
	b := l.Boss
	opens := func(act Act) bool { return act.phase() == fullHealth }
	switch {
	case !slices.Contains(Faces(), b.Face):
		return blame("face", "%.20q is not a face: give %s", b.Face, anyOf(Faces()))
	case len(b.Weaknesses) < 1 || len(b.Weaknesses) > maxWeaknesses:
		return blame("weak", "a boss has 1 to %d <weak> elements, which say what hurts it", maxWeaknesses)
	case len(b.Acts) > maxActs || !slices.ContainsFunc(b.Acts, opens):
		return blame("act", "a boss has 1 to %d <act> elements, at least one of them without below", maxActs)
	case b.Guard != match3.Empty && !b.Guard.Placeable():
		return blame("guard", "%s cannot be cleared, so the boss could never be hurt", b.Guard)
	case b.Guard != match3.Empty && board.Count(b.Guard) == 0 && !l.supplies(b.Guard, board):
		return blame("guard", "no %s ever comes onto the board", b.Guard)
	case !slices.Contains(l.Goals, Goal{Kind: BossGoal}):
		return blame("type", "the level has a boss, but no goal to beat it")
	}
	return cmp.Or(checkText("name", b.Name, maxNameSize), checkRange("health", b.Health, 1, maxHealth))
}

func (l Level) checkWeakness(w Weakness, board *match3.Board) error {
	if err := l.checkCounted("to", w.Kind, w.Colour); err != nil {
		return err
	}
	switch piece := w.Kind.Piece(); {
	case w.Kind == BossGoal:
		return blame("to", "a boss is not hurt by itself")
	case piece != match3.Empty && board.Count(piece) == 0 && !l.supplies(piece, board):
		return blame("to", "no %s ever comes onto the board", piece)
	}
	return checkRange("damage", w.Damage, 1, maxDamage)
}

func (l Level) checkAct(a Act) error {
	aimed := a.Do == PlaceAct || a.Do == RemoveAct
	hasColour := func(w Weakness) bool { return w.Colour != match3.NoColour }
	switch {
	case !slices.Contains(actKinds, a.Do):
		return blame("do", "%.20q is not an act: give %s", a.Do, anyOf(actKinds))
	case a.Where != anywhere && !slices.Contains(aims, a.Where):
		return blame("where", "%.20q is not a place: give %s", a.Where, anyOf(aims))
	case a.Where != anywhere && !aimed && a.Do != SlideAct:
		return blame("where", "the act %s is not aimed", a.Do)
	case a.Do == DrainAct && l.Moves == 0:
		return blame("do", "the level is limited by time, so there are no moves to drain")
	case a.Do == ShiftAct && !slices.ContainsFunc(l.Boss.Weaknesses, hasColour):
		return blame("do", "the boss is not weak to gems of one colour, so there is none to shift")
	}
	return cmp.Or(
		a.checkPiece(),
		a.checkCount(),
		checkRange("after", a.After, 1, maxActWait),
		checkRange("below", a.Below, 0, fullHealth),
	)
}

func (a Act) checkPiece() error {
	switch {
	case a.Piece == match3.Empty && (a.Do == PlaceAct || a.Do == RemoveAct):
		return blame("piece", "it is missing: name the piece to %s", a.Do)
	case a.Do == PlaceAct && !a.Piece.Placeable(), a.Do == RemoveAct && !a.Piece.Removable():
		return blame("piece", "a boss cannot %s %s", a.Do, a.Piece)
	case a.Piece != match3.Empty && a.Do != PlaceAct && a.Do != RemoveAct && a.Do != HealAct:
		return blame("piece", "the act %s takes none", a.Do)
	case a.Layers == 0:
		return nil
	case a.Do != PlaceAct || a.Piece.MaxLayers() == 0:
		return blame("layers", "only a placed crate, armour, ice, gate or fuse has a number")
	}
	return checkRange("layers", a.Layers, 1, a.Piece.MaxLayers())
}

func (a Act) checkCount() error {
	switch a.Do {
	case ShuffleAct, ShiftAct:
		if a.Count != 0 {
			return blame("count", "the act %s takes none", a.Do)
		}
		return nil
	case HealAct:
		return checkRange("count", a.Count, 1, maxDamage)
	}
	return checkRange("count", a.Count, 1, maxActCells)
}
