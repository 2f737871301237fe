package gems

import (
	"sync"

	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// Set is the shapes that a game gives to the colours of its gems.
type Set struct {
	faces   []face   // by colour, from match3.Red on
	atlases sync.Map // atlasKey to *atlas, made on first use and shared by all players
}

// face is one gem in every size.
type face struct {
	name string
	paint
	// symbol and letter stand for the gem in one cell, in Unicode and in ASCII.
	symbol, letter       rune
	ascii                string
	medium, roomy, large pixels
}

func (f face) pixels(size Size) pixels {
	return [sizes]pixels{Medium: f.medium, Roomy: f.roomy, Large: f.large}[size]
}

// Theme is the look of a board. The zero value is the usual one.
type Theme struct {
	// Tint colours the frame and, in true colour, the tiles.
	Tint term.Color
	// Set is [Jewels] if nil.
	Set *Set
}

func (t Theme) set() *Set {
	if t.Set == nil {
		return Jewels
	}
	return t.Set
}

func (t Theme) face(colour match3.Colour) *face {
	faces := t.set().faces
	return &faces[max(int(colour)-1, 0)%len(faces)]
}

// Name returns what players call gems of a colour, such as "hearts". It names
// the shape, which is the same in every palette.
func (t Theme) Name(colour match3.Colour) string { return t.face(colour).name }

// Color returns the colour that gems of a colour have in a look.
func (t Theme) Color(look term.Look, colour match3.Colour) term.Color {
	return t.face(colour).tone(finishOf(look)).base
}

// Icon draws one cell by itself, as for a goal. Ice shows if the cell is empty.
func (t Theme) Icon(c term.Canvas, x, y int, size Size, cell match3.Cell) {
	art := t.set().atlas(size, c.Look())
	if cell.Kind == match3.Empty && cell.Ice > 0 {
		c.Stamp(x, y, art.others[iceArt])
	}
	art.draw(&c, x, y, cell)
}

// atlas is every piece of a set, in one size and finish.
type atlas struct {
	gems   [match3.MaxColours + 1][match3.Bomb + 1]sprite
	tones  [match3.MaxColours + 1]tone
	others [otherArts]sprite
}

type atlasKey struct {
	size Size
	finish
}

func (s *Set) atlas(size Size, look term.Look) *atlas {
	key := atlasKey{size, finishOf(look)}
	if made, ok := s.atlases.Load(key); ok {
		return made.(*atlas)
	}
	a := &atlas{}
	a.tones[match3.NoColour] = pearl
	for colour := match3.Red; colour <= match3.MaxColours; colour++ {
		face := Theme{Set: s}.face(colour)
		a.tones[colour] = face.tone(key.finish)
		for kind := match3.Gem; kind <= match3.Bomb; kind++ {
			a.gems[colour][kind] = face.sprite(kind, size, key.finish)
		}
	}
	for i, art := range others {
		a.others[i] = art.sprite(size, key.finish)
	}
	s.atlases.Store(atlasKey{size, key.finish}, a)
	return a
}

func (a *atlas) sprite(cell match3.Cell) sprite {
	switch cell.Kind {
	case match3.Empty, match3.Hole:
		return nil
	case match3.Gem, match3.RowStripe, match3.ColumnStripe, match3.Bomb:
		return a.gems[cell.Colour][cell.Kind]
	case match3.Crate:
		return a.others[crateArt+min(max(int(cell.Layers), 1), 3)-1]
	}
	return a.others[artOfKind[cell.Kind]]
}

func (a *atlas) draw(c *term.Canvas, x, y int, cell match3.Cell) {
	c.Stamp(x, y, a.sprite(cell))
	if cell.Chained {
		c.Stamp(x, y, a.others[chainArt])
	}
}
