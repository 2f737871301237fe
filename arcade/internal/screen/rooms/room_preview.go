package rooms

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// twoColumnWidth is the least width at which a room has a column for its preview.
const twoColumnWidth = 76

// previewItems offers a cabinet's preview as a page of its own, in a window too narrow to show it at the side.
func previewItems(s *Pages, cab *tui.Cabinet, open *bool) []tui.Item {
	if cab.Preview == nil || len(cab.Match.Options) < 2 || s.Area().W >= twoColumnWidth {
		return nil
	}
	return []tui.Item{{Label: "See the set-up", Do: func() tea.Cmd {
		*open = true
		return nil
	}}}
}

// updatePreview takes a key on that page, and reports whether the page stays
// open. choose is nil for a player who may only look.
func updatePreview(msg tea.Msg, choose func(by int) tea.Cmd) (open bool, cmd tea.Cmd) {
	if dx, _ := tui.Direction(msg); dx != 0 && choose != nil {
		cmd = choose(dx)
	}
	return tui.Pressed(msg) != "esc" && !tui.Chosen(msg), cmd
}

func previewChrome(title words.Text, cab *tui.Cabinet, mayChoose bool) tui.Chrome {
	chrome := tui.Chrome{Title: title, Cabinet: cab, Back: "back"}
	if mayChoose {
		chrome.Keys = []tui.Key{{Name: tui.LeftRight, Does: "change"}}
	}
	return chrome
}
