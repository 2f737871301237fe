package raid

import (
	"encoding/json"
	"errors"
	"fmt"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// Rules plays a [Config].
var Rules = engine.Rules{Name: "raid", Version: 1, New: newGame, NewBot: newBot}

// The damage that earns a try its second star and its third.
const twoStars, threeStars = 800, 1200

// Config is the set-up of one try.
type Config struct {
	// Level is limited by moves, and the health of its boss is the most that the try can deal.
	Level campaign.Level `json:"level"`
	// Left of Health is the bar that everyone shares, as the try began. It changes nothing in play.
	Left   int `json:"left"`
	Health int `json:"health"`
}

// View is what the player and watchers see.
type View struct {
	campaign.View
	// Damage is what the try has dealt so far, and will be its score.
	Damage int `json:"damage"`
	// Left and Health are as in the [Config].
	Left   int `json:"left"`
	Health int `json:"health"`
}

type game struct {
	round        *campaign.Round
	left, health int
	outcome      *engine.Outcome
}

func newGame(setup engine.Setup) (engine.Game, error) {
	if setup.Seats != 1 {
		return nil, fmt.Errorf("a try at the raid has one seat, not %d", setup.Seats)
	}
	var config Config
	if err := json.Unmarshal(setup.Config, &config); err != nil {
		return nil, fmt.Errorf("reading the set-up: %w", err)
	}
	if config.Level.Boss == nil {
		return nil, errors.New("the level has no boss")
	}
	if config.Left < 1 || config.Left > config.Health {
		return nil, fmt.Errorf("a boss cannot have %d left of a health of %d", config.Left, config.Health)
	}
	round, err := campaign.NewRound(config.Level, nil, setup.Seed)
	if err != nil {
		return nil, err
	}
	return &game{round: round, left: config.Left, health: config.Health}, nil
}

func (g *game) Clone() engine.Game {
	clone := *g
	clone.round = g.round.Clone()
	return &clone
}

func (g *game) Status() engine.Status {
	status := engine.Status{Wake: engine.Never, Outcome: g.outcome}
	status.MayMove[0] = g.outcome == nil
	return status
}

func (g *game) Legal(engine.Seat) []string { return g.round.Board().Legal() }

func (g *game) Bounces(_ engine.Seat, move string) bool { return g.round.Board().Bounces(move) }

func (g *game) Idles(seat engine.Seat, move string) bool { return g.Bounces(seat, move) }

func (g *game) View(engine.Seat) engine.View { return g.view() }

func (g *game) view() View {
	board := g.round.View()
	return View{View: board, Damage: board.Boss.MaxHealth - board.Boss.Health, Left: g.left, Health: g.health}
}

func (g *game) Apply(in engine.Input) ([]engine.Event, error) {
	if in.Move == engine.Forfeit {
		g.end(engine.GaveUp)
		return nil, nil
	}
	move, err := match3.ParseMove(in.Move)
	if err != nil {
		return nil, err
	}
	if err := g.round.Board().Check(move); err != nil {
		return nil, err
	}
	var log match3.Log
	if sum := g.round.Board().Play(move, &log); sum.Steps > 0 {
		g.finishMove(sum, &log)
	}
	return log, nil
}

// finishMove gives the boss its turn only if the try goes on, so that it cannot heal after the last move.
func (g *game) finishMove(sum match3.Summary, log *match3.Log) {
	g.round.Count(sum, log)
	g.round.Spend()
	if g.round.MovesLeft() > 0 && sum.Burnt == 0 {
		g.round.BossTurn(log)
	}
	switch {
	case g.round.Complete() && g.view().Damage >= g.left:
		g.end(engine.BossBeaten)
	case g.round.Complete():
		g.end(engine.GoalReached)
	case sum.Burnt > 0:
		g.end(engine.FuseBurnt)
	case g.round.MovesLeft() == 0:
		g.end(engine.OutOfMoves)
	case g.round.Stuck():
		g.end(engine.ShuffleFailed)
	}
}

// end counts the damage however the try has ended. Any that is played out and hurts the boss is a win.
func (g *game) end(reason engine.Reason) {
	result := engine.Result{Place: 1, Score: g.view().Damage}
	result.Won = result.Score > 0 && reason != engine.GaveUp
	for _, need := range [...]int{1, twoStars, threeStars} {
		if result.Won && result.Score >= need {
			result.Stars++
		}
	}
	g.outcome = &engine.Outcome{Reason: reason, Results: []engine.Result{result}}
}

// bot is the campaign's, shown the board.
type bot struct{ onBoard engine.Bot }

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return bot{campaign.Rules.NewBot(strength, rng)}
}

func (b bot) Choose(seen engine.View) (string, engine.Millis) {
	return b.onBoard.Choose(seen.(View).View)
}
