package battle

import "gemfall/arcade/internal/tui"

// Cabinets returns this package's cabinets.
func Cabinets() []*tui.Cabinet { return nil }
