package gems

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine"
	"gemfall/engine/match3"
)

// newPieces has all that the second version of the rules brought.
const newPieces = `
g?  y   b!2  p   ge1 r:  b
rx  bk  y    G   p   g:  y
g}  r}  b}   y}  r   Fx  g
y   r=  g    A2  b   y   r*
pi1 g   r    b   y?  gx  p`

func newPiecesRig(t *testing.T) *rig {
	t.Helper()
	grid := parse(t, newPieces)
	rules, err := match3.Restore(grid, match3.Options{Version: 2, Colours: 5, Seekers: true}, engine.Seed{1})
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{rules: rules, size: Medium, now: epoch}
	r.Show(grid, nil)
	return r
}

func TestEveryPieceOfTheEngineIsDrawnAndExplained(t *testing.T) {
	if got, want := len(art.Pieces()), len(match3.Kinds()); got != want {
		t.Errorf("the art has %d pieces, and the engine %d", got, want)
	}
	for _, kind := range match3.Kinds() {
		piece := art.Of(kind)
		if piece == nil {
			t.Errorf("%s has no entry in package art", kind)
			continue
		}
		if piece.Name.String() != kind.String() || piece.Plural == "" || piece.Means == "" || piece.Count == nil {
			t.Errorf("%s is not fully named", kind)
		}
		if kind == match3.Hole {
			continue
		}
		if _, err := NewDemo(kind); kind > match3.Rainbow && (err != nil || piece.Lesson == "") {
			t.Errorf("%s has no lesson, or its demo fails: %v", kind, err)
		}
		for size := range sizes {
			cell := sampleOf(kind)
			cell.Kind = kind
			if len(Theme{}.atlas(size, term.Look{}).Stamp(cell)) == 0 {
				t.Errorf("%s is blank at size %d", kind, size)
			}
		}
	}
}

func TestADemoHasItsPieceAndUsesIt(t *testing.T) {
	for _, piece := range art.Pieces() {
		if piece.Lesson == "" {
			continue
		}
		demo, _ := NewDemo(piece.Kind)
		sum := match3.Tally(demo.Events)
		if !hasKind(demo, piece.Kind) {
			t.Errorf("the demo of %s has none", piece.Name)
		}
		if piece.Deed != nil && sum.Done(piece.Kind) == 0 {
			t.Errorf("the demo of %s leaves it alone:\n%s", piece.Name, demo.After)
		}
	}
}

func hasKind(demo Demo, kind match3.Kind) bool {
	return slices.Contains(demo.Before.Kinds(), kind) || slices.Contains(demo.After.Kinds(), kind)
}

func TestAGeneratorShowsWhatItGives(t *testing.T) {
	for _, look := range []term.Look{{Depth: term.Mono}, {Depth: term.Mono, ASCII: true}} {
		seen := map[string]match3.Kind{}
		for kind := range match3.Gate {
			if !kind.Placeable() {
				continue
			}
			picture := iconBytes(t, Theme{}, Medium, look, match3.Cell{Kind: match3.Generator, Gives: kind})
			if twin, ok := seen[picture]; ok {
				t.Errorf("a generator of %s looks like one of %s", kind, twin)
			}
			seen[picture] = kind
		}
	}
}

func TestNoPieceLosesACharacterInASCIIOrAWideTerminal(t *testing.T) {
	for _, look := range []term.Look{{ASCII: true}, {ASCII: true, Depth: term.Mono}, wideLook} {
		for size := range sizes {
			for _, cell := range everyPiece(match3.MaxColours) {
				var f term.Frame
				c := f.Begin(24, 12, look, epoch, term.Style{Bg: ink})
				Still{Grid: match3.Grid{{cell, cell}}}.Draw(c, size)
				for _, kind := range (match3.Grid{{cell}}).Kinds() {
					Theme{}.Emblem(c, 0, 0, size, kind)
				}
				if strings.Contains(string(term.Paint(nil, &f)), "?") {
					t.Errorf("%+v, size %d: %v has no stand-in:\n%s", look, size, cell, textOf(c))
				}
			}
		}
	}
}

func TestTheNewPiecesAnimateAndEndOnTheBoardAsItIs(t *testing.T) {
	played := map[string]bool{}
	for size := range sizes {
		r, rng := newPiecesRig(t), engine.NewRand(engine.SeedOf(uint64(size)))
		r.size = size
		for range 6 {
			legal := r.rules.Legal()
			r.play(t, legal[rng.IntN(len(legal))])
			for _, event := range r.PendingEvents() {
				played[fmt.Sprintf("%T", event)] = true
			}
			r.film(r.frame())
			fresh := &rig{size: size}
			fresh.Show(r.rules.Grid(), nil)
			fresh.SetCursor(r.Cursor())
			if diff := term.Paint(r.frame(), fresh.frame()); len(diff) > 0 {
				t.Fatalf("size %d ends on\n%s\nwant\n%s", size, r.text(), fresh.text())
			}
		}
	}
	for _, name := range []string{"Moved", "Escaped", "Ticked", "Generated"} {
		if !played["match3."+name] {
			t.Errorf("no %s was played", name)
		}
	}
}

func TestWhatASeekerCarriesGoesOffWhenItLands(t *testing.T) {
	from, to := match3.Pos{}, match3.Pos{Row: 5, Col: 5}
	beside := right.from(to)
	times := newTimetable(&match3.Cleared{Blasts: []match3.Blast{
		{Kind: match3.FlightBlast, Origin: from, Cells: []match3.Pos{to}, Carries: match3.Bomb},
		{Kind: match3.BombBlast, Origin: to, Cells: []match3.Pos{to, beside}},
	}})
	if times.age(to, flightFrames) != 0 || times.age(beside, flightFrames+1) != 0 || times.frames <= flightFrames+2 {
		t.Errorf("got %+v", times)
	}
}

func TestAGoalWaitsForItsSeekerToLand(t *testing.T) {
	r := newPiecesRig(t)
	r.play(t, "fire a1")
	before := r.Pending()
	for range flightFrames {
		r.frame()
		if r.Pending() != before {
			t.Fatalf("the points were paid after %v", r.now.Sub(epoch))
		}
		r.now = r.now.Add(beat)
	}
	r.now = r.now.Add(maxWait * beat)
	r.frame()
	if r.Pending() >= before {
		t.Error("the points were not paid on landing")
	}
}

func TestOnlyAShortFuseRaisesTheAlarm(t *testing.T) {
	for text, want := range map[string]int{"r!4": 0, "r!3": 4} {
		picture := sketch(Still{Grid: parse(t, text)}, Medium, term.Look{Depth: term.Mono})
		if got := strings.Count(picture, "*"); got != want {
			t.Errorf("%s has %d sparks, want %d:%s", text, got, want, picture)
		}
	}
}
