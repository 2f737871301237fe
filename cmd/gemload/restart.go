package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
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

// addRestart stops the server under a crowd that has stopped pressing keys, and starts it again.
// All then dial at the same moment. A game that does not come back at its score is an error.
func (f *figures) addRestart(ctx context.Context, server *server, crowd *crowd) error {
	time.Sleep(lastAnimation)
	type visit struct {
		*client
		command, pattern string
	}
	var visits []visit
	for _, c := range crowd.clients {
		c.mu.Lock()
		if command, pattern := crowd.subject.wayBack(c); c.keys != nil {
			visits = append(visits, visit{c, command, pattern})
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
	for _, v := range visits {
		back.Go(func() {
			v.address = server.address
			for v.connect() != nil && time.Since(began) < 2*patience {
				retries.Add(1)
				time.Sleep(rand.N(retryWithin))
			}
			if v.peer == nil {
				v.tally.fail(fmt.Errorf("%s never got back in", v.name))
			} else if err := v.open(v.command, v.pattern); err != nil {
				v.tally.fail(err)
			} else if strings.HasPrefix(v.command, "resume") {
				resumed.Add(1)
			}
		})
	}
	back.Wait()
	f.AllBack, f.Retries, f.GamesResumed = milliseconds(time.Since(began)), retries.Load(), resumed.Load()
	return nil
}
