package main

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// keyKind says what a key makes the arcade do.
type keyKind int

const (
	stepKey keyKind = iota
	swapKey
	// screenKey changes the screen, and often waits for the disk.
	screenKey
)

// timing is one key's latency, from when it was due and from when the client got to send it.
type timing struct {
	kind              keyKind
	fromDue, fromSent time.Duration
}

type span struct{ from, to time.Time }

// tally is what the clients count.
type tally struct {
	measured                                             atomic.Pointer[span]
	keys, swaps, bytes, writes, pings, idleBytes, errors atomic.Int64

	mu       sync.Mutex
	timings  []timing
	firstErr error
}

// measure opens the measurement now.
func (t *tally) measure(d time.Duration) {
	now := time.Now()
	t.measured.Store(&span{now, now.Add(d)})
}

func (t *tally) measures(moment time.Time) bool {
	s := t.measured.Load()
	return s != nil && !moment.Before(s.from) && moment.Before(s.to)
}

// add counts only during the measurement.
func (t *tally) add(counter *atomic.Int64, n int) {
	if t.measures(time.Now()) {
		counter.Add(int64(n))
	}
}

func (t *tally) note(key timing) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.timings = append(t.timings, key)
}

// fail counts at any time, so that trouble while connecting is not lost.
func (t *tally) fail(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.errors.Add(1) == 1 {
		t.firstErr = err
	}
}

// latencies lists those of some kinds of key from when they were due, and from when they were sent.
func (t *tally) latencies(kinds ...keyKind) (fromDue, fromSent []time.Duration) {
	for _, key := range t.timings {
		if slices.Contains(kinds, key.kind) {
			fromDue, fromSent = append(fromDue, key.fromDue), append(fromSent, key.fromSent)
		}
	}
	return fromDue, fromSent
}

func percentile(times []time.Duration, p float64) (ms float64) {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return milliseconds(times[int(float64(len(times)-1)*p/100)])
}

func milliseconds(d time.Duration) float64 { return round(d.Seconds() * 1000) }

func round(x float64) float64 { return math.Round(x*1000) / 1000 }
