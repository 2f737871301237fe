package expedition

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/expedition"
	"gemfall/engine/match3"
)

// story is a finished run, for settling.
type story struct {
	result  Result
	offered []expedition.PerkID
	// done is how far the board that ended the run had come, as a percentage, if one did.
	done int
}

func sumUp(game *engine.Match, seats []cabinet.Facts) {
	facts, end := &seats[0], game.View(0).(expedition.View)
	run := story{result: Result{
		Tier:    end.Tier,
		Cleared: end.Cleared,
		Points:  end.Score,
		Path:    end.Path,
		Perks:   end.Perks,
	}}
	t, counts := cabinet.Observed(expedition.Rules, game, newTally()), facts.Counts
	run.offered, counts[biggestMove] = t.offered, t.biggestMove
	for _, n := range t.firings {
		counts[perksFired] += n
	}
	if len(end.Path) > end.Cleared {
		run.done = percentDone(end.Board.Goals)
	}
	countRun(counts, end)
	facts.Detail, facts.Moments = run, moments(end, t.firings, counts[biggestMove])
}

// tally is what a run's end does not show.
type tally struct {
	firings     map[expedition.PerkID]int
	offered     []expedition.PerkID
	biggestMove int
}

func newTally() *tally { return &tally{firings: map[expedition.PerkID]int{}} }

func newObserver() engine.Observer { return newTally() }

func (t *tally) Observe(_ engine.Input, events []engine.Event, game *engine.Match) {
	for _, event := range events {
		for _, id := range expedition.PerksIn(event) {
			t.firings[id]++
		}
		if _, cleared := event.(expedition.BoardCleared); cleared {
			t.offered = append(t.offered, game.View(0).(expedition.View).Offer...)
		}
	}
	t.biggestMove = max(t.biggestMove, GemsIn(events))
}

// percentDone goes by the goal that has come least far.
func percentDone(goals []campaign.Progress) int {
	least := 100
	for _, goal := range goals {
		least = min(least, 100*goal.Done/goal.Need)
	}
	return least
}

// GemsIn counts the gems that a move cleared.
func GemsIn(events []engine.Event) (gems int) {
	for _, n := range match3.Tally(events).Cleared {
		gems += n
	}
	return gems
}

func countRun(counts map[string]int, end expedition.View) {
	counts[boards], counts[bosses] = end.Cleared, end.Cleared/expedition.BoardsPerAct
	for _, way := range end.Path[:end.Cleared] {
		if way == expedition.Hard {
			counts[hardBoards]++
		}
	}
	_, counts[ofAFamily] = LeadingFamily(end.Perks)
	if end.Cleared == expedition.Boards {
		counts[tierWon] = end.Tier
	}
}

// LeadingFamily returns the family that a build has most of, and how many. A tie goes to the one that got there first.
func LeadingFamily(build []expedition.PerkID) (leading expedition.Family, most int) {
	held := map[expedition.Family]int{}
	for _, id := range build {
		perk, _ := expedition.PerkOf(id)
		held[perk.Family]++
		if held[perk.Family] > most {
			leading, most = perk.Family, held[perk.Family]
		}
	}
	return leading, most
}

func moments(end expedition.View, firings map[expedition.PerkID]int, gems int) (list []cabinet.Moment) {
	if gems > 0 {
		list = append(list, cabinet.Moment{Label: "Biggest move", Value: words.Plural(gems, "%d gem", "%d gems")})
	}
	var busiest expedition.PerkID
	for _, id := range end.Perks {
		if firings[id] > firings[busiest] {
			busiest = id
		}
	}
	if perk, ok := expedition.PerkOf(busiest); ok {
		label := words.Format("%s fired", words.Lookup(perk.Name))
		list = append(list, cabinet.Moment{Label: label, Value: words.Format("×%d", firings[busiest])})
	}
	return list
}
