package tui

import (
	"context"
	"io"
	"log/slog"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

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

// remote is a program that is painted by a [term.Display], in place of Bubble
// Tea's renderer; docs/architecture.md says why.
type remote struct {
	program
	onWork func(time.Duration)
}

func (r *remote) View() tea.View { return tea.View{} }

func (r *remote) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg.(type) {
	case tea.EnvMsg, tea.ColorProfileMsg:
		return r, nil // they are the server's
	}
	_, cmd := r.program.Update(msg)
	r.onWork(time.Since(r.session.now))
	return r, cmd
}

// RunRemote shows the model until the player leaves, and returns nil, or until
// ctx ends, and returns why. Either way it restores the terminal.
func RunRemote(ctx context.Context, m *Model, t Terminal, log *slog.Logger) error {
	ctx, end := context.WithCancelCause(ctx)
	r := &remote{program{Model: m, log: log, end: end}, t.OnWork}
	r.show = func(msg tea.Msg) (time.Time, tea.Cmd) {
		if _, resized := msg.(tea.WindowSizeMsg); resized || Pressed(msg) == "ctrl+l" {
			t.Display.Forget()
		} else if msg == (term.TooFast{}) {
			t.OnTooFast()
		}
		next, err := t.Display.Show(m.Draw)
		if err != nil {
			end(errLeft) // the client has gone
		}
		return next, nil
	}
	w, h := t.Window.Size()
	r.tea = tea.NewProgram(r,
		tea.WithContext(ctx), tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithEnvironment([]string{}),
		tea.WithColorProfile(colorprofile.TrueColor), tea.WithoutRenderer(), tea.WithFPS(1), tea.WithWindowSize(w, h),
		tea.WithoutSignalHandler(), tea.WithoutCatchPanics())
	m.inbox.Listen(r.wake)
	t.Display.OnClear(r.wake)
	t.Window.OnResize(func(w, h int) { r.tea.Send(tea.WindowSizeMsg{Width: w, Height: h}) })
	// The reader ends with the connection, which the caller closes.
	go r.survive(func() { _ = term.ReadInput(ctx, t.In, t.InputRate, r.tea.Send) })
	defer t.Display.Restore()
	return r.run(ctx)
}
