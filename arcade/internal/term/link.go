package term

import (
	"cmp"
	"sync"
	"time"
)

// A write returns as soon as some buffer has room, so on a slow link frames would
// queue for many seconds. Only the client's answer to a question shows how far it has read.
const (
	// mostDelay is how long the bytes on their way should take at most, beyond a round trip.
	mostDelay                            = 400 * time.Millisecond
	leastWindow, firstWindow, mostWindow = 512, 4 << 10, 32 << 10
	// longestRoundTrip keeps a first answer that queued behind a frame from passing for the link's own.
	longestRoundTrip = 250 * time.Millisecond
)

// link bounds the bytes that are on their way to a terminal.
type link struct {
	// ask returns when the client has read all that was written before.
	ask func() error

	mu       sync.Mutex
	onClear  func()
	window   int
	unread   int
	asked    time.Time // zero unless a question is open
	quickest time.Duration
	held     bool
	measured bool
}

// room returns how many bytes the next frame may have. If that is none, onClear will be called.
func (l *link) room() (bytes int, limited bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	overdue := !l.asked.IsZero() && l.quickest > 0 && time.Since(l.asked) > l.quickest+mostDelay
	l.held = l.unread >= l.window || overdue
	if l.held {
		return 0, true
	}
	return l.window - l.unread, l.window < mostWindow && l.measured
}

// sent notes a write. more says that the frame was cut short.
func (l *link) sent(bytes int, more bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unread, l.held = l.unread+bytes, more
	l.askIfDue(bytes)
	if more && l.asked.IsZero() { // an answer came while the frame was written, and no other would bring the rest
		l.startAsking(bytes)
	}
}

// askIfDue is told how many of the unread bytes are certainly still on their way.
func (l *link) askIfDue(fresh int) {
	if l.asked.IsZero() && (l.quickest == 0 || l.unread >= l.window/2) {
		l.startAsking(fresh)
	}
}

func (l *link) startAsking(fresh int) {
	l.asked = time.Now()
	go l.await(fresh, l.unread)
}

func (l *link) await(fresh, bytes int) {
	if l.ask() != nil {
		return // the client has gone
	}
	l.mu.Lock()
	took := max(time.Since(l.asked), 1)
	l.quickest = min(took, cmp.Or(l.quickest, longestRoundTrip))
	// The delay was that of at least the fresh bytes, and at most all: the window moves only as far as that proves.
	fits := func(bytes int) int {
		return int(min(int64(bytes)*int64(mostDelay)/int64(max(took-l.quickest, 1)), mostWindow))
	}
	if bytes > 0 {
		// It doubles at most, since after a question that queued behind a frame, the next answer is too quick.
		l.measured = true
		l.window = max(min(max(l.window, fits(fresh)), fits(bytes), 2*l.window), leastWindow)
	}
	l.unread, l.asked = l.unread-bytes, time.Time{}
	l.askIfDue(l.unread)
	held, onClear := l.held, l.onClear
	l.mu.Unlock()
	if held {
		onClear()
	}
}
