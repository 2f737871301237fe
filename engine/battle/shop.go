package battle

import (
	"fmt"

	"gemfall/engine"
)

const (
	firstSlots = 2
	// MaxSlots is the most skills that a fighter carries.
	MaxSlots = 5
	// Slot is the shop's name for one more carrying slot. Its other wares are
	// skills, by id: the first purchase teaches one, and later ones upgrade it.
	Slot = "slot"
)

// Price returns what the next purchase of a ware costs in diamonds, or why
// the shop does not sell it.
func (c *Career) Price(ware string) (int, error) {
	row, level := skillRowOf(ware), c.Skills[ware]
	switch {
	case ware == Slot && c.Slots >= MaxSlots:
		return 0, errAllSlots()
	case ware == Slot:
		return 4 * (c.Slots - 1), nil
	case row.name == "":
		return 0, fmt.Errorf("the shop has no %.20q", ware)
	case level >= MaxSkillLevel:
		return 0, errHighestLevel(engine.Term(row.name))
	case level == 0:
		return row.price, nil
	}
	return level + 1, nil
}

// Buy spends diamonds on a ware. A new skill is carried at once if a slot is free.
func (c *Career) Buy(ware string) error {
	price, err := c.Price(ware)
	if err != nil {
		return err
	}
	if price > c.Diamonds {
		return errTooDear(price, c.Diamonds)
	}
	c.Diamonds -= price
	if ware == Slot {
		c.Slots++
		return nil
	}
	c.Skills[ware]++
	if c.Skills[ware] == 1 && len(c.Carried) < c.Slots {
		c.Carried = append(c.Carried, ware)
	}
	return nil
}
