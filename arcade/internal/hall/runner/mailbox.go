package runner

import (
	"slices"
	"sync"
)

// maxEvents bounds a mailbox. Past it all events are dropped until the
// reader has caught up, and only the view is kept.
const maxEvents = 512

// mailbox holds the newest frame for one reader. Putting never blocks.
type mailbox struct {
	notify func() // must not block

	mu         sync.Mutex
	frame      Frame
	fresh      bool
	overflowed bool
	err        error
}

func (m *mailbox) put(f Frame) {
	m.mu.Lock()
	if m.fresh && len(m.frame.Events) > 0 {
		f.Events = slices.Concat(m.frame.Events, f.Events)
		m.overflowed = len(f.Events) > maxEvents
	}
	if m.overflowed {
		f.Events = nil
	}
	m.frame, m.fresh = f, true
	m.mu.Unlock()
	m.notify()
}

func (m *mailbox) close(why error) {
	m.mu.Lock()
	if m.err == nil {
		m.err = why
	}
	m.mu.Unlock()
	m.notify()
}

func (m *mailbox) take() (f Frame, fresh bool, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	f, fresh = m.frame, m.fresh
	m.frame.Events, m.fresh, m.overflowed = nil, false, false
	return f, fresh, m.err
}
