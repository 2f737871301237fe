package arena

import (
	"context"
	"crypto/ed25519"
	"io"
	"net"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/sshd"
	"gemfall/arcade/internal/term/termtest"
	"gemfall/arcade/internal/tui"
)

// slowLine is a listener in memory, so that a test's fake clock can run, whose
// connections take 100 ms there and back.
type slowLine struct {
	arrivals chan net.Conn
	close    sync.Once
}

func (l *slowLine) Addr() net.Addr { return &net.TCPAddr{} }

func (l *slowLine) Close() error {
	l.close.Do(func() { close(l.arrivals) })
	return nil
}

func (l *slowLine) Accept() (net.Conn, error) {
	if conn, open := <-l.arrivals; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (l *slowLine) dial() net.Conn {
	client, near := net.Pipe()
	far, server := net.Pipe()
	go delay(far, near)
	go delay(near, far)
	l.arrivals <- server
	return client
}

func delay(to io.WriteCloser, from io.Reader) {
	type packet struct {
		due  time.Time
		data []byte
	}
	packets := make(chan packet, 1024)
	go func() {
		defer to.Close()
		for p := range packets {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data) // fails only once the far end has closed
		}
	}()
	defer close(packets)
	for {
		data := make([]byte, 4096)
		n, err := from.Read(data)
		if err != nil {
			return
		}
		packets <- packet{time.Now().Add(50 * time.Millisecond), data[:n]}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// connect is `ssh -t host arena` by a guest.
func connect(t *testing.T, line *slowLine, host ssh.PublicKey) (screen *termtest.Terminal, press func(string)) {
	guest := ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
	conn, channels, requests, err := ssh.NewClientConn(line.dial(), "arcade:22", &ssh.ClientConfig{
		User: "ada", Auth: []ssh.AuthMethod{guest}, HostKeyCallback: ssh.FixedHostKey(host),
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	session := must(ssh.NewClient(conn, channels, requests).NewSession())
	screen, keys := termtest.New(80, 24), must(session.StdinPipe())
	session.Stdout = screen
	if err := session.RequestPty("xterm-256color", 24, 80, nil); err != nil {
		t.Fatal(err)
	}
	if err := session.Start("arena"); err != nil {
		t.Fatal(err)
	}
	return screen, func(key string) {
		must(io.WriteString(keys, key))
		time.Sleep(150 * time.Millisecond)
	}
}

func TestTwoClientsPlayAMatchOverSlowSSH(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cabinets, hostKey := Cabinets(), must(ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))))
		a, line := halltest.Open(t, cabinets[0].Cabinet), &slowLine{arrivals: make(chan net.Conn)}
		server := must(sshd.New(sshd.Config{
			Hall: a.Hall, HostKey: hostKey, Log: a.Config.Log, Meter: meter.New(),
			Screens:        tui.Config{Cabinets: cabinets, InputRate: 100, Log: a.Config.Log},
			MaxConnections: 2, MaxPerAddress: 2, ConnectRate: 2, MaxHandshakes: 2, MaxChannels: 1,
			HandshakeTimeout: time.Minute, IdleTimeout: time.Hour, Keepalive: time.Minute, WriteTimeout: time.Minute,
		}))
		go func() { _ = server.Serve(line) }()
		t.Cleanup(func() {
			server.Shutdown(context.Background())
			time.Sleep(time.Second) // for the last packets to arrive
		})
		first, pressFirst := connect(t, line, hostKey.PublicKey())
		second, pressSecond := connect(t, line, hostKey.PublicKey())
		pressFirst("\r")
		pressSecond("\r")

		// The first types an escape blind, at a tapping pace; the second stays on their bubble.
		for _, round := range []string{"Round 1 .* 2:00", "Round 2 .* 2:00"} {
			first.Await(t, round)
			for _, key := range "d as" {
				pressFirst(string(key))
			}
			pressSecond(" ")
			second.Await(t, "Your own bubble soaked you")
		}
		const result = `(?s)First to 2 rounds.*1st +(\S+ ?\d*)`
		if a, b := first.Await(t, result)[1], second.Await(t, result)[1]; a != b {
			t.Errorf("one client saw %q win, and the other %q", a, b)
		}
	})
}
