package arcade_test

import (
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"gemfall/arcade"
)

func (s *server) refused(conn net.Conn, why string) {
	s.t.Helper()
	if _, err := s.handshake(conn, "", asGuest); err == nil || !strings.Contains(err.Error(), why) {
		s.t.Errorf("got %v, want a refusal with %q", err, why)
	}
}

// from connects as a proxy would for a client at an address.
func (s *server) from(ip string) net.Conn {
	conn := s.tcp()
	if strings.Contains(ip, ":") {
		fmt.Fprintf(conn, "PROXY TCP6 %s 2001:db8::1 1000 22\r\n", ip)
	} else {
		fmt.Fprintf(conn, "PROXY TCP4 %s 192.0.2.1 1000 22\r\n", ip)
	}
	return conn
}

func (s *server) admitted(conn net.Conn) *client {
	s.t.Helper()
	c, err := s.handshake(conn, "", ssh.PublicKeys(keyOf("admin")))
	s.must(err)
	return c
}

func TestConnectionLimits(t *testing.T) {
	s := serve(t, func(c *arcade.Config) {
		c.MaxConnections, c.MaxPerAddress, c.TrustedProxies = 2, 1, []string{"127.0.0.0/8"}
	})
	first := s.admitted(s.from("2001:db8:0:7::1"))
	s.refused(s.from("2001:db8:0:7::2"), "too many connections from your address")
	s.admitted(s.from("198.51.100.7")).expect("admin who", 0, `198\.51\.100\.7`)
	s.refused(s.from("198.51.100.8"), "the arcade is full")
	s.must(first.Close())
	s.awaitMetric("connections 1")
	s.admitted(s.from("2001:db8:0:7::2"))
	s.awaitMetric(`refusals_total{cause="connections_per_address"} 1`)
}

func TestProxyHeaderFromElsewhereIsNotBelieved(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.TrustedProxies = []string{"192.0.2.1"} })
	s.admitted(s.from("198.51.100.7")).expect("admin who", 0, `127\.0\.0\.1`)
}

func TestConnectRate(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.ConnectRate = 1 })
	s.eventually("a refusal", func() bool {
		_, err := s.handshake(s.tcp(), "", asGuest)
		return err != nil && strings.Contains(err.Error(), "too many new connections")
	})
}

func TestSilentSocketsMakeWayButPeopleLoggingInDoNot(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.MaxHandshakes, c.HandshakeTimeout = 1, 3*time.Second })
	silent := s.tcp()
	s.awaitMetric("connections 1")
	s.dial("ada") // in the silent one's place
	_, err := io.ReadAll(silent)
	s.must(err)
	reading := s.tcp()
	fmt.Fprint(reading, "SSH-2.0-slow\r\n")
	_, err = io.ReadFull(reading, make([]byte, 100)) // more than the greeting, so it has been heard
	s.must(err)
	s.refused(s.tcp(), "too many people are connecting")
}

func TestACrowdQueuesToLogIn(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.MaxHandshakes = 1 })
	first := s.tcp()
	_, err := first.Read(make([]byte, 1))
	s.must(err)
	second := s.tcp()
	s.awaitMetric("connections 2")
	s.must(first.Close())
	fmt.Fprint(second, "SSH-2.0-patient\r\n")
	_, err = io.ReadFull(second, make([]byte, 300)) // more than a refusal
	s.must(err)
}

func TestUnfinishedHandshakeTimesOut(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.HandshakeTimeout = 50 * time.Millisecond })
	silent := s.tcp()
	s.must(silent.SetDeadline(time.Now().Add(time.Minute)))
	_, err := io.ReadAll(silent)
	s.must(err)
}

func TestOnlySessionsAreOffered(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.MaxChannels = 2 })
	c := s.dial("ada")
	_, dialErr := c.Dial("tcp", s.HTTPAddress())
	_, listenErr := c.Listen("tcp", "127.0.0.1:0")
	session, err := c.NewSession()
	s.must(err)
	agent, _ := session.SendRequest("auth-agent-req@openssh.com", true, nil)
	if dialErr == nil || listenErr == nil || agent || session.RequestSubsystem("sftp") == nil {
		t.Errorf("something was forwarded: %v, %v, agent %t", dialErr, listenErr, agent)
	}
	accepted := 0
	for range 100 {
		if session.Setenv("A", "b") == nil {
			accepted++
		}
	}
	_, second := c.NewSession()
	_, third := c.NewSession()
	if accepted != 64 || second != nil || third == nil || !strings.Contains(third.Error(), "at most 2 sessions") {
		t.Errorf("%d variables; the second session: %v; the third: %v", accepted, second, third)
	}
}

// mutable is a connection that can stop sending, as one behind a dead link does.
type mutable struct {
	net.Conn
	muted atomic.Bool
}

func (m *mutable) Write(p []byte) (int, error) {
	if m.muted.Load() {
		return len(p), nil
	}
	return m.Conn.Write(p)
}

func TestKeepalivesThatOverlapAScreensQuestionsDropNobody(t *testing.T) {
	serveInMemory(t, func(s *server) {
		screen := s.player("ada").open("campaign 1")
		for range 100 { // each whole screen is followed by a question
			screen.press("\x0c")
			time.Sleep(30 * time.Millisecond)
		}
		screen.press("p")
		screen.await("Paused")
	}, func(c *arcade.Config) { c.Keepalive = 6 * oneWay })
}

func TestKeepalivesFindDeadPeers(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.Keepalive = 100 * time.Millisecond })
	link := &mutable{Conn: s.tcp()}
	s.admitted(link)
	link.muted.Store(true)
	s.awaitMetric(`refusals_total{cause="dead_peer"} 1`)
	s.awaitMetric("connections 0")
}

func TestSessionThatStartsNothingIsShownAndClosed(t *testing.T) {
	serveInMemory(t, func(s *server) {
		loiterer := s.dial("")
		channel, requests, err := loiterer.OpenChannel("session", nil)
		s.must(err)
		go ssh.DiscardRequests(requests)
		go func() { _, _ = channel.Write(make([]byte, 2<<20)) }()
		s.dial("admin").expect("admin who", 0, "has started nothing")
		_ = loiterer.Wait()
		s.dial("admin").expect("admin metrics", 0, `cause="unstarted"} 1`)
	})
}

func TestOneAddressCannotPileUpUnreadInput(t *testing.T) {
	serveInMemory(t, func(s *server) {
		for i := range 12 {
			b := s.bot(fmt.Sprint("robot", i), "bot join NONE")
			session, err := b.NewSession()
			s.must(err)
			moves, _ := session.StdinPipe()
			s.must(session.Start("bot play campaign 1"))
			go func() { _, _ = io.WriteString(moves, strings.Repeat("no move\n", 1<<20)) }()
		}
		time.Sleep(40 * time.Second)
		s.dial("admin").expect("admin metrics", 0, `cause="unread_input"} [1-5]\n`)
	})
}
