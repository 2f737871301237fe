package arena

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gemfall/engine"
)

const (
	restTime = 2 * tick
	// maxMoves is a seat's share of the record, less one for a forfeit, so that
	// one player's flood of moves cannot leave the others without any.
	maxMoves = engine.MaxInputs/engine.MaxSeats - 1
	// maxLead is the longest that a held key may take to repeat.
	maxLead = 3 * tick
)

var (
	errBlocked  = engine.Refuse("the way is blocked")
	errUnderWay = errors.New("you are already going that way")
)

func (g *game) Legal(seat engine.Seat) []string {
	if !g.Status().MayMove[seat] {
		return nil
	}
	var moves []string
	for _, d := range directions {
		if g.open().has(g.players[seat].next(d)) {
			moves = append(moves, d.name)
		}
	}
	if g.mayDrop(seat) == nil {
		moves = append(moves, "bubble")
	}
	return append(moves, "wait")
}

// Idles reports whether a move only repeats what has been settled already.
func (g *game) Idles(seat engine.Seat, move string) bool {
	if g.version < 2 || seat == engine.Nobody {
		return false
	}
	p := &g.players[seat]
	inPlay := g.phase == Playing && p.State == Standing
	switch move {
	case engine.Forfeit:
		return p.State != Left && g.decided()
	case "bubble":
		return inPlay && p.plan.thenDrop
	case "wait":
		return inPlay && p.plan.gait == still && p.rests == g.lastTick()+restTime
	}
	return false
}

func (g *game) move(seat engine.Seat, move string) error {
	p := &g.players[seat]
	switch {
	case g.phase != Playing:
		return engine.Refuse("no round is being played")
	case p.State != Standing:
		return engine.Refuse("you are out")
	case p.moves >= maxMoves:
		return fmt.Errorf("a player has at most %d moves in a match", maxMoves)
	}
	if err := g.obey(seat, move); err != nil {
		return err
	}
	p.moves++
	return nil
}

func (g *game) obey(seat engine.Seat, move string) error {
	p := &g.players[seat]
	verb, object, _ := strings.Cut(move, " ")
	if d, ok := directionNamed(move); ok {
		return g.follow(seat, plan{gait: stepping, heading: d})
	}
	switch d, ok := directionNamed(object); {
	case move == "bubble":
		return g.dropInTurn(seat)
	case move == "wait":
		p.plan, p.rests = plan{}, g.lastTick()+restTime
		return nil
	case verb == "run" && ok:
		return g.follow(seat, plan{gait: running, heading: d})
	case verb == "hold":
		return g.hold(seat, object)
	case verb == "walk":
		goal, err := parseCell(object)
		if err != nil {
			return err
		}
		return g.follow(seat, plan{gait: walking, goal: g.closestTo(goal, p.Cell)})
	}
	return fmt.Errorf("%q is no move: try up, down, left, right, bubble, wait, run DIRECTION or walk X Y", move)
}

// hold takes a key's repeat as a step only if the next repeat would come too
// late for it. Buffering every one would carry the player a cell too far.
func (g *game) hold(seat engine.Seat, order string) error {
	name, lead := order, tick
	if first, rest, timed := strings.Cut(order, " "); timed && g.version >= 2 {
		ms, err := strconv.Atoi(rest)
		name, lead = first, engine.Millis(ms)
		if err != nil || lead < 0 || lead > maxLead {
			return fmt.Errorf("a held key repeats within 0 to %d ms, not %q", maxLead, rest)
		}
	}
	d, ok := directionNamed(name)
	switch {
	case !ok:
		return fmt.Errorf("%q is no direction: try up, down, left or right", name)
	case g.players[seat].Ready > g.now+lead:
		return errUnderWay
	}
	return g.follow(seat, plan{gait: stepping, heading: d})
}

func directionNamed(name string) (direction, bool) {
	for _, d := range directions {
		if d.name == name {
			return d, true
		}
	}
	return direction{}, false
}

func parseCell(text string) (Cell, error) {
	column, row, _ := strings.Cut(text, " ")
	x, errX := strconv.Atoi(column)
	y, errY := strconv.Atoi(row)
	if errX != nil || errY != nil || !(Cell{x, y}).inside() {
		return Cell{}, fmt.Errorf("a cell is X Y, each from 0 to %d, not %q", Size-1, text)
	}
	return Cell{x, y}, nil
}
