package main

import (
	"crypto/ed25519"
	"fmt"
	"io"
	"net"
	"regexp"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	// patience bounds each step of connecting and of getting to a game.
	patience = time.Minute
	// unanswered is how long after it was due a key is given up. It counts as an error, and as that latency.
	unanswered = 5 * time.Second
)

func newKey() ssh.Signer {
	_, private, _ := ed25519.GenerateKey(nil) // neither call can fail for this kind of key
	signer, _ := ssh.NewSignerFromKey(private)
	return signer
}

func dial(address string, key ssh.Signer) (*ssh.Client, error) {
	conn, err := net.DialTimeout("tcp", address, patience)
	if err != nil {
		return nil, err
	}
	return logIn(conn, key)
}

func logIn(conn net.Conn, key ssh.Signer) (*ssh.Client, error) {
	_ = conn.SetDeadline(time.Now().Add(patience))
	peer, channels, requests, err := ssh.NewClientConn(conn, "", &ssh.ClientConfig{
		HostKeyAlgorithms: []string{ssh.KeyAlgoED25519}, // as OpenSSH prefers
		User:              "load", Auth: []ssh.AuthMethod{ssh.PublicKeys(key)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // the server is this program's own child
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(peer, channels, requests), conn.SetDeadline(time.Time{})
}

func execute(peer *ssh.Client, command string) (string, error) {
	session, err := peer.NewSession()
	if err != nil {
		return "", err
	}
	defer session.Close()
	defer time.AfterFunc(patience, func() { _ = peer.Close() }).Stop()
	text, err := session.CombinedOutput(command)
	if err != nil {
		err = fmt.Errorf("%s: %w: %s", command, err, text)
	}
	return string(text), err
}

// terminal opens a session as `ssh -t` would, at 80×24 in 256 colours.
func terminal(peer *ssh.Client, command string) (session *ssh.Session, keys io.Writer, output io.Reader, err error) {
	if session, err = peer.NewSession(); err != nil {
		return nil, nil, nil, err
	}
	keys, _ = session.StdinPipe() // these fail only on a session that has started
	output, _ = session.StdoutPipe()
	if err := session.RequestPty("xterm-256color", screenHeight, screenWidth, nil); err != nil {
		return nil, nil, nil, err
	}
	if command == "" {
		return session, keys, output, session.Shell()
	}
	return session, keys, output, session.Start(command)
}

type role int

const (
	player role = iota
	idler
	watcher
)

// client is one person with one key.
type client struct {
	name, address     string
	key               ssh.Signer
	role              role
	tally             *tally
	command           string // of the screen that it opened
	peer              *ssh.Client
	browser           *browser // nil for a client that plays over SSH
	reading           sync.WaitGroup
	leaving           atomic.Bool
	changed, answered chan struct{}

	mu        sync.Mutex
	keys      io.Writer // nil until the first screen is up
	screen    screen
	pending   press
	due, sent time.Time // of the pending key
}

// press is a key and how to recognise the output that answers it, if it has such.
type press struct {
	key        string
	kind       keyKind
	answeredBy func(*screen) bool
}

func (c *client) connect() (err error) {
	c.leaving.Store(false)
	peer, err := dial(c.address, c.key)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.peer = peer
	return err
}

func (c *client) close() {
	c.leaving.Store(true)
	if c.peer != nil {
		_ = c.peer.Close()
	}
	if c.browser != nil {
		c.browser.close()
	}
	c.reading.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.keys, c.screen, c.pending = nil, screen{}, press{}
}

// open starts a screen, and waits until it shows the pattern.
func (c *client) open(command, pattern string) error {
	keys, next, err := c.start(command)
	c.command = command
	if err != nil {
		return err
	}
	c.reading.Go(func() { c.read(next) })
	_, err = c.await(pattern)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.keys = keys
	return err
}

// output waits for the next bytes from the server.
type output func() ([]byte, error)

func (c *client) start(command string) (keys io.Writer, next output, err error) {
	if c.browser != nil {
		return c.browser, c.browser.next, c.browser.open(c.peer, command)
	}
	_, keys, stream, err := terminal(c.peer, command)
	buffer := make([]byte, 8<<10)
	return keys, func() ([]byte, error) {
		n, err := stream.Read(buffer)
		return buffer[:n], err
	}, err
}

func (c *client) read(next output) {
	for {
		received, err := next()
		if err != nil {
			if !c.leaving.Load() {
				c.tally.fail(fmt.Errorf("%s was disconnected: %w", c.name, err))
			}
			return
		}
		c.receive(received)
	}
}

func (c *client) receive(output []byte) {
	now := time.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	switch c.role {
	case player:
		c.tally.add(&c.tally.bytes, len(output))
		c.tally.add(&c.tally.writes, 1)
	case idler:
		c.tally.add(&c.tally.idleBytes, len(output))
	case watcher:
		if c.keys != nil {
			return // reading it would only take processor time from the server
		}
	}
	if c.browser != nil {
		c.screen.writeCells(output, now)
	} else {
		c.screen.write(output, now)
	}
	if c.pending.answeredBy != nil && c.pending.answeredBy(&c.screen) {
		c.settle(now)
		nudge(c.answered)
	}
	nudge(c.changed)
}

// settle ends the wait for the pending key. The caller holds mu.
func (c *client) settle(now time.Time) {
	if c.tally.measures(c.due) {
		c.tally.note(timing{c.pending.kind, now.Sub(c.due), now.Sub(c.sent)})
	}
	c.pending = press{}
}

func nudge(signal chan<- struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

// await waits for some output that matches a pattern, and returns its groups.
func (c *client) await(pattern string) ([]string, error) {
	re, deadline := regexp.MustCompile(pattern), time.After(patience)
	for {
		c.mu.Lock()
		text, written := c.screen.String(), c.screen.written
		c.mu.Unlock()
		if groups := re.FindStringSubmatch(text); groups != nil && written {
			return groups, nil
		}
		select {
		case <-c.changed:
		case <-deadline:
			return nil, fmt.Errorf("%s waited in vain for %q on:\n%s", c.name, pattern, text)
		}
	}
}

// strategy chooses a key from what the screen shows, or none.
type strategy func(*screen) (press, bool)

// act presses the strategy's key, and waits for its answer.
func (c *client) act(choose strategy, due time.Time) {
	c.mu.Lock()
	keys, next, ok := c.keys, press{}, false
	if keys != nil {
		next, ok = choose(&c.screen)
		c.pending, c.due, c.sent = next, due, time.Now()
	}
	c.mu.Unlock()
	if !ok {
		return
	}
	if c.tally.measures(due) {
		c.tally.keys.Add(1)
	}
	_, _ = io.WriteString(keys, next.key) // the reader reports a lost connection
	for tooLate := due.Add(unanswered); c.awaitsAnswer(tooLate); {
		select {
		case <-c.answered:
		case <-time.After(time.Until(tooLate)):
		}
	}
}

func (c *client) awaitsAnswer(tooLate time.Time) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := time.Now(); c.pending.answeredBy != nil && !now.Before(tooLate) {
		c.tally.fail(fmt.Errorf("%s got no answer to %q on:\n%s", c.name, c.pending.key, &c.screen))
		c.settle(now)
	}
	return c.pending.answeredBy != nil
}

// ping stands for OpenSSH's, which this SSH library answers but cannot send: a small packet each way.
func (c *client) ping() {
	c.mu.Lock()
	peer, playing := c.peer, c.keys != nil
	c.mu.Unlock()
	if playing {
		if _, _, err := peer.SendRequest("PING!", true, nil); err == nil {
			c.tally.add(&c.tally.pings, 1)
		}
	}
}
