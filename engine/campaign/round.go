package campaign

import (
	"errors"
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// roundVersion is the version of these rules that a [Round] plays by. Other
// games' records depend on it, so it does not rise with [rulesVersion].
const roundVersion = 3

// Round is one level inside another game. It keeps the board, the goals, the moves
// and the boss. The other game decides what a move costs and when the round is over.
type Round struct {
	game    *game
	variant *match3.Variant
}

// NewRound checks a level that is limited by moves, and deals it. The variant may be nil.
func NewRound(level Level, variant *match3.Variant, seed engine.Seed) (*Round, error) {
	config := LevelConfig(level)
	if err := config.check(roundVersion); err != nil {
		return nil, err
	}
	if level.Moves == 0 {
		return nil, errors.New("a round is limited by moves")
	}
	rng := engine.NewRand(seed)
	options := match3.Options{
		Version: boardVersion(roundVersion),
		Colours: level.Colours,
		Seekers: level.Seekers,
		Variant: variant,
	}
	board, err := match3.Deal(level.Board, options, rng.Seed())
	if err != nil {
		return nil, err
	}
	g := &game{version: roundVersion, mode: LevelMode, level: level, board: board, rng: rng, shuffled: true}
	g.start(config)
	return &Round{g, variant}, nil
}

// Clone returns a round that goes on by itself.
func (r *Round) Clone() *Round { return &Round{r.game.Clone().(*game), r.variant} }

// Board returns the board itself. Pass what each action on it did to [Round.Count].
func (r *Round) Board() *match3.Board { return r.game.board }

// Count adds what an action did to the score and the goals, and hurts the boss.
func (r *Round) Count(sum match3.Summary, log *match3.Log) { r.game.count(sum, log) }

// Spend takes the move that is being played off those that are left.
func (r *Round) Spend() { r.game.movesLeft-- }

// AddMoves gives moves, or takes as many as there are.
func (r *Round) AddMoves(n int, log *match3.Log) {
	n = max(n, -r.game.movesLeft)
	r.game.movesLeft += n
	*log = append(*log, MovesChanged{n})
}

// BossTurn counts a move off the wait of a boss that still stands, and has it act when that is over.
func (r *Round) BossTurn(log *match3.Log) {
	if r.game.fight != nil && r.game.fight.Health > 0 {
		r.game.bossTurn(log)
	}
}

// Wanted returns what the goals, and the boss's weaknesses, still ask for.
func (r *Round) Wanted() match3.Wanted {
	return wantedBy(r.game.goals, r.game.fight.view(r.game.board))
}

// Goals returns how far each goal has come.
func (r *Round) Goals() []Progress { return slices.Clone(r.game.goals) }

// Complete reports whether every goal is met.
func (r *Round) Complete() bool {
	return !slices.ContainsFunc(r.game.goals, func(p Progress) bool { return p.Left() > 0 })
}

// Stuck reports whether the board has no move, even after a shuffle.
func (r *Round) Stuck() bool { return r.game.stuck }

// MovesLeft returns the moves that are left.
func (r *Round) MovesLeft() int { return r.game.movesLeft }

// Score returns the points of this round.
func (r *Round) Score() int { return r.game.score }

// View returns the round as the campaign's screens and bots take it.
func (r *Round) View() View {
	view := r.game.view()
	view.variant = r.variant
	return view
}
