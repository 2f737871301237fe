package battle

import (
	"fmt"
	"slices"
)

// Element is a kind of rage, and the school of the skills that spend it.
type Element int

// The four elements.
const (
	Water Element = iota
	Fire
	Wind
	Earth
	elements = iota
)

// Elements lists the four in order.
func Elements() []Element { return []Element{Water, Fire, Wind, Earth} }

var elementNames = [elements]string{"water", "fire", "wind", "earth"}

func (e Element) String() string { return elementNames[e] }

// MarshalText writes the element's name.
func (e Element) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads an element's name.
func (e *Element) UnmarshalText(text []byte) error {
	i := slices.Index(elementNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("%.20q is not water, fire, wind or earth", text)
	}
	*e = Element(i)
	return nil
}

// MaxRage is the most rage that a fighter holds of one element.
const MaxRage = 12

// Rage is an amount for each [Element]: water, fire, wind, earth.
type Rage [elements]int

func (r *Rage) fullest() Element { return Element(slices.Index(r[:], slices.Max(r[:]))) }
