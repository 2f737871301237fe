// Package notice is what the hall tells a visit, and the inbox that carries it.
// It knows nothing of how a notice is shown.
package notice

import (
	"slices"
	"sync"
	"time"

	"gemfall/arcade/internal/words"
)

// Notice says what has happened. Each kind is comparable.
type Notice interface{ notice() }

type (
	// AccountChanged says that the player's name, settings or progress have.
	AccountChanged struct{}
	// LobbyChanged goes only to visits that follow the lobby, the boards and the day.
	LobbyChanged struct{}
	// RoomChanged says that seats, chat or set-up have, in the visit's room.
	RoomChanged struct{}
	// Seated says that a quick match has found the visit a room.
	Seated struct{}
	// Unseated says that the visit has lost its seat, or its place in the queue for one.
	Unseated struct{ Why error }
	// MatchBegun says that the visit's room has started a game.
	MatchBegun struct{ Game string }
	// FrameReady says that a game which the visit views has something new.
	FrameReady struct{ Game string }
	// Mail says that the player's inbox has changed.
	Mail struct{}
	// Trouble is a fault of the arcade's that the player should know of.
	Trouble struct{ Why error }
	// Message is a line for this visit alone.
	Message struct{ Text words.Text }
	// Announcement is a line from the operator.
	Announcement struct {
		Text  words.Text
		Until time.Time
	}
)

func (AccountChanged) notice() {}
func (LobbyChanged) notice()   {}
func (RoomChanged) notice()    {}
func (Seated) notice()         {}
func (Unseated) notice()       {}
func (MatchBegun) notice()     {}
func (FrameReady) notice()     {}
func (Mail) notice()           {}
func (Trouble) notice()        {}
func (Message) notice()        {}
func (Announcement) notice()   {}

// maxWaiting bounds an inbox. Past it the oldest notice is dropped.
const maxWaiting = 64

// Inbox holds one visit's notices, in order and each only once. The zero value
// is ready.
type Inbox struct {
	mu      sync.Mutex
	waiting []Notice
	wake    func()
}

// Listen has wake called after each notice. It must not block.
func (in *Inbox) Listen(wake func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.wake = wake
}

// Heard reports whether anyone listens.
func (in *Inbox) Heard() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.wake != nil
}

// Put adds a notice, and never blocks.
func (in *Inbox) Put(n Notice) {
	in.mu.Lock()
	wake := in.wake
	in.waiting = slices.DeleteFunc(in.waiting, func(old Notice) bool { return old == n })
	in.waiting = append(in.waiting[max(len(in.waiting)-maxWaiting+1, 0):], n)
	in.mu.Unlock()
	if wake != nil {
		wake()
	}
}

// Next takes the oldest notice, or returns nil.
func (in *Inbox) Next() Notice {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.waiting) == 0 {
		return nil
	}
	n := in.waiting[0]
	in.waiting = slices.Delete(in.waiting, 0, 1)
	return n
}

// Waiting reports whether there is a notice to take.
func (in *Inbox) Waiting() bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return len(in.waiting) > 0
}
