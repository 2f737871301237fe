package arcade

import (
	"fmt"
	"slices"

	"gemfall/arcade/internal/cabinet"
	arena "gemfall/arcade/internal/cabinet/arena/screen"
	battle "gemfall/arcade/internal/cabinet/battle/screen"
	campaign "gemfall/arcade/internal/cabinet/campaign/screen"
	puzzle "gemfall/arcade/internal/cabinet/puzzle/screen"
	stack "gemfall/arcade/internal/cabinet/stack/screen"
	versus "gemfall/arcade/internal/cabinet/versus/screen"
	zen "gemfall/arcade/internal/cabinet/zen/screen"
	"gemfall/arcade/internal/tui"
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
	puzzles, err := puzzle.Cabinets()
	if err != nil {
		return nil, err
	}
	return slices.Concat(levels, versus.Cabinets(), battle.Cabinets(), piles, arena.Cabinets(), puzzles, zen.Cabinets()), nil
}

func backends(cabinets []*tui.Cabinet) []*cabinet.Cabinet {
	list := make([]*cabinet.Cabinet, len(cabinets))
	for i, cabinet := range cabinets {
		list[i] = cabinet.Cabinet
	}
	return list
}
