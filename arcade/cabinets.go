package arcade

import (
	"fmt"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/lineup"
	"gemfall/arcade/internal/tui"
)

func (c Content) cabinets() ([]*tui.Cabinet, error) { return lineup.Cabinets(c.Levels, c.Maps) }

func backends(cabinets []*tui.Cabinet) []*cabinet.Cabinet {
	list := make([]*cabinet.Cabinet, len(cabinets))
	for i, cabinet := range cabinets {
		list[i] = cabinet.Cabinet
	}
	return list
}

// only keeps the cabinets that are named, in their usual order, or all if none is.
func only(cabinets []*tui.Cabinet, names []string) ([]*tui.Cabinet, error) {
	var known []string
	for _, c := range cabinets {
		known = append(known, c.Name)
	}
	wanted := strings.Fields(strings.ToLower(strings.Join(names, " ")))
	for _, name := range wanted {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("--cabinets: there is no game %.40q; there are %s", name, strings.Join(known, ", "))
		}
	}
	return slices.DeleteFunc(cabinets, func(c *tui.Cabinet) bool { return len(wanted) > 0 && !slices.Contains(wanted, c.Name) }), nil
}
