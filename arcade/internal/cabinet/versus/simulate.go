package versus

import (
	"fmt"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/versus"
)

// The ladder has many pairs, and bots that think, so each pair plays fewer games.
const (
	usualGames  = 1000
	ladderGames = 200
)

// simulate shows whether each strength of bot beats the one below, whether any
// seat has an edge, how often a match between equals ends by knockout, whether
// speed without thought pays, and how the ladder's opponents rate.
func simulate(run cabinet.Simulation) error {
	standard := options()[0]
	easy, medium, hard := ofStrength(engine.Easy), ofStrength(engine.Medium), ofStrength(engine.Hard)
	var unequal []lineUp
	for _, option := range options() {
		unequal = append(unequal, lineUp{option, []player{medium, easy}}, lineUp{option, []player{hard, medium}})
	}
	equal := []lineUp{
		alike(standard, 2, easy), alike(standard, 2, medium), alike(standard, 2, hard),
		alike(standard, 3, medium), alike(standard, 4, medium),
	}
	for _, option := range options()[1:] {
		equal = append(equal, alike(option, 2, medium))
	}
	if err := tabulate(run, unequal, "stronger won", "weaker won"); err != nil {
		return err
	}
	if err := tabulate(run, equal, "seat 1 won", "seat 2", "seat 3", "seat 4"); err != nil {
		return err
	}
	if err := tabulateBaselines(run); err != nil {
		return err
	}
	_, err := run.RoundRobin(Cabinet(), run.GamesOr(ladderGames))
	return err
}

// tabulate plays the line-ups and prints a row for each, with a column for each bot's wins.
func tabulate(run cabinet.Simulation, lineUps []lineUp, winners ...string) error {
	figures := []string{"drawn", "ended by knockout", "length", "moves a minute"}
	rows := [][]string{slices.Concat([]string{"option", "bots"}, winners, figures)}
	for _, l := range lineUps {
		endings, err := l.playAll(run, run.GamesOr(usualGames))
		if err != nil {
			return err
		}
		rows = append(rows, l.row(endings, len(winners)))
	}
	return run.Table(rows)
}

type lineUp struct {
	option cabinet.Option
	bots   []player
}

func alike(option cabinet.Option, n int, bot player) lineUp {
	return lineUp{option, slices.Repeat([]player{bot}, n)}
}

func (l lineUp) equal() bool { return l.bots[0].name == l.bots[1].name }

func (l lineUp) String() string {
	if l.equal() {
		return fmt.Sprint(len(l.bots), " ", l.bots[0].name)
	}
	return l.bots[0].name + " v " + l.bots[1].name
}

// ending is how one match went.
type ending struct {
	winner   int // an index into the line-up, or -1
	knockout bool
	length   engine.Millis
	moves    int
}

func (l lineUp) playAll(run cabinet.Simulation, games int) ([]ending, error) {
	return cabinet.Each(run, fmt.Sprintf("%s, %s", l.option.Name, l), games, l.play)
}

func (l lineUp) play(game int) (ending, error) {
	rng := engine.NewRand(engine.SeedOf(uint64(game)))
	match, err := versus.Rules.Start(rng.Seed(), len(l.bots), l.option.Config)
	if err != nil {
		return ending{}, err
	}
	// Unequal bots take turns at each seat; equal ones stay, so that seats can be compared.
	botAt := func(seat int) int {
		if l.equal() {
			return seat
		}
		return (seat + game) % len(l.bots)
	}
	bots := make([]engine.Bot, len(l.bots))
	for seat := range bots {
		bots[seat] = l.bots[botAt(seat)].newBot(engine.NewRand(rng.Seed()))
	}
	outcome := match.PlayOut(bots, engine.Never) // the clock ends every match
	view := match.View(engine.Nobody).(versus.View)
	end := ending{
		winner:   -1,
		knockout: match.Now() < view.EndsAt,
		length:   match.Now(),
		moves:    len(match.Record().Inputs),
	}
	for seat, result := range outcome.Results {
		if result.Won {
			end.winner = botAt(seat)
		}
	}
	return end, nil
}

func (l lineUp) row(endings []ending, winnerColumns int) []string {
	wins := map[int]int{}
	var knockouts, moves int
	var length engine.Millis
	for _, end := range endings {
		wins[end.winner]++
		if end.knockout {
			knockouts++
		}
		length += end.length
		moves += end.moves
	}
	games := len(endings)
	shares := slices.Repeat([]string{"-"}, winnerColumns)
	for bot := range l.bots {
		shares[bot] = cabinet.Percent(wins[bot], games)
	}
	return slices.Concat([]string{l.option.Name.String(), l.String()}, shares, []string{
		cabinet.Percent(wins[-1], games), cabinet.Percent(knockouts, games),
		fmt.Sprintf("%.0f s", length.Duration().Seconds()/float64(games)),
		fmt.Sprintf("%.0f", float64(moves)/float64(len(l.bots))/length.Duration().Minutes()),
	})
}
