package workshop

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/campaign"
)

const (
	casualGames, expertGames = 40, 8
	// A round ends early after so many moves, which bounds the work on a long level.
	casualMoves, expertMoves = 5000, 300
	// The limits under which the bots find out how long they need.
	generousMoves, generousSeconds = 99, 300
	// aimedWins is the percentage of its games that the casual bot wins under the limit that is advised.
	aimedWins = 70
)

// Trial has bots play a level, a move at a time, so that its caller can share the work out
// and stop. The same level always gives the same report.
type Trial struct {
	// rounds are: the level as it is; with a generous limit; and with the limit advised, for each of two bots.
	rounds []*round
	advise bool
	level  campaign.Level
}

// round is one bot's games on one level.
type round struct {
	level            campaign.Level
	strength         engine.Strength
	games, movesLeft int

	played int
	// used and scores have an entry for each win.
	used, scores []int

	game *botGame
}

// NewTrial starts on a level that has no fault. With advise, it goes on to find a limit and star scores.
func NewTrial(level campaign.Level, advise bool) *Trial {
	return &Trial{rounds: []*round{casualRound(level)}, advise: advise, level: level}
}

func casualRound(level campaign.Level) *round {
	return &round{level: level, strength: engine.Medium, games: casualGames, movesLeft: casualMoves}
}

// Limit returns a level's limit, in moves or in seconds.
func Limit(level campaign.Level) int { return max(level.Moves, level.Time) }

// WithLimit returns a level with another limit of the same kind.
func WithLimit(level campaign.Level, limit int) campaign.Level {
	if level.Time > 0 {
		level.Time = limit
	} else {
		level.Moves = limit
	}
	return level
}

// Step makes one move, and reports whether there is more to do.
func (t *Trial) Step() bool {
	if last := t.rounds[len(t.rounds)-1]; !last.over() {
		last.step()
		return true
	}
	next := t.nextRound()
	if next != nil {
		t.rounds = append(t.rounds, next)
	}
	return next != nil
}

func (t *Trial) nextRound() *round {
	switch done := len(t.rounds); {
	case !t.advise, done == 4:
		return nil
	case done == 1 && t.level.Time > 0:
		return casualRound(WithLimit(t.level, max(t.level.Time, generousSeconds)))
	case done == 1:
		return casualRound(WithLimit(t.level, max(t.level.Moves, generousMoves)))
	case t.advisedLimit() == 0:
		return nil
	case done == 2:
		return casualRound(WithLimit(t.level, t.advisedLimit()))
	}
	return &round{level: t.rounds[2].level, strength: engine.Hard, games: expertGames, movesLeft: expertMoves}
}

// advisedLimit is 0 if the casual bot never won.
func (t *Trial) advisedLimit() int {
	generous := t.rounds[1]
	if len(generous.used) == 0 {
		return 0
	}
	used := slices.Sorted(slices.Values(generous.used))
	limit := max(used[min(generous.played*aimedWins/100, len(used)-1)], 1)
	if t.level.Time > 0 {
		return roundUp(limit, 5)
	}
	return limit
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }

func (r *round) over() bool { return r.played == r.games || r.movesLeft == 0 }

func (r *round) step() {
	r.movesLeft--
	if r.game == nil {
		game, err := newBotGame(r.level, r.strength, r.played)
		if err != nil { // a level with a fault is one that nobody wins
			r.played++
			return
		}
		r.game = game
	}
	if outcome := r.game.step(); outcome != nil {
		r.finish(outcome.Results[0])
	}
}

func (r *round) finish(result engine.Result) {
	if result.Won {
		end := r.game.view()
		used := end.Moves - end.MovesLeft
		if r.level.Time > 0 {
			used = r.level.Time - int((end.Deadline-r.game.match.Now())/engine.Second)
		}
		r.used, r.scores = append(r.used, used), append(r.scores, result.Score)
	}
	r.played++
	r.game = nil
}

func (r *round) winRate() int { return 100 * len(r.scores) / max(r.played, 1) }

func (r *round) medianWin() int {
	if len(r.scores) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(r.scores))[len(r.scores)/2]
}

// Report is what a [Trial] has found so far.
type Report struct {
	// Played counts the games, out of at most Games.
	Played, Games int
	// WinRate is the percentage of its games that the casual bot wins on the level as it is.
	WinRate int
	// Advice is the zero value until it is known, and if the bots never win.
	Advice Advice
}

// Advice is a limit under which a casual player wins more often than not, and the scores for stars under it.
type Advice struct {
	Limit, WinRate       int
	TwoStars, ThreeStars int
}

// Report may be asked for at any time.
func (t *Trial) Report() Report {
	report := Report{Games: casualGames, WinRate: t.rounds[0].winRate()}
	if t.advise {
		report.Games = 3*casualGames + expertGames
	}
	for _, r := range t.rounds {
		report.Played += r.played
	}
	if len(t.rounds) < 4 || len(t.rounds[2].scores) == 0 {
		return report
	}
	const step, highest = 100, 99_000_000
	casual, expert := t.rounds[2], t.rounds[3]
	two := min(roundUp(max(casual.medianWin(), scoreGoal(t.level)+1), step), highest)
	three := min(roundUp(max(expert.medianWin(), two+two/10), step), highest+step)
	report.Advice = Advice{Limit: Limit(casual.level), WinRate: casual.winRate(), TwoStars: two, ThreeStars: three}
	return report
}

// Apply sets a level's limit and star scores.
func (a Advice) Apply(level *campaign.Level) {
	*level = WithLimit(*level, a.Limit)
	level.TwoStars, level.ThreeStars = a.TwoStars, a.ThreeStars
}
