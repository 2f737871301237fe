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
	"echo": {15, 6}, "crosshairs": {11, 4}, "pinstripe": {7, 5}, "ruler": {4, 3},
	"plough": {13, -4}, "relay": {10, 3}, "broadside": {10, 3},

	"powder": {7, 5}, "shell": {5, 5}, "minefield": {11, 3}, "shrapnel": {7, 6},
	"flashpoint": {17, -5}, "aftershock": {2, 10}, "rubble": {8, 3},

	"flock": {8, 2}, "nest": {10, 4}, "payload": {13, 4}, "sling": {18, -5},
	"aviary": {7, 5}, "migration": {6, 5}, "kite": {12, 3},

	"tailwind": {10, -1}, "tremor": {26, -1}, "geyser": {18, 1}, "landslide": {17, -3},
	"millrace": {18, 1}, "crescendo": {17, -1}, "avalanche": {11, 0},

	"eclipse": {35, -1}, "wildcard": {18, 0}, "heartbeat": {18, 3}, "blush": {15, 0},
	"keystone": {12, 0}, "spectrum": {12, -1}, "resonance": {24, -2},

	"thrift": {12, 0}, "trigger": {10, -2}, "chisel": {23, 2}, "magnet": {17, 2},
	"brink": {5, 0}, "encore": {14, -3}, "lifeline": {15, 0},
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
