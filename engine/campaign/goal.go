package campaign

import (
	"fmt"
	"slices"
	"strings"

	"gemfall/engine/match3"
)

// GoalKind is what a goal counts.
type GoalKind string

// The goals.
const (
	ScoreGoal GoalKind = "score"
	GemsGoal  GoalKind = "gems"
	// SpecialsGoal counts the specials that are made, and BlastsGoal those that are fired.
	SpecialsGoal GoalKind = "specials"
	BlastsGoal   GoalKind = "blasts"
	// BossGoal counts the damage done to the level's [Boss].
	BossGoal GoalKind = "boss"

	// These are about a piece. With no count, they ask for all there is.

	CratesGoal       GoalKind = "crates"
	IceGoal          GoalKind = "ice"
	ChainsGoal       GoalKind = "chains"
	MossGoal         GoalKind = "moss"
	RelicsGoal       GoalKind = "relics"
	ColourCratesGoal GoalKind = "colour crates"
	ArmourGoal       GoalKind = "armour"
	CarpetGoal       GoalKind = "carpet"
	ButterfliesGoal  GoalKind = "butterflies"
	FusesGoal        GoalKind = "fuses"
	KeysGoal         GoalKind = "keys"
)

// goalRules describes a kind of goal.
type goalRules struct {
	kind  GoalKind
	piece match3.Kind
	// all says what to do if there is no count. Otherwise the verb, the count and one of the units do.
	all, verb, one, many string
}

var goalTable = [...]goalRules{
	{ScoreGoal, match3.Empty, "", "score", "point", "points"},
	{GemsGoal, match3.Empty, "", "collect", "gem", "gems"},
	{SpecialsGoal, match3.Empty, "", "make", "special", "specials"},
	{BlastsGoal, match3.Empty, "", "fire", "special", "specials"},
	{CratesGoal, match3.Crate, "break all crates", "break", "crate", "crates"},
	{IceGoal, match3.Ice, "melt all ice", "melt", "layer of ice", "layers of ice"},
	{ChainsGoal, match3.Chain, "break all chains", "break", "chain", "chains"},
	{MossGoal, match3.Moss, "clear all moss", "clear", "clump of moss", "clumps of moss"},
	{RelicsGoal, match3.Relic, "bring down all relics", "bring down", "relic", "relics"},
	{ColourCratesGoal, match3.ColourCrate, "break all colour crates", "break", "colour crate", "colour crates"},
	{ArmourGoal, match3.Armour, "break all armour", "break", "plate of armour", "plates of armour"},
	{CarpetGoal, match3.Carpet, "cover the board with carpet", "carpet", "cell", "cells"},
	{ButterfliesGoal, match3.Butterfly, "catch all butterflies", "catch", "butterfly", "butterflies"},
	{FusesGoal, match3.Fuse, "put out all fuses", "put out", "fuse", "fuses"},
	{KeysGoal, match3.Key, "collect all keys", "collect", "key", "keys"},
	{BossGoal, match3.Empty, "beat the boss", "", "", ""},
}

// rules returns nil for an unknown kind.
func (k GoalKind) rules() *goalRules {
	for i := range goalTable {
		if goalTable[i].kind == k {
			return &goalTable[i]
		}
	}
	return nil
}

// GoalKinds lists every kind of goal.
func GoalKinds() []GoalKind {
	kinds := make([]GoalKind, len(goalTable))
	for i, rules := range goalTable {
		kinds[i] = rules.kind
	}
	return kinds
}

// Piece returns the piece that a goal is about, or Empty.
func (k GoalKind) Piece() match3.Kind {
	if rules := k.rules(); rules != nil {
		return rules.piece
	}
	return match3.Empty
}

// count returns how much of the kind an action did. With no colour, gems of every colour count.
func (k GoalKind) count(colour match3.Colour, sum *match3.Summary) (n int) {
	switch k {
	case ScoreGoal:
		return sum.Points
	case SpecialsGoal:
		return sum.Made.Total()
	case BlastsGoal:
		return sum.Fired.Total()
	case GemsGoal:
		for cleared, gems := range sum.Cleared {
			if colour == match3.NoColour || colour == match3.Colour(cleared) {
				n += gems
			}
		}
		return n
	}
	return sum.Done(k.Piece())
}

// Goal is one thing that a level asks for.
type Goal struct {
	Kind GoalKind `json:"kind"`
	// Colour is set for a [GemsGoal].
	Colour match3.Colour `json:"colour,omitempty"`
	// Count is 0 for a [BossGoal], and for a goal that asks for all there is of a piece.
	Count int `json:"count,omitempty"`
}

// Progress is how far a goal has come.
type Progress struct {
	Kind   GoalKind      `json:"kind"`
	Colour match3.Colour `json:"colour,omitempty"`
	// Done stops at Need. Ice counts in layers, and Need rises as moss spreads.
	Done int `json:"done"`
	Need int `json:"need"`
	// Counted is true if the goal is about a piece, and asks for a number of them and not for all.
	Counted bool `json:"counted,omitempty"`
}

// Left returns how much is still to do.
func (p Progress) Left() int { return p.Need - p.Done }

// Gain returns how much of an action counts towards the goal, needed or not.
// It is 0 for a [BossGoal], whose progress [BossHurt] tells.
func (p Progress) Gain(sum *match3.Summary) int { return p.Kind.count(p.Colour, sum) }

