package term

import (
	"encoding/binary"
	"encoding/json"
	"hash/maphash"
	"math"
	"slices"
	"time"
)

// A browser keeps a list of sprites. After opSprites comes the next list, as these
// steps. browser/client/protocol.js reads them.
const (
	stepEnd    = iota
	stepKeep   // the index and length of a run of the last list, in two bytes each
	stepSprite // flags; the picture's number; the anchor; the box; the clip and the motion, as the flags say
)

// The flags of a sprite. The lowest two bits are its [Grip].
const (
	flagClip = 4 << iota
	flagMotion
	flagHiddenBefore
	flagHiddenAfter
)

// subcells is how finely places are sent, as signed numbers of two bytes.
const subcells = 128

// pagePainter shows sprites in a browser, which draws and moves them by itself.
type pagePainter struct {
	sent map[Picture]int
	// shown has a fingerprint of each sprite in the browser's list.
	shown []uint64
}

// appendSprites sends the pictures that are new, and the list of sprites if that has changed.
func (p *pagePainter) appendSprites(out []byte, f *Frame) []byte {
	if len(p.sent) > maxUploads {
		*p = pagePainter{shown: []uint64{0}} // which no list equals
	}
	next := make([]uint64, len(f.sprites))
	for i := range f.sprites {
		next[i] = maphash.Comparable(hashSeed, f.sprites[i])
	}
	if slices.Equal(next, p.shown) {
		return out
	}
	list := []byte{opSprites}
	for i := 0; i < len(next); {
		from, n := slices.Index(p.shown, next[i]), 0
		for from >= 0 && from+n < len(p.shown) && i+n < len(next) && p.shown[from+n] == next[i+n] {
			n++
		}
		if n > 0 {
			list = appendShorts(append(list, stepKeep), from, n)
		} else {
			out = p.appendPicture(out, f.sprites[i].Picture)
			list = p.appendSprite(list, &f.sprites[i], f.now)
		}
		i += max(n, 1)
	}
	p.shown = next
	return append(append(out, list...), stepEnd)
}

func (p *pagePainter) appendPicture(out []byte, picture Picture) []byte {
	if p.sent[picture] != 0 {
		return out
	}
	if p.sent == nil {
		p.sent = map[Picture]int{}
	}
	p.sent[picture] = len(p.sent) + 1
	var form map[string]any
	switch picture := picture.(type) {
	case Plate:
		form = map[string]any{"plate": picture}
	case veil:
		form = map[string]any{"veil": picture}
	default:
		form = map[string]any{"shapes": picture.Drawing()}
	}
	text, _ := json.Marshal(form) // it holds only strings and finite numbers
	return appendSized(appendShorts(append(out, opPicture), p.sent[picture]), text)
}

func (p *pagePainter) appendSprite(out []byte, s *Sprite, now time.Time) []byte {
	m, flags := s.Motion, byte(s.Grip)
	moves := m.Length > 0
	clipped := moves || !s.Clip.holds(s.Box)
	for flag, set := range map[byte]bool{
		flagClip:         clipped,
		flagMotion:       moves,
		flagHiddenBefore: m.HiddenBefore,
		flagHiddenAfter:  m.HiddenAfter,
	} {
		if set {
			flags |= flag
		}
	}
	out = appendShorts(append(out, stepSprite, flags), p.sent[s.Picture])
	out = appendFractions(append(out, s.anchor), s.Box.X, s.Box.Y, s.Box.W, s.Box.H)
	if clipped {
		out = appendFractions(out, s.Clip.X, s.Clip.Y, s.Clip.W, s.Clip.H)
	}
	if !moves {
		return out
	}
	out = appendShorts(append(out, byte(m.Ease)), int(m.Start.Sub(now).Milliseconds()), int(m.Length.Milliseconds()))
	return appendSparse(out, []float32{
		m.From.X, m.From.Y, m.From.Grow, m.From.Fade, m.From.Turn,
		m.To.X, m.To.Y, m.To.Grow, m.To.Fade, m.To.Turn,
		m.Lift,
	})
}

// appendSparse sends a bit for each value, and then those that are not zero.
func appendSparse(out []byte, values []float32) []byte {
	bits := 0
	for i, value := range values {
		if value != 0 {
			bits |= 1 << i
		}
	}
	return appendFractions(
		appendShorts(out, bits),
		slices.DeleteFunc(values, func(v float32) bool { return v == 0 })...)
}

func appendFractions(out []byte, values ...float32) []byte {
	for _, value := range values {
		out = appendShorts(out, int(math.Round(float64(value)*subcells)))
	}
	return out
}

func appendShorts(out []byte, values ...int) []byte {
	for _, value := range values {
		out = binary.BigEndian.AppendUint16(out, uint16(min(max(value, math.MinInt16), math.MaxInt16)))
	}
	return out
}
