package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	keyEvery = 500 * time.Millisecond
	// arriveAtOnce keeps both cores busy with handshakes, without a queue.
	arriveAtOnce = 16
)

// crowd is all the clients of one server.
type crowd struct {
	ctx          context.Context
	subject      subject
	address, web string
	browsers     bool
	tally        tally
	running      sync.WaitGroup

	mu      sync.Mutex
	clients []*client
}

func (crowd *crowd) size() int {
	crowd.mu.Lock()
	defer crowd.mu.Unlock()
	return len(crowd.clients)
}

// arrive connects a new client with a key and an account of its own.
func (crowd *crowd) arrive() (*client, error) {
	c := &client{address: crowd.address, key: newKey(), tally: &crowd.tally, changed: make(chan struct{}, 1)}
	if crowd.browsers {
		c.browser = &browser{site: crowd.web}
	}
	crowd.mu.Lock()
	c.name, crowd.clients = fmt.Sprint("player", len(crowd.clients)), append(crowd.clients, c)
	crowd.mu.Unlock()
	if err := c.connect(); err != nil {
		return nil, err
	}
	return c, crowd.subject.enrol(c)
}

// each brings n clients in, and stops early if one of them fails.
func (crowd *crowd) each(n int, settle func(*client) error) {
	group, ctx := errgroup.WithContext(crowd.ctx)
	group.SetLimit(arriveAtOnce)
	for i := 0; i < n && ctx.Err() == nil; i++ {
		group.Go(func() error {
			c, err := crowd.arrive()
			if err != nil {
				return err
			}
			return settle(c)
		})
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

// drive has a client press two keys a second, out of step with the others.
func (crowd *crowd) drive(c *client, choose strategy) {
	crowd.running.Go(func() {
		for due := time.Now().Add(rand.N(keyEvery)); crowd.pause(time.Until(due)); due = due.Add(keyEvery) {
			c.act(choose)
		}
	})
}

// leave disconnects everyone, once the crowd's context has ended.
func (crowd *crowd) leave() {
	crowd.running.Wait()
	for _, c := range crowd.clients {
		c.close()
	}
}
