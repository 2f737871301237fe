//go:build linux

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestMain(m *testing.M) {
	if os.Getenv(baselineVariable) != "" {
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
	a := got.Arcade
	if a.Errors+got.Matched.Errors+got.Floor.Errors+a.IdleBytes != 0 ||
		min(float64(a.Swaps), a.Moves, a.P50, got.Matched.P50, got.Floor.P50) <= 0 {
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

// frozenServer echoes each key at once, but not between two moments.
type frozenServer struct {
	client   *client
	from, to time.Time
}

func (s frozenServer) Write(key []byte) (int, error) {
	go func() {
		if !time.Now().Before(s.from) {
			time.Sleep(time.Until(s.to))
		}
		s.client.receive([]byte("x"))
	}()
	return len(key), nil
}

func TestAMoveShowsOnABossLevelThoughItHasNoScore(t *testing.T) {
	panel := func(top, bottom string) [20]rune {
		var s screen
		s.write([]byte("\x1b[3;24Hmoves\x1b[4;23H"+top+"\x1b[5;23H"+bottom), time.Time{})
		return s.score()
	}
	if panel("▀▀█ ▄█", "█▀▀  █") == panel("▀▀█ █▀█", "█▀▀ █ █") {
		t.Error("21 moves look the same as 20")
	}
}

func TestKeysThatFallDueInAFreezeAreTimedFromThen(t *testing.T) {
	for name, want := range map[string]struct {
		from, to             time.Duration
		leastP50, leastError float64
	}{
		"no freeze":             {},
		"eight seconds of ten":  {from: time.Second, to: 9 * time.Second, leastP50: 2000, leastError: 5},
		"to the end of the run": {from: 4 * time.Second, to: time.Minute, leastP50: 5000, leastError: 12},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, end := context.WithCancel(t.Context())
			crowd := &crowd{ctx: ctx}
			c := crowd.add(nil)
			c.keys = frozenServer{c, time.Now().Add(want.from), time.Now().Add(want.to)}
			crowd.tally.measure(10 * time.Second)
			crowd.drive(c, baseline{}.choose)
			time.Sleep(10 * time.Second)
			end()
			crowd.running.Wait()
			var got figures
			got.addLatencies(&crowd.tally)
			keys, errors := len(crowd.tally.timings), float64(crowd.tally.errors.Load())
			if keys != 20 || got.P50 < want.leastP50 || errors < want.leastError ||
				want.to == 0 && got.P999+errors > 0 {
				t.Errorf("%s: %d keys were timed, with a p50 of %v ms and %v errors", name, keys, got.P50, errors)
			}
			time.Sleep(time.Minute) // for the last echoes
		})
	}
}

func TestMatchedSendsWhatTheArcadeDid(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, keys := matching(figures{ByteRate: 3800, WriteRate: 8}), make(chan byte)
		var sent writeCounter
		var serving sync.WaitGroup
		serving.Go(func() { b.answer(keys, &sent, make([]byte, b.size)) })
		for range 200 {
			time.Sleep(keyEvery)
			keys <- 'a'
		}
		close(keys)
		serving.Wait()
		if sent.writes < 798 || sent.writes > 800 || sent.bytes != 475*sent.writes {
			t.Errorf("in 100 s it sent %+v", sent)
		}
	})
}

type writeCounter struct{ writes, bytes int }

func (w *writeCounter) Write(p []byte) (int, error) {
	w.writes, w.bytes = w.writes+1, w.bytes+len(p)
	return len(p), nil
}

func TestAMissingServerIsFoundBeforeAnythingIsMeasured(t *testing.T) {
	t.Chdir(t.TempDir())
	var out, progress bytes.Buffer
	err := flags{workload: workload{Players: 1, Duration: time.Hour}}.run(t.Context(), &out, &progress)
	if err == nil || !strings.Contains(err.Error(), "give --gemfall") || progress.Len() > 0 {
		t.Errorf("got %v after %q", err, &progress)
	}
}

func TestRudeClientsMeetTheLimitsOnOneAddress(t *testing.T) {
	for _, c := range []struct {
		workload
		want string
	}{{workload{Players: 200, Rude: 50}, "256"}, {workload{Players: 200}, "40000"}} {
		server, err := (&arcade{perAddress: c.perAddress()}).command(t.Context(), t.TempDir(), newKey().PublicKey())
		if err != nil {
			t.Fatal(err)
		}
		if got := server.Args[slices.Index(server.Args, "--max-per-address")+1]; got != c.want {
			t.Errorf("with %d rude clients, --max-per-address is %s, want %s", c.Rude, got, c.want)
		}
	}
}
