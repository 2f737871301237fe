package hall_test

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/play"
	"gemfall/engine"
)

// deeds are what a visit can do. Any may be refused; none may panic or hang.
func deeds(a halltest.Test, p *hall.Visit, admin *moderation.Operator, other string) []func() error {
	step := func(game string, err error) error {
		if game == "" || err != nil {
			return err
		}
		viewer, err := p.Games.Sit(game)
		if err != nil {
			return err
		}
		defer viewer.Leave()
		_, _, _ = viewer.Pause(false), viewer.Play("step"), viewer.Play("step")
		return nil
	}
	return []func() error{
		func() error { return step(p.Games.Start(a.Sprint(), "", play.AnyGame)) },
		func() error { return step(p.Games.Resume(a.Sprint())) },
		func() error { view, err := p.Rooms.Room(); return step(view.Game, err) },
		func() error { return p.Matches.QuickMatch(a.Relay()) },
		func() error { return p.Matches.PlayBot(a.Relay(), 0, a.Relay().PlainBot(engine.Easy)) },
		func() error { return p.Rooms.Create(lobby.Spec{Name: "ours", Cabinet: a.Relay(), Listed: true}) },
		func() error { return p.Rooms.Join(append(p.Rooms.Listed(), lobby.RoomInfo{})[0].Code) },
		func() error { p.Rooms.Rejoin(); return p.Rooms.SetReady(true) },
		func() error { p.Rooms.Leave(); return p.Games.Abandon(a.Sprint(), play.AnyGame) },
		func() error { return halltest.Err(p.Matches.Watch(other)) },
		func() error { return admin.Kick(other) },
		func() error {
			code, _ := p.Account.OfferLink()
			visit := a.Key(other)
			defer visit.Close()
			return visit.Account.Link(code, true)
		},
		p.Account.Delete,
	}
}

func TestCrowdAtRandomLeavesNothingBehind(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Config.Countdown, a.Config.AccountsPerHour = 0, 1000
		a.Restart()
		admin := a.Operator()
		var group sync.WaitGroup
		for n := range uint64(12) {
			group.Go(func() {
				rng := rand.New(rand.NewPCG(n, 1))
				for visit := range 15 {
					p := a.Key([]string{"", "ada", "bob", "eve"}[rng.IntN(4)])
					if p.Account.Name() == "" && p.Account.SetName(p.Visitor.Key) != nil {
						_ = p.Account.SetName(fmt.Sprint("p", n, "-", visit))
					}
					deeds := deeds(a, p, admin, []string{"ada", "bob", "eve"}[rng.IntN(3)])
					for range 8 {
						_ = deeds[rng.IntN(len(deeds))]()
					}
					p.Close()
				}
			})
		}
		group.Wait()
		a.Wait(2 * time.Minute)
		if status := admin.Status(); status.Sessions != 1 || status.Games != 0 || status.Rooms != 0 {
			a.Errorf("got %+v", status)
		}
	})
}
