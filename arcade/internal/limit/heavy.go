package limit

import (
	"context"
	"sync"
	"time"
)

const (
	heavyInAll      = 64
	heavyPerAddress = 2
	// restFactor leaves heavy work a quarter of one core at most.
	restFactor = 3
	// free is what a piece of work may take without a rest after it.
	free = time.Millisecond
)

// Heavy rations answers that take much memory or time, such as an export.
// Whoever waits for a turn holds neither.
type Heavy struct {
	all, worker chan struct{}

	mu        sync.Mutex
	addresses map[string]*share
}

type share struct {
	slots chan struct{}
	users int
}

// NewHeavy returns the ration of one server.
func NewHeavy() *Heavy {
	return &Heavy{all: make(chan struct{}, heavyInAll), worker: make(chan struct{}, 1), addresses: map[string]*share{}}
}

func take(ctx context.Context, slots chan struct{}) error {
	select {
	case slots <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Answer runs answer once the address, and the server, have few enough others under way.
func (h *Heavy) Answer(ctx context.Context, origin string, answer func() error) error {
	own := h.count(origin, 1)
	defer h.count(origin, -1)
	for _, slots := range []chan struct{}{own.slots, h.all} {
		if err := take(ctx, slots); err != nil {
			return err
		}
		defer func() { <-slots }()
	}
	return answer()
}

func (h *Heavy) count(origin string, by int) *share {
	h.mu.Lock()
	defer h.mu.Unlock()
	own := h.addresses[origin]
	if own == nil {
		own = &share{slots: make(chan struct{}, heavyPerAddress)}
		h.addresses[origin] = own
	}
	own.users += by
	if own.users == 0 {
		delete(h.addresses, origin)
	}
	return own
}

// Work runs the computing part of an answer, which must not wait for a client.
// Only one runs at a time, with a rest after it, so players' keys never queue behind many.
func (h *Heavy) Work(ctx context.Context, work func() error) error {
	if err := take(ctx, h.worker); err != nil {
		return err
	}
	began := time.Now()
	defer func() {
		if took := time.Since(began); took > free {
			time.AfterFunc(restFactor*took, func() { <-h.worker })
		} else {
			<-h.worker
		}
	}()
	return work()
}
