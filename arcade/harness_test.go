package arcade_test

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"gemfall/arcade"
	"gemfall/arcade/internal/term/termtest"
	"gemfall/keys"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// keyOf gives each name its own key, the same every time.
func keyOf(name string) ssh.Signer {
	seed := make([]byte, ed25519.SeedSize)
	copy(seed, name)
	signer, _ := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed))
	return signer
}

// slowToMake is an RSA host key that all servers share.
var slowToMake = sync.OnceValue(func() []byte {
	key, _ := rsa.GenerateKey(rand.Reader, 2048)
	block, _ := ssh.MarshalPrivateKey(key, "")
	return pem.EncodeToMemory(block)
})

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// server is a real one on loopback, with the key of "admin" as its operator.
type server struct {
	*arcade.Server
	t       testing.TB
	config  arcade.Config
	log     *logBuffer
	stop    func()
	listen  func(string, string) (net.Listener, error)
	connect func(string, string) (net.Conn, error)
}

func serve(t *testing.T, adjust ...func(*arcade.Config)) *server {
	t.Helper()
	t.Parallel()
	return serveOn(t, net.Listen, net.Dial, adjust...)
}

func serveOn(
	t testing.TB,
	listen func(string, string) (net.Listener, error),
	connect func(string, string) (net.Conn, error),
	adjust ...func(*arcade.Config),
) *server {
	t.Helper()
	s := &server{t: t, config: arcade.DefaultConfig(), log: new(logBuffer), listen: listen, connect: connect}
	s.config.Listen, s.config.HTTP, s.config.Metrics = "127.0.0.1:0", "127.0.0.1:0", "127.0.0.1:0"
	s.config.Data, s.config.AdminKeys = t.TempDir(), filepath.Join(t.TempDir(), "admins")
	s.config.Countdown, s.config.Log = 0, slog.New(slog.NewTextHandler(s.log, nil))
	s.must(os.WriteFile(s.config.AdminKeys, ssh.MarshalAuthorizedKey(keyOf("admin").PublicKey()), 0o600))
	s.must(os.WriteFile(filepath.Join(s.config.Data, "host_key"+keys.RSASuffix), slowToMake(), 0o600))
	for _, f := range adjust {
		f(&s.config)
	}
	s.start()
	t.Cleanup(func() {
		if regexp.MustCompile(`level=ERROR`).MatchString(s.log.String()) {
			t.Errorf("the server logged an error:\n%s", s.log)
		}
	})
	return s
}

func (s *server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *server) start() {
	running, err := arcade.NewOn(s.listen, s.config)
	s.must(err)
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- running.Run(ctx) }()
	s.Server, s.stop = running, sync.OnceFunc(func() {
		cancel()
		if <-done != nil {
			s.t.Error("the server stopped with an error")
		}
	})
	s.t.Cleanup(s.stop)
}

var asGuest = ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })

func (s *server) tcp() net.Conn {
	conn, err := s.connect("tcp", s.SSHAddress())
	s.must(err)
	s.t.Cleanup(func() { conn.Close() })
	return conn
}

func (s *server) handshake(conn net.Conn, user string, auth ...ssh.AuthMethod) (*client, error) {
	peer, channels, requests, err := ssh.NewClientConn(
		conn,
		"",
		&ssh.ClientConfig{User: user, Auth: auth, HostKeyCallback: ssh.InsecureIgnoreHostKey()},
	)
	if err != nil {
		return nil, err
	}
	return &client{ssh.NewClient(peer, channels, requests), s}, nil
}

type client struct {
	*ssh.Client
	server *server
}

// dial connects with a name's key, or as a guest if the name is empty.
func (s *server) dial(name string) *client {
	s.t.Helper()
	auth := ssh.PublicKeys(keyOf(name))
	if name == "" {
		auth = asGuest
	}
	c, err := s.handshake(s.tcp(), name, auth)
	s.must(err)
	return c
}

// player connects with an account of that name.
func (s *server) player(name string) *client {
	s.t.Helper()
	c := s.dial(name)
	c.expect("name "+name, 0, name)
	return c
}

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

func (c *client) run(command string) (output string, status int) {
	session, err := c.NewSession()
	if err != nil {
		return err.Error(), -1
	}
	defer session.Close()
	text, err := session.CombinedOutput(command)
	return string(text), exitStatus(err)
}

// expect checks a command's status and output, and returns the pattern's groups.
func (c *client) expect(command string, status int, pattern string) []string {
	c.server.t.Helper()
	output, got := c.run(command)
	groups := regexp.MustCompile(pattern).FindStringSubmatch(output)
	if got != status || groups == nil {
		c.server.t.Fatalf("%s: want status %d and %s, got %d and %q", command, status, pattern, got, output)
	}
	return groups
}

type terminal struct {
	*termtest.Terminal
	t       testing.TB
	session *ssh.Session
	keys    io.Writer
}

// unread starts a screen whose output nobody reads.
func (c *client) unread(command, termName string, w, h int) (*terminal, io.Reader) {
	c.server.t.Helper()
	session, err := c.NewSession()
	c.server.must(err)
	keys, _ := session.StdinPipe()
	output, _ := session.StdoutPipe()
	c.server.must(session.RequestPty(termName, h, w, nil))
	c.server.must(session.Start(command))
	return &terminal{t: c.server.t, session: session, keys: keys}, output
}

// open starts a screen on an ASCII terminal, where tests can read the gems.
func (c *client) open(command string) *terminal { return c.openAs(command, "vt100", 80, 24) }

func (c *client) openAs(command, termName string, w, h int) *terminal {
	c.server.t.Helper()
	screen, output := c.unread(command, termName, w, h)
	screen.Terminal = termtest.New(min(cmp.Or(w, 80), 300), min(cmp.Or(h, 24), 100))
	go func() { _, _ = io.Copy(screen, output) }()
	return screen
}

func (t *terminal) press(keys string) { _, _ = io.WriteString(t.keys, keys) }

func (t *terminal) await(pattern string) []string {
	t.t.Helper()
	return t.Await(t.t, pattern)
}

func (s *server) get(address, path string) string {
	s.t.Helper()
	web := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := web.Get("http://" + address + path)
	s.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	s.must(err)
	return string(body)
}

// eventually polls a condition that nothing announces.
func (s *server) eventually(what string, holds func() bool) {
	s.t.Helper()
	poll, deadline := time.Tick(5*time.Millisecond), time.After(time.Minute)
	for !holds() {
		select {
		case <-poll:
		case <-deadline:
			s.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (s *server) awaitMetric(pattern string) {
	s.t.Helper()
	re := regexp.MustCompile("(?m)^gemfall_" + pattern)
	s.eventually(pattern, func() bool { return re.MatchString(s.get(s.MetricsAddress(), "/metrics")) })
}
