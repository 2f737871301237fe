package arena

import "gemfall/engine"

// State says whether a player is in the round and, if not, why.
type State string

// The states of a player.
const (
	Standing State = "standing"
	Soaked   State = "soaked"
	Crushed  State = "crushed" // by the closing walls
	Left     State = "left"    // for the rest of the match
)

// The most that items can bring a player to.
const (
	MaxSpeed   = 4
	MaxBubbles = 5
	MaxReach   = 6
)

const startReach = 2

// Player is one seat's figure and tallies.
type Player struct {
	// Cell is where the player is. A step arrives at once; what takes time is
	// being ready for the next.
	Cell
	State State `json:"state"`
	// The latest step came from From at Stepped, and lasts until Ready.
	From    Cell          `json:"from"`
	Stepped engine.Millis `json:"stepped"`
	Ready   engine.Millis `json:"ready"`

	Speed int `json:"speed"`
	// Bubbles is how many the player may have on the field at once.
	Bubbles int `json:"bubbles"`
	Reach   int `json:"reach"`

	// OutAt is when the player stopped standing, and By whose water did it, if any.
	OutAt engine.Millis `json:"out_at"`
	By    engine.Seat   `json:"by"`

	Tally
	Feats Feats `json:"feats"`
}

// Tally is what a player has done in the whole match.
type Tally struct {
	Wins int `json:"wins"`
	// Soaks counts the others that the player put out, and Slips the times
	// that their own water caught them.
	Soaks int `json:"soaks"`
	Slips int `json:"slips"`
}

// stepTime is how long one step lasts: from 200 ms down to 125.
func (p *Player) stepTime() engine.Millis { return 225 - 25*engine.Millis(p.Speed) }

// player adds what only the rules need to know.
type player struct {
	Player
	plan  plan
	rests engine.Millis // until when, after a "wait"
	moves int
}

func (p *player) respawn(at Cell) {
	state := Standing
	if p.State == Left {
		state = Left
	}
	p.Player = Player{
		Cell:    at,
		From:    at,
		State:   state,
		Speed:   1,
		Bubbles: 1,
		Reach:   startReach,
		By:      engine.Nobody,
		Tally:   p.Tally,
		Feats:   p.Feats,
	}
	p.plan = plan{}
}

// idle reports whether the player has finished all that they were told to do.
func (p *player) idle(now engine.Millis) bool {
	return p.State == Standing && p.plan.gait == still && now >= max(p.Ready, p.rests) && p.moves < maxMoves
}

// pickUp gives players the items they stand on. Two on one cell both get it.
func (g *game) pickUp() {
	var taken area
	for seat := range g.players {
		p := &g.players[seat]
		if p.State != Standing {
			continue
		}
		switch here := only(p.Cell); {
		case g.terrain.items[0].meets(here):
			p.Speed = min(p.Speed+1, MaxSpeed)
		case g.terrain.items[1].meets(here):
			p.Bubbles = min(p.Bubbles+1, MaxBubbles)
		case g.terrain.items[2].meets(here):
			p.Reach = min(p.Reach+1, MaxReach)
		default:
			continue
		}
		taken = taken.or(only(p.Cell))
		p.Feats.Items++
	}
	g.terrain.strip(taken)
}
