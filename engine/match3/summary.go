package match3

// Summary totals what one action did, over its whole cascade.
type Summary struct {
	Points int
	// Steps is the depth of the cascade. It is 0 if nothing cleared, as after a bounce.
	Steps int
	// Longest is the length of the longest line, or 0.
	Longest int
	// Cleared counts gems by their colour, with rainbows and prisms under NoColour.
	Cleared     [MaxColours + 1]int
	Made, Fired Specials
	// CrateHits counts the layers taken off crates, and Ice those taken off ice.
	CrateHits, Ice int
	// These count what left the board.
	Crates, Stones, Chains, Moss, Relics int
	// DeadEnd means that no move is left, and that neither shuffling nor
	// recolouring could make one, or that the board has no refills.
	DeadEnd bool
}

// Specials counts specials by their [Kind].
type Specials [Prism + 1]int

// Total counts the specials of every kind.
func (s Specials) Total() (total int) {
	for _, n := range s {
		total += n
	}
	return total
}
