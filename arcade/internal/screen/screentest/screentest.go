// Package screentest drives real screens on a real hall through an emulated
// terminal, with a fake clock and seeded luck, so that every run shows the same.
// It knows no game and leaves SSH out.
package screentest

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/screen/home"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/termtest"
	"gemfall/arcade/internal/tui"
)

var update = flag.Bool("update", false, "rewrite the golden screens")

// Arcade is a hall with screens.
type Arcade struct {
	*halltest.Arcade
	t       *testing.T
	Screens []*tui.Cabinet
	// Look is that of the visits that are opened from now on.
	Look term.Look
}

// Run calls test inside a synctest bubble, where time.Sleep costs nothing. The
// test must not be parallel.
func Run(t *testing.T, cabinets []*tui.Cabinet, test func(*testing.T, *Arcade)) {
	t.Helper()
	cryptotest.SetGlobalRandom(t, 1)
	synctest.Test(t, func(t *testing.T) {
		var backends []*cabinet.Cabinet
		for _, cabinet := range cabinets {
			backends = append(backends, cabinet.Cabinet)
		}
		test(t, &Arcade{Arcade: halltest.Open(t, backends...), t: t, Screens: cabinets})
	})
}

// Visit is one player's terminal.
type Visit struct {
	*termtest.Terminal
	Player *hall.Visit
	t      *testing.T
	keys   *io.PipeWriter
	window *term.Window
	ended  chan struct{}
	// showing is noted with each frame, since only the model's own goroutine may read the model.
	showing atomic.Value
	// wanted is a frame that the model's goroutine should also draw on, next time.
	wanted chan *term.Frame
}

// Visit opens a terminal of a size, as `ssh -t host ARGS` would. A crash fails the test.
func (a *Arcade) Visit(player *hall.Visit, w, h int, args ...string) *Visit {
	in, keys := io.Pipe()
	v := &Visit{
		Terminal: termtest.New(w, h),
		Player:   player,
		t:        a.t,
		keys:     keys,
		window:   new(term.Window),
		ended:    make(chan struct{}),
		wanted:   make(chan *term.Frame, 1),
	}
	v.window.Resize(w, h)
	model := a.model(player, a.Look, args)
	display := term.NewDisplay(v.Terminal, nil)
	layered, fresh := term.Frame{Layers: new(term.Layers)}, term.Frame{}
	display.OnFrame = func(time.Duration) {
		v.showing.Store(model.Showing())
		drawTwice(model)
		a.checkLayers(model, &layered, &fresh)
		select {
		case frame := <-v.wanted:
			model.Draw(frame)
		default:
		}
	}
	terminal := tui.Terminal{In: in, Display: display, Window: v.window, InputRate: 1 << 20}
	tui.StartRemote(player.Context(), model, terminal, a.host(in, v.ended))
	a.t.Cleanup(v.Drop)
	synctest.Wait()
	return v
}

// host closes a visit's input, and then ended, when it is over.
func (a *Arcade) host(in io.Closer, ended chan struct{}) tui.Host {
	return tui.Host{Log: a.Config.Log, Pacer: new(tui.Pacer), OnWork: func(time.Duration) {}, OnEnd: func(err error) {
		defer close(ended)
		defer in.Close()
		if errors.Is(err, tui.ErrCrashed) {
			a.t.Error("the screens crashed")
		}
	}}
}

func (a *Arcade) model(player *hall.Visit, look term.Look, args []string) *tui.Model {
	to, err := tui.ParseRoute(a.Screens, args)
	if err != nil {
		a.t.Fatal(err)
	}
	cabinets := func() []*tui.Cabinet { return a.Screens }
	return home.NewModel(player, home.Options{Cabinets: cabinets, Look: look, User: "ada", To: to})
}

// checkLayers fails the test if a layer's key misses a change, so that it shows what is no longer so.
func (a *Arcade) checkLayers(model *tui.Model, layered, fresh *term.Frame) {
	model.Draw(layered)
	if !layered.Layers.Reused() {
		return
	}
	model.Draw(fresh)
	if !layered.SameCells(fresh) && !a.t.Failed() {
		a.t.Errorf("with layers the screen is\n%s\nand without\n%s", layered, fresh)
	}
}

// drawTwice lets the race detector show that drawing changes nothing.
func drawTwice(model *tui.Model) {
	if !racing {
		return
	}
	var both sync.WaitGroup
	for range 2 {
		both.Go(func() { term.MarkAt(0, 0, model.Draw) })
	}
	both.Wait()
}

