package tui

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/words"
)

// ErrCrashed ends a visit whose screen panicked.
var ErrCrashed = words.Error("a fault in the server ended your visit; your progress is saved")

var errLeft = errors.New("the player left")

// timer is a [time.Timer], or a [Pacer]'s stand-in for one.
type timer interface {
	Reset(time.Duration) bool
	Stop() bool
}

// program is a running [Model]. It adds what a model cannot ask for
// with a command: to be woken by its inbox, and when its last frame said.
type program struct {
	*Model
	log *slog.Logger
	end context.CancelCauseFunc
	// show is called after each update, and returns when the next frame is due, if ever.
	show func(msg tea.Msg) (next time.Time, cmd tea.Cmd)
	// requestWake and timer each bring a wake. requestWake must not wait.
	requestWake func()
	timer       timer

	// woken is true while a wake is on its way, or needless because Update will read the inbox.
	woken atomic.Bool
}

// finish closes the screens, and returns nil if the player left or else why the program ended.
func (p *program) finish(ctx context.Context, err error) error {
	p.timer.Stop()
	p.end(cmp.Or(err, errLeft))
	p.survive(p.close)
	if cause := context.Cause(ctx); !errors.Is(cause, errLeft) && !errors.Is(cause, context.Canceled) {
		return cause
	}
	return nil
}

// wake is called by games and the hall, which must never wait for a terminal.
func (p *program) wake() {
	if !p.woken.Swap(true) {
		p.requestWake()
	}
}

func (p *program) Update(msg tea.Msg) (model tea.Model, cmd tea.Cmd) {
	p.survive(func() {
		p.woken.Store(true)
		_, cmd = p.Model.Update(msg)
		p.woken.Store(false)
		if p.inbox.Waiting() && !p.session.waiting {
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

func (p *program) schedule(next time.Time) {
	p.due = next
	if next.IsZero() {
		p.timer.Stop()
	} else {
		p.timer.Reset(time.Until(next))
	}
}

// survive lets a panic end this visit alone.
func (p *program) survive(f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			p.log.Error("panic in a screen", "screen", p.Showing(), "cause", cause, "stack", string(debug.Stack()))
			p.end(ErrCrashed)
		}
	}()
	f()
}
