package arcade_test

import (
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"gemfall/arcade"
	"gemfall/arcade/internal/term"
)

func TestWindowSizeIsClamped(t *testing.T) {
	s := serve(t)
	ada := s.player("ada")
	ada.openAs("", "vt100", 0, 0).await(`\A(.*\n){23} enter play`)

	huge := ada.openAs("", "vt100", 2000, 2000)
	huge.await(`\A.{235,240}\n(.*\n){78} enter play`)
	s.must(huge.session.WindowChange(10, 30))
	huge.await("window larger")
	huge.press("\x1b[8;2000;2000t") // a typed size report
	s.must(huge.session.WindowChange(0, 0))
	huge.await(`\A(.*\n){23} enter play`)
}

func TestLeavingRestoresTheTerminal(t *testing.T) {
	s := serve(t)
	for why, leave := range map[string]func(*terminal){
		"Thanks for playing": func(screen *terminal) { screen.press("\x03") },
		"The arcade is closing": func(*terminal) {
			s.stop()
			s.start()
		},
	} {
		screen, output := s.player("ada").unread("campaign", "xterm-256color", 80, 24)
		_, err := output.Read(make([]byte, 1))
		s.must(err)
		leave(screen)
		rest, _ := io.ReadAll(output)
		if !strings.Contains(string(rest), term.Restore+why) || screen.session.Wait() != nil {
			t.Errorf("%s: the output ends with %q", why, rest[max(len(rest)-200, 0):])
		}
	}
}

func TestClosingAChannelEndsItsVisit(t *testing.T) {
	s := serve(t)
	ada := s.player("ada")
	screen := ada.open("campaign 1")
	screen.await("esc start")
	s.must(screen.session.Close())
	s.eventually("the visit to end", func() bool { return strings.Contains(s.log.String(), "visit ended") })
	ada.open("").await("Resume Level 1")
}

func TestHugePasteIsHarmless(t *testing.T) {
	s := serve(t)
	screen := s.dial("ada").open("")
	screen.press("\r\x1b[200~" + strings.Repeat("x\x03\r", 40_000) + "\x1b[201~\x15Ada\r")
	screen.await(`Level 1 +Ada`)
}

func TestClientThatStopsReadingIsDropped(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.WriteTimeout, c.InputRate = 100*time.Millisecond, 1e6 })
	screen, _ := s.player("ada").unread("campaign 1", "xterm-direct", 240, 80)
	s.eventually("the stall", func() bool {
		screen.press("\x0c") // each asks for a whole screen
		return strings.Contains(s.get(s.MetricsAddress(), "/metrics"), `cause="stalled"`)
	})
	s.awaitMetric("connections 0")
}

func TestIdleTimeCountsFromTheLastKey(t *testing.T) {
	serveInMemory(t, func(s *server) {
		ada := s.player("ada")
		screen := ada.open("versus")
		time.Sleep(20 * time.Minute)
		screen.press("\r") // from here a timer is redrawn every second, which must not count as activity
		time.Sleep(29 * time.Minute)
		screen.await("Looking for an opponent")
		time.Sleep(time.Minute)
		screen.await("Nothing was typed for 30m")
		time.Sleep(31 * time.Minute)
		ada.expect("whoami", -1, "EOF|closed") // a connection without a session is not kept either
	})
}

func TestWithoutATerminal(t *testing.T) {
	s := serve(t)
	s.dial("").expect("", 0, "To play:")
	s.dial("").expect("campaign 3", 2, "needs a terminal: add -t, as in ssh -t .* campaign 3")
}

func TestStopIsQuickWhateverClientsDo(t *testing.T) {
	serveInMemory(t, func(s *server) {
		s.tcp() // never says a word
		s.dial("idle")
		s.bot("robot", "bot play versus quick")
		deaf := &deafConn{Conn: s.tcp(), heard: make(chan struct{})}
		defer close(deaf.heard)
		s.admitted(deaf).open("watch robot").await("(?i)nobody")
		deaf.deaf.Store(true)
		s.player("ada").unread("campaign 1", "xterm", 240, 78)
		time.Sleep(time.Second)
		began := time.Now()
		s.stop()
		if time.Since(began) >= 5*time.Second {
			s.t.Errorf("the stop took %v", time.Since(began))
		}
	})
}

// deafConn can stop reading, and then never hangs up either.
type deafConn struct {
	net.Conn
	deaf  atomic.Bool
	heard chan struct{}
}

func (d *deafConn) Read(p []byte) (int, error) {
	n, err := d.Conn.Read(p)
	if d.deaf.Load() {
		<-d.heard
	}
	return n, err
}
