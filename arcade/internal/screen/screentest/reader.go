package screentest

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// Reader is one player's visit in plain lines.
type Reader struct {
	t     *testing.T
	typed *io.PipeWriter
	// Answer is what was said to the last line, or on arriving.
	Answer string
	// page is all that has been said since then, and numbers the choices.
	page string

	mu     sync.Mutex
	unread bytes.Buffer
}

// Reader connects as `ssh host reader ARGS` would.
func (a *Arcade) Reader(player *hall.Visit, args ...string) *Reader {
	in, typed := io.Pipe()
	r, ended := &Reader{t: a.t, typed: typed}, make(chan struct{})
	model := a.model(player, term.Look{Spoken: true, Calm: true, Language: a.Look.Language}, args)
	tui.StartReader(player.Context(), model, tui.Lines{In: in, Out: r}, a.host(in, ended))
	a.t.Cleanup(func() {
		player.Close()
		<-ended
	})
	r.Wait(time.Second)
	return r
}

func (r *Reader) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.unread.Write(p)
}

// Wait lets fake time pass, and returns what was said meanwhile.
func (r *Reader) Wait(d time.Duration) string {
	time.Sleep(d)
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Answer = r.unread.String()
	r.page += r.Answer
	r.unread.Reset()
	return r.Answer
}

// Type sends a line, and returns all that is said in the three seconds after it.
func (r *Reader) Type(line string) string {
	_, _ = fmt.Fprintln(r.typed, line) // fails only once the visit has ended
	return r.Wait(3 * time.Second)
}

// Choose types the number of the latest choice whose label starts with a regular expression.
func (r *Reader) Choose(pattern string) string {
	r.t.Helper()
	found := regexp.MustCompile(`(?m)^(\d+)\. `+pattern).FindAllStringSubmatch(r.page, -1)
	if found == nil {
		r.t.Fatalf("no choice is %s in:\n%s", pattern, r.page)
	}
	return r.Type(found[len(found)-1][1])
}

// Says fails the test unless a regular expression matches the last answer, and returns its groups.
func (r *Reader) Says(pattern string) []string {
	r.t.Helper()
	groups := regexp.MustCompile(pattern).FindStringSubmatch(r.Answer)
	if groups == nil {
		r.t.Fatalf("want %s in the answer:\n%s", pattern, r.Answer)
	}
	return groups
}
