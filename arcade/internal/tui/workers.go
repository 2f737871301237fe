package tui

import (
	"slices"
	"sync"
	"time"
)

// linger is how long a worker waits for more work.
const linger = 200 * time.Millisecond

// Workers runs work on a few goroutines. Their stacks have grown already, so no connection keeps a deep
// one. They also do most of the allocating, since during a collection the runtime has each goroutine
// that allocates scan at least 64 KB, and thousands that did so at once would hold up every key.
//
// Work may wait for a client, as one more worker is always on its way while any is queued.
// A nil Workers starts a goroutine each time.
type Workers struct {
	idle chan struct{}

	mu     sync.Mutex
	queue  []func()
	taken  int  // of the queue
	called bool // a worker is on its way
}

// NewWorkers returns some that end by themselves when there is nothing to do.
func NewWorkers() *Workers { return &Workers{idle: make(chan struct{})} }

// Go runs work, and never waits.
func (w *Workers) Go(work func()) {
	if w == nil {
		go work()
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = append(w.queue, work)
	w.callOne()
}

func (w *Workers) callOne() {
	if w.called || w.taken == len(w.queue) {
		return
	}
	w.called = true
	select {
	case w.idle <- struct{}{}:
	default:
		go w.serve()
	}
}

// take returns nil if nothing is queued. A worker that has just been called says so.
func (w *Workers) take(called bool) (work func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if called {
		w.called = false
	}
	if w.taken < len(w.queue) {
		work = w.queue[w.taken]
		w.taken++
	}
	if 2*w.taken >= len(w.queue) {
		w.queue, w.taken = slices.Delete(w.queue, 0, w.taken), 0
	}
	w.callOne()
	return work
}

func (w *Workers) serve() {
	ticker := time.NewTicker(linger)
	defer ticker.Stop()
	for {
		for work := w.take(true); work != nil; work = w.take(false) {
			work()
		}
		if !w.awaitCall(ticker) {
			return
		}
	}
}

// awaitCall gives up at the second tick, since the first may come at once.
func (w *Workers) awaitCall(ticker *time.Ticker) bool {
	for range 2 {
		select {
		case <-w.idle:
			return true
		case <-ticker.C:
		}
	}
	return false
}
