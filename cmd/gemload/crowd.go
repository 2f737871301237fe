package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"
)

const (
	keyEvery = 500 * time.Millisecond
	// arriveAtOnce keeps both cores busy with handshakes, without a queue.
	arriveAtOnce = 16
	// pingEvery is OpenSSH's. It goes on for one to three seconds after a key, and so without end for a player.
	pingEvery = 20 * time.Millisecond
)

// crowd is all the clients of one server.
type crowd struct {
	ctx               context.Context
	subject           subject
	address, web      string
	browsers, sprites bool
	pings             bool
	tally             tally
	running           sync.WaitGroup

	mu      sync.Mutex
	clients []*client
}

func (crowd *crowd) size() int {
	crowd.mu.Lock()
	defer crowd.mu.Unlock()
	return len(crowd.clients)
}

func (crowd *crowd) add(key ssh.Signer) *client {
	c := &client{
		address:  crowd.address,
		key:      key,
		tally:    &crowd.tally,
		changed:  make(chan struct{}, 1),
		answered: make(chan struct{}, 1),
	}
	if crowd.browsers {
		c.browser = &browser{site: crowd.web, sprites: crowd.sprites}
	}
	crowd.mu.Lock()
	defer crowd.mu.Unlock()
	c.name, crowd.clients = fmt.Sprint("player", len(crowd.clients)), append(crowd.clients, c)
	return c
}

// arrive connects a new client with a key and an account of its own.
func (crowd *crowd) arrive() (*client, error) {
	c := crowd.add(newKey())
	if err := c.connect(); err != nil {
		return nil, err
	}
	return c, crowd.subject.enrol(c)
}

// each brings n new clients in.
func (crowd *crowd) each(n int, settle func(*client) error) {
	crowd.inTurn(n, func(int) error {
		c, err := crowd.arrive()
		if err != nil {
			return err
		}
		return settle(c)
	})
}

// inTurn runs n arrivals, a few at a time, and stops early if one of them fails.
func (crowd *crowd) inTurn(n int, arrive func(i int) error) {
	group, ctx := errgroup.WithContext(crowd.ctx)
	group.SetLimit(arriveAtOnce)
	for i := 0; i < n && ctx.Err() == nil; i++ {
		group.Go(func() error { return arrive(i) })
	}
	if err := group.Wait(); err != nil {
		crowd.tally.fail(err)
	}
}

// pause waits, and reports false if the run ended meanwhile.
func (crowd *crowd) pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-crowd.ctx.Done():
		return false
	}
}

// drive has a client press two keys a second, out of step with the others. A key that falls due
// before the last is answered waits its turn, and none is skipped, even at the end of the run.
func (crowd *crowd) drive(c *client, choose strategy) {
	first := time.Now().Add(rand.N(keyEvery))
	crowd.running.Go(func() {
		for due := first; crowd.pause(time.Until(due)) || crowd.tally.measures(due); due = due.Add(keyEvery) {
			c.act(choose, due)
		}
	})
	if crowd.pings {
		crowd.running.Go(func() {
			for due := first; crowd.pause(time.Until(due)); due = due.Add(time.Since(due).Truncate(pingEvery) + pingEvery) {
				c.ping()
			}
		})
	}
}

// match3 returns a new player's strategy for a board of gems.
func (crowd *crowd) match3() strategy {
	if crowd.sprites {
		return (&dragger{tally: &crowd.tally}).choose
	}
	return (&matcher{tally: &crowd.tally}).choose
}

// leave disconnects everyone, once the crowd's context has ended.
func (crowd *crowd) leave() {
	crowd.running.Wait()
	for _, c := range crowd.clients {
		c.close()
	}
}
