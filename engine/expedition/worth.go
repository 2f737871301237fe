package expedition

// skipWorth is what the bot takes the moves of a [Skip] to be worth.
const skipWorth = 3

// mostMates is how many others of its family a perk was measured with.
const mostMates = 3

// worth is about the percentage by which a perk shortens a board for the casual bot:
// alone, and for each other perk of its family. The figures were fitted to boards played
// with random builds. Those of perks that act between boards, or near a loss, are estimates.
type worth struct{ alone, perMate int }

var worths = map[PerkID]worth{
	"echo": {18, 6}, "crosshairs": {10, 4}, "pinstripe": {6, 5}, "ruler": {5, 2},
	"plough": {13, -3}, "relay": {8, 3}, "broadside": {9, 1},

	"powder": {6, 6}, "shell": {4, 6}, "minefield": {7, 2}, "shrapnel": {6, 6},
	"flashpoint": {16, -5}, "aftershock": {2, 8}, "rubble": {8, 3},

	"flock": {8, 2}, "nest": {7, 5}, "payload": {12, 4}, "sling": {18, -5},
	"aviary": {7, 4}, "migration": {6, 4}, "kite": {12, 3},

	"tailwind": {7, 1}, "tremor": {51, 2}, "geyser": {18, 0}, "landslide": {28, -2},
	"millrace": {16, 2}, "crescendo": {14, -3}, "avalanche": {15, 0},

	"eclipse": {36, 0}, "wildcard": {18, -1}, "heartbeat": {18, 4}, "blush": {24, 1},
	"keystone": {11, 1}, "spectrum": {10, -1}, "resonance": {22, -1},

	"thrift": {15, 0}, "trigger": {10, -1}, "chisel": {21, 3}, "magnet": {18, 1},
	"brink": {8, 0}, "encore": {17, -5}, "lifeline": {18, 0},
}

// worthOf prices a build, in the hope that each perk will gain so many more of its family.
func worthOf(build []PerkID, hope int) (total int) {
	perks := perksOf(build)
	for _, perk := range perks {
		mates := hope
		for _, other := range perks {
			if other != perk && other.Family == perk.Family {
				mates++
			}
		}
		total += worths[perk.ID].alone + min(mates, mostMates)*worths[perk.ID].perMate
	}
	return total
}
