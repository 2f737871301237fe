package home

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/screen/slow"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

func (r *router) slowPages() *slow.Pages {
	return slow.New(r.games, slow.Services{
		Games:   r.visit.Turns,
		Profile: func(name string) tea.Cmd { return r.Open(toProfile{name: name}) },
	})
}

func (r *router) slowWay() (way, bool) {
	offered := r.visit.Turns.Cabinet()
	if offered == nil {
		return way{}, false
	}
	w := way{key: "s", label: offered.Match.Slow.Heading, state: "take turns over days", route: tui.ToSlow{}}
	going := r.visit.Turns.Turns()
	if len(going) > 0 {
		w.state = words.Format("%d going", len(going))
	}
	if yours := len(slices.DeleteFunc(going, func(g turns.Game) bool { return !g.Yours })); yours > 0 {
		w.state, w.waits = words.Plural(yours, "%d waits for you", "%d wait for you"), true
	}
	return w, true
}

// slowChallenge is the answer "a slow one" to the question of what match to invite someone to, if there is one.
func (r *router) slowChallenge(name string) []tui.Item {
	offered := r.visit.Turns.Cabinet()
	if offered == nil {
		return nil
	}
	return []tui.Item{{
		Label: offered.Match.Slow.Title.Text(),
		Value: "over days",
		Color: r.Cabinet(offered.Name).Color,
		Do:    func() tea.Cmd { return r.slowPages().Challenge(name) },
	}}
}

// nextTurn is the slow game that is due first, of those in which it is the player's move.
func (h *home) nextTurn() (nextGame, bool) {
	waiting := h.turns.Waiting()
	if len(waiting) == 0 {
		return nextGame{}, false
	}
	first := waiting[0]
	note := first.Cabinet.Match.Slow.Title.Text()
	if n := len(waiting); n > 1 {
		note = words.Plural(n, "%d game waits for you", "%d games wait for you")
	}
	return nextGame{h.session.Cabinet(first.Cabinet.Name), first.Call(), note, tui.ToSlow{Code: first.Code}}, true
}
