package hall

import "errors"

// Watch joins the watchers of the game that a player is in.
func (p *Player) Watch(name string) (*Viewer, error) {
	game, err := p.hall.watchable(nameKey(name))
	if err != nil {
		return nil, err
	}
	viewer, err := game.room.Watch(p.changed)
	return &Viewer{viewer, game}, err
}

func (h *Hall) watchable(key string) (*Game, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	refusal := errors.New("nobody of that name is playing now")
	var found *Game
	for g := range h.games {
		for _, c := range g.Players {
			if c.who == nil || !c.who.isIn(g) || !c.who.isCalled(key) {
				continue
			}
			// A solo game may be waiting, paused, behind a match.
			if err := g.closedToWatchers(); err != nil {
				refusal = err
			} else if found == nil || g.table != nil {
				found = g
			}
		}
	}
	if found == nil {
		return nil, refusal
	}
	return found, nil
}

func (who *person) isIn(g *Game) bool { return g.table == nil || who.table == g.table }

func (who *person) isCalled(key string) bool {
	account := who.account.Load()
	return key != "" && (account.NameKey == key || account.ID == 0 && account.Name == key)
}

func (g *Game) closedToWatchers() error {
	switch {
	case g.table != nil && !g.table.listed:
		return errors.New("that game is in a private room")
	case g.Plan.Private:
		return errors.New("that game shows a board that others have yet to play, so nobody may watch")
	case g.table == nil && g.Players[0].who.account.Load().Settings.NoWatchers:
		return errNotWatchable
	}
	return nil
}
