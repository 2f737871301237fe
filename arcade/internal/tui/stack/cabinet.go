package stack

import "gemfall/arcade/internal/tui"

// Cabinets returns this package's cabinets, with the operator's content if a path is given.
func Cabinets(_ string) ([]*tui.Cabinet, error) { return nil, nil }
