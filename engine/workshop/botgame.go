package workshop

import (
	"gemfall/engine"
	"gemfall/engine/campaign"
)

// botGame is a bot's game on a level. The same number always gives the same game.
type botGame struct {
	match *engine.Match
	bot   engine.Bot
}

func newBotGame(level campaign.Level, strength engine.Strength, number int) (*botGame, error) {
	rng := engine.NewRand(engine.SeedOf(uint64(number)))
	match, err := campaign.Rules.Start(rng.Seed(), 1, campaign.LevelConfig(level))
	if err != nil {
		return nil, err
	}
	return &botGame{match, campaign.Rules.NewBot(strength, engine.NewRand(rng.Seed()))}, nil
}

// step makes one move, and returns the outcome once there is one.
func (g *botGame) step() *engine.Outcome {
	move, delay := g.bot.Choose(g.match.View(0))
	g.match.Advance(g.match.Now() + delay)
	if g.match.Status().Outcome == nil {
		_, _ = g.match.Play(0, move) // a bot that is refused thinks again
	}
	return g.match.Status().Outcome
}

func (g *botGame) view() campaign.View { return g.match.View(0).(campaign.View) }