// String says what to do, as in "collect 30 red gems".
func (g Goal) String() string {
	rules := g.Kind.rules()
	switch {
	case rules == nil:
		return fmt.Sprintf("reach the unknown goal %.20q", g.Kind)
	case g.Count == 0 && rules.all != "":
		return rules.all
	}
	words := []string{rules.verb, grouped(g.Count)}
	if g.Colour != match3.NoColour {
		words = append(words, g.Colour.String())
	}
	if g.Count == 1 {
		return strings.Join(append(words, rules.one), " ")
	}
	return strings.Join(append(words, rules.many), " ")
}

func (g Goal) start(board *match3.Board) Progress {
	p := Progress{Kind: g.Kind, Colour: g.Colour, Need: g.Count}
	p.Counted = g.Count > 0 && g.Kind.Piece() != match3.Empty
	p.advance(board, &match3.Summary{})
	return p
}

// advance counts an action that has left the board as it is now, and returns how much it added.
func (p *Progress) advance(board *match3.Board, sum *match3.Summary) int {
	before := p.Done
	p.Done += p.Gain(sum)
	switch piece := p.Kind.Piece(); {
	case piece == match3.Empty || p.Counted:
	case piece == match3.Butterfly: // one that escapes is still owed
		p.Need = max(p.Need, p.Done+board.Left(piece)+sum.Escaped)
	default:
		p.Need = p.Done + board.Left(piece)
	}
	p.Done = min(p.Done, p.Need)
	return p.Done - before
}

// wantedBy returns what seekers should fly to.
func wantedBy(goals []Progress, boss *BossView) (wanted match3.Wanted) {
	want := func(kind GoalKind, colour match3.Colour) {
		wanted.Kinds[kind.Piece()], wanted.Colours[colour] = true, true
	}
	for _, goal := range goals {
		if goal.Left() > 0 {
			want(goal.Kind, goal.Colour)
		}
	}
	if boss != nil {
		wanted.Kinds[boss.Guard] = true
		for _, weakness := range boss.Weaknesses {
			want(weakness.Kind, weakness.Colour)
		}
	}
	return wanted
}

// partError is a fault in one of a level's goals, or of its boss's weaknesses or acts.
type partError struct {
	// element is the part's name in level files, and index counts those of that name.
	element string
	index   int
	cause   error
}

func (e *partError) Error() string { return e.element + ": " + e.cause.Error() }

func (l Level) checkGoals(board *match3.Board) error {
	for i, goal := range l.Goals {
		same := func(other Goal) bool { return other.Kind == goal.Kind && other.Colour == goal.Colour }
		err := l.checkGoal(goal, board)
		switch {
		case i == maxGoals:
			err = blame("type", "a level has at most %d goals", maxGoals)
		case err == nil && slices.ContainsFunc(l.Goals[:i], same):
			err = blame("type", "the level has this %s goal twice", goal.Kind)
		}
		if err != nil {
			return &partError{"goal", i, err}
		}
	}
	return nil
}

func (l Level) checkGoal(g Goal, board *match3.Board) error {
	if err := l.checkCounted("type", g.Kind, g.Colour); err != nil {
		return err
	}
	piece := g.Kind.Piece()
	switch {
	case g.Kind == GemsGoal && g.Colour == match3.NoColour:
		return blame("colour", "a gems goal needs one")
	case g.Kind == BossGoal && l.Boss == nil:
		return blame("type", "the goal is to beat the boss, but the level has no <boss>")
	case g.Kind == BossGoal && g.Count != 0:
		return blame("count", "the goal is to beat the boss, so it takes no count")
	case g.Kind == BossGoal:
		return nil
	case piece == match3.Empty, g.Count != 0 && l.supplies(piece, board):
		return checkRange("count", g.Count, 1, maxCount)
	case board.Left(piece) == 0 && piece == match3.Carpet:
		return blame("type", "the goal is to %s, but it is covered already", g)
	case board.Left(piece) == 0 && l.supplies(piece, board):
		return blame("count", "the board starts with none, so say how many are wanted")
	case board.Count(piece) == 0:
		return blame("type", "the goal is to %s, but the board has none", g)
	case g.Count != 0:
		return checkRange("count", g.Count, 1, board.Left(piece))
	}
	return nil
}

// checkCounted checks what a goal or a weakness counts.
func (l Level) checkCounted(attribute string, kind GoalKind, colour match3.Colour) error {
	switch {
	case kind == "":
		return blame(attribute, "it is missing: give %s", anyOf(GoalKinds()))
	case kind.rules() == nil:
		return blame(attribute, "%.20q is not a goal: give %s", kind, anyOf(GoalKinds()))
	case kind != GemsGoal && colour != match3.NoColour:
		return blame("colour", "only a gems goal has a colour")
	case int(colour) > l.Colours:
		return blame("colour", "%s is not among the level's %d colours", colour, l.Colours)
	}
	return nil
}

// supplies reports whether more of a piece can come than the board starts with.
func (l Level) supplies(piece match3.Kind, board *match3.Board) bool {
	spreads := piece == match3.Moss && board.Count(piece) > 0
	return spreads || board.Generates(piece) || slices.Contains(l.Boss.pieces(), piece)
}

// anyOf lists choices for a message, as in "a, b or c".
func anyOf[T any](choices []T) string {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = fmt.Sprint(choice)
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}
