package art

import (
	"sync"

	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// Set is the shapes that a game gives to the colours of its gems.
type Set struct {
	faces   []face   // by colour, from match3.Red on
	atlases sync.Map // atlasKey to *Atlas, made on first use and shared by all players
}

// Colours returns how many gems the set has.
func (s *Set) Colours() int { return len(s.faces) }

// Name returns what players call gems of a colour, such as "hearts".
func (s *Set) Name(colour match3.Colour) words.Text { return s.face(colour).plural }

// Singular returns what players call one of them.
func (s *Set) Singular(colour match3.Colour) words.Text { return s.face(colour).name }

// Count returns so many of them, as in "3 hearts".
func (s *Set) Count(colour match3.Colour, n int) words.Text { return s.face(colour).count(n) }

func (s *Set) face(colour match3.Colour) *face { return &s.faces[max(int(colour)-1, 0)%len(s.faces)] }

// face is one gem in every size.
type face struct {
	name, plural words.Text
	count        func(n int) words.Text
	paint
	// image draws the gem for a screen that shows images, and outline is its edge there.
	image   func(Tone) vector.Drawing
	outline vector.Path
	// symbol and letter stand for the gem in one cell, in Unicode and in ASCII.
	symbol, letter       rune
	ascii                string
	medium, roomy, large pixels
	// facets are lines cut into the medium art, which has too few pixels to show them.
	facets string
	// slim is medium a cell narrower, which leaves room for a special's sign.
	slim pixels
	// tall is medium without half blocks, for terminals that draw those two cells wide.
	tall pixels
}

func (f face) pixels(size Size, look finish) pixels {
	if size < Large && look.wide {
		return f.tall
	}
	return [sizes]pixels{Medium: f.medium, Roomy: f.roomy, Large: f.large}[size]
}

// Size is how large a stamp is.
type Size uint8

// The sizes.
const (
	Tiny Size = iota
	Compact
	Medium
	Roomy
	Large
	sizes
)

// Piece returns the cells that a stamp takes. From Medium up, some also use the column at each side.
func (s Size) Piece() (w, h int) {
	cells := [sizes][2]int{{2, 1}, {3, 1}, {4, 2}, {5, 3}, {7, 4}}[s]
	return cells[0], cells[1]
}
