// Package lineup is the list of cabinets. It is the one place that names them all.
package lineup

import (
	"fmt"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/arena"
	"gemfall/arcade/internal/screen/battle"
	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/screen/coop"
	"gemfall/arcade/internal/screen/expedition"
	"gemfall/arcade/internal/screen/puzzle"
	"gemfall/arcade/internal/screen/raid"
	"gemfall/arcade/internal/screen/stack"
	"gemfall/arcade/internal/screen/versus"
	"gemfall/arcade/internal/screen/workshop"
	"gemfall/arcade/internal/screen/zen"
	"gemfall/arcade/internal/tui"
)

// The doors of the home screen. A new cabinet goes behind one of them, and there are never more than six.
var (
	journeys = &tui.Door{Title: "Adventure", About: "Long roads through many levels."}
	quick    = &tui.Door{
		Title: "Quick games",
		About: "Five minutes to spare? Race the clock, solve a puzzle or just relax.",
	}
	battles = &tui.Door{Title: "Battles", About: "Match gems to cast skills, against monsters or a friend."}
	matches = &tui.Door{Title: "Head to head", About: "Live matches against people or bots."}

	doors = map[string]*tui.Door{
		"campaign": journeys, "expedition": journeys, "coop": journeys, "raid": journeys,
		"daily": quick, "blitz": quick, "puzzle": quick, "zen": quick, "stack": quick,
		"quest": battles, "duel": battles,
		"versus": matches, "arena": matches,
	}
)

// Content replaces what is built in, or adds to it.
type Content struct {
	Levels string `placeholder:"FILE.xml" help:"Campaign levels in place of the built-in ones."`
	Maps   string `placeholder:"DIR" help:"Folder of Stack maps in place of the built-in ones."`
	Packs  string `placeholder:"DIR" help:"Folder of level files and folders of maps, each a pack beside the built-in ones."`
}

// Rules returns the cabinets without their screens.
func Rules(cabinets []*tui.Cabinet) []*cabinet.Cabinet {
	list := make([]*cabinet.Cabinet, len(cabinets))
	for i, c := range cabinets {
		list[i] = c.Cabinet
	}
	return list
}

// Cabinets is the function [Cabinets] for this content, with its packs at the end.
func (c Content) Cabinets() ([]*tui.Cabinet, error) {
	all, err := Cabinets(c.Levels, c.Maps)
	if err != nil || c.Packs == "" {
		return all, err
	}
	packs, err := Packs(c.Packs)
	if err != nil {
		return nil, fmt.Errorf("--packs: %w", err)
	}
	return append(all, packs...), nil
}

// Cabinets lists the games, in the order of the home screen.
// The first is where a newcomer starts, and its first board is the default one.
// The levels of a file, and the maps of a folder, replace the built-in ones unless the path is empty.
func Cabinets(levelsPath, mapsDir string) ([]*tui.Cabinet, error) {
	levels, err := campaign.Cabinets(levelsPath)
	if err != nil {
		return nil, fmt.Errorf("--levels: %w", err)
	}
	together, err := coop.Cabinet(levelsPath, levels[0])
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
	all := slices.Concat(
		levels, expedition.Cabinets(), raid.Cabinets(), puzzles, zen.Cabinets(), piles,
		battle.Cabinets(), versus.Cabinets(), arena.Cabinets(),
	)
	all = append(all, together)
	all = append(all, workshop.Cabinet(levels[0])) // it is a door of its own
	for _, c := range all {
		c.Door = doors[c.Name]
	}
	return all, nil
}
