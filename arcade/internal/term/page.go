package term

import (
	"encoding/binary"
	"encoding/json"
	"hash/maphash"
	"math"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
)

// A browser keeps a list of sprites. After opSprites comes the next list, as these
// steps. All their numbers are varints. browser/client/protocol.js reads them.
const (
	stepEnd  = iota
	stepKeep // then the index and length of a run of the last list
	// stepSprite is added to a bit for each of a sprite's numbers that differs from that of
	// the sprite sent before it. The differences follow. Neighbours are much alike.
	stepSprite
)

// A sprite's numbers. Those that differ most often come first, for their bits take the fewest bytes.
const (
	numPicture = iota
	numX
	numY
	numFromY
	numLength // of the motion, in milliseconds; zero for none
	numToX
	numToY
	numToTurn
	numStart // in milliseconds; the first of a list counts from the frame's moment
	numFlags
	numW
	numH
	numToGrow
	numToFade
	numLift
	numFromX
	numFromGrow
	numFromFade
	numFromTurn
	numAnchor
	numClipX
	numClipY
	numClipW // zero for no clip
	numClipH
	numCount
)

type spriteNumbers [numCount]int32

// A sprite's flags hold its [Grip] in the lowest two bits, then these, and then its [Ease].
const (
	flagHiddenBefore = 4 << iota
	flagHiddenAfter
	flagEase
)

// subcells is how finely places and poses are sent.
const subcells = 128

// described holds pictures as JSON, for all visits.
var described, _ = lru.New[Picture, []byte](maxSharedArt) // it fails only for a size of 0

// pagePainter shows sprites in a browser, which draws and moves them by itself.
type pagePainter struct {
	sent map[Picture]int32
	// shown has a fingerprint of each sprite in the browser's list, and next is room for the following list.
	shown, next []uint64
}

// appendSprites sends the pictures that are new, and the list of sprites if that has changed.
func (p *pagePainter) appendSprites(out []byte, f *Frame) []byte {
	if len(p.sent) > maxUploads {
		*p = pagePainter{shown: []uint64{0}} // which no list equals
	}
	p.next = p.next[:0]
	for i := range f.sprites {
		s := &f.sprites[i]
		number := p.sent[s.Picture]
		if number == 0 {
			out, number = p.appendPicture(out, s.Picture)
		}
		p.next = append(p.next, maphash.Comparable(hashSeed, s.numbers(number)))
	}
	if !slices.Equal(p.next, p.shown) {
		out = p.appendList(out, f)
		p.shown, p.next = p.next, p.shown
	}
	return out
}

func (p *pagePainter) appendList(out []byte, f *Frame) []byte {
	out = append(out, opSprites)
	last := spriteNumbers{numStart: int32(f.now.UnixMilli())}
	for i := 0; i < len(p.next); {
		if from, n := p.keptRun(i); n > 0 {
			out = binary.AppendUvarint(append(out, stepKeep), uint64(from))
			out = binary.AppendUvarint(out, uint64(n))
			i += n
			continue
		}
		s := &f.sprites[i]
		numbers := s.numbers(p.sent[s.Picture])
		if numbers[numLength] == 0 {
			numbers[numStart] = last[numStart]
		}
		out, last = numbers.appendChange(out, &last), numbers
		i++
	}
	return append(out, stepEnd)
}

// keptRun finds the sprites that the browser has already, from one of the next list on.
func (p *pagePainter) keptRun(first int) (from, n int) {
	next := p.next[first:]
	from = slices.Index(p.shown, next[0])
	for from >= 0 && from+n < len(p.shown) && n < len(next) && p.shown[from+n] == next[n] {
		n++
	}
	return from, n
}

func (p *pagePainter) appendPicture(out []byte, picture Picture) (_ []byte, number int32) {
	if p.sent == nil {
		p.sent = map[Picture]int32{}
	}
	number = int32(len(p.sent) + 1)
	p.sent[picture] = number
	out = binary.BigEndian.AppendUint16(append(out, opPicture), uint16(number))
	return appendSized(out, describe(picture)), number
}

func describe(picture Picture) []byte {
	if text, ok := described.Get(picture); ok {
		return text
	}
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
	described.Add(picture, text)
	return text
}

func (s *Sprite) numbers(picture int32) (n spriteNumbers) {
	m := &s.Motion
	n[numPicture], n[numFlags], n[numAnchor] = picture, int32(s.Grip), int32(s.anchor)
	n[numX], n[numY], n[numW], n[numH] = s.Box.inSubcells()
	if m.Length > 0 || !s.Clip.holds(s.Box) {
		n[numClipX], n[numClipY], n[numClipW], n[numClipH] = s.Clip.inSubcells()
	}
	if m.Length <= 0 {
		return n
	}
	n[numStart], n[numLength] = int32(m.Start.UnixMilli()), int32(max(m.Length.Milliseconds(), 1))
	n[numFromX], n[numFromY], n[numFromGrow], n[numFromFade], n[numFromTurn] = m.From.inSubcells()
	n[numToX], n[numToY], n[numToGrow], n[numToFade], n[numToTurn] = m.To.inSubcells()
	n[numLift] = inSubcells(m.Lift)
	n[numFlags] |= flagEase * int32(m.Ease)
	if m.HiddenBefore {
		n[numFlags] |= flagHiddenBefore
	}
	if m.HiddenAfter {
		n[numFlags] |= flagHiddenAfter
	}
	return n
}

func (n *spriteNumbers) appendChange(out []byte, last *spriteNumbers) []byte {
	var differing uint64
	for i := range n {
		if n[i] != last[i] {
			differing |= 1 << i
		}
	}
	out = binary.AppendUvarint(out, stepSprite+differing)
	for i := range n {
		if n[i] != last[i] {
			out = binary.AppendVarint(out, int64(n[i]-last[i]))
		}
	}
	return out
}

func inSubcells(cells float32) int32 { return int32(math.RoundToEven(float64(cells) * subcells)) }

func (b Box) inSubcells() (x, y, w, h int32) {
	return inSubcells(b.X), inSubcells(b.Y), inSubcells(b.W), inSubcells(b.H)
}

func (p Pose) inSubcells() (x, y, grow, fade, turn int32) {
	return inSubcells(p.X), inSubcells(p.Y), inSubcells(p.Grow), inSubcells(p.Fade), inSubcells(p.Turn)
}
