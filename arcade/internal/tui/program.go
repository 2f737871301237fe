package tui

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/term"
)

// Config is what all terminals share.
type Config struct {
	Cabinets []*Cabinet
	// InputRate is the most keys and clicks a second; more are dropped.
	InputRate int
	Log       *slog.Logger
	Meter     *meter.Meter
}

// Terminal is one client's terminal.
type Terminal struct {
	In     io.Reader
	Out    io.Writer
	Window *term.Window
	Look   term.Look
	User   string
	// Args name the screen to open, as in "campaign 3".
	Args []string
}

// ErrCrashed ends a visit whose screen panicked.
var ErrCrashed = errors.New("a fault in the server ended your visit; your progress is saved")

var (
	errLeft    = errors.New("the player left")
	errTooFast = errors.New("that was too many keys at once, so some were dropped")
)

// Run shows the arcade until the player leaves, and returns nil, or until the
// visit must end, and returns why. Either way it restores the terminal.
func (config Config) Run(player *hall.Player, t Terminal) error {
	ctx, end := context.WithCancelCause(player.Context())
	defer end(nil)
	p := &program{
		session: &Session{Player: player, cabinets: config.Cabinets, detected: t.Look, window: t.Window, user: t.User},
		display: term.NewDisplay(t.Out), end: end, log: config.Log, meter: config.Meter,
	}
	p.display.OnFrame = config.Meter.Frame
	p.tea = tea.NewProgram(p,
		tea.WithContext(ctx), tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithEnvironment([]string{}),
		tea.WithColorProfile(colorprofile.TrueColor), tea.WithoutRenderer(), tea.WithFPS(1),
		tea.WithoutSignalHandler(), tea.WithoutCatchPanics())
	player.Enter(p.changed)
	t.Window.OnResize(func() {
		p.display.Repaint()
		p.changed()
	})
	p.guarded(func() { p.session.begin(t.Args) })

	// The reader ends with the connection, which the caller closes.
	go p.survive(func() { _ = term.ReadInput(ctx, t.In, config.InputRate, p.tea.Send) })
	var painting sync.WaitGroup
	painting.Go(func() {
		p.survive(func() { _ = p.display.Run(ctx, p.draw) }) // a failed write means that the client has gone
		end(errLeft)
	})
	_, _ = p.tea.Run() // it fails only by ctx, whose cause says more
	end(errLeft)
	p.guarded(p.session.closeAll)
	painting.Wait()
	_, _ = io.WriteString(t.Out, term.Restore)
	if cause := context.Cause(ctx); !errors.Is(cause, errLeft) && !errors.Is(cause, context.Canceled) {
		return cause
	}
	return nil
}

// program is the Bubble Tea model of one visit. Bubble Tea updates it and the
// display draws it, each from its own goroutine, so both take the lock.
type program struct {
	tea     *tea.Program
	display *term.Display
	end     context.CancelCauseFunc
	log     *slog.Logger
	meter   *meter.Meter
	stale   atomic.Bool
	// drawSoon is set during an Update that will ask for a frame, so that a move is not drawn twice.
	drawSoon atomic.Bool

	mu      sync.Mutex
	session *Session
}

func (p *program) Init() tea.Cmd { return func() tea.Msg { return nudge{} } }

// View is empty because the display draws; see docs/architecture.md.
func (p *program) View() tea.View { return tea.View{} }

// nudge makes Update run, to pick up a command that was made outside it.
type nudge struct{}

func (p *program) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch Pressed(msg) {
	case "ctrl+c":
		return p, tea.Quit
	case "ctrl+l":
		p.display.Repaint()
		return p, nil
	}
	switch msg.(type) {
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg, term.TooFast, finished:
		p.drawSoon.Store(true)
		defer p.display.Invalidate()
		defer p.drawSoon.Store(false)
	}
	var command tea.Cmd
	p.guarded(func() {
		if p.refresh(); msg == (term.TooFast{}) {
			p.meter.Refused("input_rate")
			p.session.Failed(errTooFast)
		}
		p.session.handle(msg)
		command, p.session.command = p.session.command, nil
	})
	if command == nil {
		return p, nil
	}
	return p, func() (msg tea.Msg) {
		p.survive(func() { msg = command() })
		return msg
	}
}

// changed is called by rooms and the hall, which must never wait for a terminal.
func (p *program) changed() {
	if p.stale.Store(true); !p.drawSoon.Load() {
		p.display.Invalidate()
	}
}

func (p *program) refresh() {
	if !p.session.waiting && p.stale.Swap(false) {
		p.session.top().Update(Changed{})
	}
}

func (p *program) draw(frame *term.Frame) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.session.stack) == 0 {
		frame.Begin(1, 1, term.Look{}, time.Now(), term.Style{}) // the visit is ending
		return
	}
	if p.refresh(); p.session.command != nil {
		go p.tea.Send(nudge{})
	}
	p.session.draw(frame, time.Now())
}

func (p *program) guarded(f func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.survive(f)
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

func (s *Session) closeAll() {
	for len(s.stack) > 0 {
		s.discard()
	}
}
