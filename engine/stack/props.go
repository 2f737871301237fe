package stack

import (
	"slices"

	"gemfall/engine"
)

// The moves that use a prop. Each works once a game.
const (
	// Hold moves the first three tray tiles aside, from where they can be taken again.
	Hold = "hold"
	// Undo takes back the pick just made, and its triple if it made one.
	Undo = "undo"
	// Shuffle moves the faces in the pile so that it can be won, if the tray allows.
	Shuffle = "shuffle"
)

// HoldSize is how many tiles [Hold] moves.
const HoldSize = 3

var propMoves = [...]string{Hold, Undo, Shuffle}

var (
	errTrayFull     = engine.Refuse("the tray is full: hold, undo or give up")
	errTooFewToHold = engine.Refuse("hold needs three tiles in the tray")
	errNoPickToUndo = engine.Refuse("undo works straight after a pick")
	errPileTooSmall = engine.Refuse("there is nothing left to shuffle")

	errSpent = map[string]error{
		Hold:    engine.Refuse("hold works once a game"),
		Undo:    engine.Refuse("undo works once a game"),
		Shuffle: engine.Refuse("shuffle works once a game"),
	}
)

// Refusals lists the errors that a prop, or taking a free tile, can meet in a game that goes on.
func Refusals() []error {
	return []error{
		errTrayFull, errTooFewToHold, errNoPickToUndo, errPileTooSmall,
		errSpent[Hold], errSpent[Undo], errSpent[Shuffle],
	}
}

// refuseProp says why a prop cannot be used now, or returns nil.
func (g *game) refuseProp(move string) error {
	switch {
	case slices.Contains(g.spent, move):
		return errSpent[move]
	case move == Hold && len(g.tray) < HoldSize:
		return errTooFewToHold
	case move == Undo && g.last == nil:
		return errNoPickToUndo
	case move == Shuffle && g.trayFull():
		return errTrayFull
	case move == Shuffle && g.pile.len() < 2:
		return errPileTooSmall
	}
	return nil
}

func (g *game) usableProps() []string {
	return slices.DeleteFunc(slices.Clone(propMoves[:]), func(move string) bool { return g.refuseProp(move) != nil })
}

func (g *game) useProp(move string) ([]engine.Event, error) {
	if err := g.refuseProp(move); err != nil {
		return nil, err
	}
	var event engine.Event
	switch move {
	case Hold:
		g.held, g.tray = g.tray[:HoldSize], g.tray[HoldSize:]
		event = Held{}
	case Undo:
		event = Undone{Tile: g.last.tile, Slot: slices.Index(g.tray, g.last.tile)}
		g.position = g.last.before
	case Shuffle:
		g.redeal()
		event = Shuffled{}
	}
	g.spent, g.last = append(g.spent, move), nil
	return []engine.Event{event}, nil
}
