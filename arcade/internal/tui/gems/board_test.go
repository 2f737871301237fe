package gems

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/engine"
	"gemfall/engine/match3"
)

// opening has a plain three-match at the foot of the board, the dearest place
// for one since every gem above it falls.
const opening = `
y g r p b b y r
r r b p g r y p
p g g y r g r r
o g o y y g g o
o b r p g o b p
y y o b g r o g
r g p o b p y b
b p b b o y r g`

const busy = `
r- g| b* @ y p
1 y 2 b S g
g+ # r~ M b y
y b _ g~~ $ r
b* r| y p g b
@ @ g r y+ p`

const plainMatch = "swap a8 b8"

var epoch = time.Unix(1e9, 0)

// rig is a board with the rules behind it and a clock in front.
type rig struct {
	Board
	rules *match3.Board
	look  term.Look
	size  Size
	now   time.Time
}

func newRig(tb testing.TB, text string) *rig {
	tb.Helper()
	grid, err := match3.ParseGrid(text)
	if err != nil {
		tb.Fatal(err)
	}
	rules, err := match3.Restore(grid, match3.Options{Colours: 6}, engine.Seed{1})
	if err != nil {
		tb.Fatal(err)
	}
	r := &rig{rules: rules, size: Medium, now: epoch}
	r.Show(grid, nil)
	return r
}

func (r *rig) play(tb testing.TB, move string) match3.Summary {
	tb.Helper()
	m, err := match3.ParseMove(move)
	if err != nil {
		tb.Fatal(err)
	}
	var log match3.Log
	summary := r.rules.Play(m, &log)
	r.Show(r.rules.Grid(), log)
	return summary
}

func (r *rig) drawOn(f *term.Frame) term.Canvas {
	r.Tick(r.now, r.look)
	c := f.Begin(80, 24, r.look, r.now, term.Style{Fg: term.White, Bg: ink})
	r.Draw(c, r.size)
	return c
}

func (r *rig) frame() *term.Frame {
	f := new(term.Frame)
	r.drawOn(f)
	return f
}

func (r *rig) text() string { return textOf(r.drawOn(new(term.Frame))) }

