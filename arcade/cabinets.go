package arcade

import (
	"fmt"
	"slices"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/arena"
	"gemfall/arcade/internal/tui/battle"
	"gemfall/arcade/internal/tui/campaign"
	"gemfall/arcade/internal/tui/stack"
	"gemfall/arcade/internal/tui/versus"
)

// cabinets lists the games, in the order of the home screen. The first is where
// a newcomer starts, and its first board is the default one.
func (c Content) cabinets() ([]*tui.Cabinet, error) {
	levels, err := campaign.Cabinets(c.Levels)
	if err != nil {
		return nil, fmt.Errorf("--levels: %w", err)
	}
	piles, err := stack.Cabinets(c.Maps)
	if err != nil {
		return nil, fmt.Errorf("--maps: %w", err)
	}
	return slices.Concat(levels, versus.Cabinets(), battle.Cabinets(), piles, arena.Cabinets()), nil
}

func backends(cabinets []*tui.Cabinet) []*hall.Cabinet {
	list := make([]*hall.Cabinet, len(cabinets))
	for i, cabinet := range cabinets {
		list[i] = cabinet.Cabinet
	}
	return list
}
