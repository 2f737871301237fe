// Package termtest reads what a terminal would show, for tests. It feeds real
// bytes to an emulator and so knows nothing of how they were made.
package termtest

import (
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
)

// patience only ends a test that has already failed.
const patience = 30 * time.Second

// questions are left out, since the emulator would wait for its answers to be read.
var questions = regexp.MustCompile(`\x1b\[(6n|c|\?\d+\$p|\?u)`)

// Terminal is an emulated terminal that is safe for concurrent use.
type Terminal struct {
	mu      sync.Mutex
	vt      *vt.Emulator
	changed chan struct{}
	written int
}

// New returns a blank terminal.
func New(w, h int) *Terminal {
	return &Terminal{vt: vt.NewEmulator(w, h), changed: make(chan struct{})}
}

var _ io.Writer = (*Terminal)(nil)

func (t *Terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.written += len(p)
	close(t.changed)
	t.changed = make(chan struct{})
	_, err := t.vt.Write(questions.ReplaceAll(p, nil))
	return len(p), err
}

// Inspect gives access to the emulator, for colours and modes.
func (t *Terminal) Inspect(f func(*vt.Emulator)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	f(t.vt)
}

// Written is the number of bytes received so far.
func (t *Terminal) Written() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.written
}

// String returns the text on the screen.
func (t *Terminal) String() string {
	text, _ := t.look()
	return text
}

func (t *Terminal) look() (string, <-chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return strings.TrimRight(t.vt.String(), " \n"), t.changed
}

// until waits for the screen to satisfy ok, and returns its text.
func (t *Terminal) until(tb testing.TB, what string, ok func(screen string) bool) string {
	tb.Helper()
	deadline := time.NewTimer(patience)
	defer deadline.Stop()
	for {
		screen, changed := t.look()
		if ok(screen) {
			return screen
		}
		select {
		case <-changed:
		case <-deadline.C:
			tb.Fatalf("waited in vain for %s; the screen shows:\n%s", what, screen)
		}
	}
}

// Await waits for a regular expression to match the screen, and returns its groups.
func (t *Terminal) Await(tb testing.TB, pattern string) []string {
	tb.Helper()
	re := regexp.MustCompile(pattern)
	return re.FindStringSubmatch(t.until(tb, pattern, re.MatchString))
}
