package arcade

import (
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
