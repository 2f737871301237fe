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

func (m special) stamp(s subject) Stamp {
	var gem Stamp
	switch {
	case s.size == Tiny:
		return m.tiny.stamp(s)
	case s.size == Compact:
		return m.compact.stamp(s)
	case s.ascii:
		return m.ascii.stretch(s.size.Piece()).stamp(s)
	case s.size == Medium && s.wide:
		return stack{s.face.tall.plain(), m.wide}.stamp(s)
	case s.size == Medium:
		gem = s.face.slim.stamp(s)
	case s.size == Large && m.crest != "":
		gem = m.crest.stamp(s).under(s.face.pixels(Roomy, s.finish).plain().stamp(s).moved(0, 1))
	default:
		gem = s.face.pixels(s.size, s.finish).plain().stamp(s)
	}
	m.stripe(gem, s)
	return gem.etched(-1, m.signs[s.size], Ink, sparkle).under(m.badges[s.size].stamp(s))
}

// stripe rules the solid cells of a gem, if the special is striped.
func (m special) stripe(gem Stamp, s subject) {
	for i := range gem {
		if gem[i].Glyph == '█' && m.line != 0 {
			gem[i].Glyph, gem[i].Style = m.line, term.Style{Fg: Ink, Bg: s.tone.Base}
		}
	}
}
