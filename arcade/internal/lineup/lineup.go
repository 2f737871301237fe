// Package lineup is the list of cabinets. It is the one place that names them all.
package lineup

import (
	"fmt"
	"slices"

	"gemfall/arcade/internal/screen/arena"
	"gemfall/arcade/internal/screen/battle"
	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/screen/puzzle"
	"gemfall/arcade/internal/screen/stack"
	"gemfall/arcade/internal/screen/versus"
	"gemfall/arcade/internal/screen/zen"
	"gemfall/arcade/internal/tui"
)

// Cabinets lists the games, in the order of the home screen, where the solo ones come
// first. The very first is where a newcomer starts, and its first board is the default one.
// The levels of a file, and the maps of a folder, replace the built-in ones unless the path is empty.
func Cabinets(levelsPath, mapsDir string) ([]*tui.Cabinet, error) {
	levels, err := campaign.Cabinets(levelsPath)
	if err != nil {
		return nil, fmt.Errorf("--levels: %w", err)
	}
	piles, err := stack.Cabinets(mapsDir)
	if err != nil {
		return nil, fmt.Errorf("--maps: %w", err)
	}
	puzzles, err := puzzle.Cabinets()
	if err != nil {
		return nil, err
	}
	all := slices.Concat(levels, puzzles, zen.Cabinets(), versus.Cabinets(), battle.Cabinets(), piles, arena.Cabinets())
	isMatch := func(c *tui.Cabinet) bool { return c.Match != nil }
	solo := slices.DeleteFunc(slices.Clone(all), isMatch)
	return append(solo, slices.DeleteFunc(all, func(c *tui.Cabinet) bool { return !isMatch(c) })...), nil
}
