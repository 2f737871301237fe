package puzzle

import (
	"errors"
	"fmt"

	"gemfall/engine/match3"
)

// searchLimit is the most moves that a search plays. It bounds the cost of
// starting a game, and no puzzle of this package needs more.
const searchLimit = 12_000

// Certain is the [Proof.RandomWins] of a puzzle that cannot be lost.
const Certain = 1_000_000_000

var (
	errTooWide    = fmt.Errorf("the puzzle takes more than %d moves to search", searchLimit)
	errNoSolution = errors.New("the puzzle has no solution")
)

// Proof is what playing out every order of moves shows about a puzzle.
type Proof struct {
	// Solution is one of the shortest.
	Solution []match3.Move
	// Solutions counts the orders of moves that win.
	Solutions int
	// RandomWins is the chance, out of [Certain], that random moves win.
	RandomWins int
	// GreedyWins reports whether a player can win by always making a move that
	// clears the most pieces or scores the most, however lucky in breaking ties.
	GreedyWins bool
	// Searched counts the moves that the search played.
	Searched int
}

// Prove solves and grades a puzzle. It fails if there is no solution, or if the
// search would be too long.
func Prove(p Puzzle) (Proof, error) {
	board, s, err := solve(p)
	if err != nil {
		return Proof{}, err
	}
	return s.proof(*board, p.Moves), nil
}

func (s *search) proof(board match3.Board, moves int) Proof {
	start, _ := s.wins.from(&board, moves)
	proof := Proof{Solutions: start.solutions, RandomWins: start.random, GreedyWins: start.greedy, Searched: s.played}
	for ; board.Pieces() > 0; moves-- {
		next, _ := s.wins.from(&board, moves)
		proof.Solution = append(proof.Solution, next.best)
		board.Play(next.best, nil)
	}
	return proof
}

// position is a board and the moves that are left for it.
type position struct {
	board uint64
	left  int
}

// prospect is what lies ahead of a position. The zero value is a lost one.
type prospect struct {
	best      match3.Move // begins a shortest solution
	shortest  int
	solutions int
	random    int
	greedy    bool
}

// wins holds every position from which a puzzle can be won. They are few, so a
// game keeps them and never searches again.
type wins map[position]prospect

func (w wins) from(board *match3.Board, left int) (p prospect, ok bool) {
	p, ok = w[position{board.Fingerprint(), left}]
	return p, ok
}

// search visits each position once, however many orders of moves lead to it.
type search struct {
	wins   wins
	lost   map[position]bool
	played int
}

func solve(p Puzzle) (*match3.Board, *search, error) {
	board, err := p.open()
	if err != nil {
		return nil, nil, err
	}
	s := &search{wins: wins{}, lost: map[position]bool{}}
	start := s.explore(board, p.Moves)
	switch {
	case s.played > searchLimit:
		return nil, nil, errTooWide
	case start.solutions == 0:
		return nil, nil, errNoSolution
	}
	return board, s, nil
}

func (s *search) explore(board *match3.Board, left int) prospect {
	switch {
	case board.Pieces() == 0:
		return prospect{solutions: 1, random: Certain, greedy: true}
	case left == 0:
		return prospect{}
	}
	at := position{board.Fingerprint(), left}
	p, won := s.wins[at]
	if won || s.lost[at] {
		return p
	}
	p = s.tryEach(board, left)
	if p.solutions > 0 {
		s.wins[at] = p
	} else {
		s.lost[at] = true
	}
	return p
}

func (s *search) tryEach(board *match3.Board, left int) (p prospect) {
	var room [32]match3.Move
	var byPieces, byPoints greed
	var random int64
	moves := choices(board, room[:])
	for _, move := range moves {
		s.played++
		if s.played > searchLimit {
			return prospect{}
		}
		after := *board
		points := after.Play(move, nil).Points
		next := s.explore(&after, left-1)
		byPieces.consider(board.Pieces()-after.Pieces(), next.greedy)
		byPoints.consider(points, next.greedy)
		if next.solutions > 0 && (p.solutions == 0 || next.shortest+1 < p.shortest) {
			p.best, p.shortest = move, next.shortest+1
		}
		p.solutions += next.solutions
		random += int64(next.random)
	}
	if p.solutions > 0 {
		p.random, p.greedy = int(random/int64(len(moves))), byPieces.wins || byPoints.wins
	}
	return p
}

// greed tracks whether any of the moves that gain most goes on to win.
type greed struct {
	most int
	wins bool
}

func (g *greed) consider(gain int, wins bool) {
	if gain > g.most {
		*g = greed{most: gain}
	}
	g.wins = g.wins || wins && gain == g.most
}
