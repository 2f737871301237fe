package arena

import (
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// What a match adds to a seat's counts.
const (
	rounds  = "rounds"
	soaks   = "soaks"
	crates  = "crates"
	items   = "items"
	escapes = "escapes"
	chain   = "chain"
	catch   = "catch"
	// These are 1 for a match that was won in that way.
	sweeps    = "sweeps"    // with no round lost or drawn
	comebacks = "comebacks" // after another took the first round
	crowds    = "crowds"    // against three others
)

var badges = []cabinet.Feat{
	{ID: "arena.splash", Name: "First Splash", Does: "Soak a rival", Need: 1, Total: soaks},
	{ID: "arena.sweep", Name: "Bone Dry", Does: "Win a match by taking every round", Need: 1, Total: sweeps},
	{
		ID: "arena.comeback", Name: "Dried Off", Does: "Win a match after losing its first round",
		Need: 1, Total: comebacks,
	},
	{ID: "arena.crowd", Name: "Big Fish", Does: "Win a match of four players", Need: 1, Total: crowds},
	{ID: "arena.chain", Name: "String of Pearls", Does: "Set off a chain of 5 bubbles", Need: 5, Best: chain},
	{ID: "arena.double", Name: "Double Dip", Does: "Soak two rivals at once", Need: 2, Best: catch},
	{
		ID: "arena.escapes", Name: "Slippery", Does: "Get away from the water just in time, 50 times",
		Need: 50, Total: escapes,
	},
	{ID: "arena.crates", Name: "Driftwood", Does: "Break 2,000 crates", Need: 2000, Total: crates},
	{ID: "arena.soaks", Name: "Rainmaker", Does: "Soak 250 rivals", Need: 250, Total: soaks},
	{
		ID: "arena.ladder", Name: "Pond Royalty", Does: "Beat Monsoon, at the top of the ladder",
		Need: int(arena.Champion) + 1, Best: cabinet.Rung,
	},
}

// Each task can be done against the ladder's first opponent.
var tasks = []cabinet.Feat{
	{ID: "arena.task.rounds", Name: "Stay Dry", Does: "Take 3 rounds", Need: 3, Total: rounds},
	{ID: "arena.task.soaks", Name: "Water Fight", Does: "Soak a rival twice", Need: 2, Total: soaks},
	{ID: "arena.task.crates", Name: "Clear the Deck", Does: "Break 25 crates", Need: 25, Total: crates},
	{ID: "arena.task.items", Name: "Beachcomber", Does: "Pick up 10 items", Need: 10, Total: items},
	{ID: "arena.task.chain", Name: "Pop, Pop", Does: "Set off a chain of 2 bubbles", Need: 2, Best: chain},
}

func sumUp(game *engine.Match, seats []cabinet.Facts) {
	v := game.View(engine.Nobody).(arena.View)
	for seat, p := range v.Players {
		counts := seats[seat].Counts
		counts[soaks], counts[crates], counts[items] = p.Soaks, p.Feats.Crates, p.Feats.Items
		counts[escapes], counts[chain], counts[catch] = p.Feats.Escapes, p.Feats.Chain, p.Feats.Catch
		seats[seat].Moments = moments(p)
		if seats[seat].Moves == 0 {
			continue // an opponent's slips are no feat of someone who never moved
		}
		counts[rounds] = p.Wins
		if p.Wins < arena.RoundsToWin {
			continue
		}
		if len(v.Winners) == p.Wins {
			counts[sweeps] = 1
		}
		if first := v.Winners[0]; first != engine.Seat(seat) && first != engine.Nobody {
			counts[comebacks] = 1
		}
		if len(seats) == engine.MaxSeats {
			counts[crowds] = 1
		}
	}
}

// moments returns the three rarest things that a player has to show.
func moments(p arena.Player) (best []cabinet.Moment) {
	add := func(worthy bool, label words.Text, value string) {
		if worthy && len(best) < 3 {
			best = append(best, cabinet.Moment{Label: label, Value: words.Verbatim(value)})
		}
	}
	f := p.Feats
	add(f.Catch > 1, "Soaked at once", strconv.Itoa(f.Catch))
	add(p.Soaks > 0, "Rivals soaked", strconv.Itoa(p.Soaks))
	add(f.Chain > 1, "Longest chain", "×"+strconv.Itoa(f.Chain))
	add(p.Wins > 0, "Quickest round", words.Minutes(int(f.Quickest/engine.Second)))
	add(f.Escapes > 0, "Narrow escapes", strconv.Itoa(f.Escapes))
	add(f.Crates > 0, "Crates broken", strconv.Itoa(f.Crates))
	add(f.Items > 0, "Items found", strconv.Itoa(f.Items))
	return best
}
