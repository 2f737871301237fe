package battle

import (
	"slices"
	"time"

	"gemfall/engine"
	"gemfall/engine/battle"
	"gemfall/engine/match3"
)

// maxHistory is more notes than the tallest log has room for.
const maxHistory = 120

// playback is the battle as far as the board has shown it, so that health does
// not drop before the gems that take it have gone.
type playback struct {
	// shown follows the notes one by one, and becomes the newest view when the board is still.
	shown     battle.View
	reactions [2]reaction
	log       []battle.Note

	unseen  []battle.Note // split by step, as the board has them
	history []battle.Note // whole, and further back than a view's log
	behind  bool
}

// queue takes the events that led to a view, and returns those that the board is to play.
func (p *playback) queue(view battle.View, events []engine.Event) []engine.Event {
	p.history = append(p.history, notesAmong(events)...)
	p.history = p.history[max(len(p.history)-maxHistory, 0):]
	if tail := p.history[max(len(p.history)-len(view.Log), 0):]; !slices.Equal(tail, view.Log) {
		p.history = slices.Clone(view.Log) // the viewer came late, or fell behind
	}
	events = splitByStep(events)
	p.unseen, p.behind = append(p.unseen, notesAmong(events)...), true
	return events
}

// advance shows every note but those among the events that the board has still to play.
func (p *playback) advance(unshown []engine.Event, now time.Time) {
	due := max(len(p.unseen)-len(notesAmong(unshown)), 0)
	for _, note := range p.unseen[:due] {
		f := &p.shown.Fighters[note.Seat]
		p.reactions[note.Seat].add(note, f.Health, now)
		apply(note, f)
	}
	p.unseen = p.unseen[due:]
}

// arrive shows what no note tells, such as whose turn it is.
func (p *playback) arrive(view battle.View) {
	if p.behind {
		p.shown, p.log, p.behind = view, p.history, false
	}
}

func notesAmong(events []engine.Event) (notes []battle.Note) {
	for _, event := range events {
		if note, ok := event.(battle.Note); ok {
			notes = append(notes, note)
		}
	}
	return notes
}

func apply(note battle.Note, f *battle.Combatant) {
	switch note.Kind {
	case battle.Hurt:
		f.Health = max(f.Health-note.Amount, 0)
	case battle.Healed:
		f.Health += note.Amount
	case battle.Blocked:
		f.Shield -= note.Amount
	case battle.Shielded:
		f.Shield += note.Amount
	case battle.Paid:
		f.Coins += note.Amount
	case battle.Raged:
		rage := &f.Rage[elementOf(note)]
		*rage = min(*rage+note.Amount, battle.MaxRage) // what is drained shows only at the end
	case battle.Surged:
		f.Rage[elementOf(note)] -= note.Amount
	case battle.Cast:
		if i := slices.IndexFunc(f.Skills, func(s battle.Skill) bool { return s.ID == note.Name }); i >= 0 {
			f.Rage[f.Skills[i].Element] -= f.Skills[i].Cost
		}
	}
}

func elementOf(note battle.Note) (e battle.Element) {
	_ = e.UnmarshalText([]byte(note.Name)) // notes name nothing but the four
	return e
}

// splitByStep moves what a cascade brought to the steps that brought it. The
// rules count gems once, when the board is still.
func splitByStep(events []engine.Event) []engine.Event {
	var steps []int // of the latest cascade, as indexes of events
	var paidOut [match3.MaxColours + 1]bool
	after := make([][]engine.Event, len(events))
	for i, event := range events {
		switch event := event.(type) {
		case match3.Cleared:
			if event.Step == 1 {
				steps, paidOut = nil, [len(paidOut)]bool{}
			}
			steps = append(steps, i)
		case battle.Note:
			if colour := sourceOf(event); !paidOut[colour] && shareOut(event, colour, events, steps, after) {
				// A hit may be blocked in part first. Any later one is a skill's or a surge's.
				paidOut[colour] = event.Kind != battle.Blocked
				continue
			}
		}
		after[i] = append(after[i], event)
	}
	return slices.Concat(after...)
}

// sourceOf returns the colour of the gems that bring a note, if any do.
func sourceOf(note battle.Note) match3.Colour {
	switch {
	case note.Kind == battle.Raged:
		return elementOf(note).Gem()
	case note.Kind == battle.Paid:
		return battle.CoinGem
	case note.Kind == battle.Blocked, note.Kind == battle.Hurt && note.Name == "":
		return battle.AttackGem
	}
	return match3.NoColour
}

// shareOut divides a note among steps by the gems of a colour that each cleared,
// and reports whether any did.
func shareOut(note battle.Note, colour match3.Colour, events []engine.Event, steps []int, after [][]engine.Event) bool {
	cleared := func(step int) int { return match3.Tally(events[step : step+1]).Cleared[colour] }
	left := 0
	for _, step := range steps {
		left += cleared(step)
	}
	if colour == match3.NoColour || left == 0 {
		return false
	}
	for _, step := range steps {
		if n := cleared(step); n > 0 {
			part := note
			part.Amount = note.Amount * n / left
			note.Amount -= part.Amount
			left -= n
			if part.Amount > 0 {
				after[step] = append(after[step], part)
			}
		}
	}
	return true
}
