package expedition

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// Way is one of the choices on the map.
type Way string

// The ways.
const (
	// Easy is the easier board.
	Easy Way = "easy"
	// Hard is the harder one. It scores double, and its offer has two rare perks.
	Hard Way = "hard"
	// Rest gives moves and then the easier board, with no perk after it. There is
	// one in each act, but not before the first board or the last.
	Rest Way = "rest"
)

// hardMultiplier scales the points of the hard way.
const hardMultiplier = 2

// hardPercent scales the gems that the hard way asks for, its boss's health, and its scout's time.
const hardPercent = 135

// gemsWanted is how many gems of its colour each board asks for. A boss's asks for none.
var gemsWanted = [Boards]int{14, 19, 0, 30, 40, 0, 68, 85, 0}

// worlds has the campaign's worlds that each act can be set in.
var worlds = [Acts][]int{{1, 2, 5}, {3, 4, 7, 8, 11}, {6, 9, 10, 12}}

// Route is where a way leads.
type Route struct {
	Way  Way    `json:"way"`
	Name string `json:"name"`
	Tip  string `json:"tip"`
	// Moves is how many the board would start with, those carried included.
	Moves int             `json:"moves"`
	Goals []campaign.Goal `json:"goals"`
	Boss  *campaign.Boss  `json:"boss,omitempty"`

	// pieces are what the goals need on the board.
	pieces []batch
}

// batch is some pieces of one kind, mirrored from left to right.
type batch struct {
	kind          match3.Kind
	pairs, layers int
	patterns      []pattern
}

// stop is the luck of one of a run's boards. All of it is drawn as the run begins,
// so that no choice or move changes what comes later.
type stop struct {
	world int
	// themes are in the order in which they are used, and lairs has the easier boss first.
	themes []*theme
	lairs  []*lair
	colour match3.Colour
	// The seeds make the board, draw for perks during it, and deal the offer after it.
	board, luck, offer engine.Seed
}

func drawStops(rng *engine.Rand) *[Boards]stop {
	var stops [Boards]stop
	for act := range Acts {
		world := oneOf(rng, worlds[act])
		order := slices.DeleteFunc(shuffled(rng, themes), func(t *theme) bool { return t.pairs[act] == 0 })
		for i := range BoardsPerAct {
			s := stop{world: world, board: rng.Seed(), luck: rng.Seed(), offer: rng.Seed()}
			if i == BoardsPerAct-1 {
				s.lairs = shuffled(rng, lairs[act])
			} else {
				// The act's second board starts where the first left off, so that none comes twice.
				first := i * len(order) / 2
				s.themes = slices.Concat(order[first:], order[:first])
				s.colour = match3.Red + match3.Colour(rng.IntN(int(match3.Purple)))
			}
			stops[act*BoardsPerAct+i] = s
		}
	}
	return &stops
}

// ways lists the choices before the next board.
func (g *game) ways() []Way {
	rested := slices.Contains(g.path[g.act()*BoardsPerAct:], Rest)
	if rested || g.cleared == 0 || g.cleared == Boards-1 {
		return []Way{Easy, Hard}
	}
	return []Way{Easy, Hard, Rest}
}

func (g *game) route(way Way) Route {
	s, route := &g.stops[g.cleared], Route{Way: way, Moves: g.carried - g.terms.toll}
	if way == Rest {
		route.Moves += g.terms.restMoves
	}
	if s.lairs != nil {
		g.routeToBoss(&route, s)
	} else {
		g.routeToBoard(&route, s)
	}
	return route
}

func (g *game) routeToBoss(route *Route, s *stop) {
	lair, percent := s.lairs[0], g.terms.healthPercent
	if route.Way == Hard {
		lair, percent = s.lairs[1], percent*hardPercent/100
	}
	route.Name, route.Tip, route.Boss = lair.boss.Name, lair.tip, lair.scaled(percent)
	route.Goals = []campaign.Goal{{Kind: campaign.BossGoal}}
	route.Moves += bossMoves
}

// routeToBoard gives the easy way one theme, and the hard way another with half of a third.
// In the last act each has half a theme more.
func (g *game) routeToBoard(route *Route, s *stop) {
	usable := slices.DeleteFunc(slices.Clone(s.themes), func(t *theme) bool { return t.falls && g.terms.upward })
	gems, main := gemsWanted[g.cleared]*g.terms.gemsPercent/100, usable[0]
	if route.Way == Hard {
		gems, main = gems*hardPercent/100, usable[1]
	}
	route.Name, route.Tip = main.name, main.tip
	route.add(main, g.act(), 1)
	switch last := g.act() == Acts-1; {
	case last && route.Way == Hard:
		route.add(usable[2], g.act(), 1)
	case last, route.Way == Hard:
		route.add(usable[2], g.act(), 2)
	}
	route.Goals = append(route.Goals, campaign.Goal{Kind: campaign.GemsGoal, Colour: s.colour, Count: gems})
	route.Moves += boardMoves
}

// add gives the route a theme's goal and pieces, divided by a number.
func (r *Route) add(t *theme, act, divisor int) {
	b := batch{t.goal.Piece(), max(t.pairs[act]/divisor, 1), t.layers[act], t.patterns}
	goal := campaign.Goal{Kind: t.goal, Count: 2 * b.pairs}
	switch {
	case t.need[act] > 0:
		goal.Count = t.need[act] / divisor
	case b.kind == match3.Ice:
		goal.Count *= b.layers
	}
	r.Goals, r.pieces = append(r.Goals, goal), append(r.pieces, b)
}
