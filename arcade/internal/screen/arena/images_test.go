package arena

import (
	"cmp"
	"reflect"
	"slices"
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// sampleOf shows a piece as the field has it.
func sampleOf(p piece) picture {
	switch {
	case p >= cat:
		return sample(panelInk, nothing, figureOf(engine.Seat(p-cat), engine.Nobody, arena.Cell{}))
	case p >= smallBubble:
		return sample(panelInk, nothing, actor{piece: p, body: bubbleInk})
	}
	ground := map[piece]ink{floodMark: threatened, urgentMark: doomed, wave: waterInk}[p]
	return sample(cmp.Or(ground, floorDark), p)
}

// topSprite draws a picture of one cell, and returns what lies on top.
func topSprite(look term.Look, p picture) (top term.Sprite) {
	c := begin(new(term.Frame), 4, 2, look, 0)
	art, _ := largestArt(look, 1, c.W, c.H)
	art.draw(c, p, skinFor(look, &places[0]))
	if sprites := c.Sprites(); len(sprites) > 0 && sprites[len(sprites)-1].Layer > groundLayer {
		top = sprites[len(sprites)-1]
	}
	return top
}

// blank reports whether a terminal would be sent nothing in the middle of a picture.
func blank(p term.Picture) bool {
	_, _, _, alpha := p.Drawing().Image(16, 16).At(8, 8).RGBA()
	return alpha == 0
}

func TestEveryPieceHasAnImageOfItsOwn(t *testing.T) {
	var seen []term.Sprite
	for p := solid; p < pieces; p++ {
		top := topSprite(screentest.Phone, sampleOf(p))
		if top.Picture == nil || blank(top.Picture) || slices.Contains(seen, top) {
			t.Errorf("piece %d is %v", p, top)
		}
		seen = append(seen, top)
	}
}

func TestImagesTakeTheColourBlindPalette(t *testing.T) {
	blind := screentest.Phone
	blind.ColorBlind = true
	for _, p := range []piece{shoes, potion, urgentMark, wallMark, cat, frog} {
		usual, other := topSprite(screentest.Phone, sampleOf(p)), topSprite(blind, sampleOf(p))
		if reflect.DeepEqual(usual.Picture.Drawing(), other.Picture.Drawing()) {
			t.Errorf("piece %d is the same in both", p)
		}
	}
}

func TestAStepIsOneMotionThoughTheClockWavers(t *testing.T) {
	v := opening(t)
	me := &v.Players[0]
	me.From, me.Cell, me.Stepped, me.Ready = arena.Cell{}, arena.Cell{X: 1}, 1000, 1200
	s := showing(v)
	motions := func(look term.Look, now engine.Millis) (all []term.Motion) {
		s.Tick(epoch.Add(now.Duration() + time.Duration(now)*time.Microsecond/2))
		c := begin(new(term.Frame), 80, 22, look, now)
		s.Draw(c)
		for _, sprite := range c.Sprites() {
			if sprite.Motion.Length > 0 {
				all = append(all, sprite.Motion)
			}
		}
		return all
	}
	first := motions(screentest.Phone, 1000)
	if len(first) != 1 || first[0].Length != 200*time.Millisecond || first[0].From.X >= 0 {
		t.Fatalf("the step is %+v", first)
	}
	if later := motions(screentest.Phone, 1150); !slices.Equal(later, first) {
		t.Errorf("it began as %+v, and went on as %+v", first, later)
	}
	calm := screentest.Phone
	calm.Calm = true
	if moving := motions(calm, 1150); moving != nil {
		t.Errorf("with reduced motion there is %+v", moving)
	}
}

func TestAPhoneHasAStickAndAFieldOfItsWidth(t *testing.T) {
	const rows = 26 // that the stick leaves
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		a.Look = screentest.Phone
		v := a.Visit(a.Player("ada"), screentest.PhoneWidth, rows, "arena")
		v.Press("down", "enter")
		v.Wait(6 * time.Second)
		frame, lost := v.Frame()
		if c := frame.Controls(); !c.Stick || len(c.Boards) != 1 || c.Boards[0].W != screentest.PhoneWidth ||
			lost != nil {
			t.Errorf("it has %+v, and loses %q", c, lost)
		}
	})
}

func TestAPhoneKeepsTheBubblesButtonToPickAWinner(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		a.Look = screentest.Phone
		v := a.Visit(a.Player("ada"), 80, 24, "arena")
		v.Press("down", "down", "enter", "enter", "+", "+", "+", "r")
		v.Wait(5 * time.Second)
		v.Press("space")
		v.Wait(4 * time.Second)
		if frame, _ := v.Frame(); frame.Controls().Keys[0] != [2]string{"space", "pick the winner"} {
			t.Errorf("the buttons are %q", frame.Controls().Keys)
		}
		v.Press("space")
		v.Shows(`Quartz \[bot\] ▶`)
	})
}
