package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"strings"
	"time"

	charm "charm.land/ssh"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/common/expfmt"
	"golang.org/x/crypto/ssh"
)

// baselineVariable makes this program a baseline's server, which needs a process of its own to be measured.
const baselineVariable = "GEMLOAD_BASELINE"

// baseline is a server on the arcade's SSH library that computes nothing. The zero value is the
// floor, which echoes each key. Any other is matched: it sends each player what the arcade did.
type baseline struct {
	// size is that of each write. There is one for each key, and one unasked each period.
	size   int
	period time.Duration
}

func matching(arcade figures) (b baseline) {
	if arcade.WriteRate > 0 {
		b.size = int(arcade.ByteRate / arcade.WriteRate)
	}
	if unasked := arcade.WriteRate - float64(time.Second/keyEvery); unasked > 0 {
		b.period = time.Duration(float64(time.Second) / unasked)
	}
	b.size = max(b.size, len(answerAt)+1)
	return b
}

func (b baseline) String() string {
	if b == (baseline{}) {
		return "floor"
	}
	return "matched"
}

func (baseline) enrol(*client) error            { return nil }
func (baseline) prepare(string, workload) error { return nil }

func (baseline) wayBack(c *client) comeback {
	return func() (bool, error) { return false, c.open(c.command, "") }
}

func (b baseline) command(ctx context.Context, _ string, _ ssh.PublicKey) (*exec.Cmd, error) {
	self, err := os.Executable()
	process := exec.CommandContext(ctx, self)
	process.Env = append(os.Environ(), fmt.Sprintf("%s=%d %d", baselineVariable, b.size, b.period))
	return process, err
}

func (b baseline) populate(crowd *crowd, w workload) {
	crowd.each(w.Idle+w.Watchers, func(c *client) error {
		c.role = idler
		return c.open("", "")
	})
	crowd.each(w.active(), func(c *client) error {
		crowd.drive(c, b.choose)
		return c.open("play", "")
	})
}

// choose presses a letter that differs from the last, so that its answer can be told from unasked output.
func (b baseline) choose(s *screen) (press, bool) {
	if b == (baseline{}) {
		return press{key: "x", answeredBy: func(*screen) bool { return true }}, true
	}
	letter := 'a' + (s.at(0, 0)-'a'+1)&15
	return press{key: string(letter), answeredBy: func(s *screen) bool { return s.at(0, 0) == letter }}, true
}

func serveBaseline(setting string) error {
	var b baseline
	if _, err := fmt.Sscan(setting, &b.size, &b.period); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "{\"ssh\":%q}\n", listener.Addr())
	picture := []byte(strings.Repeat(filler, b.size/len(filler)) + strings.Repeat(" ", b.size%len(filler)))
	server := charm.Server{
		HostSigners:      []charm.Signer{newKey()},
		PublicKeyHandler: func(charm.Context, charm.PublicKey) bool { return true },
		Handler:          func(session charm.Session) { b.serve(session, picture) },
	}
	if b != (baseline{}) {
		// The library's own terminal would copy each picture twice, in search of line feeds. The arcade avoids
		// that too.
		server.PtyHandler = func(charm.Context, charm.Session, charm.Pty) (func() error, error) {
			return func() error { return nil }, nil
		}
	}
	return server.Serve(listener)
}

// The matched server's bytes cost a client as much to follow as the arcade's.
const answerAt, filler = "\x1b[H", "\x1b[9;9H\x1b[38;5;196m▟██▙"

func (b baseline) serve(session charm.Session, picture []byte) {
	if session.RawCommand() == "admin metrics" {
		own := prometheus.NewRegistry()
		own.MustRegister(
			collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
			collectors.NewGoCollector(collectors.WithGoCollectorRuntimeMetrics(collectors.MetricsAll)),
		)
		families, _ := own.Gather()
		for _, family := range families {
			_, _ = expfmt.MetricFamilyToText(session, family)
		}
		return
	}
	fmt.Fprint(session, "$ ")
	if b == (baseline{}) || session.RawCommand() == "" {
		// The buffer is small, since io.Copy's own would add 32 KiB to each connection.
		_, _ = io.CopyBuffer(session, session, make([]byte, 256))
		return
	}
	keys := make(chan byte)
	go func() {
		defer close(keys)
		for key := make([]byte, 1); ; keys <- key[0] {
			if _, err := session.Read(key); err != nil {
				return
			}
		}
	}()
	b.answer(keys, session, picture)
}

func (b baseline) answer(keys <-chan byte, out io.Writer, picture []byte) {
	var unasked <-chan time.Time
	if b.period > 0 {
		time.Sleep(rand.N(min(b.period, keyEvery/2))) // out of step with the others
		unasked = time.Tick(b.period)
	}
	answer := append([]byte(answerAt+" "), picture[min(len(filler), len(picture)):]...)
	answer = append(answer, strings.Repeat(" ", max(b.size-len(answer), 0))...)
	for {
		select {
		case key, open := <-keys:
			if !open {
				return
			}
			answer[len(answerAt)] = key
			_, _ = out.Write(answer) // the reader notices a lost connection
		case <-unasked:
			_, _ = out.Write(picture)
		}
	}
}
