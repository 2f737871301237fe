package battle

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// View is what a seat sees of a battle: everything but the gems to come and,
// during a draft, the opponent's picks.
type View struct {
	// You is the seat whose view this is, or -1 for a watcher.
	You      engine.Seat  `json:"you"`
	Stage    int          `json:"stage,omitempty"`
	Fighters [2]Combatant `json:"fighters"`
	// Draft is set, and Board is not, while the players of a duel choose skills.
	Draft *DraftView  `json:"draft,omitempty"`
	Board match3.Grid `json:"board,omitempty"`

	// Turn counts the turns of both sides from 1, and Mover is the seat whose turn it is.
	Turn  int         `json:"turn"`
	Mover engine.Seat `json:"mover"`
	// HasCast and Again say whether the mover has used this turn's skill, and earned another turn by it.
	HasCast bool `json:"has_cast"`
	Again   bool `json:"again"`
	// Announced is the move that a monster is about to make.
	Announced string `json:"announced,omitempty"`
	// Frenzy is the percentage that the battle's length adds to every hit.
	Frenzy    int `json:"frenzy"`
	CoinValue int `json:"coin_value"`
	// Surge is what the hero's rage does if no skill spends it.
	Surge Surge `json:"surge,omitzero"`
	// Deadline is the game time at which a duel's draft or turn runs out, if it has clocks.
	Deadline engine.Millis `json:"deadline_ms,omitempty"`
	// Watch is how long the latest move takes to show. Nobody has to wait for it.
	Watch engine.Millis `json:"watch_ms"`
	// Log holds the latest notes, oldest first.
	Log []Note `json:"log"`
}

// DraftView is the choice of skills that opens a duel.
type DraftView struct {
	Pool []Skill `json:"pool"`
	// Slots is how many skills each player takes, and Picked the seat's own so far.
	Slots  int      `json:"slots"`
	Picked []string `json:"picked"`
	Ready  [2]bool  `json:"ready"`
}

func (g *game) View(seat engine.Seat) engine.View {
	v := View{
		You: seat, Stage: g.config.Stage, Fighters: g.fighters,
		Turn: g.turn, Mover: g.mover, HasCast: g.hasCast, Again: g.again, Announced: g.announced,
		Frenzy: g.frenzy(), CoinValue: g.coinValue, Surge: g.surge,
		Watch: max(g.settled-g.now, 0), Log: append([]Note{}, g.notes...),
	}
	for i := range v.Fighters {
		v.Fighters[i].Skills = append([]Skill{}, v.Fighters[i].Skills...)
	}
	if g.config.timed() && g.outcome == nil {
		v.Deadline = g.wake
	}
	if g.draft == nil {
		v.Board = g.board.Grid()
		return v
	}
	v.Draft = &DraftView{
		Pool:   slices.Clone(g.config.Duel.Pool),
		Slots:  g.config.Duel.Picks,
		Picked: []string{},
		Ready:  g.draft.ready,
	}
	if seat != engine.Nobody {
		for _, s := range g.draft.picks[seat] {
			v.Draft.Picked = append(v.Draft.Picked, s.ID)
		}
	}
	return v
}

// imagine rebuilds the fight that a view shows, with luck of the caller's own.
func (v View) imagine(seed engine.Seed) (combat, error) {
	board, err := match3.Restore(v.Board, boardOptions, seed)
	if err != nil {
		return combat{}, err
	}
	return combat{
		board: *board, rng: *engine.NewRand(seed), fighters: v.Fighters,
		surge: v.Surge, coinValue: v.CoinValue, turn: v.Turn, mover: v.Mover, hasCast: v.HasCast, again: v.Again,
	}, nil
}

// Hint returns the move on the board that looks best for the mover at a glance.
func (v View) Hint() (move match3.Move, ok bool) {
	c, err := v.imagine(engine.Seed{})
	if err != nil {
		return match3.Move{}, false
	}
	a, ok := best(c.swaps(), c.glance)
	return a.swap, ok
}
