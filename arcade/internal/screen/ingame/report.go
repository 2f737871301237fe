package ingame

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
)

// ReportKey complains of whatever the cursor is on.
var ReportKey = tui.Key{Name: "!", Does: "report"}

// Complain sends a report, and says so.
func (s *Pages) Complain(send func() error) tea.Cmd {
	return s.Await(send, func() tea.Cmd {
		s.Tell("Thank you. The arcade's operators will see your report.")
		return nil
	})
}
