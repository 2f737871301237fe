package term

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	enter = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap +
		ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr + ansi.SetModeBracketedPaste
	// Restore undoes all that a [Display] does to a terminal. It erases first, for
	// terminals that have no second screen or that leak it after a resize.
	Restore = ansi.ResetModeBracketedPaste + ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseButtonEvent +
		ansi.ResetStyle + ansi.EraseEntireScreen + ansi.CursorHomePosition +
		ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

// backOff lengthens the wait for a frame of animation after one that came late.
// A server that is short of processor time thus loses smoothness, and not the answers to keys.
func backOff(wait, late time.Duration) time.Duration {
	const factor, longest = 20, 400 * time.Millisecond
	return max(wait, min(factor*late, longest))
}

// Display is the one writer to a terminal. It draws only when it is free to
// send, so a slow terminal skips frames and delays nobody else.
type Display struct {
	out     io.Writer
	stale   chan struct{}
	garbled atomic.Bool
	painter painter
	// OnFrame, if set, is told how long each frame took to draw and compare.
	OnFrame func(time.Duration)
}

// NewDisplay returns a display that writes to out once it is run.
func NewDisplay(out io.Writer) *Display {
	return &Display{out: out, stale: make(chan struct{}, 1)}
}

// Invalidate asks for a new frame. It never blocks.
func (d *Display) Invalidate() {
	select {
	case d.stale <- struct{}{}:
	default:
	}
}

// Repaint asks for a whole new frame, for when the terminal may have lost the last.
func (d *Display) Repaint() {
	d.garbled.Store(true)
	d.Invalidate()
}

// scratch is needed only while a frame is on its way, so connections share a few.
type scratch struct {
	frame Frame
	bytes []byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Run takes over the terminal and shows what draw draws, until ctx ends or a
// write fails. The caller then writes [Restore].
func (d *Display) Run(ctx context.Context, draw func(*Frame)) error {
	timer := time.NewTimer(time.Hour)
	defer timer.Stop()
	var late time.Duration
	for prefix := enter; ; prefix = "" {
		redrawAt, err := d.show(prefix, draw)
		if err != nil {
			return err
		}
		if redrawAt.IsZero() {
			timer.Stop()
		} else {
			timer.Reset(backOff(time.Until(redrawAt), late))
		}
		select {
		case <-ctx.Done():
			return nil
		case <-d.stale:
		case due := <-timer.C:
			late = time.Since(due)
		}
	}
}

func (d *Display) show(prefix string, draw func(*Frame)) (redrawAt time.Time, err error) {
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	start := time.Now()
	if d.garbled.Swap(false) {
		d.painter.forget()
	}
	draw(&s.frame)
	s.bytes = d.painter.paint(append(s.bytes[:0], prefix...), &s.frame)
	if d.OnFrame != nil {
		d.OnFrame(time.Since(start))
	}
	if len(s.bytes) > 0 {
		_, err = d.out.Write(s.bytes)
	}
	return s.frame.nextAt(), err
}

// Paint returns the bytes that turn a terminal showing before into one showing
// after. With no before, it paints the whole of after.
func Paint(before, after *Frame) []byte {
	var p painter
	if before != nil {
		p.paint(nil, before)
		p.pen, p.x = unknownPen, -1
	}
	return p.paint(nil, after)
}
