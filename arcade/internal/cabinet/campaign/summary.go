package campaign

import (
	"maps"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// The counts that badges and tasks measure. A finale adds to none: nobody played it.
const (
	longestChain      = "chain"
	bestMove          = "best move"
	topMultiplier     = "multiplier"
	gemsCleared       = "gems"
	specialsMade      = "specials"
	combos            = "combos"
	supernovas        = "supernovas"
	cratesBroken      = "crates"
	bountyPaid        = "bounty"
	seekersFired      = "seekers"
	butterfliesCaught = "butterflies"
	fusesPutOut       = "fuses"
	carpetLaid        = "carpet"
	armourBroken      = "armour"
	bossesBeaten      = "bosses"
	// deliveries are the specials that seekers carried.
	deliveries = "deliveries"
	// lastMoveWins is 1 for a level that was won with no move to spare.
	lastMoveWins = "last-move wins"
)

// removalCounts names the count that each piece adds to as it goes.
var removalCounts = [match3.KindCount]string{
	match3.Crate:       cratesBroken,
	match3.ColourCrate: cratesBroken,
	match3.Armour:      armourBroken,
	match3.Butterfly:   butterfliesCaught,
	match3.Fuse:        fusesPutOut,
	match3.Carpet:      carpetLaid,
}

// summary is how a game went.
type summary struct {
	// moves has the points of each move that scored.
	moves  []int
	counts map[string]int
	bounty int
	end    campaign.View
}

func newSummary() *summary { return &summary{counts: map[string]int{}} }

func newObserver() engine.Observer { return newSummary() }

func sumUp(game *engine.Match, seats []cabinet.Facts) {
	facts := &seats[0]
	s := *cabinet.Observed(campaign.Rules, game, newSummary())
	maps.Copy(facts.Counts, s.counts)
	s.counts, s.end = facts.Counts, game.View(0).(campaign.View)
	if facts.Won && s.end.Mode == campaign.LevelMode && s.end.Moves > 0 && s.end.MovesLeft == 0 {
		s.counts[lastMoveWins] = 1
	}
	if facts.Won && s.end.Boss != nil {
		s.counts[bossesBeaten] = 1
	}
	if len(s.moves) == 0 { // hints and bounces are no game
		delete(s.counts, cabinet.Games)
	}
	facts.Detail, facts.Moments = s, s.moments()
}

// Observe counts the events of one input or tick, which hold one move at most.
func (s *summary) Observe(_ engine.Input, events []engine.Event, game *engine.Match) {
	points := s.count(events)
	if points == 0 {
		return
	}
	if len(s.moves) == 0 {
		s.bounty = game.View(0).(campaign.View).Bounty
	}
	if s.bounty > 0 {
		paid := s.bounty * game.View(0).(campaign.View).Goals[0].Done
		points, s.counts[bountyPaid] = points+paid-s.counts[bountyPaid], paid
	}
	s.moves = append(s.moves, points)
	s.raise(bestMove, points)
}

// count goes through a move's events up to any finale, and returns their points.
func (s *summary) count(events []engine.Event) (points int) {
	for _, event := range events {
		switch e := event.(type) {
		case campaign.Finale:
			return points
		case match3.Cleared:
			points += e.Points
			s.addStep(e)
		case match3.Swapped:
			if e.Specials {
				s.counts[combos]++
			}
		case campaign.Boosted:
			s.raise(topMultiplier, e.Multiplier)
		}
	}
	return points
}

// Highlight reports whether a move was a big moment: a long chain, a pair of specials or the top speed.
func Highlight(events []engine.Event) bool {
	s := newSummary()
	s.count(events)
	return s.counts[longestChain] >= 4 || s.counts[combos] > 0 || s.counts[topMultiplier] == campaign.MaxMultiplier
}

func (s *summary) addStep(step match3.Cleared) {
	s.raise(longestChain, step.Step)
	s.counts[gemsCleared] += len(step.Gems)
	s.counts[specialsMade] += len(step.Made)
	for _, hit := range step.Hits {
		if count := removalCounts[hit.Kind]; count != "" && hit.Left == 0 {
			s.counts[count]++
		}
	}
	for _, blast := range step.Blasts {
		switch {
		case blast.Kind == match3.BoardBlast:
			s.counts[supernovas]++
		case blast.Kind == match3.SeekerBlast:
			s.counts[seekersFired]++
		case blast.Carries != match3.Empty:
			s.counts[deliveries]++
		}
	}
}

func (s *summary) raise(count string, to int) { s.counts[count] = max(s.counts[count], to) }

func (s *summary) moments() (moments []cabinet.Moment) {
	if n := s.counts[bestMove]; n > 0 {
		moments = append(moments, cabinet.Moment{Label: "Best move", Value: words.Verbatim(words.Number(n))})
	}
	if n := s.counts[longestChain]; n > 1 {
		moments = append(moments, cabinet.Moment{Label: "Longest chain", Value: words.Format("×%d", n)})
	}
	if n := s.counts[topMultiplier]; n > 1 {
		moments = append(moments, cabinet.Moment{Label: "Top speed", Value: words.Format("×%d", n)})
	} else if n := s.counts[bountyPaid]; n > 0 {
		moments = append(moments, cabinet.Moment{Label: "Bounty", Value: words.Verbatim(words.Number(n))})
	}
	return moments
}

// TallestBar is the most that [Bar] returns.
const TallestBar = 8

// Bar is the height in a chart of a move's points, from 1 for any at all. The
// scale is fixed, so that friends can compare theirs.
func Bar(points int) int {
	height, _ := slices.BinarySearch([]int{0, 100, 250, 450, 700, 1100, 1700, 2600}, points)
	return height
}

func (s summary) bars() []int {
	bars := make([]int, len(s.moves))
	for i, points := range s.moves {
		bars[i] = Bar(points)
	}
	return bars
}
