package art

import (
	"slices"

	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// Piece says how one kind of piece is drawn and explained. The help, the goals,
// the card that introduces it, a boss's warning and a review all follow from it.
type Piece struct {
	Kind match3.Kind
	// Name and Plural are labels, and Count is so many of the piece.
	Name, Plural words.Text
	Count        func(n int) words.Text
	// Means explains it in at most 48 cells, and Lesson in a sentence or two. The
	// specials that can be made on any level have no lesson, for no one level brings them.
	Means, Lesson words.Text
	// Task asks for so many, if a goal can. Deed says that a move did that to so many.
	Task, Deed func(n int) words.Text
	// Variants are other forms of it that the help shows.
	Variants []Variant
	// Demo is a board of 4×4 on which a move shows what the piece does.
	Demo Demo

	// paint is for a piece that has no gem's colour.
	paint
	// sign stands for the piece in two cells, in the window of a generator that gives it.
	sign string
	// body draws the piece. For a floor it is the emblem that a goal shows.
	body drawing
	// image draws it for a screen that shows images. For a floor it is the tile.
	image func(subject) vector.Drawing
	// lay is set for what lies under the pieces, and adds it to a tile.
	lay func(subject, *Floor)
}

// Variant is a piece with more layers, or the like.
type Variant struct {
	Name, Means words.Text
	Cell        match3.Cell
}

// Demo is a board in the notation of [match3.ParseGrid], and a move on it.
type Demo struct{ Board, Move string }

// lineUp is the move of most demos. It completes a line across the third row.
const lineUp = "swap b2 b3"

// pieces are in the order of the help.
var pieces = slices.Concat(gemsAndSpecials, markedGems, floors, blockers, fixtures)

// Pieces lists every piece. The list is shared.
func Pieces() []*Piece { return pieces }

// Of returns the entry for a kind, or nil if it is no piece, as an empty cell is not.
func Of(kind match3.Kind) *Piece {
	for _, piece := range pieces {
		if piece.Kind == kind {
			return piece
		}
	}
	return nil
}

// IsFloor reports whether the piece lies under the others.
func (p *Piece) IsFloor() bool { return p.lay != nil }
