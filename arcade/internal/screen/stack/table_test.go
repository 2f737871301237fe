package stack

import (
	"slices"
	"strings"
	"testing"
	"time"

	game "gemfall/arcade/internal/cabinet/stack"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/stack"
)

var (
	page = term.Look{Depth: term.TrueColor, Browser: true, Cell: screentest.Phone.Cell}
	// imageAreas are the least there is, a phone's both ways round, and two desktops'.
	imageAreas = []term.Rect{{W: 40, H: 18}, {W: 42, H: 28}, {W: 84, H: 18}, {W: 80, H: 22}, {W: 200, H: 53}}
)

// A browser reports a press on a tile at the cell of its middle.
func TestAPressOnAnyFreeTileOfOurMapsFindsIt(t *testing.T) {
	for _, m := range append(stack.Maps(), stack.Daily(engine.SeedOf(1))) {
		s := sceneOf(played(t, m, 2))
		for _, area := range imageAreas {
			l := s.tableLayout(page, area)
			for i, tile := range s.pile {
				box := l.lattice.Box(tile.At)
				x, y := int(box.X+box.W/2), int(box.Y+box.H/2)
				if tile.Free && (s.pile.TopAt(l.lattice, x, y) != i || !l.field.Contains(x, y)) {
					t.Errorf("%s in %v: tile %d at %v cannot be pressed", m.Name, area, tile.ID, box)
				}
			}
		}
	}
}

func TestATablesPartsStayInsideAndApart(t *testing.T) {
	for _, area := range imageAreas {
		l := arrangeTable(page, area, tiles.Point{X: 22, Y: 10}, tiles.Point{}, true)
		checkApart(t, area, append([]term.Rect{l.status, l.field, l.tray, l.ghost}, l.props[:]...))
	}
}

func TestTheGhostShowsAsImagesButNoneOfItsFaces(t *testing.T) {
	s := sceneOf(played(t, stack.Maps()[12], 1))
	s.race(played(t, stack.Maps()[12], 12))
	for _, area := range imageAreas {
		_, c := drawn(s, area.W, area.H, page)
		box, pictures := s.tableLayout(page, area).ghost, map[term.Picture]bool{}
		for _, sprite := range c.Sprites() {
			if box.Contains(middleOf(cellsOf(sprite.Clip))) && sprite.Clip.W < float32(box.W) {
				pictures[sprite.Picture] = true
			}
		}
		for kind := range tiles.Faces {
			if pictures[tiles.Picture(kind, page)] {
				t.Errorf("in %v it shows kind %d", area, kind)
			}
		}
		if text := textIn(c, box); len(pictures) < 3 || !strings.Contains(text, "ahead") {
			t.Errorf("in %v it has %d pictures, and says %q", area, len(pictures), text)
		}
	}
}

// seenAt lists where the tiles that move are seen at a moment.
func seenAt(sprites []term.Sprite, at time.Time) (boxes []term.Box) {
	for _, sprite := range sprites {
		pose, shown := sprite.Motion.At(at)
		if shown && sprite.Motion.Length > 0 {
			boxes = append(boxes, sprite.Box.Moved(pose.X, pose.Y))
		}
	}
	return boxes
}

func TestOneFrameHoldsAPickFromItsFlightToItsEnd(t *testing.T) {
	match := played(t, oneHeap(1, 1, 2, 1, 2, 2), 3)
	s, start := sceneOf(match), time.Unix(1, 0)
	events, err := match.Play(0, stack.Take(2))
	if err != nil {
		t.Fatal(err)
	}
	s.Show(match.View(0), events)
	s.motion.tick(start, false)
	frame, c := drawn(s, 80, 22, page)
	l, end := s.tableLayout(page, c.Area()), start.Add(flightTime+burstTime)
	if !frame.NextAt().Equal(end) {
		t.Errorf("the next frame is due after %v", frame.NextAt().Sub(start))
	}
	if first := seenAt(c.Sprites(), start); len(first) != 4 || first[3].Y > l.slot.Y-l.slot.H {
		t.Errorf("three tiles should wait and one leave the pile, but they are at %v", first)
	}
	if last := seenAt(c.Sprites(), end); !slices.Equal(last, []term.Box{l.slot}) {
		t.Errorf("one tile should be left at %v, but there are %v", l.slot, last)
	}
}

// tapFree presses the last free tile that a phone shows in the pile or among the held ones.
func tapFree(t *testing.T, v *screentest.Visit, held bool) {
	t.Helper()
	frame, _ := v.Frame()
	for _, sprite := range slices.Backward(frame.Sprites()) {
		box := sprite.Box
		if sprite.Grip != 0 && (held || sprite.Clip.Y > 1) {
			v.Click(int(box.X+box.W/2), int(box.Y+box.H/2))
			v.Wait(time.Second)
			return
		}
	}
	t.Fatalf("no tile to tap:\n%s", v)
}

func TestAFingerTakesTilesAndUsesAProp(t *testing.T) {
	run(t, game.Levels{oneHeap(1, 2, 2, 1, 1, 2)}, func(t *testing.T, a *screentest.Arcade) {
		a.Look = screentest.Phone
		v := a.Visit(a.Player("ada"), screentest.PhoneWidth, screentest.PhoneHeight, "stack", "1")
		for range 3 {
			tapFree(t, v, false)
		}
		clickOn(t, v, "Hold")
		v.Wait(time.Second)
		for i := range 6 {
			tapFree(t, v, i < 3)
		}
		v.Wait(2 * time.Second)
		v.Shows(`Props kept \+600`)
	})
}

func TestAFingerScrollsALargePileToEveryFreeTile(t *testing.T) {
	wide := stack.Map{Name: "Wide", Width: 200, Height: 2, Size: 2, Kinds: 1, Pressure: 2}
	wide.Tiles = []stack.Spot{{X: 1, Y: 1}, {X: 100, Y: 1}, {X: 199, Y: 1}}
	run(t, game.Levels{wide}, func(_ *testing.T, a *screentest.Arcade) {
		a.Look = screentest.Phone
		v := a.Visit(a.Player("ada"), screentest.PhoneWidth, screentest.PhoneHeight, "stack", "1")
		v.Shows("free ←1 →1")
		v.Press(scrollKey.Name)
		v.Shows("free ←2")
		v.Press(scrollKey.Name)
		v.Shows("free →2")
	})
}

func BenchmarkDrawImages(b *testing.B) {
	s := sceneOf(played(b, stack.Maps()[19], 1))
	var frame term.Frame
	for b.Loop() {
		s.Draw(frame.Begin(80, 22, page, time.Unix(1, 0), tui.Plain.On(tui.Night)))
	}
}
