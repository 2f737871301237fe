package tui

import tea "charm.land/bubbletea/v2"

// twoColumnWidth is the least width at which a room has a column for its preview.
const twoColumnWidth = 76

// previewItems offers a cabinet's preview as a page of its own, in a window too narrow to show it at the side.
func previewItems(s *Session, cab *Cabinet, open *bool) []Item {
	if width, _ := s.window.Size(); cab.Preview == nil || len(cab.Match.Options) < 2 || width >= twoColumnWidth {
		return nil
	}
	return []Item{{Label: "See the set-up", Do: func() { *open = true }}}
}

// updatePreview takes a key on that page, and reports whether the page stays
// open. choose is nil for a player who may only look.
func updatePreview(msg tea.Msg, choose func(by int)) (open bool) {
	if dx, _ := Direction(msg); dx != 0 && choose != nil {
		choose(dx)
	}
	return Pressed(msg) != "esc" && !Chosen(msg)
}

func previewChrome(title string, cab *Cabinet, mayChoose bool) Chrome {
	chrome := Chrome{Title: title, Cabinet: cab, Back: "back"}
	if mayChoose {
		chrome.Keys = []Key{{LeftRight, "change"}}
	}
	return chrome
}
