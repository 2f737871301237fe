package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"
)

// maxScreens bounds the stack, since leaderboards and profiles lead to each other without end.
const maxScreens = 16

func (s *Session) top() Screen { return s.stack[len(s.stack)-1] }

// OnTop reports whether a screen is the one in sight.
func (s *Session) OnTop(screen Screen) bool { return s.top() == screen }

// Open follows a route.
func (s *Session) Open(route Route) tea.Cmd { return s.router(s, route) }

// Push opens a screen over the present one, or in its place if too many are open.
func (s *Session) Push(screen Screen) tea.Cmd {
	var hidden tea.Cmd
	if len(s.stack) >= maxScreens {
		s.discard(len(s.stack) - 1)
	} else if len(s.stack) > 0 {
		hidden = s.top().Update(Hidden{})
	}
	s.stack = append(s.stack, screen)
	return tea.Batch(hidden, screen.Update(Shown{}))
}

// Pop closes the present screen.
func (s *Session) Pop() tea.Cmd { return s.Close(s.top()) }

// Close takes a screen out of the stack, wherever it is. The first always stays.
func (s *Session) Close(screen Screen) tea.Cmd {
	i := slices.Index(s.stack, screen)
	if i < 1 {
		return nil
	}
	s.discard(i)
	if i < len(s.stack) {
		return nil
	}
	return s.top().Update(Shown{})
}

// Replace closes the present screen and opens another in its place.
func (s *Session) Replace(screen Screen) tea.Cmd {
	s.discard(len(s.stack) - 1)
	s.stack = append(s.stack, screen)
	return screen.Update(Shown{})
}

// Uncover closes all that lies over a screen, for news that cannot wait.
func (s *Session) Uncover(screen Screen) {
	for slices.Contains(s.stack, screen) && s.top() != screen {
		s.discard(len(s.stack) - 1)
	}
}

func (s *Session) discard(i int) {
	screen := s.stack[i]
	s.stack = slices.Delete(s.stack, i, i+1)
	if closer, ok := screen.(Closer); ok {
		closer.Close()
	}
}

// broadcast gives a message to every screen that is still open, from the top down.
func (s *Session) broadcast(msg tea.Msg) (cmd tea.Cmd) {
	var open [maxScreens]Screen
	for _, screen := range slices.Backward(open[:copy(open[:], s.stack)]) {
		if slices.Contains(s.stack, screen) {
			cmd = tea.Batch(cmd, screen.Update(msg))
		}
	}
	return cmd
}
