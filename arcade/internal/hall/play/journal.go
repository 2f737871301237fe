package play

import (
	"cmp"
	"errors"
	"time"

	"gemfall/arcade/internal/hall/runner"
	"gemfall/engine"
	"gemfall/storage"
)

// journal is the [runner.Journal] of a game.
type journal struct{ game *Game }

func (j journal) Save(record engine.Record) {
	if j.game.journal != nil {
		j.game.journal.Save(record)
	}
}

// Finish has a failure of the disk tried again. Any other would come again too, and so sets the game aside.
func (j journal) Finish(match *engine.Match) error {
	g := j.game
	g.ended.CompareAndSwap(nil, new(time.Now().UTC())) // a slow disk must not make it later
	err := g.service.safely(func() error { return g.settle(match) })
	if err != nil && !errors.Is(err, storage.ErrWrite) {
		err = cmp.Or(g.setAside(match.Record(), err), runner.ErrSetAside)
	}
	g.setUnsaved(errors.Is(err, storage.ErrWrite))
	return err
}

func (g *Game) setUnsaved(unsaved bool) {
	if was := g.unsaved.Swap(unsaved); unsaved && !was {
		g.service.unsaved.Add(1)
	} else if was && !unsaved {
		g.service.unsaved.Add(-1)
	}
}

func (g *Game) setAside(record engine.Record, fault error) error {
	s, stored := g.service, *g.stored
	stored.Record = record
	if err := s.store.SetAside(stored, fault.Error()); err != nil {
		return err
	}
	s.config.Log.Error(
		"a game was set aside",
		"cabinet",
		g.Cabinet.Name,
		"game",
		g.ID,
		"player",
		g.Seats()[0].Name,
		"error",
		fault,
	)
	s.config.Meter.SetAside.Inc()
	for _, c := range g.Seats() {
		s.SetAside.Publish(SetAside{c.Player, runner.ErrSetAside})
	}
	return nil
}
