package art

import (
	"sync"

	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// Atlas is every piece of a set, in one size and finish. Each is drawn when it is first wanted.
type Atlas struct {
	set *Set
	atlasKey
	tones [match3.MaxColours + 1]Tone
	// gems are most of any board, and so need no look-up.
	gems   [match3.MaxColours + 1]Stamp
	images [match3.MaxColours + 1]term.Picture
	stamps sync.Map // bodyKey to Stamp
	floors sync.Map // match3.Cell to *Floor
}

type atlasKey struct {
	size  Size
	sheen Sheen
	finish
}

// bodyKey is the part of a cell that decides its stamp.
type bodyKey struct {
	kind, gives match3.Kind
	colour      match3.Colour
	layers      uint8
}

// Atlas returns the set's stamps for a terminal.
func (s *Set) Atlas(size Size, sheen Sheen, look term.Look) *Atlas {
	key := atlasKey{size, sheen, finishOf(look)}
	return cached(&s.atlases, key, s.newAtlas)
}

// cached returns the value of a key, which it makes if there is none yet.
func cached[K comparable, V any](m *sync.Map, key K, create func(K) V) V {
	value, ok := m.Load(key)
	if !ok {
		value, _ = m.LoadOrStore(key, create(key))
	}
	return value.(V)
}

func (s *Set) newAtlas(key atlasKey) *Atlas {
	// The colour-blind palette depends on its lightness, so it keeps it.
	if key.depth != term.Colors256 || key.colorBlind {
		key.sheen = Usual
	}
	a := &Atlas{set: s, atlasKey: key}
	for colour := match3.Red; colour <= match3.MaxColours; colour++ {
		a.tones[colour] = key.sheen.apply(s.face(colour).tone(key.finish))
		a.gems[colour] = a.newStamp(bodyKey{kind: match3.Gem, colour: colour})
		a.images[colour] = picture{a, match3.Cell{Kind: match3.Gem, Colour: colour}}
	}
	return a
}

func (a *Atlas) subject(cell match3.Cell) subject {
	s := subject{Cell: cell, finish: a.finish, size: a.size, tone: a.Tone(cell), face: a.set.face(cell.Colour)}
	if gift := Of(cell.Gives); gift != nil {
		s.gift = gift.sign
	}
	return s
}

func (a *Atlas) newStamp(key bodyKey) Stamp {
	s := a.subject(match3.Cell{Kind: key.kind, Gives: key.gives, Colour: key.colour, Layers: key.layers})
	if s.wide && s.size == Roomy {
		s.size = Medium // the roomy art is mostly half blocks
	}
	return Of(key.kind).body.stamp(s)
}

// Tone returns the colours of a cell's piece.
func (a *Atlas) Tone(cell match3.Cell) Tone {
	if cell.Colour != match3.NoColour {
		return a.tones[cell.Colour]
	}
	if piece := Of(cell.Kind); piece != nil {
		return piece.tone(a.finish)
	}
	return metal.tone(a.finish)
}

// Stamp returns a cell's piece, without any chain. Given a floor or a chain as the kind, it returns that alone.
func (a *Atlas) Stamp(cell match3.Cell) Stamp {
	switch cell.Kind {
	case match3.Empty, match3.Hole:
		return nil
	case match3.Gem:
		return a.gems[cell.Colour]
	}
	return cached(&a.stamps, bodyKey{cell.Kind, cell.Gives, cell.Colour, cell.Layers}, a.newStamp)
}

// Draw draws a cell's piece and its chain.
func (a *Atlas) Draw(c *term.Canvas, x, y int, cell match3.Cell) {
	c.Stamp(x, y, a.Stamp(cell))
	if cell.Chained {
		c.Stamp(x, y, a.Stamp(match3.Cell{Kind: match3.Chain}))
	}
}

// Floor returns what lies under a cell's piece, or nil for a bare tile. Tiles that are alike get the same one.
func (a *Atlas) Floor(cell match3.Cell) *Floor {
	if !HasFloor(&cell) {
		return nil
	}
	return cached(&a.floors, floorOf(cell), a.newFloor)
}

// HasFloor reports whether anything lies under a cell's piece.
func HasFloor(cell *match3.Cell) bool {
	return cell.Carpet || cell.Ice|uint8(cell.Belt)|cell.PortalIn|cell.PortalOut != 0
}

// floorOf returns a cell without its piece.
func floorOf(cell match3.Cell) match3.Cell {
	cell.Kind, cell.Colour, cell.Layers = match3.Empty, match3.NoColour, 0
	cell.Gives, cell.Chained = match3.Empty, false
	return cell
}

func (a *Atlas) newFloor(cell match3.Cell) *Floor {
	floor := new(Floor)
	for _, piece := range pieces {
		if piece.IsFloor() && cell.Has(piece.Kind) {
			s := a.subject(cell)
			s.tone = piece.tone(a.finish)
			piece.lay(s, floor)
		}
	}
	return floor
}
