package match3

import (
	"fmt"
	"slices"
	"strings"
)

// Colour is the colour of a gem. A board of n colours uses the first n.
type Colour uint8

// The colours.
const (
	NoColour Colour = iota
	Red
	Green
	Blue
	Yellow
	Purple
	Orange
	White
)

var colourNames = [...]string{"none", "red", "green", "blue", "yellow", "purple", "orange", "white"}

func (c Colour) String() string {
	if int(c) >= len(colourNames) {
		return "unknown"
	}
	return colourNames[c]
}

// MarshalText writes the colour's name.
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a colour's name, in either case.
func (c *Colour) UnmarshalText(text []byte) error {
	i := slices.Index(colourNames[:], strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%.20q is not one of %s", text, strings.Join(colourNames[Red:], ", "))
	}
	*c = Colour(i)
	return nil
}
