package tiles

import (
	"image"
	"slices"
	"testing"

	"gemfall/arcade/internal/term"
	"gemfall/engine/stack"
)

const side = 32

// differing counts the pixels of a box in which two tiles differ.
func differing(a, b image.Image, box image.Rectangle) (count int) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if a.At(x, y) != b.At(x, y) {
				count++
			}
		}
	}
	return count
}

// A quarter may be all that shows of a covered tile.
func TestEveryFaceHasArtThatAnyQuarterTellsApart(t *testing.T) {
	for _, colorBlind := range []bool{false, true} {
		images := []image.Image{slab{}.Drawing().Image(side, side)}
		for kind := 1; kind < len(Faces); kind++ {
			if Faces[kind].image == nil {
				t.Fatalf("kind %d has no image", kind)
			}
			own := slab{kind: kind, colorBlind: colorBlind}.Drawing().Image(side, side)
			for other, others := range images {
				for i := range 4 {
					quarter := image.Rect(0, 0, side/2, side/2).Add(image.Pt(i%2*side/2, i/2*side/2))
					if n := differing(own, others, quarter); n < side*side/4/12 {
						t.Errorf("kinds %d and %d differ in only %d pixels of %v", kind, other, n, quarter)
					}
				}
			}
			images = append(images, own)
		}
	}
}

func TestTheColourBlindPaletteChangesRedAndGreenFaces(t *testing.T) {
	const heart, tree = 1, 3
	for _, kind := range []int{heart, tree} {
		usual := Picture(kind, term.Look{}).Drawing().Image(side, side)
		safe := Picture(kind, term.Look{ColorBlind: true}).Drawing().Image(side, side)
		if differing(usual, safe, usual.Bounds()) < side*side/10 {
			t.Errorf("the %s is much the same", Faces[kind].Name)
		}
	}
}

func TestSpritesLieAsTheTilesDoAndOnlyFreeOnesAreBright(t *testing.T) {
	l := Lattice{term.Box{W: 4, H: 2}}
	for _, m := range stack.Maps() {
		pile := Place(dealt(t, m))
		var sprites []term.Sprite
		pile.Sprites(term.Look{}, l, -1, func(s term.Sprite) { sprites = append(sprites, s) })
		spriteOf := func(tile Placed) term.Sprite {
			return sprites[slices.IndexFunc(sprites, func(s term.Sprite) bool { return s.Box == l.Box(tile.At) })]
		}
		for _, tile := range pile {
			own := spriteOf(tile)
			if picture := own.Picture.(slab); picture.kind != tile.Kind || (picture.covered == 0) != tile.Free {
				t.Errorf("%s: %+v is drawn as %+v", m.Name, tile.Tile, picture)
			}
			for _, upper := range pile {
				if tile.LiesUnder(upper) && own.Layer >= spriteOf(upper).Layer {
					t.Errorf("%s: tile %d is not drawn under tile %d", m.Name, tile.ID, upper.ID)
				}
			}
		}
	}
}
