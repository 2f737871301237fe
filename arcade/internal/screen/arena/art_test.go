package arena

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/engine/arena"
)

func TestEverySpriteFillsItsCellAndHasAShapeOfItsOwn(t *testing.T) {
	shapeOf := func(pixel rune) rune {
		if pixel == rune(clearInk) || pixel == rune(eyeInk) {
			return ' '
		}
		return '#'
	}
	for _, a := range slices.Concat(pixelArts, textArts) {
		seen := map[string]piece{}
		w, h := a.span(arena.Size)
		for p := solid; p < pieces; p++ {
			var shape string
			var size int
			switch a := a.(type) {
			case *pixelArt:
				shape, size = strings.Map(shapeOf, strings.Join(a.sprites[p], "")), a.w*a.h
			case *textArt:
				shape, size = a.sprites[p], len(a.sunk)
			}
			if other, twice := seen[shape]; twice || len(shape) != size {
				t.Errorf("in %d×%d, piece %d is %q, and piece %d is too", w, h, p, shape, other)
			}
			seen[shape] = p
		}
	}
}

func TestAFigureKeepsItsShapeWhereItSharesCharacters(t *testing.T) {
	colors := skinFor(term.Look{}, &places[0])
	shape := func(around string) (pixels string) {
		p := pictureOf(slices.Repeat([]string{strings.Repeat(around, arena.Size)}, arena.Size))
		p.tiles[1][0], p.tiles[2][1] = tile{ground: floorDark}, tile{ground: floorDark}
		p.add(figureOf(3, 0, arena.Cell{Y: 1}))
		p.add(figureOf(3, 0, arena.Cell{X: 1, Y: 2}))
		c := begin(new(term.Frame), 8, 5, term.Look{}, 0)
		smallPixels.draw(c, p, colors)
		for i := range c.W * c.H {
			if glyph, style := c.At(i%c.W, i/c.W); style.Fg == colors.palette['4'] {
				pixels += string(glyph)
			}
		}
		return pixels
	}
	for _, around := range []string{"#", "+", "p"} {
		if got, want := shape(around), shape("."); got != want || got == "" {
			t.Errorf("among %s a figure is %q, not %q", around, got, want)
		}
	}
}

func TestCellsGrowWithTheWindow(t *testing.T) {
	for window, want := range map[[2]int][2]int{
		{40, 20}: {30, 15}, {80, 23}: {45, 15}, {80, 24}: {60, 22},
		{120, 35}: {75, 30}, {200, 55}: {90, 45}, {240, 70}: {150, 60},
	} {
		field := layOut(begin(new(term.Frame), window[0], window[1]-2, term.Look{}, 0), 4).field
		if [2]int{field.W, field.H} != want {
			t.Errorf("in a window of %v the field is %d×%d, want %v", window, field.W, field.H, want)
		}
	}
}

func TestNothingOverlapsOrLeavesTheWindow(t *testing.T) {
	for _, look := range []term.Look{{}, screentest.Phone} {
		checkLayouts(t, begin(new(term.Frame), 1, 1, look, 0))
	}
}

func checkLayouts(t *testing.T, c term.Canvas) {
	overlap := func(a, b term.Rect) bool { return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H }
	for c.W = 40; c.W <= term.MaxWidth; c.W++ {
		for c.H = 18; c.H <= term.MaxHeight; c.H++ {
			for players := 2; players <= 4; players++ {
				l := layOut(c, players)
				boxes := append(l.cards[:players], l.field, l.clock, l.news)
				for i, box := range boxes {
					inside := box.H > 0 && c.Area().Contains(box.X, box.Y) && c.Area().Contains(box.X+box.W-1,
						box.Y+box.H-1)
					if !inside ||
						slices.ContainsFunc(boxes[:i], func(other term.Rect) bool { return overlap(box, other) }) {
						t.Fatalf("%d players in %d×%d: box %d of %v", players, c.W, c.H, i, boxes)
					}
				}
			}
		}
	}
}

func TestEachOpponentHasAFaceOfItsOwn(t *testing.T) {
	cab, seen := Cabinets()[0], map[string]bool{}
	for _, face := range cab.Faces {
		seen[strings.Join(face.Pixels, "")], seen[strings.Join(face.ASCII, "")] = true, true
		seen[fmt.Sprint(face.Pictures[0].Drawing())] = true
	}
	if len(seen) != 3*len(cab.Match.Ladder) {
		t.Errorf("%d pictures for %d opponents", len(seen), len(cab.Match.Ladder))
	}
}
