package expedition

// Tiers is how many there are: the first, and one for each handicap.
const Tiers = 1 + len(handicaps)

// What a run gives and takes, in moves.
const (
	startingMoves = 10
	boardMoves    = 15
	bossMoves     = 18
	// SkipMoves is given for taking no perk.
	SkipMoves = 3
	// fuseCost is taken for each fuse that burns down.
	fuseCost = 2
	// maxRefunds is how many moves perks can give back on one board, which is why every board ends.
	maxRefunds = 6
)

// terms are the numbers that a tier and perks can change.
type terms struct {
	// carryPercent is the share of the moves left after a board that is carried on.
	carryPercent int
	restMoves    int
	// gemsPercent and healthPercent scale the gems that a board asks for, and a boss's health.
	gemsPercent, healthPercent int
	// toll is taken off the moves that each board gives.
	toll int
	// crates are added to every board, and thickness to the layers of every crate that it starts with.
	crates, thickness int
	colours           int
	upward            bool
	offered, slots    int
}

var usualTerms = terms{
	carryPercent:  67,
	restMoves:     10,
	gemsPercent:   100,
	healthPercent: 100,
	colours:       6,
	offered:       3,
	slots:         6,
}

// handicaps has one for each tier from the second. A tier has those before it too.
var handicaps = [...]struct {
	text  string
	apply func(*terms)
}{
	{"Bosses have a tenth more health.", func(t *terms) { t.healthPercent += 10 }},
	{"Every board starts with four more crates.", func(t *terms) { t.crates += 4 }},
	{"Boards ask for a tenth more gems.", func(t *terms) { t.gemsPercent += 10 }},
	{"You choose from two perks, not three.", func(t *terms) { t.offered = 2 }},
	{"A rest gives half as many moves.", func(t *terms) { t.restMoves /= 2 }},
	{"You hold five perks, not six.", func(t *terms) { t.slots = 5 }},
	{"Every board gives one move fewer.", func(t *terms) { t.toll++ }},
	{"Only half of the moves that you save are carried on.", func(t *terms) { t.carryPercent = 50 }},
}

// Handicap says what a tier adds to the one before. The first has none.
func Handicap(tier int) string {
	if tier < 2 || tier > Tiers {
		return ""
	}
	return handicaps[tier-2].text
}

func termsOf(tier int, held []*Perk) terms {
	t := usualTerms
	for _, handicap := range handicaps[:tier-1] {
		handicap.apply(&t)
	}
	for _, perk := range held {
		if perk.terms != nil {
			perk.terms(&t)
		}
	}
	return t
}
