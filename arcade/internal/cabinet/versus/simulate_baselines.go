package versus

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/match3"
	"gemfall/engine/versus"
)

// player is a named way to play a seat.
type player struct {
	name   string
	newBot func(*engine.Rand) engine.Bot
}

// The baselines are simple players that the bots are measured by.
var (
	beginner = player{"a legal move every 3 s", guesser(3 * engine.Second)}
	script   = player{"2 legal moves a second", guesser(engine.Second / 2)}
	mashers  = []player{
		{"1 blind swap a second", masher(engine.Second)},
		{"2 blind swaps a second", masher(engine.Second / 2)},
		{"5 blind swaps a second", masher(match3.Pace)},
	}
)

func ofStrength(strength engine.Strength) player {
	return player{strength.String(), func(rng *engine.Rand) engine.Bot { return versus.Rules.NewBot(strength, rng) }}
}

func onRung(i int) player { return player{rungs[i].name, rungs[i].play.NewBot} }

// metronome moves at an exact pace. It picks each move at the last moment, so that no stone spoils it.
type metronome struct {
	pace   engine.Millis
	pick   func(versus.View) match3.Move
	rested bool
}

func (m *metronome) Choose(view engine.View) (string, engine.Millis) {
	m.rested = !m.rested
	if m.rested {
		return "", m.pace
	}
	return m.pick(view.(versus.View)).String(), 0
}

// guesser makes any legal move.
func guesser(pace engine.Millis) func(*engine.Rand) engine.Bot {
	return func(rng *engine.Rand) engine.Bot {
		return &metronome{pace: pace, pick: func(view versus.View) match3.Move {
			options := match3.Options{Colours: view.Colours}
			// A player who may move has a whole board, with a move on it.
			board, _ := match3.Restore(view.Players[view.You].Board, options, engine.Seed{})
			moves := board.Moves(nil)
			return moves[rng.IntN(len(moves))]
		}}
	}
}

// masher swaps any two neighbours, without looking.
func masher(pace engine.Millis) func(*engine.Rand) engine.Bot {
	return func(rng *engine.Rand) engine.Bot {
		return &metronome{pace: pace, pick: func(versus.View) match3.Move {
			line, along := rng.IntN(versus.Side), rng.IntN(versus.Side-1)
			if rng.IntN(2) == 0 {
				return match3.Move{From: match3.Pos{Row: along, Col: line}, To: match3.Pos{Row: along + 1, Col: line}}
			}
			return match3.Move{From: match3.Pos{Row: line, Col: along}, To: match3.Pos{Row: line, Col: along + 1}}
		}}
	}
}

// tabulateBaselines prints how often each baseline beats the three strengths and both ends of the ladder.
func tabulateBaselines(run cabinet.Simulation) error {
	bots := []player{
		ofStrength(engine.Easy), ofStrength(engine.Medium), ofStrength(engine.Hard),
		onRung(0), onRung(len(rungs) - 1),
	}
	rows := [][]string{{"baseline"}}
	for _, bot := range bots {
		rows[0] = append(rows[0], "beat "+bot.name)
	}
	games := run.GamesOr(usualGames)
	for _, baseline := range append([]player{beginner, script}, mashers...) {
		row := []string{baseline.name}
		for _, bot := range bots {
			wins, err := countWins(run, games, baseline, bot)
			if err != nil {
				return err
			}
			row = append(row, cabinet.Percent(wins, games))
		}
		rows = append(rows, row)
	}
	return run.Table(rows)
}

// countWins plays Standard matches between two players, and counts those that the first wins.
func countWins(run cabinet.Simulation, games int, first, second player) (wins int, err error) {
	endings, err := lineUp{options()[0], []player{first, second}}.playAll(run, games)
	for _, end := range endings {
		wins += oneIf(end.winner == 0)
	}
	return wins, err
}
