package campaign

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// View is what the player and watchers see. Its times are game time.
type View struct {
	Mode Mode `json:"mode"`
	// Level is the level's id, and 0 in other modes.
	Level int    `json:"level"`
	Name  string `json:"name"`
	Tip   string `json:"tip"`
	World int    `json:"world"`
	// Translations are for screens. Bots read the same words in every language.
	Translations []Translation `json:"-"`

	Grid    match3.Grid `json:"grid"`
	Colours int         `json:"colours"`
	// Seekers is true if a 2×2 square clears.
	Seekers bool `json:"seekers"`
	Score   int  `json:"score"`
	// Boss is nil on a level that has none.
	Boss *BossView `json:"boss"`
	// Aided is true for a game with [Aid].
	Aided bool `json:"aided"`
	// Goals wins a level. In the other modes it holds the goal of the [Bounty], if
	// there is one, and Bounty is what each step towards that pays.
	Goals  []Progress `json:"goals"`
	Bounty int        `json:"bounty"`

	// Deadline is when time runs out, or 0 if the limit is in moves.
	Deadline engine.Millis `json:"deadline"`
	// TimeLimit is the whole time allowed, or 0.
	TimeLimit engine.Millis `json:"timeLimit"`
	// ClockWaits is true until the first move starts the clock, which puts Deadline off by the time waited.
	ClockWaits bool `json:"clockWaits"`
	// Moves is the limit in moves, or 0 if the limit is in time.
	Moves     int `json:"moves"`
	MovesLeft int `json:"movesLeft"`

	// TwoStars and ThreeStars are scores. If they are 0, winning with a quarter
	// of the limit left earns two stars, and with half of it three.
	TwoStars   int `json:"twoStars"`
	ThreeStars int `json:"threeStars"`

	// Multiplier scales the next move's points. It is 1 except in Blitz, where
	// it drops back to 1 at MultiplierEnds unless a move comes first.
	Multiplier     int           `json:"multiplier"`
	MultiplierEnds engine.Millis `json:"multiplierEnds"`

	// Hint is the answer to the last call for one, until the board changes.
	Hint *match3.Move `json:"hint"`
	// HintReady is when the next [Hint] will be given.
	HintReady engine.Millis `json:"hintReady"`
	// CanShuffle is true until the one [Shuffle] has been used.
	CanShuffle bool `json:"canShuffle"`

	// variant is set in the view of a [Round], so that hints and bots go by its house rules.
	variant *match3.Variant
}

// Suggest returns the move that a hint would give, for nudging an idle player.
// It works from the view alone, so it starts no cooldown.
func (v View) Suggest() (match3.Move, bool) {
	board, err := v.board(engine.Seed{})
	if err != nil {
		return match3.Move{}, false
	}
	if v.Mode != LevelMode {
		return board.Hint()
	}
	return newPricing(v, board).bestAtAGlance(board, board.Moves(nil))
}

// BoardOptions returns the rules that the view's grid plays by, for [match3.Restore].
func (v View) BoardOptions() match3.Options {
	return match3.Options{
		Version: boardVersion(rulesVersion),
		Colours: v.Colours,
		Seekers: v.Seekers,
		Wanted:  wantedBy(v.Goals, v.Boss),
		Variant: v.variant,
	}
}

func (v View) board(seed engine.Seed) (*match3.Board, error) {
	return match3.Restore(v.Grid, v.BoardOptions(), seed)
}

func (g *game) View(engine.Seat) engine.View { return g.view() }

func (g *game) view() View {
	level := &g.level
	view := View{
		Mode: g.mode, Level: level.ID, Name: level.Name, Tip: level.Tip, World: level.World,
		Translations: level.Translations,
		Grid:         g.board.Grid(), Colours: level.Colours, Seekers: level.Seekers,
		Score: g.score, Goals: slices.Clone(g.goals), Bounty: g.bounty,
		Boss: g.fight.view(g.board), Aided: g.aided,
		Deadline: g.clock.deadline(), TimeLimit: g.clock.limit, ClockWaits: g.clock.waiting,
		Moves: level.Moves, MovesLeft: g.movesLeft,
		TwoStars: level.TwoStars, ThreeStars: level.ThreeStars,
		Multiplier: g.streak.multiplier(), MultiplierEnds: g.streak.ends,
		HintReady: g.hintReady, CanShuffle: !g.shuffled,
	}
	if g.hint != nil {
		view.Hint = new(*g.hint)
	}
	return view
}
