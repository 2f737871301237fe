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

// Theme is the look of a board. The zero value is the usual one.
type Theme struct {
	// Tint colours the frame.
	Tint term.Color
	// Set is [Jewels] if nil.
	Set *Set
	// skin overrides the player's own.
	skin *Skin
}

func (t Theme) skinFor(look term.Look) *Skin {
	if t.skin != nil {
		return t.skin
	}
	return skinNamed(look.Theme)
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
	return t.atlas(Tiny, look).tones[colour].base
}

// Icon draws one cell by itself, as for a goal. Ice shows if the cell is empty.
func (t Theme) Icon(c term.Canvas, x, y int, size Size, cell match3.Cell) {
	art := t.atlas(size, c.Look())
	if cell.Kind == match3.Empty && cell.Ice > 0 {
		c.Stamp(x, y, art.others[iceArt])
	}
	art.draw(&c, x, y, cell)
	w, h := size.Piece()
	narrow(c.Sub(term.Rect{X: x - 1, Y: y, W: w + 1, H: h}))
}

// atlas is every piece of a set, in one size and finish.
type atlas struct {
	gems   [match3.MaxColours + 1][match3.Bomb + 1]sprite
	tones  [match3.MaxColours + 1]tone
	others [otherArts]sprite
	relic  tone
	// deeps are the colours of the others under the cursor.
	deeps [otherArts]term.Color
}

type atlasKey struct {
	size Size
	skin *Skin
	finish
}

func (t Theme) atlas(size Size, look term.Look) *atlas {
	set, key := t.set(), atlasKey{size, t.skinFor(look), finishOf(look)}
	if made, ok := set.atlases.Load(key); ok {
		return made.(*atlas)
	}
	if key.wide && size == Roomy {
		size = Medium // the roomy art is mostly half blocks
	}
	a := &atlas{relic: others[relicArt].tone(key.finish)}
	a.tones[match3.NoColour] = silver
	for colour := match3.Red; colour <= match3.MaxColours; colour++ {
		face := t.face(colour)
		a.tones[colour] = face.tone(key.finish)
		// The colour-blind palette depends on its lightness, so it keeps it.
		if key.skin.sheen != nil && key.depth == term.Colors256 && !key.colorBlind {
			a.tones[colour] = key.skin.sheen(a.tones[colour])
		}
		for kind := match3.Gem; kind <= match3.Bomb; kind++ {
			a.gems[colour][kind] = face.sprite(kind, size, a.tones[colour], key.finish)
		}
	}
	for i, art := range others {
		a.others[i], a.deeps[i] = art.sprite(size, key.finish), art.tone(key.finish).deep
	}
	set.atlases.Store(key, a)
	return a
}

// deep returns the colour that a piece has on a light tile.
func (a *atlas) deep(cell match3.Cell) term.Color {
	switch {
	case cell.Colour != match3.NoColour:
		return a.tones[cell.Colour].deep
	case cell.Kind == match3.Empty, cell.Kind == match3.Hole:
		return ink
	}
	return a.deeps[artOf(cell)]
}

func (a *atlas) sprite(cell match3.Cell) sprite {
	switch cell.Kind {
	case match3.Empty, match3.Hole:
		return nil
	case match3.Gem, match3.RowStripe, match3.ColumnStripe, match3.Bomb:
		return a.gems[cell.Colour][cell.Kind]
	}
	return a.others[artOf(cell)]
}

func (a *atlas) draw(c *term.Canvas, x, y int, cell match3.Cell) {
	c.Stamp(x, y, a.sprite(cell))
	if cell.Chained {
		c.Stamp(x, y, a.others[chainArt])
	}
}
