package term

import (
	"sync"
	"time"
)

// settleTime gathers the resizes of a drag, each of which would repaint everything.
const settleTime = 60 * time.Millisecond

// Window is the size of a remote terminal. It is safe for concurrent use.
type Window struct {
	mu           sync.Mutex
	w, h         int
	nextW, nextH int
	settling     bool
	onResize     func(w, h int)
}

// Size returns the size to draw.
func (win *Window) Size() (w, h int) {
	win.mu.Lock()
	defer win.mu.Unlock()
	return ClampSize(win.w, win.h)
}

// OnResize sets what is called once a new size has settled.
func (win *Window) OnResize(f func(w, h int)) {
	win.mu.Lock()
	defer win.mu.Unlock()
	win.onResize = f
}

// Resize notes the size that the client reports.
func (win *Window) Resize(w, h int) {
	win.mu.Lock()
	defer win.mu.Unlock()
	win.nextW, win.nextH = w, h
	if win.onResize == nil {
		win.w, win.h = w, h
	} else if !win.settling {
		win.settling = true
		time.AfterFunc(settleTime, win.settle)
	}
}

func (win *Window) settle() {
	win.mu.Lock()
	w, h, tell := win.nextW, win.nextH, win.onResize
	win.mu.Unlock()
	tell(ClampSize(w, h)) // the next size waits for this, so that none overtakes another
	win.mu.Lock()
	defer win.mu.Unlock()
	win.w, win.h = w, h
	win.settling = w != win.nextW || h != win.nextH
	if win.settling {
		time.AfterFunc(settleTime, win.settle)
	}
}
