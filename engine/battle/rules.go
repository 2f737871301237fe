package battle

import (
	"encoding/json"
	"errors"
	"fmt"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Quest and Duel are the same battle under two names. Both take a [Config] and two seats.
//
// Version 2 brought the [Surge] to Quest, and to both bounces that leave the clocks alone.
var (
	Quest = engine.Rules{Name: "quest", Version: 2, New: newQuestGame, NewBot: newBot}
	Duel  = engine.Rules{Name: "duel", Version: 2, New: newDuelGame, NewBot: newBot}
)

func newQuestGame(setup engine.Setup) (engine.Game, error) { return newGame(setup, false) }
func newDuelGame(setup engine.Setup) (engine.Game, error)  { return newGame(setup, true) }

func newGame(setup engine.Setup, duel bool) (engine.Game, error) {
	if err := within("the bytes in a battle's set-up", len(setup.Config), 0, maxConfigBytes); err != nil {
		return nil, err
	}
	var config Config
	if err := json.Unmarshal(setup.Config, &config); err != nil {
		return nil, fmt.Errorf("reading the battle's set-up: %w", err)
	}
	if setup.Seats != len(config.Fighters) {
		return nil, fmt.Errorf("a battle has two seats, not %d", setup.Seats)
	}
	if duel != (config.Duel != nil) {
		return nil, errors.New(`a duel's set-up has a "duel" part, and a quest's has none`)
	}
	if err := config.validate(); err != nil {
		return nil, err
	}
	rng := engine.NewRand(setup.Seed)
	board, err := match3.Deal(match3.NewGrid(side, side), boardOptions, rng.Seed())
	if err != nil {
		return nil, err
	}
	board.SetMultiplier(0) // a battle has no points, so its events should show none
	g := &game{version: setup.Version, config: config, wake: engine.Never}
	g.combat = combat{board: *board, rng: *rng, coinValue: config.CoinValue, turn: 1}
	for seat, fighter := range config.Fighters {
		g.fighters[seat] = Combatant{Fighter: fighter, Health: fighter.MaxHealth}
	}
	if duel {
		g.draft = &draft{}
	} else if setup.Version >= 2 {
		g.surge = heroSurge
	}
	if config.timed() {
		g.wake = config.Duel.DraftTime
	}
	return g, nil
}
