package term

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

var pageLook = Look{Depth: TrueColor, Browser: true, Cell: CellSize{W: 20, H: 40}}

func TestAPageIsSentAMotionOnce(t *testing.T) {
	start := time.Now()
	falling := Sprite{
		Picture: disc{},
		Box:     Box{0, 2, 4, 2},
		Motion:  Motion{Start: start, Length: time.Second, From: Pose{Y: -2}},
	}
	var out bytes.Buffer
	display := NewDisplay(&out, nil)
	for _, after := range []time.Duration{0, 100 * time.Millisecond} {
		out.Reset()
		next, _ := display.Show(func(f *Frame) { f.Begin(40, 20, pageLook, start.Add(after), Style{}).Place(falling) })
		if !next.IsZero() || (out.Len() > 0) != (after == 0) {
			t.Errorf("after %s it sends %d bytes, and wants a frame at %s", after, out.Len(), next)
		}
	}
}

// followList is what a browser does with the steps of a list.
func followList(shown []spriteNumbers, steps []byte, now time.Time) (next []spriteNumbers) {
	input := bytes.NewReader(steps)
	unsigned := func() int {
		n, _ := binary.ReadUvarint(input)
		return int(n)
	}
	last := spriteNumbers{numStart: int32(now.UnixMilli())}
	for step := unsigned(); step != stepEnd; step = unsigned() {
		if step == stepKeep {
			from := unsigned()
			next = append(next, shown[from:][:unsigned()]...)
			continue
		}
		for i := range last {
			if (step-stepSprite)>>i&1 != 0 {
				difference, _ := binary.ReadVarint(input)
				last[i] += int32(difference)
			}
		}
		next = append(next, last)
		if last[numLength] == 0 {
			next[len(next)-1][numStart] = 0
		}
	}
	return next
}

func TestAPageFollowsAnyChangeOfItsSprites(t *testing.T) {
	rng, now := rand.New(rand.NewPCG(1, 2)), time.Now()
	painter := pagePainter{sent: map[Picture]int32{disc{}: 1}}
	var sprites []Sprite
	var shown []spriteNumbers
	for range 200 {
		now = now.Add(time.Duration(rng.IntN(500)) * time.Millisecond)
		sprites = slices.DeleteFunc(sprites, func(Sprite) bool { return rng.IntN(8) == 0 })
		for range 1 + rng.IntN(4) {
			s := Sprite{
				Picture: disc{},
				Box:     Box{30 * rng.Float32(), float32(rng.IntN(9)), 4, 2},
				Grip:    Grip(rng.IntN(3)),
			}
			if rng.IntN(2) == 0 {
				s.Motion = Motion{Start: now, Length: time.Second, Ease: Returning, To: Pose{Turn: -rng.Float32()}}
			}
			sprites = slices.Insert(sprites, rng.IntN(len(sprites)+1), s)
		}
		var f Frame
		c := f.Begin(40, 20, pageLook, now, Style{})
		for _, s := range sprites {
			c.Place(s)
		}
		shown = followList(shown, painter.appendSprites(nil, &f)[1:], now)
		same := func(n spriteNumbers, s Sprite) bool { return n == s.numbers(1) }
		if !slices.EqualFunc(shown, f.sprites, same) {
			t.Fatalf("the page has %v\nfor %v", shown, f.sprites)
		}
	}
}

func TestASpriteLikeTheOneBeforeItTakesThreeBytes(t *testing.T) {
	cost := func(sprites int) int {
		f, c := begin(40, 40, pageLook)
		for y := range sprites {
			c.Place(Sprite{Picture: disc{}, Box: Box{0, float32(y), 2, 1}})
		}
		return len(new(pagePainter).appendSprites(nil, f))
	}
	if each := (cost(21) - cost(1)) / 20; each != 3 {
		t.Errorf("each takes %d bytes", each)
	}
}
