package expedition

// skipWorth is what the bot takes the moves of a [Skip] to be worth.
const skipWorth = 3

// worth is about the percentage by which a perk shortens a board for the casual bot:
// alone, and for each other perk of its family. The figures were fitted to boards played
// with random builds. Those of perks that act between boards, or near a loss, are estimates.
type worth struct{ alone, perMate int }

var worths = map[PerkID]worth{
	"echo": {13, 7}, "crosshairs": {11, 2}, "pinstripe": {7, 4}, "ruler": {6, 4},
	"plough": {14, -5}, "relay": {8, 4}, "broadside": {18, 6},

	"powder": {6, 6}, "shell": {5, 5}, "minefield": {10, 4}, "shrapnel": {6, 8},
	"flashpoint": {16, -4}, "aftershock": {3, 9}, "rubble": {8, 1},

	"flock": {9, 2}, "nest": {9, 4}, "payload": {12, 4}, "sling": {16, -5},
	"aviary": {7, 6}, "migration": {6, 4}, "kite": {13, 4},

	"tailwind": {10, -1}, "tremor": {25, 0}, "geyser": {17, 1}, "landslide": {18, -4},
	"millrace": {17, 2}, "crescendo": {15, 0}, "avalanche": {13, -1},

	"eclipse": {33, 0}, "wildcard": {18, -1}, "heartbeat": {18, 3}, "blush": {15, 0},
	"keystone": {12, 1}, "spectrum": {12, -1}, "resonance": {24, 0},

	"thrift": {12, 0}, "trigger": {11, -2}, "chisel": {17, 1}, "magnet": {18, 1},
	"brink": {5, 0}, "encore": {9, -2}, "lifeline": {15, 0},
}

// worthOf prices a build, in the hope that each perk will gain so many more of its family.
func worthOf(build []PerkID, hope int) (total int) {
	perks := perksOf(build)
	for _, perk := range perks {
		total += worths[perk.ID].alone + hope*worths[perk.ID].perMate
		for _, other := range perks {
			if other != perk && other.Family == perk.Family {
				total += worths[perk.ID].perMate
			}
		}
	}
	return total
}
