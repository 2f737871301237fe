package tui

import (
	"container/heap"
	"runtime"
	"slices"
	"sync"
	"time"
)

// Pacer wakes visits for their frames of animation, one at a time and after whatever else is ready
// to run. A server that is short of processor time thus loses smoothness, and not the answers to keys.
// The zero value is ready for use.
type Pacer struct {
	mu     sync.Mutex
	alarms alarms
	// timer starts [Pacer.ringDue] when the first alarm is, unless that is running.
	timer   *time.Timer
	ringing bool
}

// alarm is one visit's place in the pacer's queue. Its methods are those of a [time.Timer].
type alarm struct {
	pacer *Pacer
	ring  func() // must not wait
	due   time.Time
	index int // in the queue, or notSet
}

const notSet = -1

func (p *Pacer) newAlarm(ring func()) *alarm { return &alarm{pacer: p, ring: ring, index: notSet} }

func (a *alarm) Reset(wait time.Duration) (wasSet bool) {
	p := a.pacer
	p.mu.Lock()
	defer p.mu.Unlock()
	a.due, wasSet = time.Now().Add(wait), a.index != notSet
	if wasSet {
		heap.Fix(&p.alarms, a.index)
	} else {
		heap.Push(&p.alarms, a)
	}
	if a.index == 0 && !p.ringing {
		p.ringIn(wait)
	}
	return wasSet
}

func (a *alarm) Stop() (wasSet bool) {
	p := a.pacer
	p.mu.Lock()
	defer p.mu.Unlock()
	wasSet = a.index != notSet
	if wasSet {
		heap.Remove(&p.alarms, a.index)
	}
	return wasSet
}

func (p *Pacer) ringIn(wait time.Duration) {
	if p.timer == nil {
		p.timer = time.AfterFunc(wait, p.ringDue)
	} else {
		p.timer.Reset(wait)
	}
}

func (p *Pacer) ringDue() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ringing {
		return
	}
	p.ringing = true
	for len(p.alarms) > 0 && time.Until(p.alarms[0].due) <= 0 {
		due := heap.Pop(&p.alarms).(*alarm)
		p.mu.Unlock()
		due.ring()
		runtime.Gosched()
		p.mu.Lock()
	}
	p.ringing = false
	if len(p.alarms) > 0 {
		p.ringIn(time.Until(p.alarms[0].due))
	}
}

// alarms is a [heap.Interface] with the earliest first.
type alarms []*alarm

func (h alarms) Len() int           { return len(h) }
func (h alarms) Less(i, j int) bool { return h[i].due.Before(h[j].due) }

func (h alarms) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *alarms) Push(item any) {
	a := item.(*alarm)
	a.index, *h = len(*h), append(*h, a)
}

func (h *alarms) Pop() any {
	last := len(*h) - 1
	a := (*h)[last]
	a.index, *h = notSet, slices.Delete(*h, last, last+1)
	return a
}
