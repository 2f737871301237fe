package limit

import (
	"net"
	"net/http"
	"testing"
)

type namedConn struct {
	net.Conn
	name   string
	closed *string
}

func (c namedConn) Close() error {
	*c.closed += c.name
	return nil
}

func TestStalestConnectionMakesRoom(t *testing.T) {
	closed, hook := "", HTTPConns(2)
	for _, step := range []struct {
		conn   string
		state  http.ConnState
		closed string
	}{
		{"a", http.StateNew, ""}, {"b", http.StateNew, ""}, {"a", http.StateActive, ""},
		{"c", http.StateNew, "b"}, {"b", http.StateClosed, "b"},
		{"c", http.StateClosed, "b"}, {"d", http.StateNew, "b"}, {"e", http.StateNew, "ba"},
	} {
		hook(namedConn{name: step.conn, closed: &closed}, step.state)
		if closed != step.closed {
			t.Fatalf("after %s is %s, %q are closed, want %q", step.conn, step.state, closed, step.closed)
		}
	}
}