func textOf(c term.Canvas) string {
	var text strings.Builder
	for y := range c.H {
		for x := range c.W {
			glyph, _ := c.At(x, y)
			text.WriteRune(glyph)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// film draws every beat until all has faded, and returns how many frames showed
// something new and the bytes that they took.
func (r *rig) film(before *term.Frame) (frames, bytes int) {
	for still := time.Duration(0); still <= calloutTime; r.now = r.now.Add(beat) {
		after := r.frame()
		if sent := len(term.Paint(before, after)); sent > 0 || r.Busy() {
			frames, bytes, still = frames+1, bytes+sent, 0
		}
		before, still = after, still+beat
	}
	return frames, bytes
}

// framesAskedFor draws the board for as long as it asks to be drawn again.
func (r *rig) framesAskedFor() (frames int) {
	for ; !r.now.IsZero() && frames < 100; frames++ {
		r.now = r.frame().NextAt()
	}
	return frames
}

func TestAStillBoardAsksForNoRedraw(t *testing.T) {
	r := newRig(t, opening)
	r.Hint(plainMatch)
	if frames := r.framesAskedFor(); frames != 1 {
		t.Errorf("drew %d frames", frames)
	}
}

func TestAPlainMatchKeepsToItsBudget(t *testing.T) {
	r := newRig(t, opening)
	before := r.frame()
	if summary := r.play(t, plainMatch); summary.Steps != 1 || summary.Points != 100 {
		t.Fatalf("not a plain match: %+v", summary)
	}
	if _, bytes := r.film(before); bytes > 12_000 {
		t.Errorf("took %d bytes, want at most 12,000", bytes)
	}
	r = newRig(t, opening)
	r.play(t, plainMatch)
	if frames := r.framesAskedFor(); frames < 6 || frames > 10 {
		t.Errorf("drew %d frames, want 6 to 10", frames)
	}
}

func TestFramesAllocateOnlyTheirMouseTarget(t *testing.T) {
	r := newRig(t, opening)
	r.play(t, plainMatch)
	var f term.Frame
	for range 10 {
		if n := testing.AllocsPerRun(5, func() { r.drawOn(&f) }); n > 1 {
			t.Errorf("%v into the move, a frame allocates %v times", r.now.Sub(epoch), n)
		}
		r.now = r.now.Add(beat)
	}
}

func TestEveryAnimationEndsOnTheBoardAsItIs(t *testing.T) {
	for size := range sizes {
		r, rng := newRig(t, busy), engine.NewRand(engine.Seed{2})
		r.size = size
		for range 8 {
			legal := r.rules.Legal()
			r.play(t, legal[rng.IntN(len(legal))])
			r.film(r.frame())
			fresh := &rig{size: size}
			fresh.Show(r.rules.Grid(), nil)
			if diff := term.Paint(r.frame(), fresh.frame()); len(diff) > 0 {
				t.Fatalf("size %d ends on\n%s\nwant\n%s", size, r.text(), fresh.text())
			}
		}
	}
}

func TestSparksFlyAsTheGemsStartToFall(t *testing.T) {
	r := newRig(t, opening)
	r.play(t, plainMatch)
	for frame := range swapFrames + burstFrames + 2 {
		if got, want := strings.Contains(r.text(), "✦"), frame == swapFrames+burstFrames; got != want {
			t.Errorf("frame %d has sparks: %v\n%s", frame, got, r.text())
		}
		r.now = r.now.Add(beat)
	}
}

func TestTheNextMoveFastForwards(t *testing.T) {
	r := newRig(t, opening)
	r.play(t, plainMatch)
	r.frame()
	r.Handle(press('l'))
	if !r.Busy() || r.Pending() != 100 {
		t.Errorf("after a cursor key: busy %v with %d points to come", r.Busy(), r.Pending())
	}
	r.Handle(press('d'))
	if r.Busy() || r.Pending() != 0 {
		t.Errorf("after a swap: busy %v with %d points to come", r.Busy(), r.Pending())
	}
}

func TestEventsPlayOnlyFromTheBoardThatTheyFollow(t *testing.T) {
	mover := newRig(t, opening)
	start := mover.Shown()
	mover.play(t, plainMatch)
	end, move := mover.rules.Grid(), mover.PendingEvents()
	dealt := slices.Concat(move, []engine.Event{match3.Dealt{Grid: start}}, move)
	smaller := newRig(t, busy).Shown()
	for name, test := range map[string]struct {
		shown  match3.Grid
		events []engine.Event
		plays  bool
	}{
		"as they come":             {start, move, true},
		"with one missed":          {start, move[1:], false},
		"on a first board":         {nil, move, false},
		"after another size":       {smaller, move, false},
		"dealt as the first":       {nil, dealt, true},
		"dealt after another size": {smaller, dealt, true},
		"dealt after the same":     {end, dealt, true},
	} {
		var board Board
		board.Show(test.shown, nil)
		board.Show(end, test.events)
		want := end
		if test.plays {
			want = start
		}
		if board.Busy() != test.plays || !board.Shown().Equal(want) {
			t.Errorf("%s: busy is %t, and it shows\n%s", name, board.Busy(), board.Shown())
		}
	}
}

func TestFiguresCountWithTheCascade(t *testing.T) {
	r, rng := newRig(t, busy), engine.NewRand(engine.Seed{3})
	var hits int
	for range 20 {
		legal := r.rules.Legal()
		before, sum := r.Shown(), r.play(t, legal[rng.IntN(len(legal))])
		sum.Steps, sum.Longest = 0, 0
		if got := match3.Tally(r.PendingEvents()); got != sum || r.Shown().String() != before.String() {
			t.Fatalf("before the first tick %+v is to come, want %+v", got, sum)
		}
		hits += sum.Removed[match3.Crate] + sum.Hits[match3.Ice] + sum.Removed[match3.Chain]
		for left := sum.Points; r.Busy(); r.now = r.now.Add(beat) {
			r.Tick(r.now, r.look)
			if r.Pending() > left {
				t.Fatalf("the points to come rose from %d to %d", left, r.Pending())
			}
			left = r.Pending()
		}
		if len(r.PendingEvents()) > 0 || r.Shown().String() != r.rules.Grid().String() {
			t.Fatalf("the animation ended on\n%s", r.Shown())
		}
	}
	if hits == 0 {
		t.Error("no blocker was hit")
	}
}

func TestAGamesOwnEventKeepsItsPlace(t *testing.T) {
	type bonus struct{ engine.Event }
	r := newRig(t, opening)
	r.play(t, plainMatch)
	r.Show(r.rules.Grid(), []engine.Event{bonus{}})
	for r.frame(); r.Busy(); r.frame() {
		if unshown := r.PendingEvents(); len(unshown) == 0 || unshown[len(unshown)-1] != (bonus{}) {
			t.Fatalf("%v into the move, %v is to come", r.now.Sub(epoch), unshown)
		}
		r.now = r.now.Add(beat)
	}
}

func TestDrawingChangesNothing(t *testing.T) {
	r := newRig(t, opening)
	r.play(t, plainMatch)
	r.Announce("Go")
	for range 3 { // the first time is before the move has had a tick
		before := r.Board
		r.Draw(new(term.Frame).Begin(80, 24, r.look, r.now.Add(time.Hour), term.Style{}), Medium)
		r.Keys(HintFooter)
		if !reflect.DeepEqual(r.Board, before) {
			t.Fatalf("drawing changed\n%+v to\n%+v", before, r.Board)
		}
		r.now = r.now.Add(2 * beat)
		r.Tick(r.now, r.look)
	}
}

func TestReducedMotionSaysWhatItDoesNotShow(t *testing.T) {
	for move, want := range map[string]string{plainMatch: "+100", "swap a1 b1": "No match"} {
		r := newRig(t, opening)
		r.look.Calm = true
		r.play(t, move)
		if text := r.text(); !strings.Contains(text, want) || r.Busy() {
			t.Errorf("%s: busy %v, want %q at once in\n%s", move, r.Busy(), want, text)
		}
	}
}

func TestTheCursorStartsOnAGem(t *testing.T) {
	r := newRig(t, strings.Replace(opening, "o g o y y g g o", "o g o _ y g g o", 1))
	if got, want := r.Cursor(), (match3.Pos{Row: 2, Col: 3}); got != want {
		t.Errorf("the cursor starts on %v, want %v", got, want)
	}
}

func TestFit(t *testing.T) {
	for _, test := range []struct {
		rows, cols, w, h int
		want             Size
	}{
		{10, 10, 80, 22, Medium}, {11, 8, 80, 22, Compact}, {8, 8, 40, 18, Compact},
		{8, 8, 120, 28, Roomy}, {8, 8, 160, 48, Large}, {8, 8, 5, 5, Compact},
	} {
		if got := Fit(match3.NewGrid(test.rows, test.cols), test.w, test.h); got != test.want {
			t.Errorf("%+v: got size %d", test, got)
		}
	}
}

// BenchmarkDraw times a frame with a board on it beside an empty frame.
func BenchmarkDraw(b *testing.B) {
	var f term.Frame
	b.Run("empty frame", func(b *testing.B) {
		for b.Loop() {
			f.Begin(80, 24, term.Look{}, epoch, term.Style{Bg: ink})
		}
	})
	b.Run("board", func(b *testing.B) {
		r := newRig(b, opening)
		b.ReportAllocs()
		for b.Loop() {
			r.drawOn(&f)
		}
	})
}

// BenchmarkBytes reports what a terminal of 80×24 in 256 colours is sent.
func BenchmarkBytes(b *testing.B) {
	var frames, match, step int
	for b.Loop() {
		r := newRig(b, opening)
		step = dearestStep(&r.Board, r.look, Medium)
		before := r.frame()
		r.play(b, plainMatch)
		frames, match = r.film(before)
	}
	b.ReportMetric(float64(step), "B/step")
	b.ReportMetric(float64(match), "B/match")
	b.ReportMetric(float64(frames), "frames/match")
}
