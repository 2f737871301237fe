package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	// lastAnimation is how long the longest cascade takes to reach its score.
	lastAnimation = 6 * time.Second
	// retryWithin spreads the next tries of clients that were turned away.
	retryWithin = 2 * time.Second
)

// comeback opens a client's screen again, and reports whether a game went on.
type comeback func() (resumed bool, err error)

// addRestart stops the server under a crowd that has stopped pressing keys, and starts it again.
// All then dial at the same moment. A game that does not come back at its score is an error.
func (f *figures) addRestart(ctx context.Context, server *server, crowd *crowd) error {
	time.Sleep(lastAnimation)
	type visit struct {
		*client
		comeback comeback
	}
	var visits []visit
	for _, c := range crowd.clients {
		c.mu.Lock()
		if c.keys != nil {
			visits = append(visits, visit{c, crowd.subject.wayBack(c)})
		}
		c.mu.Unlock()
		c.leaving.Store(true)
	}
	_ = server.process.Process.Signal(syscall.SIGTERM)
	_ = server.process.Wait() // a baseline reports the signal
	crowd.leave()

	began := time.Now()
	if err := server.launch(ctx); err != nil {
		return err
	}
	f.Restart = milliseconds(time.Since(began))
	var back sync.WaitGroup
	var retries, resumed atomic.Int64
	took := make([]time.Duration, len(visits)+1)
	for i, v := range visits {
		back.Go(func() {
			v.address = server.address
			for v.connect() != nil && time.Since(began) < 2*patience {
				retries.Add(1)
				time.Sleep(rand.N(retryWithin))
			}
			if v.peer == nil {
				v.tally.fail(fmt.Errorf("%s never got back in", v.name))
			} else if goesOn, err := v.comeback(); err != nil {
				v.tally.fail(err)
			} else if goesOn {
				resumed.Add(1)
			}
			v.mu.Lock()
			defer v.mu.Unlock()
			took[i] = v.screen.stirred.Sub(began)
		})
	}
	back.Wait()
	f.AllBack, f.Retries, f.GamesResumed = milliseconds(slices.Max(took)), retries.Load(), resumed.Load()
	return nil
}
