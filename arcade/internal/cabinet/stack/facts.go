package stack

import (
	"encoding/json"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/stack"
)

// What Stack's feats measure.
const (
	countTriples = "triples"
	// countStreak is the longest run of triples that each took at most three picks.
	countStreak = "streak"
	// countChain is the longest run of picks that each made a triple.
	countChain = "chain"
	// countEscapes is of triples made with the tile that filled the tray.
	countEscapes = "escapes"
	countDailies = "dailies"
)

// TilesLeft counts the tiles that have yet to vanish.
func TilesLeft(view stack.View) int { return len(view.Pile) + len(view.Tray) + len(view.Held) }

// run is a count of things in a row, and the highest that it has been.
type run struct{ length, longest int }

func (r *run) extend() {
	r.length++
	r.longest = max(r.longest, r.length)
}

// tally follows a game pick by pick.
type tally struct {
	triples, escapes int
	streak, chain    run
	// picks counts those since the last triple.
	picks int
}

func (t *tally) add(pick stack.Taken) {
	t.picks++
	if t.picks > 3 {
		t.streak.length = 0
	}
	if pick.Points == 0 {
		t.chain.length = 0
		return
	}
	t.triples, t.picks = t.triples+1, 0
	t.streak.extend()
	t.chain.extend()
	if len(pick.Tray) == stack.TraySize {
		t.escapes++
	}
}

// undoable is a tally that takes back the last pick with its game.
type undoable struct{ now, before tally }

func newObserver() engine.Observer { return new(undoable) }

func (u *undoable) Observe(_ engine.Input, events []engine.Event, _ *engine.Match) {
	for _, event := range events {
		switch event := event.(type) {
		case stack.Taken:
			u.before = u.now
			u.now.add(event)
		case stack.Undone:
			u.now = u.before
		}
	}
}

func sumUp(game *engine.Match, seats []cabinet.Facts) {
	facts, view, record := &seats[0], game.View(0).(stack.View), game.Record()
	facts.Detail = view
	t := cabinet.Observed(stack.Rules, game, new(undoable)).now
	facts.Counts[countTriples], facts.Counts[countEscapes] = t.triples, t.escapes
	facts.Counts[countStreak], facts.Counts[countChain] = t.streak.longest, t.chain.longest
	addMoment := func(label words.Text, value string) {
		facts.Moments = append(facts.Moments, cabinet.Moment{Label: label, Value: words.Verbatim(value)})
	}
	if facts.Won {
		took := (record.End - record.Inputs[0].At) / engine.Second
		addMoment("Time", words.Minutes(int(took)))
	}
	if facts.Won && isDaily(record) {
		facts.Counts[countDailies] = 1
	}
	if t.streak.longest > 1 {
		addMoment("Triples in a row", strconv.Itoa(t.streak.longest))
	}
	if t.escapes > 0 {
		addMoment("Narrow escapes", strconv.Itoa(t.escapes))
	}
}

func isDaily(record engine.Record) bool {
	var pile stack.Map
	return json.Unmarshal(record.Config, &pile) == nil && pile.Daily
}
