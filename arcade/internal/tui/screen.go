package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// The smallest window that screens are drawn in. The canvas that a screen gets
// is two rows lower, for the header and the footer.
const (
	MinWidth  = 40
	MinHeight = 20
)

// Screen is one page of the arcade. It is comparable, as a pointer is.
type Screen interface {
	// Update takes input, [Shown] and [Tick] while the screen is on top. The
	// hall's notices, [Changed], resizes and the answers to commands reach it
	// wherever it is in the stack.
	Update(tea.Msg) tea.Cmd
	// Draw fills the window between the header and the footer. It changes nothing, nor does Chrome.
	Draw(term.Canvas)
	Chrome() Chrome
}

// Closer is a [Screen] that holds something which it must give back.
type Closer interface{ Close() }

// Place is a [Screen] to come back to after a lost connection. It gives the command line that does so.
type Place interface{ Place() string }

type (
	// Shown tells a screen that it has come to the top, for the first time or again.
	Shown struct{}
	// Hidden tells a screen that another now lies over it, or that the window has become too small.
	Hidden struct{}
	// Away says that the player has put the arcade out of sight, as by going to another tab.
	Away struct{}
	// Changed says that the player's progress has, or a leaderboard or the day for a [Chrome.Live] screen.
	Changed struct{}
	// Tick comes before each frame, with the moment that the frame will show.
	Tick struct{ Now time.Time }
)

// Chrome is what a screen wants round it.
type Chrome struct {
	Title words.Text
	// Status replaces the player's name at the right of the header.
	Status words.Text
	// Bar, if set, draws the right of the header in place of either.
	Bar func(term.Canvas)
	// Keys go in the footer, most useful first; those that do not fit are left
	// out. The keys for help and for going back are added.
	Keys []Key
	// Cabinet chooses the help that ? opens.
	Cabinet *Cabinet
	// Warning, if set, heads the help, as for a game that goes on meanwhile.
	Warning words.Text
	// Back, if set, names what Esc does, and the screen then handles it.
	// Otherwise Esc closes the screen.
	Back words.Text
	// Typing gives the screen every key just as it was typed, ? included.
	Typing bool
	// NoHelp gives the screen the key ?.
	NoHelp bool
	// Copy, if set, is put on the clipboard, and the mouse is left to the terminal for selecting it.
	Copy string
	// Download has a browser offer the player's data as a file.
	Download bool
	// Commands explains the lines that the screen takes from a screen reader.
	Commands words.Text
	// Live asks to hear when the lobby, a leaderboard or the day changes.
	Live bool
}

// Key is one entry of a footer. If its name is one that [Pressed] returns, it can be clicked.
type Key struct {
	Name string
	Does words.Text
}
