package campaign

import (
	"fmt"
	"slices"

	"gemfall/engine/match3"
)

// GoalKind is what a goal counts.
type GoalKind string

// The goals. The first two have a count; the others ask for all there is on the board.
const (
	ScoreGoal  GoalKind = "score"
	GemsGoal   GoalKind = "gems"
	CratesGoal GoalKind = "crates"
	IceGoal    GoalKind = "ice"
	ChainsGoal GoalKind = "chains"
	MossGoal   GoalKind = "moss"
	RelicsGoal GoalKind = "relics"
)

// Goal is one thing that a level asks for.
type Goal struct {
	Kind GoalKind `json:"kind"`
	// Colour is set for a [GemsGoal].
	Colour match3.Colour `json:"colour,omitempty"`
	// Count is set for a [ScoreGoal] and a [GemsGoal].
	Count int `json:"count,omitempty"`
}

// Progress is how far a goal has come.
type Progress struct {
	Kind   GoalKind      `json:"kind"`
	Colour match3.Colour `json:"colour,omitempty"`
	// Done stops at Need. Ice counts in layers, and Need rises as moss spreads.
	Done int `json:"done"`
	Need int `json:"need"`
}

// Left returns how much is still to do.
func (p Progress) Left() int { return p.Need - p.Done }

// Gain returns how much of an action counts towards the goal, needed or not.
func (p Progress) Gain(sum *match3.Summary) int {
	if sweep, ok := sweeps[p.Kind]; ok {
		return sweep.removed(sum)
	} else if p.Kind == GemsGoal {
		return sum.Cleared[p.Colour]
	}
	return sum.Points
}

// sweep describes a goal of ridding the board of something.
type sweep struct {
	phrase  string
	left    func(*match3.Board) int
	removed func(*match3.Summary) int
}

func counter(kind match3.Kind) func(*match3.Board) int {
	return func(b *match3.Board) int { return b.Count(kind) }
}

var sweeps = map[GoalKind]sweep{
	CratesGoal: {"break all crates", counter(match3.Crate), func(s *match3.Summary) int { return s.Crates }},
	IceGoal:    {"melt all ice", (*match3.Board).Ice, func(s *match3.Summary) int { return s.Ice }},
	ChainsGoal: {"break all chains", (*match3.Board).Chains, func(s *match3.Summary) int { return s.Chains }},
	MossGoal:   {"clear all moss", counter(match3.Moss), func(s *match3.Summary) int { return s.Moss }},
	RelicsGoal: {"bring down all relics", counter(match3.Relic), func(s *match3.Summary) int { return s.Relics }},
}

// String says what to do, as in "collect 30 red gems".
func (g Goal) String() string {
	switch g.Kind {
	case ScoreGoal:
		return "score " + plural(g.Count, "point")
	case GemsGoal:
		return "collect " + plural(g.Count, g.Colour.String()+" gem")
	}
	if sweep, ok := sweeps[g.Kind]; ok {
		return sweep.phrase
	}
	return fmt.Sprintf("reach the unknown goal %.20q", g.Kind)
}

func (g Goal) start(board *match3.Board) Progress {
	p := Progress{Kind: g.Kind, Colour: g.Colour, Need: g.Count}
	p.advance(board, &match3.Summary{})
	return p
}

// advance counts an action that has left the board as it is now, and returns how much it added.
func (p *Progress) advance(board *match3.Board, sum *match3.Summary) int {
	before := p.Done
	p.Done += p.Gain(sum)
	if sweep, ok := sweeps[p.Kind]; ok {
		p.Need = p.Done + sweep.left(board)
	}
	p.Done = min(p.Done, p.Need)
	return p.Done - before
}

// goalError is a fault in the goal with that index.
type goalError struct {
	index int
	cause error
}

func (e *goalError) Error() string { return "goal: " + e.cause.Error() }

func (l Level) checkGoals(board *match3.Board) error {
	for i, goal := range l.Goals {
		same := func(other Goal) bool { return other.Kind == goal.Kind && other.Colour == goal.Colour }
		err := goal.check(board, l.Colours)
		switch {
		case i == maxGoals:
			err = blame("type", "a level has at most %d goals", maxGoals)
		case err == nil && slices.ContainsFunc(l.Goals[:i], same):
			err = blame("type", "the level has this %s goal twice", goal.Kind)
		}
		if err != nil {
			return &goalError{i, err}
		}
	}
	return nil
}

func (g Goal) check(board *match3.Board, colours int) error {
	sweep, isSweep := sweeps[g.Kind]
	const kinds = "score, gems, crates, ice, chains, moss or relics"
	switch {
	case g.Kind == "":
		return blame("type", "it is missing: give %s", kinds)
	case !isSweep && g.Kind != ScoreGoal && g.Kind != GemsGoal:
		return blame("type", "%.20q is not a goal: give %s", g.Kind, kinds)
	case g.Kind != GemsGoal && g.Colour != match3.NoColour:
		return blame("colour", "only a gems goal has a colour")
	case g.Kind == GemsGoal && g.Colour == match3.NoColour:
		return blame("colour", "a gems goal needs one")
	case int(g.Colour) > colours:
		return blame("colour", "%s is not among the level's %d colours", g.Colour, colours)
	case !isSweep:
		return checkRange("count", g.Count, 1, maxCount)
	case g.Count != 0:
		return blame("count", "the goal is to %s, so it takes no count", sweep.phrase)
	case sweep.left(board) == 0:
		return blame("type", "the goal is to %s, but the board has none", sweep.phrase)
	}
	return nil
}
