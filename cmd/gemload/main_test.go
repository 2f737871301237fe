//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"
)

func TestMain(m *testing.M) {
	if os.Getenv(floorVariable) != "" {
		main()
	}
	m.Run()
}

// TestShortRun checks that the clients can still read the real screens. It
// asserts counts and never times. It is also the short form of the runs with
// rude clients.
func TestShortRun(t *testing.T) {
	t.Run("ssh", func(t *testing.T) {
		shortRun(t, workload{Players: 6, Idle: 2, Versus: 1, Arena: 1, Watchers: 2, Rude: 5})
	})
	t.Run("browsers", func(t *testing.T) { shortRun(t, workload{Players: 6, Idle: 2, Browsers: true}) })
}

func shortRun(t *testing.T, w workload) {
	t.Parallel()
	w.Duration = 2 * time.Second
	var out, progress bytes.Buffer
	f := flags{w, true}
	if err := f.run(t.Context(), &out, &progress); err != nil {
		t.Fatal(err, &progress)
	}
	var got report
	if err := json.Unmarshal(out.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	if a := got.Arcade; a.Errors+got.Floor.Errors+a.IdleBytes != 0 || min(float64(a.Swaps), a.Moves, a.P50, got.Floor.P50) <= 0 {
		t.Errorf("got %s%s", &out, &progress)
	}
	out.Reset()
	if err := got.print(&out); err != nil || !strings.Contains(out.String(), "kib_per_player") {
		t.Errorf("the table is %q, %v", &out, err)
	}
}

func TestScreenJoinsSplitSequences(t *testing.T) {
	var s screen
	for _, b := range []byte("\x1b[?25l\x1b[2;3H\x1b[38;5;196m▛a\x1b[2Cb") {
		s.write([]byte{b}, time.Time{})
	}
	if got := strings.Split(s.String(), "\n")[1][:9]; got != "  ▛a  b" {
		t.Errorf("got %q", got)
	}
}
