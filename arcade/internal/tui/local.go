package tui

import (
	"context"
	"log/slog"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gemfall/arcade/internal/term"
)

// RunLocal is [RunRemote] under Bubble Tea's own renderer and input.
func RunLocal(ctx context.Context, m *Model, log *slog.Logger, options ...tea.ProgramOption) error {
	ctx, end := context.WithCancelCause(ctx)
	p := &program{Model: m, log: log, end: end}
	var frame term.Frame
	var listener term.Listener
	var copied string
	p.show = func(msg tea.Msg) (next time.Time, cmd tea.Cmd) {
		m.Draw(&frame)
		if _, ring := listener.Hear(&frame); Pressed(msg) == "ctrl+l" {
			cmd = tea.ClearScreen
		} else if ring {
			cmd = tea.Raw(string(rune(ansi.BEL)))
		}
		if text := m.session.top().Chrome().Copy; text != copied {
			if copied = text; text != "" {
				cmd = tea.Batch(cmd, tea.SetClipboard(text))
			}
		}
		return frame.NextAt(), cmd
	}
	p.tea = tea.NewProgram(p, append(options, tea.WithContext(ctx))...)
	m.inbox.Listen(p.wake)
	return p.run(ctx)
}
