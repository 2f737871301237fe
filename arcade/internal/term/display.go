package term

import (
	"io"
	"math"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	enter = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap +
		ansi.SetModeMouseButtonEvent + ansi.SetModeMouseExtSgr + ansi.SetModeBracketedPaste
	// Restore undoes all that a [Display] does. It erases first, for terminals that have no second screen
	// or that leak it after a resize.
	Restore = ansi.ResetModeBracketedPaste + ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseButtonEvent +
		ansi.ResetStyle + ansi.EraseEntireScreen + ansi.CursorHomePosition +
		ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

// Display is the one writer to a terminal. It is not safe for concurrent use.
type Display struct {
	out     io.Writer
	entered bool
	painter painter
	layers  Layers
	link    *link // nil if the client cannot be asked
	// OnFrame, if set, is told how long each frame took to draw and compare.
	OnFrame func(time.Duration)
	// OnScale, if set, is told how long it took to scale art for this terminal, and may wait to slow it down.
	OnScale func(time.Duration)
	// askSize is true when the next frame should ask for the size of a cell.
	askSize bool
}

// NewDisplay returns a display that takes the terminal over with its first frame.
// ask, unless nil, returns when the client has read all that was written before.
func NewDisplay(out io.Writer, ask func() error) *Display {
	d := &Display{out: out, askSize: true}
	if ask != nil {
		d.link = &link{ask: ask, window: firstWindow}
	}
	return d
}

// OnClear sets what is called when a frame that was held back can be sent. It must be set before the first.
func (d *Display) OnClear(wake func()) {
	if d.link != nil {
		d.link.onClear = wake
		d.link.sent(0, false) // to learn the round trip of an empty link
	}
}

// Invalidate makes the next frame a whole one, for when the terminal may have lost the last.
func (d *Display) Invalidate() {
	d.painter.invalidate()
	d.askSize = true
}

// Rest gives back the memory of the last frame. The next change then costs a few more bytes.
func (d *Display) Rest() { d.painter.shown, d.layers = nil, Layers{} }

// scratch is needed only while a frame is on its way, so connections share a few.
type scratch struct {
	frame Frame
	bytes []byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func takeScratch() *scratch { return scratches.Get().(*scratch) }

func (s *scratch) release() {
	// Or the pool would keep a visit's screens alive.
	s.frame.unmark()
	s.frame.Layers = nil
	scratches.Put(s)
}

// Show sends what differs between the last frame and what draw draws. It returns
// when the next frame is due, or zero if only an event brings one. On a slow
// link it sends a part, or nothing, and the frames between are skipped.
func (d *Display) Show(draw func(*Frame)) (next time.Time, err error) {
	budget := math.MaxInt
	if d.link != nil {
		if room, limited := d.link.room(); room == 0 {
			return next, nil
		} else if limited {
			budget = room
		}
	}
	s := takeScratch()
	defer s.release()
	start := time.Now()
	s.frame.Layers = &d.layers
	draw(&s.frame)
	s.bytes = d.appendOpening(s.bytes[:0], s.frame.look)
	var cutShort bool
	s.bytes, cutShort = d.painter.paintUpTo(s.bytes, &s.frame, budget)
	if d.OnFrame != nil {
		d.OnFrame(time.Since(start))
	}
	if len(s.bytes) > 0 {
		_, err = d.out.Write(s.bytes)
		if d.link != nil {
			d.link.sent(len(s.bytes), cutShort)
		}
	}
	if took := d.painter.kitty.scaling; took > 0 && d.OnScale != nil {
		d.painter.kitty.scaling = 0
		d.OnScale(took)
	}
	return s.frame.NextAt(), err
}

// appendOpening takes the terminal over and asks it what it can do. A whole frame always
// follows, which wipes anything that it printed in place of an answer.
func (d *Display) appendOpening(out []byte, look Look) []byte {
	if look.Browser {
		return out
	}
	if !d.entered {
		out = append(out, enter...)
	}
	if !d.entered && !look.ASCII {
		out = append(out, askWidth...)
	}
	if d.askSize && look.MayHaveImages {
		out = append(out, askCellSize...)
	}
	if !d.entered && look.MayHaveImages {
		out = append(out, askImages...)
	}
	d.entered, d.askSize = true, false
	return out
}

// Restore undoes all that the display did to the terminal.
func (d *Display) Restore() {
	if !d.painter.look.Browser {
		_, _ = d.out.Write(append(d.painter.kitty.appendReset(nil), Restore...)) // it fails only if the client has gone
	}
}

// Paint returns the bytes that turn a terminal showing before into one showing
// after. With no before, it paints the whole of after.
func Paint(before, after *Frame) []byte {
	var p painter
	if before != nil {
		p.paint(nil, before)
		p.pen = unknownPen
		if before.focus.W == 0 { // or else the cursor rests there
			p.x = -1
		}
	}
	return p.paint(nil, after)
}
