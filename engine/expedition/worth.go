package expedition

// skipWorth is what the bot takes the moves of a [Skip] to be worth.
const skipWorth = 3

// worth is about the percentage by which a perk shortens a board for the casual bot:
// alone, and for each other perk of its family. The figures were fitted to boards played
// with random builds. Those of perks that act between boards, or near a loss, are estimates.
type worth struct{ alone, perMate int }

var worths = map[PerkID]worth{
	"echo": {12, 7}, "crosshairs": {10, 2}, "pinstripe": {6, 5}, "ruler": {5, 4},
	"plough": {6, -3}, "relay": {1, 2}, "broadside": {18, 6},

	"powder": {6, 6}, "shell": {5, 5}, "minefield": {9, 4}, "shrapnel": {4, 8},
	"flashpoint": {16, -4}, "aftershock": {2, 9}, "rubble": {6, 1},

	"flock": {9, 2}, "nest": {9, 4}, "payload": {12, 4}, "sling": {18, -6},
	"aviary": {6, 5}, "migration": {5, 5}, "kite": {12, 4},

	"tailwind": {8, -1}, "tremor": {25, -1}, "geyser": {18, 1}, "landslide": {17, -3},
	"millrace": {17, 2}, "crescendo": {2, 1}, "avalanche": {12, -2},

	"eclipse": {35, 0}, "wildcard": {18, -1}, "heartbeat": {18, 3}, "blush": {15, -1},
	"keystone": {12, 1}, "spectrum": {12, -1}, "resonance": {23, 0},

	"thrift": {12, 0}, "trigger": {11, -2}, "chisel": {3, 1}, "magnet": {17, 2},
	"brink": {5, 0}, "encore": {8, -2}, "lifeline": {15, 0},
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
