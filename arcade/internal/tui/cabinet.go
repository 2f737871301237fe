package tui

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Cabinet is one game with its face. A new game is one of these in the arcade's list.
type Cabinet struct {
	*cabinet.Cabinet
	// Removed marks a pack that a reload has taken away, which is kept for the games and screens that outlive it.
	Removed bool
	// Tagline says in at most 70 cells what the game is.
	Tagline words.Text
	// Door, if set, is what the cabinet stands behind on the home screen, with others like it.
	Door   *Door
	Color  term.Color
	Poster Poster
	// Summary is the player's progress in at most 12 cells. A Match shows its rating if this is nil.
	Summary func(cabinet.Progress) words.Text
	// Details, if set, gives the profile lines of at most 36 cells.
	Details func(cabinet.Progress) []words.Text
	// ScoreName, if set, is what a result card calls the score.
	ScoreName words.Text
	// Help explains the game: paragraphs, one to a line. A line that starts with
	// "# " is a heading, and one with a tab is a key or a term and its meaning.
	Help words.Text
	// Figures, if set, are the pieces as they are drawn. They open the help.
	Figures func(term.Look) []Figure

	// Spoken offers the cabinet in the reader. Its scene is then a [Narrator].
	Spoken bool
	// SpokenLevel, if set, names what the reader plays in place of a level, such as its form without a clock.
	SpokenLevel func(level string) string

	// Open returns a Solo cabinet's first screen.
	Open func(*Session) Screen
	// NewScene returns what shows one game, to a player, a watcher or as a replay.
	NewScene func(*Stage) Scene
	// Highlight, if set, reports whether one move's events are a big moment, to be marked in a replay.
	Highlight func([]engine.Event) bool
	// NewReview returns the screen for a cabinet that has a Review.
	NewReview func(*Session, Reviewed) Screen

	// SeatColors, if set, are those of a Match's players, which its room then shows too.
	SeatColors func(term.Look) []term.Color
	// Preview, if set, pictures one of a Match's options, in a box that may be too small for it.
	Preview func(c term.Canvas, option int)
	// Faces has a picture of up to 16×12 pixels for each opponent on a Match's ladder.
	Faces []Poster
}

// Door is a group of related cabinets.
type Door struct {
	// Title has up to 14 cells, and About up to 70.
	Title, About words.Text
}

// Figure is one piece in a cabinet's help.
type Figure struct {
	// Name has up to 16 cells, and Means up to 48.
	Name, Means words.Text
	// W and H are the cells that Draw fills, at most 10×4.
	W, H int
	Draw func(term.Canvas)
}

// Reviewed is a finished game with its review.
type Reviewed struct {
	cabinet.Review
	Title  words.Text
	Record engine.Record
	Seat   engine.Seat
	// TryFrom plays on, unranked, from just before one of the record's inputs.
	TryFrom func(input int) tea.Cmd
}
