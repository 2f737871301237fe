package tiles

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/engine"
	"gemfall/engine/stack"
)

var looks = []term.Look{
	{},
	{Depth: term.Colors16},
	{Depth: term.Mono},
	{ASCII: true, Wide: true},
	{ASCII: true, Depth: term.Mono},
}

func begin(size Size, look term.Look) (*term.Frame, term.Canvas) {
	frame := new(term.Frame)
	return frame, frame.Begin(size.W, size.H, look, time.Time{}, term.Style{Fg: term.White, Bg: gap})
}

// shape is what is drawn, without its hues.
func shape(c term.Canvas) string {
	var text strings.Builder
	for i := range c.W * c.H {
		glyph, style := c.At(i%c.W, i/c.W)
		fmt.Fprint(&text, string(glyph), style.Bg == lacquerFor(c.Look()))
	}
	return text.String()
}

func TestFacesDifferInShapeAtEverySizeAndInEveryLook(t *testing.T) {
	for _, look := range looks {
		for _, size := range Sizes {
			names := map[string]string{}
			for kind := 1; kind < len(Faces); kind++ {
				frame, c := begin(size, look)
				Draw(c, kind)
				if other, ok := names[shape(c)]; ok {
					t.Errorf("at %v in %+v, the %s looks like the %s", size, look, Faces[kind].Name, other)
				}
				names[shape(c)] = Faces[kind].Name.String()
				if painted := string(term.Paint(nil, frame)); strings.Contains(painted, "?") {
					t.Errorf("at %v in %+v, the %s has a character that cannot be shown", size, look, Faces[kind].Name)
				}
			}
		}
	}
}

func dealt(t *testing.T, m stack.Map) stack.View {
	t.Helper()
	match, err := stack.Rules.Start(engine.SeedOf(1), 1, m)
	if err != nil {
		t.Fatal(err)
	}
	return match.View(0).(stack.View)
}

func TestEveryFreeTileSaysHowDeepThePileGoes(t *testing.T) {
	for level, want := range map[int]map[string]int{1: {"1": 6}, 9: {"3": 2, "5": 1}, 13: {"4": 24, "8": 2}} {
		view := dealt(t, stack.Maps()[level-1])
		pile, got := Place(view), map[string]int{}
		_, c := begin(Medium.Extent(FarCorner(view)), term.Look{})
		pile.Draw(c, Medium, -1)
		for _, tile := range pile {
			if box := Medium.Box(tile.At); tile.Free {
				digit, _ := c.At(box.X+box.W-1, box.Y+box.H-1)
				got[string(digit)]++
			}
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s shows the depths %v, want %v", view.Name, got, want)
		}
	}
}

func TestLayersFanOutBesideAHeap(t *testing.T) {
	for under := range Medium.Spread().W + 1 {
		_, c := begin(Size{20, 6}, term.Look{ASCII: true})
		Pile{{Tile: stack.Tile{Kind: 1, Free: true}, Under: under}}.Draw(c, Medium, -1)
		edges := 0
		for x := range c.W {
			if glyph, _ := c.At(x, 2); glyph == '│' {
				edges++
			}
		}
		if edges != under {
			t.Errorf("%d layers show %d edges", under, edges)
		}
	}
}

func TestAPersonSeesEveryFaceThatABotDoes(t *testing.T) {
	for _, m := range stack.Maps() {
		view := dealt(t, m)
		pile, extent := Place(view), Medium.Extent(FarCorner(view))
		whole, c := begin(extent, term.Look{})
		pile.Draw(c, Medium, -1)
		for i, tile := range pile {
			if tile.Kind == 0 {
				continue
			}
			blanked := slices.Clone(pile)
			blanked[i].Kind = 0
			without, c := begin(extent, term.Look{})
			blanked.Draw(c, Medium, -1)
			if len(term.Paint(whole, without)) == 0 {
				t.Errorf("%s: the face of tile %d is in the view, but is not drawn", m.Name, tile.ID)
			}
		}
	}
}

func TestAHalfCoveredTileKeepsItsBodyItsEdgeAndAWholeFace(t *testing.T) {
	star, heart := stack.Tile{Kind: 2}, stack.Tile{ID: 1, X: 1, Kind: 1, Free: true}
	pile := Place(stack.View{Size: 2, Pile: []stack.Tile{star, heart}})
	for _, size := range []Size{Medium, Narrow} {
		_, c := begin(size.Extent(Point{X: 1}), term.Look{})
		pile.Draw(c, size, -1)
		shown := ""
		for i := range size.W / 2 * (size.H - 1) {
			glyph, style := c.At(i%(size.W/2), i/(size.W/2))
			shown += string(glyph)
			if style.Bg != shadows[0].face {
				t.Errorf("at %v the body has a patch of %06x", size, style.Bg)
			}
		}
		_, edge := c.At(0, size.H-1)
		if strings.TrimSpace(shown) != "★" || edge.Fg != shadows[0].edge {
			t.Errorf("at %v it shows %q on an edge of %06x", size, shown, edge.Fg)
		}
	}
	for _, size := range []Size{Large, Huge, Giant} {
		_, c := begin(size.Extent(Point{X: 1}), term.Look{})
		pile.Draw(c, size, -1)
		cells := 0
		for i := range size.W / 2 * size.H {
			_, style := c.At(i%(size.W/2), i/(size.W/2))
			if style.Fg == Faces[star.Kind].Color {
				cells++
			}
		}
		if want := len(iconsFor(Medium, term.Look{}).byKind[star.Kind]); cells != want {
			t.Errorf("at %v, %d of the picture's %d cells show", size, cells, want)
		}
	}
}