// Drop ends the visit as a lost connection would.
func (v *Visit) Drop() {
	v.Player.Close()
	<-v.ended
}

var sequences = map[string]string{
	"enter":     "\r",
	"space":     " ",
	"tab":       "\t",
	"end":       "\x1b[F",
	"backspace": "\x7f",
	"esc":       "\x1b",
	"pgup":      "\x1b[5~",
	"pgdown":    "\x1b[6~",
	"up":        "\x1b[A",
	"down":      "\x1b[B",
	"right":     "\x1b[C",
	"left":      "\x1b[D",
}

// Press types each key, given by its name or as raw text, and lets 50 ms pass after it.
func (v *Visit) Press(keys ...string) {
	for _, key := range keys {
		_, _ = io.WriteString(v.keys, cmp.Or(sequences[key], key)) // fails only once the visit has ended
		v.Wait(50 * time.Millisecond)
	}
}

// Click presses and releases the mouse on a cell, counted from 0.
func (v *Visit) Click(x, y int) {
	v.Press(fmt.Sprintf("\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// Resize changes the window.
func (v *Visit) Resize(w, h int) {
	v.Inspect(func(e *vt.Emulator) { e.Resize(w, h) })
	v.window.Resize(w, h)
	v.Wait(100 * time.Millisecond)
}

// Wait lets fake time pass.
func (v *Visit) Wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// Shows fails the test unless a regular expression matches the screen now, and returns its groups.
func (v *Visit) Shows(pattern string) []string {
	v.t.Helper()
	synctest.Wait()
	groups := regexp.MustCompile(pattern).FindStringSubmatch(v.String())
	if groups == nil {
		v.t.Fatalf("want %s on the screen:\n%s", pattern, v)
	}
	return groups
}

// Showing is [tui.Model.Showing], once the visit is at rest.
func (v *Visit) Showing() string {
	synctest.Wait()
	return v.showing.Load().(string)
}

// Golden compares the screen's text with testdata/NAME.WxH.txt. The flag -update rewrites it.
func (v *Visit) Golden(name string) {
	v.t.Helper()
	synctest.Wait()
	w, h := v.window.Size()
	path, got := filepath.Join("testdata", fmt.Sprintf("%s.%dx%d.txt", name, w, h)), v.String()+"\n"
	if *update {
		if err := errors.Join(os.MkdirAll("testdata", 0o750), os.WriteFile(path, []byte(got), 0o600)); err != nil {
			v.t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != got {
		v.t.Errorf("%s differs (%v); run with -update if that is meant.\ngot:\n%s\nwant:\n%s", path, err, got, want)
	}
}

// GoldenSizes is [Visit.Golden] at 40×20 and at 80×24, where it leaves the window.
func (v *Visit) GoldenSizes(name string) {
	v.t.Helper()
	v.Resize(tui.MinWidth, tui.MinHeight)
	v.Golden(name)
	v.Resize(80, 24)
	v.Golden(name)
}

// Monkey sends seeded random keys, clicks, swipes, pastes and resizes. Esc is rare, so that it gets somewhere.
func (v *Visit) Monkey(seed uint64, steps int) {
	rng := rand.New(rand.NewPCG(seed, 0))
	keys := strings.Fields(
		"enter enter enter space space up down left right up down left right tab backspace pgup pgdown " +
			"a b c d e f g h i j k l m n p q r s t u v w x y z ? ! 0 1 2 3 4 5 6 7 8 9 + - . 李 \x15 \x1b[200~a\u202e\x07b\x1b[201~ \x1b[1;2C \x1b[<64;9;9M \x1b[<32;30;9M",
	)
	for range steps {
		w, h := v.window.Size()
		switch roll := rng.IntN(100); {
		case roll < 3:
			v.Resize(30+rng.IntN(100), 16+rng.IntN(34))
		case roll < 7:
			v.Press("esc")
		case roll < 9:
			v.Wait(time.Second)
		case roll < 24:
			v.Click(rng.IntN(w+2), rng.IntN(h+1))
		case roll < 30: // a browser sends a swipe as this drag
			x, y := 1+rng.IntN(w), 1+rng.IntN(h)
			v.Press(
				fmt.Sprintf(
					"\x1b[<0;%d;%dM\x1b[<32;%[3]d;%[4]dM\x1b[<0;%[3]d;%[4]dm",
					x,
					y,
					max(x+rng.IntN(13)-6, 1),
					max(y+rng.IntN(7)-3, 1),
				),
			)
		default:
			v.Press(keys[rng.IntN(len(keys))])
		}
	}
}
