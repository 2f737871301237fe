package campaign

import (
	"encoding/json"
	"fmt"
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Moves beyond those of the board. Neither uses up a move, and Legal lists neither.
const (
	// Hint asks for a good move, at most once in ten seconds.
	Hint = "hint"
	// Shuffle deals the plain gems again, once a game.
	Shuffle = "shuffle"
)

// hintCooldown is the least time between two hints.
const hintCooldown = 10 * engine.Second

var (
	errShuffleUsed   = engine.Refuse("you have used your one shuffle")
	errMoveWaiting   = engine.Refuse("a move is still waiting to be played")
	errCannotShuffle = engine.Refuse("these gems cannot be shuffled")
)

type game struct {
	version int
	mode    Mode
	bounty  int // the points for each step towards the goal, outside a level
	level   Level
	board   *match3.Board
	rng     *engine.Rand // for aid, the boss and the finale; the board has its own
	aided   bool

	now       engine.Millis
	score     int
	goals     []Progress
	movesLeft int
	fight     *fight // nil without a boss
	// burnt and stuck say that a fuse has reached zero, and that the board has no move.
	burnt, stuck bool
	clock        clock
	pacer        match3.Pacer
	streak       streak
	hint         *match3.Move
	hintReady    engine.Millis
	shuffled     bool
	outcome      *engine.Outcome
}

func newGame(setup engine.Setup) (engine.Game, error) {
	if setup.Seats != 1 {
		return nil, fmt.Errorf("the campaign has one seat, not %d", setup.Seats)
	}
	var config Config
	if err := json.Unmarshal(setup.Config, &config); err != nil {
		return nil, fmt.Errorf("reading the set-up: %w", err)
	}
	if setup.Version < 2 {
		config.Bounty = nil
	}
	if err := config.check(setup.Version); err != nil {
		return nil, err
	}
	rng := engine.NewRand(setup.Seed)
	board, err := config.deal(setup.Version, rng.Seed())
	if err != nil {
		return nil, err
	}
	g := &game{version: setup.Version, mode: config.Mode, level: config.Level, board: board, rng: rng}
	g.start(config)
	return g, nil
}

func (g *game) start(config Config) {
	if config.Aid != nil {
		g.aided = true
		config.Aid.give(&g.level, g.board, g.rng)
	}
	g.movesLeft = g.level.Moves
	g.clock.limit = engine.Millis(g.level.Time) * engine.Second
	g.clock.waiting = g.version >= 2 && g.mode == LevelMode && g.timed()
	g.goals = []Progress{}
	for _, goal := range config.goals() {
		g.goals = append(g.goals, goal.start(g.board))
	}
	if config.Bounty != nil {
		g.bounty = config.Bounty.Points
	}
	if g.level.Boss != nil {
		g.fight = newFight(g.level, g.board, g.rng)
	}
	g.count(match3.Summary{}, nil)
}

// Clone shares only what is never changed: the level, the hint and the outcome.
func (g *game) Clone() engine.Game {
	clone := *g
	clone.board, clone.rng, clone.goals = new(*g.board), new(*g.rng), slices.Clone(g.goals)
	if g.fight != nil {
		clone.fight = new(*g.fight)
	}
	return &clone
}

func (g *game) timed() bool { return g.level.Time > 0 }

func (g *game) Status() engine.Status {
	if g.outcome != nil {
		return engine.Status{Wake: engine.Never, Outcome: g.outcome}
	}
	status := engine.Status{Wake: min(g.pacer.Wake(), g.streak.wake(), g.clock.wake())}
	status.MayMove[0] = !g.pacer.Holding()
	return status
}

func (g *game) Legal(engine.Seat) []string {
	if !g.Status().MayMove[0] {
		return nil
	}
	return g.board.Legal()
}

func (g *game) Bounces(_ engine.Seat, move string) bool { return g.board.Bounces(move) }

// Idles leaves out a bounce while the clock runs, for that holds up the next move.
func (g *game) Idles(_ engine.Seat, move string) bool {
	if move == Hint {
		return g.repeatsHint()
	}
	return !g.clock.running() && g.board.Bounces(move)
}

func (g *game) repeatsHint() bool { return g.version >= 2 && g.hint != nil }

func (g *game) Apply(in engine.Input) ([]engine.Event, error) {
	var log match3.Log
	var err error
	switch g.now = in.At; in.Move {
	case engine.Tick:
		g.tick(&log)
	case engine.Forfeit:
		g.lose(engine.GaveUp)
	case Hint:
		err = g.giveHint(&log)
	case Shuffle:
		err = g.shuffle(&log)
	default:
		err = g.attempt(in.Move, &log)
	}
	return log, err
}

func (g *game) tick(log *match3.Log) {
	if g.now >= g.clock.wake() {
		g.stop(engine.TimeUp, log)
		return
	}
	if g.now >= g.streak.wake() {
		g.streak = streak{}
	}
	if move, due := g.pacer.Release(g.now); due {
		g.play(move, log)
	}
}

func (g *game) giveHint(log *match3.Log) error {
	if wait := g.hintReady - g.now; wait > 0 {
		return engine.Refuse("the next hint is ready in %d s", (wait+engine.Second-1)/engine.Second)
	}
	if !g.repeatsHint() {
		move, _ := g.view().Suggest() // a game that goes on has a move
		g.hint, g.hintReady = &move, g.now+hintCooldown
	}
	*log = append(*log, hinted{})
	return nil
}

func (g *game) shuffle(log *match3.Log) error {
	switch {
	case g.shuffled:
		return errShuffleUsed
	case g.pacer.Holding():
		return errMoveWaiting
	case !g.board.Shuffle(log):
		return errCannotShuffle
	}
	g.shuffled, g.hint = true, nil
	return nil
}

func (g *game) attempt(text string, log *match3.Log) error {
	move, err := match3.ParseMove(text)
	if err != nil {
		return err
	}
	if err := g.board.Check(move); err != nil {
		return err
	}
	if g.clock.waiting && !g.board.Bounces(text) {
		g.clock.start(g.now)
	}
	if g.clock.running() {
		if now, err := g.pacer.Offer(g.now, move); !now {
			return err
		}
	}
	g.play(move, log)
	return nil
}

func (g *game) play(move match3.Move, log *match3.Log) match3.Summary {
	g.board.SetMultiplier(g.streak.multiplier())
	sum := g.board.Play(move, log)
	if sum.Steps == 0 {
		return sum
	}
	g.hint = nil
	g.count(sum, log)
	if !g.timed() {
		g.movesLeft--
	}
	if g.mode == BlitzMode && g.streak.extend(g.now) {
		*log = append(*log, Boosted{g.streak.multiplier()})
	}
	g.judge(log)
	if g.outcome == nil && g.fight != nil && g.fight.Health > 0 {
		g.bossTurn(log)
		g.judge(log)
	}
	return sum
}

// count adds what an action did to the score and the goals.
func (g *game) count(sum match3.Summary, log *match3.Log) {
	g.score += sum.Points
	g.burnt, g.stuck = g.burnt || sum.Burnt > 0, sum.DeadEnd
	var boss *BossView
	if g.fight != nil {
		g.fight.suffer(g.board, &sum, log)
		boss = &g.fight.BossView
	}
	for i := range g.goals {
		goal := &g.goals[i]
		if goal.Kind == BossGoal {
			goal.Done, goal.Need = boss.MaxHealth-boss.Health, boss.MaxHealth
		} else {
			g.score += g.bounty * goal.advance(g.board, &sum)
		}
	}
	g.board.SetWanted(wantedBy(g.goals, boss))
}
