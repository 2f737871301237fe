package coop

import (
	"fmt"
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
	"gemfall/engine/coop"
)

var styleNames = [...]string{
	coop.SetsUp:     "sets up the friend",
	coop.PlaysAlone: "plays as if alone",
	coop.KeepsOwn:   "fires its own specials",
}

// trial is what some games came to.
type trial struct{ games, wins, stars, moves, gifts int }

// playOne has two bots of one kind play a level. Its deal depends on n alone, so that all kinds get the same.
func playOne(level rules.Level, n int, strength engine.Strength, style coop.Style) (trial, error) {
	rng := engine.NewRand(engine.SeedOf(uint64(n)))
	game, err := coop.Rules.Start(rng.Seed(), coop.MinSeats, coop.LevelConfig(level))
	if err != nil {
		return trial{}, err
	}
	bots := make([]engine.Bot, coop.MinSeats)
	for seat := range bots {
		bots[seat] = coop.NewBot(strength, style, engine.NewRand(rng.Seed()))
	}
	result := game.PlayOut(bots, engine.Never).Results[0]
	t := trial{games: 1, stars: result.Stars, moves: len(game.Record().Inputs)}
	if result.Won {
		t.wins = 1
	}
	for _, player := range game.View(engine.Nobody).(coop.View).Players {
		t.gifts += player.Fired
	}
	return t, nil
}

// try plays each level so many times.
func (l Levels) try(s cabinet.Simulation, times int, strength engine.Strength, style coop.Style) (trial, error) {
	label := fmt.Sprint(strength, ", ", styleNames[style])
	trials, err := cabinet.Each(s, label, len(l)*times, func(n int) (trial, error) {
		return playOne(l[n/times], n, strength, style)
	})
	var sum trial
	for _, t := range trials {
		sum = trial{
			sum.games + t.games,
			sum.wins + t.wins,
			sum.stars + t.stars,
			sum.moves + t.moves,
			sum.gifts + t.gifts,
		}
	}
	return sum, err
}

// simulate sets the ways of treating a friend's specials side by side.
func (l Levels) simulate(s cabinet.Simulation) error {
	if s.Level != "" {
		l = slices.DeleteFunc(
			slices.Clone(l),
			func(level rules.Level) bool { return strconv.Itoa(level.ID) != s.Level },
		)
	}
	if len(l) == 0 {
		return fmt.Errorf("there is no level %q", s.Level)
	}
	rows := [][]string{{"bots", "style", "games", "won", "stars", "moves", "gifts fired"}}
	for _, strength := range []engine.Strength{engine.Easy, engine.Medium, engine.Hard} {
		for style, name := range styleNames {
			t, err := l.try(s, s.GamesOr(10), strength, coop.Style(style))
			if err != nil {
				return err
			}
			mean := func(sum int) string { return fmt.Sprintf("%.2f", float64(sum)/float64(t.games)) }
			rows = append(rows, []string{
				strength.String(), name, strconv.Itoa(t.games), cabinet.Percent(t.wins, t.games),
				mean(t.stars), mean(t.moves), mean(t.gifts),
			})
		}
	}
	return s.Table(rows)
}
