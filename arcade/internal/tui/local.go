package tui

import (
	"context"
	"log/slog"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"gemfall/arcade/internal/term"
)

// RunLocal is [StartRemote] for a caller that waits, under Bubble Tea's own program, renderer and input.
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
		if text := m.chrome.Copy; text != copied {
			copied = text
			if text != "" {
				cmd = tea.Batch(cmd, tea.SetClipboard(text))
			}
		}
		return frame.NextAt(), cmd
	}
	running := tea.NewProgram(p, append(options, tea.WithContext(ctx))...)
	p.requestWake = func() { go running.Send(wake{}) }
	p.timer = time.AfterFunc(time.Hour, p.requestWake)
	m.inbox.Listen(p.wake)
	_, err := running.Run()
	return p.finish(ctx, err)
}
