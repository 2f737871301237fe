package tui

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
)

// The smallest window that screens are drawn in. The canvas that a screen gets
// is two rows lower, for the header and the footer.
const (
	MinWidth  = 40
	MinHeight = 20
)

// Screen is one page of the arcade. Only the top of the stack is called, and
// never by two goroutines at once.
type Screen interface {
	// Update takes a key, mouse or paste message, [Shown] or [Changed].
	Update(tea.Msg)
	// Draw fills the window between the header and the footer.
	Draw(term.Canvas)
	Chrome() Chrome
}

// Shown tells a screen that it has come to the top, for the first time or again.
type Shown struct{}

// Changed tells a screen that something it shows may have changed: the
// player's progress, their room or game, or the window.
type Changed struct{}

// Chrome is what a screen wants round it.
type Chrome struct {
	Title string
	// Status replaces the player's name at the right of the header.
	Status string
	// Keys go in the footer, most useful first; those that do not fit are left
	// out. The keys for help and for going back are added.
	Keys []Key
	// Cabinet chooses the help that ? opens.
	Cabinet *Cabinet
	// Back, if set, names what Esc does, and the screen then handles it.
	// Otherwise Esc closes the screen.
	Back string
	// Typing gives the screen every printable key, ? included.
	Typing bool
	// Live asks for [Changed] whenever the lobby or a leaderboard has.
	Live bool
}

// Key is one entry of a footer. If its name is one that [Pressed] returns, it can be clicked.
type Key struct{ Name, Does string }

// Cabinet is one game with its face. A new game is one of these in the arcade's list.
type Cabinet struct {
	*cabinet.Cabinet
	// Tagline says in at most 70 cells what the game is.
	Tagline string
	Color   term.Color
	Poster  Poster
	// Summary is the player's progress in at most 16 cells. A Match shows its rating if this is nil.
	Summary func(cabinet.Progress) string
	// Details, if set, gives the profile lines of at most 36 cells.
	Details func(cabinet.Progress) []string
	// Help explains the game: paragraphs, one to a line. A line that starts with
	// "# " is a heading, and one with a tab is a key or a term and its meaning.
	Help string

	// Open returns a Solo cabinet's first screen.
	Open func(*Session) Screen
	// SeatColors, if set, are those of a Match's players, which its room then shows too.
	SeatColors []term.Color
	// Preview, if set, pictures one of a Match's options, in a box that may be too small for it.
	Preview func(c term.Canvas, option int)
	// NewScene returns what shows one game, to a player, a watcher or as a replay.
	NewScene func(*Stage) Scene
}
