package hall

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/engine"
	"gemfall/storage"
)

// abandonWait is how long the end of an old game may hold up a new one.
const abandonWait = 5 * time.Second

var (
	errNoGame      = errors.New("there is no unfinished game")
	errResultWaits = errors.New("your last game is over, but cannot be saved yet; the arcade keeps trying")
)

func (h *Hall) soloOf(who *person) *Game {
	h.mu.Lock()
	defer h.mu.Unlock()
	return who.solo
}

func soloPlayers(who *person, plan cabinet.Plan) []Contestant {
	players := []Contestant{contestant(who)}
	for range plan.Opponents {
		players = append(players, builtIn(engine.Medium))
	}
	return players
}

// hold gives the caller sole charge of someone's solo game until it calls
// release. The person is remembered meanwhile, even if their visit ends, or the
// next visit would run the same game in a second room. find runs under h.mu.
func (h *Hall) hold(find func() (*person, error)) (who *person, release func(), err error) {
	h.mu.Lock()
	if who, err = find(); err != nil {
		h.mu.Unlock()
		return nil, nil, err
	}
	who.holds++
	h.mu.Unlock()
	who.starting <- struct{}{}
	return who, func() {
		<-who.starting
		h.mu.Lock()
		defer h.mu.Unlock()
		who.holds--
		h.forgetIfGone(who)
	}, nil
}

func (p *Player) hold() (who *person, release func(), err error) {
	return p.hall.hold(func() (*person, error) { return p.person(), context.Cause(p.ctx) })
}

// Start begins a solo game, and gives up the player's unfinished one, if any.
// It waits for the disk.
func (p *Player) Start(cab *cabinet.Cabinet, level string) (*Game, error) {
	h := p.hall
	if p.Name() == "" {
		return nil, errNoName
	}
	who, release, err := p.hold()
	if err != nil {
		return nil, err
	}
	defer release()
	// A trial first, so that asking for a locked level does not cost the old game.
	if _, err := cab.Solo.Plan(h.ledger(p.account().Clone(), time.Now()), level); err != nil {
		return nil, err
	}
	if err := h.abandon(who); err != nil {
		return nil, err
	}
	g := &Game{Cabinet: cab}
	var match *engine.Match
	err = h.begin(who, g, func(a *storage.Account) (err error) {
		a.Played++
		ledger := h.ledger(a, time.Now())
		if g.Plan, err = cab.Solo.Plan(ledger, level); err != nil {
			return err
		}
		g.Players = soloPlayers(who, g.Plan)
		if g.stored, match, err = deal(cab, g.Plan, g.Players); err != nil {
			return err
		}
		g.stored.Started = ledger.Now // the same day, even at midnight
		return ledger.Err()
	})
	if err != nil {
		return nil, err
	}
	return g, h.launchSolo(g, match, false)
}

// begin stores the start of a game, unless it is a guest's.
func (h *Hall) begin(who *person, g *Game, setUp func(*storage.Account) error) error {
	id := who.account.Load().ID
	if id == 0 {
		return h.update(who, setUp)
	}
	account, err := h.store.Begin(id, func(a *storage.Account) (*storage.Game, error) {
		err := setUp(a)
		return g.stored, err
	})
	if err != nil {
		return h.plainly(err)
	}
	who.remember(account)
	g.journal = h.store.Journal(id, g.stored)
	return nil
}

func (h *Hall) launchSolo(g *Game, match *engine.Match, paused bool) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	err := h.launch(g, runner.Config{Match: match, Pausable: !g.Plan.NoPause, Paused: paused})
	if err == nil {
		g.Players[0].who.solo = g
	}
	return err
}

// Unfinished tells one unfinished solo game from another.
type Unfinished struct {
	Title string
	id    string
}

// Unfinished returns the solo game that the player could resume.
func (p *Player) Unfinished() (game Unfinished, ok bool) {
	g := p.hall.soloOf(p.person())
	if g == nil || g.room.Err() != nil {
		var err error
		if g, err = p.hall.load(p.person()); err != nil {
			return Unfinished{}, false
		}
	}
	if g.over() {
		return Unfinished{}, false
	}
	return Unfinished{g.Plan.Title, g.stored.ID}, true
}

// load reads an account's unfinished game.
func (h *Hall) load(who *person) (*Game, error) {
	stored, err := h.store.Unfinished(who.account.Load().ID)
	if errors.Is(err, storage.ErrNotFound) {
		return nil, errNoGame
	} else if err != nil {
		return nil, err
	}
	cab, ok := h.Cabinet(stored.Cabinet)
	if !ok {
		return nil, errNoGame
	}
	g := &Game{Cabinet: cab, stored: stored}
	return g, json.Unmarshal(stored.Plan, &g.Plan)
}

// Resume returns the player's unfinished solo game as they left it, paused if it can be.
func (p *Player) Resume() (*Game, error) {
	who, release, err := p.hold()
	if err != nil {
		return nil, err
	}
	defer release()
	g, err := p.hall.resume(who)
	if err == nil && g.unsaved.Load() {
		return nil, errResultWaits
	}
	return g, err
}

func (h *Hall) resume(who *person) (*Game, error) {
	if g := h.soloOf(who); g != nil {
		if g.room.Err() == nil {
			return g, nil
		}
		<-g.retired
	}
	g, err := h.load(who)
	if err != nil {
		return nil, err
	}
	match, err := safely(func() (*engine.Match, error) { return g.Cabinet.Rules.Replay(g.stored.Record) })
	if err != nil {
		// Starting another game replaces this one, so the player is not stuck with it.
		h.config.Log.Error("a saved game does not replay", "game", g.stored.ID, "error", err)
		return nil, fmt.Errorf("%w that can be played on", errNoGame)
	}
	g.Players, g.journal = soloPlayers(who, g.Plan), h.store.Journal(who.account.Load().ID, g.stored)
	return g, h.launchSolo(g, match, true)
}

// Abandon gives up the player's unfinished solo game, whose score so far counts as a loss.
func (p *Player) Abandon() error {
	who, release, err := p.hold()
	if err != nil {
		return err
	}
	defer release()
	return p.hall.abandon(who)
}

func (h *Hall) abandon(who *person) error {
	g, err := h.resume(who)
	if errors.Is(err, errNoGame) {
		return nil
	} else if err != nil {
		return err
	}
	g.room.Forfeit(0)
	select {
	case <-g.retired:
		if why := g.room.Err(); errors.Is(why, runner.ErrStopped) || errors.Is(why, runner.ErrPutAway) {
			return h.abandon(who) // the room ended before the forfeit reached it
		}
		return nil
	case <-time.After(abandonWait):
		return errResultWaits
	}
}
