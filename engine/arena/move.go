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
)

var (
	errBlocked  = errors.New("the way is blocked")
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

func (g *game) move(seat engine.Seat, move string) error {
	p := &g.players[seat]
	switch {
	case g.phase != Playing:
		return errors.New("no round is being played")
	case p.State != Standing:
		return errors.New("you are out")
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
	case verb == "hold" && ok:
		// Buffering a key's every repeat would carry the player a cell too far.
		if p.Ready > g.now+tick {
			return errUnderWay
		}
		return g.follow(seat, plan{gait: stepping, heading: d})
	case verb == "walk":
		goal, err := parseCell(object)
		if err != nil {
			return err
		}
		return g.follow(seat, plan{gait: walking, goal: g.closestTo(goal, p.Cell)})
	}
	return fmt.Errorf("%q is no move: try up, down, left, right, bubble, wait, run DIRECTION or walk X Y", move)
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
