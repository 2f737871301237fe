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
// The zero value is ready for use, and has a goroutine only while a frame is awaited.
type Pacer struct {
	mu     sync.Mutex
	alarms alarms
	// sleep is the goroutine's, and nil while there is none. It ends at wakesAt.
	sleep   *time.Timer
	wakesAt time.Time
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
	switch {
	case p.sleep == nil:
		p.sleep, p.wakesAt = time.NewTimer(wait), a.due
		go p.run(p.sleep)
	case a.due.Before(p.wakesAt):
		p.wakeAt(a.due)
	}
	return wasSet
}

func (a *alarm) Stop() (wasSet bool) {
	p := a.pacer
	p.mu.Lock()
	defer p.mu.Unlock()
	if a.index == notSet {
		return false
	}
	heap.Remove(&p.alarms, a.index)
	if len(p.alarms) == 0 {
		p.wakeAt(time.Now()) // to end
	}
	return true
}

func (p *Pacer) wakeAt(at time.Time) {
	p.wakesAt = at
	p.sleep.Reset(time.Until(at))
}

func (p *Pacer) run(sleep *time.Timer) {
	for {
		due, more := p.next()
		switch {
		case due != nil:
			due.ring()
			runtime.Gosched()
		case more:
			<-sleep.C
		default:
			return
		}
	}
}

// next takes the first alarm if that is due, and else sets the sleep until then.
func (p *Pacer) next() (due *alarm, more bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case len(p.alarms) == 0:
		p.sleep.Stop()
		p.sleep = nil
		return nil, false
	case time.Until(p.alarms[0].due) > 0:
		p.wakeAt(p.alarms[0].due)
		return nil, true
	}
	return heap.Pop(&p.alarms).(*alarm), true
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
