package stack

import "gemfall/engine"

const (
	triplePoints = 100
	propPoints   = 300
	// A win earns a point for each speedStep that it came in under par.
	parPerTile = 4 * engine.Second
	speedStep  = engine.Second / 5
)

// Score is a player's points by their source. Props and speed count only in a win.
type Score struct {
	Triples int `json:"triples"`
	Props   int `json:"props"`
	Speed   int `json:"speed"`
}

// Total adds up the points.
func (s Score) Total() int { return s.Triples + s.Props + s.Speed }

func (g *game) score() Score {
	left := g.left()
	score := Score{Triples: (len(g.tiles) - left) / triple * triplePoints}
	if left == 0 {
		score.Props = (len(propMoves) - len(g.spent)) * propPoints
		score.Speed = int(max(0, g.par()-g.movedAt) / speedStep)
	}
	return score
}

func (g *game) par() engine.Millis { return g.beganAt + engine.Millis(len(g.tiles))*parPerTile }

// judge returns the outcome after a move, or nil if the game goes on.
func (g *game) judge(forfeited bool) *engine.Outcome {
	result := engine.Result{Place: 1, Score: g.score().Total()}
	var reason engine.Reason
	switch {
	case g.left() == 0:
		reason, result.Won, result.Stars = engine.PileCleared, true, max(1, 3-len(g.spent))
	case g.trayFull() && (forfeited || len(g.usableProps()) == 0):
		reason = engine.TrayFull
	case forfeited:
		reason = engine.GaveUp
	default:
		return nil
	}
	return &engine.Outcome{Reason: reason, Results: []engine.Result{result}}
}
