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
	onResize     func()
}

// Size returns the size to draw.
func (win *Window) Size() (w, h int) {
	win.mu.Lock()
	defer win.mu.Unlock()
	return ClampSize(win.w, win.h)
}

// OnResize sets what is called once a new size has settled. It must not block.
func (win *Window) OnResize(f func()) {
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
	defer win.mu.Unlock()
	win.w, win.h, win.settling = win.nextW, win.nextH, false
	win.onResize()
}
