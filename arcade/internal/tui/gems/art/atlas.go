package art

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// Atlas is every piece of a set, in one size and finish.
type Atlas struct {
	gems       [match3.MaxColours + 1][match3.Bomb + 1]Sprite
	tones      [match3.MaxColours + 1]Tone
	others     [otherArts]Sprite
	otherTones [otherArts]Tone
	iceTone    Tone
}

type atlasKey struct {
	size  Size
	sheen Sheen
	finish
}

// Atlas returns the set's sprites for a terminal.
func (s *Set) Atlas(size Size, sheen Sheen, look term.Look) *Atlas {
	key := atlasKey{size, sheen, finishOf(look)}
	made, ok := s.atlases.Load(key)
	if !ok {
		made, _ = s.atlases.LoadOrStore(atlasKey{size, sheen, key.finish}, s.draw(size, sheen, key.finish))
	}
	return made.(*Atlas)
}

func (s *Set) draw(size Size, sheen Sheen, f finish) *Atlas {
	if f.wide && size == Roomy {
		size = Medium // the roomy art is mostly half blocks
	}
	// The colour-blind palette depends on its lightness, so it keeps it.
	if f.depth != term.Colors256 || f.colorBlind {
		sheen = Usual
	}
	a := &Atlas{iceTone: icePaint.tone(f)}
	for colour := match3.Red; colour <= match3.MaxColours; colour++ {
		face := s.face(colour)
		a.tones[colour] = sheen.apply(face.tone(f))
		for kind := match3.Gem; kind <= match3.Bomb; kind++ {
			a.gems[colour][kind] = face.sprite(kind, size, a.tones[colour], f)
		}
	}
	for i, art := range others {
		a.others[i], a.otherTones[i] = art.sprite(size, f), art.tone(f)
	}
	return a
}

// Tone returns the colours of a cell's piece or, if it has none, of its ice.
func (a *Atlas) Tone(cell match3.Cell) Tone {
	switch {
	case cell.Colour != match3.NoColour:
		return a.tones[cell.Colour]
	case cell.Kind != match3.Empty && cell.Kind != match3.Hole:
		return a.otherTones[artOf(cell)]
	case cell.Ice > 0:
		return a.iceTone
	}
	return a.otherTones[chainArt] // which is silver
}

// Sprite returns a cell's piece, without any chain.
func (a *Atlas) Sprite(cell match3.Cell) Sprite {
	switch cell.Kind {
	case match3.Empty, match3.Hole:
		return nil
	case match3.Gem, match3.RowStripe, match3.ColumnStripe, match3.Bomb:
		return a.gems[cell.Colour][cell.Kind]
	}
	return a.others[artOf(cell)]
}

// Draw draws a cell's piece and its chain.
func (a *Atlas) Draw(c *term.Canvas, x, y int, cell match3.Cell) {
	c.Stamp(x, y, a.Sprite(cell))
	if cell.Chained {
		c.Stamp(x, y, a.others[chainArt])
	}
}
