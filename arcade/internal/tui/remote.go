package tui

import (
	"context"
	"io"
	"log/slog"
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
	// OnWork is told how long each update and its frame took, and may wait to slow the visit down.
	OnWork func(time.Duration)
}

// remote runs a model's updates and commands as Bubble Tea does, but in one
// goroutine, and has a [term.Display] paint it; docs/architecture.md says why.
type remote struct {
	program
	ctx    context.Context
	msgs   chan tea.Msg
	onWork func(time.Duration)
}

func newRemote(ctx context.Context, m *Model, onWork func(time.Duration), log *slog.Logger) *remote {
	ctx, end := context.WithCancelCause(ctx)
	r := &remote{ctx: ctx, msgs: make(chan tea.Msg, 1), onWork: onWork}
	r.program = program{Model: m, log: log, end: end, requestWake: r.offerWake, timer: time.NewTimer(time.Hour)}
	return r
}

// RunRemote shows the model until the player leaves, and returns nil, or until
// ctx ends, and returns why. Either way it restores the terminal.
func RunRemote(ctx context.Context, m *Model, t Terminal, log *slog.Logger) error {
	r := newRemote(ctx, m, t.OnWork, log)
	r.show = func(msg tea.Msg) (time.Time, tea.Cmd) { return r.paint(&t, msg), nil }
	w, h := t.Window.Size()
	r.msgs <- tea.WindowSizeMsg{Width: w, Height: h}
	t.Display.OnClear(r.wake)
	t.Window.OnResize(func(w, h int) { r.send(tea.WindowSizeMsg{Width: w, Height: h}) })
	// The reader ends with the connection, which the caller closes.
	go r.survive(func() { _ = term.ReadInput(r.ctx, t.In, t.InputRate, r.send) })
	defer t.Display.Restore()
	return r.run()
}

func (r *remote) run() error {
	r.inbox.Listen(r.wake)
	context.AfterFunc(r.ctx, r.offerWake)
	r.loop()
	return r.finish(r.ctx, nil)
}

func (r *remote) loop() {
	for r.ctx.Err() == nil {
		var msg tea.Msg = wake{}
		select {
		case msg = <-r.msgs:
		case <-r.timer.C:
		}
		if _, quit := msg.(tea.QuitMsg); quit || r.ctx.Err() != nil {
			return
		}
		_, cmd := r.Update(msg)
		r.start(cmd)
		r.onWork(time.Since(r.session.now))
	}
}

func (r *remote) start(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go r.survive(func() {
		switch msg := cmd().(type) {
		case nil:
		case tea.BatchMsg:
			for _, part := range msg {
				r.start(part)
			}
		default:
			r.send(msg)
		}
	})
}

func (r *remote) send(msg tea.Msg) {
	select {
	case r.msgs <- msg:
	case <-r.ctx.Done():
	}
}

// offerWake need not wait for room, since any message wakes the model.
func (r *remote) offerWake() {
	select {
	case r.msgs <- wake{}:
	default:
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
	return next
}
