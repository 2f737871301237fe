package art

import "gemfall/arcade/internal/term"

// special is a gem's own outline with one mark.
type special struct {
	// wide lies on the medium gem in a wide terminal, whose arrows are small.
	tiny, compact, ascii, wide glyphs
	// signs are cut into the gem, from the gutter at its left, and badges are laid on it.
	signs  [sizes]string
	badges [sizes]glyphs
	// line rules the gem with stripes.
	line rune
	// crest stands over a large gem, which shrinks to make room.
	crest pixels
}

func (m special) sprite(s subject) Sprite {
	var gem Sprite
	switch {
	case s.size == Tiny:
		return m.tiny.sprite(s)
	case s.size == Compact:
		return m.compact.sprite(s)
	case s.ascii:
		return m.ascii.stretch(s.size.Piece()).sprite(s)
	case s.size == Medium && s.wide:
		return stack{s.face.tall.plain(), m.wide}.sprite(s)
	case s.size == Medium:
		gem = s.face.slim.sprite(s)
	case s.size == Large && m.crest != "":
		gem = m.crest.sprite(s).under(s.face.pixels(Roomy, s.finish).plain().sprite(s).moved(0, 1))
	default:
		gem = s.face.pixels(s.size, s.finish).plain().sprite(s)
	}
	m.stripe(gem, s)
	return gem.etched(-1, m.signs[s.size], Ink, sparkle).under(m.badges[s.size].sprite(s))
}

// stripe rules the solid cells of a gem, if the special is striped.
func (m special) stripe(gem Sprite, s subject) {
	for i := range gem {
		if gem[i].Glyph == '█' && m.line != 0 {
			gem[i].Glyph, gem[i].Style = m.line, term.Style{Fg: Ink, Bg: s.tone.Base}
		}
	}
}
