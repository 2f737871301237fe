package runner

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// A crowd is woken a few at a time, so that drawing its screens never queues
// up in front of the players'. Each sees fewer frames as the crowd grows.
const (
	watchersAtOnce = 2
	watcherGap     = time.Millisecond
)

// gallery passes frames on to the watchers. The game puts each frame into one
// mailbox, whatever their number, and a goroutine does the rest.
type gallery struct {
	feed   mailbox
	relays sync.WaitGroup
	ending atomic.Bool

	mu       sync.Mutex
	watchers []*Viewer // replaced, never changed in place
	relaying bool
	pending  bool
}

func (g *gallery) size() int { return len(g.members()) }

func (g *gallery) members() []*Viewer {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.watchers
}

func (g *gallery) add(v *Viewer) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.watchers = append(slices.Clip(g.watchers), v)
}

func (g *gallery) remove(v *Viewer) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.watchers = slices.DeleteFunc(slices.Clone(g.watchers), func(w *Viewer) bool { return w == v })
}

// empty removes every watcher, and returns them.
func (g *gallery) empty() []*Viewer {
	g.mu.Lock()
	defer g.mu.Unlock()
	watchers := g.watchers
	g.watchers = nil
	return watchers
}

// close passes the last frame on at full speed, because a rematch or the
// server's stop waits for it.
func (g *gallery) close(why error) {
	g.ending.Store(true)
	g.feed.close(why)
	g.relays.Wait()
}

// wake makes sure that a relay will look at the feed.
func (g *gallery) wake() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.pending = true
	if !g.relaying && len(g.watchers) > 0 {
		g.relaying = true
		g.relays.Go(g.relay)
	}
}

func (g *gallery) more() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.relaying, g.pending = g.pending, false
	return g.relaying
}

func (g *gallery) relay() {
	for g.more() {
		frame, fresh, err := g.feed.take()
		for i, v := range g.members() {
			if i%watchersAtOnce == 0 && !g.ending.Load() {
				time.Sleep(watcherGap)
			}
			if fresh {
				v.box.put(frame)
			}
			if err != nil {
				v.box.close(err)
			}
		}
	}
}
