package battle

import (
	"maps"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
	"gemfall/engine/match3"
)

// What a battle adds to [cabinet.Facts.Counts].
const (
	damageDealt  = "damage"
	hardestHit   = "hardest_hit" // by one match or one skill
	longestRun   = "longest_run" // of turns in a row
	longestChain = "chain"
	skillsCast   = "casts"
	surges       = "surges"
	// These are 1 or 0, and need a knockout.
	narrowWin = "narrow_win" // with under a tenth of health
	pureWin   = "pure_win"   // with four or more skills, all of one element
	bossWin   = "boss_win"
)

// ending is the Detail of a battle's facts.
type ending struct {
	stage int
	short int // the damage that would have felled the foe
}

func sumUp(rules engine.Rules) func(*engine.Match, []cabinet.Facts) {
	return func(game *engine.Match, seats []cabinet.Facts) {
		t := cabinet.Observed(rules, game, newTally())
		view := game.View(engine.Nobody).(battle.View)
		for seat := range seats {
			facts, me, foe := &seats[seat], view.Fighters[seat], view.Fighters[1-seat]
			maps.Copy(facts.Counts, t.counts[seat])
			end := ending{view.Stage, foe.Health + foe.Shield}
			facts.Detail, facts.Moments = end, moments(facts.Counts)
			switch {
			case me.Health == 0 && view.Stage == 0: // a quest's receipt says this
				short := cabinet.Moment{Label: "Damage short", Value: words.Verbatim(words.Number(end.short))}
				facts.Moments = append([]cabinet.Moment{short}, facts.Moments[:min(len(facts.Moments), 2)]...)
			case foe.Health == 0:
				countKnockout(facts.Counts, me, view.Stage)
			}
		}
	}
}

// tally counts what each fighter does, input by input.
type tally struct {
	counts [2]map[string]int
	mover  engine.Seat // before the input
	run    int         // of the mover's extra turns
}

func newTally() *tally { return &tally{counts: [...]map[string]int{{}, {}}} }

func newObserver() engine.Observer { return newTally() }

func (t *tally) Observe(_ engine.Input, events []engine.Event, then *engine.Match) {
	t.add(events, then.View(engine.Nobody).(battle.View).Mover)
}

// add counts the events of an input, after which next is to move.
func (t *tally) add(events []engine.Event, next engine.Seat) {
	counts, hit := t.counts[t.mover], 0
	for _, event := range events {
		switch event := event.(type) {
		case match3.Cleared:
			counts[longestChain] = max(counts[longestChain], event.Step)
		case battle.Note:
			hit += t.addNote(event, counts)
		}
	}
	counts[damageDealt] += hit
	counts[hardestHit] = max(counts[hardestHit], hit)
	if next != t.mover {
		t.mover, t.run = next, 0
	}
}

// addNote returns the damage that the note tells of, if the mover dealt it.
func (t *tally) addNote(note battle.Note, counts map[string]int) (damage int) {
	switch note.Kind {
	case battle.Cast:
		counts[skillsCast]++
	case battle.Surged:
		counts[surges]++
	case battle.ExtraTurn:
		t.run++
		counts[longestRun] = max(counts[longestRun], t.run+1)
	case battle.Hurt, battle.Blocked:
		if note.Seat != t.mover && note.Name == "" {
			return note.Amount
		}
	}
	return 0
}

func countKnockout(counts map[string]int, winner battle.Combatant, stage int) {
	if 10*winner.Health < winner.MaxHealth {
		counts[narrowWin] = 1
	}
	if stage > 0 && battle.StageAt(stage).Boss() {
		counts[bossWin] = 1
	}
	var carried battle.Rage // by element
	for _, s := range winner.Skills {
		carried[s.Element]++
		if carried[s.Element] == len(winner.Skills) && len(winner.Skills) >= 4 {
			counts[pureWin] = 1
		}
	}
}

// moments leaves out what is too ordinary to mention.
func moments(counts map[string]int) (best []cabinet.Moment) {
	if n := counts[hardestHit]; n > 0 {
		best = append(best, cabinet.Moment{Label: "Hardest hit", Value: words.Verbatim(words.Number(n))})
	}
	if n := counts[longestChain]; n > 1 {
		best = append(best, cabinet.Moment{Label: "Longest chain", Value: words.Format("×%d", n)})
	}
	if n := counts[longestRun]; n > 1 {
		best = append(best, cabinet.Moment{Label: "Turns in a row", Value: words.Verbatim(strconv.Itoa(n))})
	}
	return best
}
