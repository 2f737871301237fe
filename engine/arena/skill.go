package arena

import "gemfall/engine"

// skill is what sets one bot apart from another.
type skill struct {
	hesitation engine.Millis // before each move
	reaction   engine.Millis // before it notices someone else's bubble
	vigilance  int           // it overlooks one in so many of them
	margin     engine.Millis // that it likes to have in hand when passing a bubble
	itemRange  int           // how many steps it will go for an item
	huntRange  int           // and for an opponent, whatever its urge
	urge       urge

	// How often in a hundred looks it:
	nerve      int // drops a bubble near an opponent
	litter     int // drops one for no reason
	drowsiness int // takes a nap, wherever it is

	forgetsWalls bool
	seesChains   bool
	setsTraps    bool // it looks for bubbles that leave an opponent no escape
	wary         bool // it expects opponents to do that
}

// urge is where a bot goes when no item or opponent is in its range.
type urge int

const (
	dig        urge = iota // to the nearest crate, and after an opponent once there is none
	wander                 // to the nearest crate, and then nowhere much
	hide                   // as wander, but first away from opponents
	holdCentre             // to the middle of the map
	stalk                  // straight for an opponent, through whatever is between
)

var skills = [...]skill{
	engine.Easy: {hesitation: 200, reaction: 900, vigilance: 5, margin: 100, itemRange: 3, huntRange: 2, nerve: 25},
	engine.Medium: {
		hesitation: 100, reaction: 600, vigilance: 7, margin: 200,
		itemRange: 7, huntRange: 4, nerve: 50, seesChains: true,
	},
	engine.Hard: {
		reaction: 300, vigilance: 11, margin: 300, itemRange: 12, huntRange: 10,
		nerve: 80, seesChains: true, setsTraps: true, wary: true,
	},
}

// Rival is a built-in player with a style of its own. Like the bots of the three
// strengths, it sees only its seat's view and walks no faster than a person can.
type Rival int

// The rivals, weakest first. Each beats the one before in 60 to 80% of matches on the practice map.
const (
	Sleeper  Rival = iota // naps, even beside its own bubble, and forgets the walls
	Digger                // breaks crates, and goes out of its way for nothing else
	Hider                 // keeps away from opponents
	Hoarder               // crosses the map for an item
	Litterer              // drops bubbles everywhere
	Keeper                // takes the middle of the map and stays there
	Stalker               // comes straight for an opponent
	Dodger                // is seldom cornered, and waits for a mistake
	Trapper               // shuts dead ends
	Champion              // does as the Trapper does, and misses almost nothing
)

var rivals = [...]skill{
	Sleeper: {
		hesitation: 200, reaction: 1100, vigilance: 4, margin: 100, itemRange: 2,
		urge: wander, nerve: 10, drowsiness: 2, forgetsWalls: true,
	},
	Digger: {
		hesitation: 200, reaction: 900, vigilance: 5, margin: 100,
		itemRange: 1, urge: wander, nerve: 25, drowsiness: 1,
	},
	Hider:   {hesitation: 200, reaction: 900, vigilance: 5, margin: 100, itemRange: 2, urge: hide, nerve: 25},
	Hoarder: {hesitation: 150, reaction: 900, vigilance: 5, margin: 150, itemRange: 30, huntRange: 1, nerve: 25},
	Litterer: {
		hesitation: 100, reaction: 850, vigilance: 5, margin: 200, itemRange: 7,
		huntRange: 3, nerve: 50, litter: 25, seesChains: true,
	},
	Keeper: {
		hesitation: 50, reaction: 850, vigilance: 5, margin: 250, itemRange: 6,
		huntRange: 3, urge: holdCentre, nerve: 70, seesChains: true,
	},
	Stalker: {
		reaction: 800, vigilance: 6, margin: 300, itemRange: 6,
		huntRange: 20, urge: stalk, nerve: 90, seesChains: true,
	},
	Dodger: {
		reaction: 300, vigilance: 16, margin: 300, itemRange: 12,
		huntRange: 4, nerve: 75, seesChains: true, wary: true,
	},
	Trapper: {
		reaction: 300, vigilance: 30, margin: 300, itemRange: 14, huntRange: 6,
		nerve: 80, seesChains: true, setsTraps: true, wary: true,
	},
	Champion: {
		reaction: 200, vigilance: 400, margin: 300, itemRange: 30, huntRange: 10,
		nerve: 100, seesChains: true, setsTraps: true, wary: true,
	},
}

// NewBot makes the rival, which draws its whims from rng. A value beyond either
// end of the list stands for the rival at that end.
func (r Rival) NewBot(rng *engine.Rand) engine.Bot {
	return rivals[min(max(r, Sleeper), Champion)].bot(rng)
}
