package arena

import (
	"fmt"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// usualGames is the number of matches behind each figure.
const usualGames = 200

// simulate compares the strengths and the corners, and then rates the ladder.
func simulate(run cabinet.Simulation) error {
	if err := compareOnEveryMap(run); err != nil {
		return err
	}
	_, err := run.RoundRobin(New(), run.GamesOr(usualGames))
	return err
}

// compareOnEveryMap shows whether each strength of bot beats the one below, and
// whether any corner has an edge.
func compareOnEveryMap(run cabinet.Simulation) error {
	duels := [][]string{{
		"map", "bots", "stronger won", "weaker won",
		"drawn", "stronger's rounds lost to own bubble", "round length",
	}}
	corners := [][]string{{
		"map, four hard bots", "top left", "bottom right", "top right",
		"bottom left", "drawn", "rounds lost to own bubble", "round length",
	}}
	for _, m := range arena.Maps() {
		for _, strong := range []engine.Strength{engine.Medium, engine.Hard} {
			s, err := playSeries(run, m, []engine.Strength{strong, strong - 1})
			if err != nil {
				return err
			}
			duels = append(duels, slices.Concat([]string{m.Name, fmt.Sprintf("%s v %s", strong, strong-1)},
				s.shares(), []string{cabinet.Percent(s.slips[0], s.rounds), s.roundLength()}))
		}
		s, err := playSeries(run, m, slices.Repeat([]engine.Strength{engine.Hard}, engine.MaxSeats))
		if err != nil {
			return err
		}
		slips := s.slips[0] + s.slips[1] + s.slips[2] + s.slips[3]
		corners = append(corners, slices.Concat([]string{m.Name},
			s.shares(), []string{cabinet.Percent(slips, engine.MaxSeats*s.rounds), s.roundLength()}))
	}
	if err := run.Table(duels); err != nil {
		return err
	}
	return run.Table(corners)
}

// series sums up the matches of one line-up, bot by bot.
type series struct {
	matches, draws, rounds int
	time                   engine.Millis
	wins, slips            []int
}

func playSeries(run cabinet.Simulation, m arena.Map, lineUp []engine.Strength) (series, error) {
	// Unequal bots take turns at each corner; equal ones stay, so that corners can be compared.
	seatOf := func(bot, game int) int {
		if lineUp[0] == lineUp[1] {
			return bot
		}
		return (bot + game) % len(lineUp)
	}
	type ending struct {
		view    arena.View
		outcome *engine.Outcome
	}
	label := fmt.Sprint(m.Name, " ", lineUp)
	endings, err := cabinet.Each(run, label, run.GamesOr(usualGames), func(game int) (ending, error) {
		rng := engine.NewRand(engine.SeedOf(uint64(game)))
		match, err := arena.Rules.Start(rng.Seed(), len(lineUp), m)
		if err != nil {
			return ending{}, err
		}
		bots := make([]engine.Bot, len(lineUp))
		for bot, strength := range lineUp {
			bots[seatOf(bot, game)] = arena.Rules.NewBot(strength, engine.NewRand(rng.Seed()))
		}
		outcome := match.PlayOut(bots, engine.Never) // the walls end every round
		return ending{match.View(engine.Nobody).(arena.View), outcome}, nil
	})
	if err != nil {
		return series{}, err
	}
	s := series{matches: len(endings), wins: make([]int, len(lineUp)), slips: make([]int, len(lineUp))}
	for game, end := range endings {
		s.rounds += len(end.view.Winners)
		s.time += end.view.Now
		if end.outcome.Draw() {
			s.draws++
		}
		for bot := range lineUp {
			s.slips[bot] += end.view.Players[seatOf(bot, game)].Slips
			if end.outcome.Results[seatOf(bot, game)].Won {
				s.wins[bot]++
			}
		}
	}
	return s, nil
}

// shares returns each bot's share of the matches, and then that of the draws.
func (s series) shares() (cells []string) {
	for _, wins := range s.wins {
		cells = append(cells, cabinet.Percent(wins, s.matches))
	}
	return append(cells, cabinet.Percent(s.draws, s.matches))
}

func (s series) roundLength() string {
	return fmt.Sprintf("%d s", s.time/engine.Millis(s.rounds)/engine.Second)
}
