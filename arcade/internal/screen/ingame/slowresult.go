package ingame

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// slowResult is the card that ends a slow game, whether or not the player was there for the end.
type slowResult struct {
	session *Pages
	list    Turns
	game    turns.Game
	card    card
	// extras are the keys in the footer.
	extras []tui.Item
	shown  time.Time
	lifted bool
}

func (s *Pages) newSlowResult(k card, game turns.Game, list Turns) *slowResult {
	r := &slowResult{session: s, list: list, game: game, card: k, shown: s.Now()}
	r.card.action = tui.Item{Label: "Back", Do: s.Pop}
	rematch := func() tea.Cmd { return tea.Batch(s.Pop(), list.Challenge(game.Rival)) }
	if game.Rival != "" {
		r.card.action = tui.Item{Label: "Rematch", Do: rematch}
		r.extras = append(r.extras, tui.Item{Key: "r", Label: "rematch", Do: rematch})
	}
	if next, ok := s.onward(list, game.Code); ok {
		r.card.action = next
	}
	if game.Result != nil {
		replay := func() tea.Cmd { return s.Open(tui.ToReplay{ID: game.Result.Replay}) }
		r.extras = append(r.extras, tui.Item{Key: "v", Label: "replay", Do: replay})
	}
	return r
}

func (r *slowResult) markSeen() tea.Cmd {
	return r.session.Await(func() error { return r.list.MarkSeen(r.game.Code) }, nil)
}

func (r *slowResult) keys() (keys []tui.Key) {
	for _, extra := range r.extras {
		keys = append(keys, tui.Key{Name: extra.Key, Does: extra.Label})
	}
	if r.session.Look().Spoken {
		return keys
	}
	return append(keys, boardKey)
}

func (r *slowResult) update(key string) tea.Cmd {
	extra := slices.IndexFunc(r.extras, func(item tui.Item) bool { return item.Key == key })
	switch {
	case key == "" || r.session.Now().Sub(r.shown) < settleTime && !r.session.Look().Spoken:
	case key == "tab" || r.lifted:
		r.lifted = !r.lifted
	case key == "esc":
		return r.session.Pop()
	case key == "enter":
		return r.card.action.Do()
	case extra >= 0:
		return r.extras[extra].Do()
	}
	return nil
}

func (r *slowResult) draw(c term.Canvas) {
	if r.lifted {
		return
	}
	tui.PushBack(c)
	if r.game.Result != nil && r.game.Result.Won {
		tui.Confetti(c, r.shown)
	}
	r.card.draw(c, r.shown)
}

// slowEnd shows how a slow game ended while the player was away.
type slowEnd struct {
	session *Pages
	cab     *tui.Cabinet
	title   words.Text
	recap   *recap // nil once it has played
	scene   tui.Scene
	result  *slowResult
}

// SlowEnd plays the last turn of a finished slow game back, and then shows its result.
func (s *Pages) SlowEnd(game turns.Game, list Turns) tea.Cmd {
	var played replays.Played
	var steps []cabinet.Step
	var last engine.View
	return s.Await(func() (err error) {
		if err := list.MarkSeen(game.Code); err != nil {
			return err
		}
		if played, err = s.hall.Replays.Open(game.Result.Replay); err != nil {
			return err
		}
		match, err := game.Cabinet.Rules.Replay(played.Record)
		if err != nil {
			return err
		}
		last = match.View(game.Result.Seat)
		steps, err = cabinet.LastTurn(game.Cabinet.Rules, played.Record, game.Result.Seat)
		return err
	}, func() tea.Cmd {
		p := &slowEnd{session: s, cab: s.Cabinet(game.Cabinet.Name), title: played.Title}
		stage := &tui.Stage{Session: s.Session, Seat: game.Result.Seat, Players: played.Players, Plan: played.Plan}
		stage.Clock = func(time.Time) engine.Millis { return played.Record.End }
		p.scene = p.cab.NewScene(stage)
		p.scene.Show(last, nil)
		if len(steps) > 1 {
			p.recap = newRecap(p.cab, stage, game.Against(), steps)
		}
		p.result = s.newSlowResult(newCard(&played.Outcome, stage, p.cab), game, list)
		return s.Push(p)
	})
}

func (p *slowEnd) Update(msg tea.Msg) tea.Cmd {
	tick, ticked := msg.(tui.Tick)
	if ticked {
		p.scene.Tick(tick.Now)
	}
	key := tui.Pressed(msg)
	if p.recap == nil {
		return p.result.update(key)
	}
	if key != "" || ticked && p.recap.tick(tick.Now) {
		p.recap, p.result.shown = nil, p.session.Now()
	}
	return nil
}

func (p *slowEnd) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: p.title, Cabinet: p.cab, Back: "back", Keys: p.result.keys()}
	if p.recap != nil {
		return p.recap.chrome(chrome)
	}
	return chrome
}

func (p *slowEnd) Draw(c term.Canvas) {
	if p.recap != nil {
		p.recap.draw(c)
		return
	}
	p.scene.Draw(c)
	p.result.draw(c)
}
