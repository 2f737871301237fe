package tui

import "time"

// linger is how long a worker waits for more work.
const linger = 200 * time.Millisecond

// Workers runs work on goroutines whose stacks have grown already, so that no connection
// keeps a deep one. There are as many as are busy, so work may wait for a client.
// A nil Workers starts a goroutine each time.
type Workers struct{ idle chan func() }

// NewWorkers returns some that end by themselves when there is nothing to do.
func NewWorkers() *Workers { return &Workers{idle: make(chan func())} }

// Go runs work, and never waits.
func (w *Workers) Go(work func()) {
	if w == nil {
		go work()
		return
	}
	select {
	case w.idle <- work:
	default:
		go w.serve(work)
	}
}

func (w *Workers) serve(work func()) {
	ticker := time.NewTicker(linger)
	defer ticker.Stop()
	work()
	for worked := true; ; {
		select {
		case work = <-w.idle:
			work()
			worked = true
		case <-ticker.C:
			if !worked {
				return
			}
			worked = false
		}
	}
}
