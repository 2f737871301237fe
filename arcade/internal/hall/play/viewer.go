package play

import (
	"context"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Viewer is a visit's place in a game, seated or watching. It is left when the visit ends, if not before.
type Viewer struct {
	*runner.Viewer
	Game *Game
	stop func() bool
}

func (cl Client) newViewer(g *Game, place *runner.Viewer, err error) (*Viewer, error) {
	if err != nil {
		return nil, err
	}
	v := &Viewer{Viewer: place, Game: g}
	v.stop = context.AfterFunc(cl.caller().Context, v.leave)
	return v, nil
}

// Leave gives up the place.
func (v *Viewer) Leave() {
	v.stop()
	v.leave()
}

func (v *Viewer) leave() {
	if v.Game.Plan.Endless && !v.Game.service.closing() {
		// Giving up a stretch of an endless game costs nothing, and counts its moves at once.
		_ = v.Play(engine.Forfeit) // which is refused to a watcher, and after the end
	}
	v.Viewer.Leave()
}

func (cl Client) notifier(g *Game) func() {
	var ready notice.Notice = notice.FrameReady{Game: g.ID}
	return func() { cl.inbox.Put(ready) }
}

// PlanOf returns the plan of a game in progress, or none.
func (cl Client) PlanOf(game string) cabinet.Plan {
	if g := cl.service.game(game); g != nil {
		return g.Plan
	}
	return cabinet.Plan{}
}

// Sit takes the player's seat in a game, from any other visit that has it.
func (cl Client) Sit(game string) (*Viewer, error) {
	g := cl.service.game(game)
	if g == nil {
		return nil, runner.ErrEnded
	}
	return cl.sit(g)
}

func (cl Client) sit(g *Game) (*Viewer, error) {
	player := cl.caller().Player
	g.mu.Lock()
	seat := g.seatOf(player)
	g.mu.Unlock()
	if seat < 0 {
		return nil, words.Error("you have no seat in that game")
	}
	viewer, err := g.run.Sit(engine.Seat(seat), cl.notifier(g))
	return cl.newViewer(g, viewer, err)
}

// Receipt says what the game did for the viewer, once a frame has shown its outcome.
func (v *Viewer) Receipt() cabinet.Receipt {
	v.Game.mu.Lock()
	defer v.Game.mu.Unlock()
	if v.Seat == engine.Nobody || v.Game.receipts == nil {
		return cabinet.Receipt{}
	}
	return v.Game.receipts[v.Seat]
}

// Record is the whole game, once a frame has shown its outcome.
func (v *Viewer) Record() engine.Record {
	v.Game.mu.Lock()
	defer v.Game.mu.Unlock()
	return v.Game.record
}

var (
	// ErrNotPlaying refuses to watch someone who is in no game.
	ErrNotPlaying   = words.Error("nobody of that name is playing now")
	errPrivateRoom  = words.Error("that game is in a private room")
	errPrivateBoard = words.Error("that game shows a board that others have yet to play, so nobody may watch")
	errNotWatchable = words.Error("that player has turned watching off")
)

// Watchable says why nobody may watch the game, if that is so.
func (g *Game) Watchable() error {
	if g.Plan.Private {
		return errPrivateBoard
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.noWatchers
}

// Current returns the game that a player is in, or nil: their match, behind which
// solo games may be waiting, or else the solo game that they took up last.
func (s *Service) Current(player who.Player) (current *Game) {
	for _, g := range slices.Backward(s.Of(player)) {
		g.mu.Lock()
		seat := g.seatOf(player)
		left := g.left[seat] || g.kept != nil && !g.run.Seated(engine.Seat(seat))
		g.mu.Unlock()
		if !g.solo && !left {
			return g
		} else if g.solo && (current == nil || g.run.Attended() && !current.run.Attended()) {
			current = g
		}
	}
	return current
}

// Watch joins the watchers of the game that a player is in.
func (cl Client) Watch(player who.Player) (*Viewer, error) {
	g := cl.service.Current(player)
	if g == nil {
		return nil, ErrNotPlaying
	}
	if err := g.Watchable(); err != nil {
		return nil, err
	}
	viewer, err := g.run.Watch(cl.notifier(g))
	return cl.newViewer(g, viewer, err)
}

// AllowWatchers opens or closes a player's solo games. It only closes a kept match, since the others have a say too.
func (s *Service) AllowWatchers(player who.Player, allowed bool) {
	for _, g := range s.Of(player) {
		if g.solo || g.kept != nil && !allowed {
			g.allowWatchers(allowed)
			if !allowed {
				g.run.DismissWatchers(errNotWatchable)
			}
		}
	}
}

func (g *Game) allowWatchers(allowed bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.noWatchers = nil
	if !allowed {
		g.noWatchers = errNotWatchable
	}
}
