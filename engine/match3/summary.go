package match3

import "gemfall/engine"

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
	// Gifts counts the specials fired that another [Hand] made, and Own those that this one did.
	Gifts, Own int
	// Hits counts each [Hit] by its kind, and Removed those that left nothing.
	Hits, Removed [KindCount]int
	// Escaped counts the butterflies that got away, and Burnt the fuses that reached zero.
	Escaped, Burnt int
	// DeadEnd means that no move is left, and that neither shuffling nor
	// recolouring could make one, or that the board has no refills.
	DeadEnd bool
}

// Tally sums up some events, so that a screen can count as it animates. It leaves
// Steps, Longest, DeadEnd, Gifts and Own out.
func Tally(events []engine.Event) (sum Summary) {
	for _, event := range events {
		switch e := event.(type) {
		case Cleared:
			sum.addStep(e)
		case Escaped:
			sum.Escaped += len(e.Cells)
		case Ticked:
			for _, fuse := range e.Cells {
				if fuse.Cell.Layers == 0 {
					sum.Burnt++
				}
			}
		}
	}
	return sum
}

func (s *Summary) addStep(step Cleared) {
	s.Points += step.Points
	for _, gem := range step.Gems {
		s.Cleared[gem.Cell.Colour]++
		if gem.Cell.Kind.Fires() {
			s.Fired[gem.Cell.Kind]++
		}
	}
	for _, hit := range step.Hits {
		s.addHit(hit.Kind, hit.Left)
	}
	for _, made := range step.Made {
		s.Made[made.Cell.Kind]++
	}
}

func (s *Summary) addHit(kind Kind, left int) {
	s.Hits[kind]++
	if left == 0 {
		s.Removed[kind]++
	}
}

// Done returns how much the action took off [Board.Left].
func (s *Summary) Done(kind Kind) int {
	if kind == Ice {
		return s.Hits[Ice]
	}
	return s.Removed[kind]
}

// Specials counts specials by their [Kind].
type Specials [Seeker + 1]int

// Total counts the specials of every kind.
func (s Specials) Total() (total int) {
	for _, n := range s {
		total += n
	}
	return total
}
