package tui

import (
	"context"
	"io"
	"log/slog"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
)

// Terminal is a client's terminal, at the other end of a network.
type Terminal struct {
	In      io.Reader
	Display *term.Display
	Window  *term.Window
	// InputRate is the most keys and clicks a second. More are dropped, and OnTooFast is told.
	InputRate int
	OnTooFast func()
}

// Host is what a server gives to each model that it runs.
type Host struct {
	Log     *slog.Logger
	Workers *Workers
	Pacer   *Pacer
	// OnWork is told how long each update and its frame took, and may wait to slow the visit down.
	OnWork func(time.Duration)
	// OnEnd is called last, with nil if the player has left, and otherwise with why the visit has ended.
	OnEnd func(error)
}

// restAfter is how long a screen stands still before its display gives back its memory.
const restAfter = 5 * time.Second

// rest is the message that says so.
type rest struct{}

// remote runs a model's updates and commands as Bubble Tea does, but with no goroutine of
// its own, and has a [term.Display] paint it; docs/maintainers/architecture.md says why.
type remote struct {
	program
	ctx  context.Context
	host Host
	msgs chan tea.Msg
	// running is true while a worker has the model, and for good once that has ended.
	running atomic.Bool
	// run is [remote.drain], which would otherwise be allocated for each message.
	run func()
	// display and resting are nil for a reader.
	display *term.Display
	resting *time.Timer
}

func newRemote(ctx context.Context, m *Model, host Host) *remote {
	ctx, end := context.WithCancelCause(ctx)
	r := &remote{ctx: ctx, host: host, msgs: make(chan tea.Msg, 1)}
	r.program = program{Model: m, log: host.Log, end: end, requestWake: r.offerWake}
	r.run, r.timer = r.drain, host.Pacer.newAlarm(r.offerWake)
	r.running.Store(true) // until it is set up
	return r
}

// StartRemote shows the model until the player leaves or ctx ends, and then restores the terminal. It returns at once.
func StartRemote(ctx context.Context, m *Model, t Terminal, host Host) {
	r := newRemote(ctx, m, host)
	r.display, r.resting = t.Display, time.AfterFunc(restAfter, func() { r.offer(rest{}) })
	r.show = func(msg tea.Msg) (time.Time, tea.Cmd) { return r.paint(&t, msg), nil }
	w, h := t.Window.Size()
	r.msgs <- tea.WindowSizeMsg{Width: w, Height: h}
	t.Display.OnClear(r.wake)
	t.Window.OnResize(func(w, h int) { r.send(tea.WindowSizeMsg{Width: w, Height: h}) })
	// The reader ends with the connection, which the host closes.
	go r.survive(func() { _ = term.ReadInput(r.ctx, t.In, t.InputRate, r.send) })
	r.begin()
}

func (r *remote) begin() {
	r.inbox.Listen(r.wake)
	context.AfterFunc(r.ctx, r.offerWake)
	r.host.Workers.Go(r.run)
}

// drain handles messages until there are none.
func (r *remote) drain() {
	for r.ctx.Err() == nil {
		select {
		case msg := <-r.msgs:
			r.handle(msg)
		default:
			r.running.Store(false)
			// A message that came just before that found the model running, and started no worker.
			if len(r.msgs) == 0 || r.running.Swap(true) {
				return
			}
		}
	}
	err := r.finish(r.ctx, nil)
	if r.display != nil {
		r.resting.Stop()
		r.display.Restore()
	}
	r.survive(func() { r.host.OnEnd(err) })
}

func (r *remote) handle(msg tea.Msg) {
	switch msg.(type) {
	case tea.QuitMsg:
		r.end(errLeft)
	case rest:
		r.handle(wake{}) // in case it has taken the place of one
		r.display.Rest()
		r.resting.Stop()
	default:
		began := time.Now()
		_, cmd := r.Update(msg)
		r.start(cmd)
		r.host.OnWork(time.Since(began))
	}
}

func (r *remote) start(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	r.host.Workers.Go(func() { r.survive(func() { r.deliver(cmd()) }) })
}

func (r *remote) deliver(msg tea.Msg) {
	switch msg := msg.(type) {
	case nil:
	case tea.BatchMsg:
		for _, part := range msg {
			r.start(part)
		}
	default:
		r.send(msg)
	}
}

func (r *remote) send(msg tea.Msg) {
	select {
	case r.msgs <- msg:
		r.resume()
	case <-r.ctx.Done():
	}
}

// offerWake need not wait for room, since any message wakes the model.
func (r *remote) offerWake() { r.offer(wake{}) }

func (r *remote) offer(msg tea.Msg) {
	select {
	case r.msgs <- msg:
		r.resume()
	default:
	}
}

func (r *remote) resume() {
	if !r.running.Swap(true) {
		r.host.Workers.Go(r.run)
	}
}

func (r *remote) paint(t *Terminal, msg tea.Msg) (next time.Time) {
	if _, resized := msg.(tea.WindowSizeMsg); resized || Pressed(msg) == "ctrl+l" {
		t.Display.Invalidate()
	} else if msg == (term.TooFast{}) {
		t.OnTooFast()
	}
	next, err := t.Display.Show(r.Draw)
	if err != nil {
		r.end(errLeft) // the client has gone
	}
	if next.IsZero() {
		r.resting.Reset(restAfter)
	}
	return next
}
