package tui

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
)

// ErrCrashed ends a visit whose screen panicked.
var ErrCrashed = errors.New("a fault in the server ended your visit; your progress is saved")

var errLeft = errors.New("the player left")

// program runs a [Model] under Bubble Tea. It adds what a model cannot ask for
// with a command: to be woken by its inbox, and when its last frame said.
type program struct {
	*Model
	tea *tea.Program
	log *slog.Logger
	end context.CancelCauseFunc
	// show is called after each update, and returns when the next frame is due, if ever.
	show func(msg tea.Msg) (next time.Time, cmd tea.Cmd)

	timer *time.Timer
	due   time.Time
	// woken is true while a wake is on its way, or needless because Update will read the inbox.
	woken atomic.Bool
}

// run returns nil if the player left, and otherwise why ctx ended.
func (p *program) run(ctx context.Context) error {
	p.timer = time.AfterFunc(time.Hour, func() { p.tea.Send(wake{}) })
	defer p.timer.Stop()
	_, err := p.tea.Run()
	if err == nil {
		err = errLeft
	}
	p.end(err)
	p.survive(p.close)
	if cause := context.Cause(ctx); !errors.Is(cause, errLeft) && !errors.Is(cause, context.Canceled) {
		return cause
	}
	return nil
}

// wake is called by games and the hall, which must never wait for a terminal.
func (p *program) wake() {
	if !p.woken.Swap(true) {
		go p.tea.Send(wake{})
	}
}

func (p *program) Update(msg tea.Msg) (model tea.Model, cmd tea.Cmd) {
	p.survive(func() {
		p.woken.Store(true)
		_, cmd = p.Model.Update(msg)
		if p.woken.Store(false); p.inbox.Waiting() && !p.session.waiting {
			p.wake()
		}
		if len(p.session.stack) > 0 {
			next, more := p.show(msg)
			p.schedule(next)
			cmd = tea.Batch(cmd, more)
		}
	})
	return p, cmd
}

// schedule lengthens the wait for a frame of animation after one that came late.
// A server that is short of processor time thus loses smoothness, and not the answers to keys.
func (p *program) schedule(next time.Time) {
	const factor, longest = 20, 400 * time.Millisecond
	var late time.Duration
	if !p.due.IsZero() {
		late = p.session.now.Sub(p.due)
	}
	if p.due = next; next.IsZero() {
		p.timer.Stop()
		return
	}
	wait := max(time.Until(next), min(factor*late, longest))
	p.due = time.Now().Add(wait)
	p.timer.Reset(wait)
}

// survive lets a panic end this visit alone.
func (p *program) survive(f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			p.log.Error("panic in a screen", "cause", cause, "stack", string(debug.Stack()))
			p.end(ErrCrashed)
		}
	}()
	f()
}
