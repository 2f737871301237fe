package arcade_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"gemfall/arcade"
)

func TestIdleBrowserDoesNotHoldUpTheHealthCheck(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.MaxHTTPConnections = 1 })
	ask := func() io.Reader {
		conn, err := net.Dial("tcp", s.HTTPAddress())
		s.must(err)
		t.Cleanup(func() { conn.Close() })
		s.must(conn.SetDeadline(time.Now().Add(30 * time.Second))) // before the server's own idle timeout
		fmt.Fprint(conn, "HEAD /healthz HTTP/1.1\r\nHost: arcade\r\n\r\n")
		_, err = http.ReadResponse(bufio.NewReader(conn), &http.Request{Method: http.MethodHead})
		s.must(err)
		return conn
	}
	idle := ask()
	ask()
	_, err := io.ReadAll(idle)
	s.must(err)
}

func TestPrivateArcadeShowsNothingOnTheWebUnlessAsked(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.AllowKeys = c.AdminKeys })
	s.player("admin")
	for path, want := range map[string]string{"/": "private", "/player/admin": "private", "/api/player/admin": "private", "/healthz": "ok"} {
		if got := s.get(s.HTTPAddress(), path); !strings.Contains(got, want) || strings.Contains(got, "admin") {
			t.Errorf("%s: got %q", path, got)
		}
	}
	s.logged("--public-web")
	s.stop()
	s.config.PublicWeb = true
	s.start()
	if got := s.get(s.HTTPAddress(), "/api/player/admin"); !strings.Contains(got, `"name":"admin"`) {
		t.Errorf("with PublicWeb: got %q", got)
	}
}
