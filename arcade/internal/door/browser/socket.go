package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"gemfall/arcade/internal/door/preview"
	"gemfall/arcade/internal/door/visit"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// maxMessage has room for the longest paste that a screen takes.
const maxMessage = 4 << 10

// socket is one browser's connection. The browser sends what a terminal would
// in binary messages, and as text its size, "80 24", or "ping". It is sent frames or a
// reader's lines in binary messages, and as text "pong" or, at the end, a [farewell].
type socket struct {
	config *Config
	conn   *websocket.Conn
	ctx    context.Context
	end    context.CancelFunc
	window term.Window
	pace   *rate.Limiter
	stall  *time.Timer
	unread []byte
}

// farewell says why a visit is over. Without one, the client connects again.
type farewell struct {
	Why string `json:"why"`
	// AskCode is set when a link code would let the browser in.
	AskCode bool `json:"askCode,omitempty"`
	// Reader is set for a player who has made the reader their default.
	Reader bool `json:"reader,omitempty"`
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	visitor := s.visitor(w, r)
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // sameOrigin has checked
	if err != nil {
		return // Accept has answered
	}
	c := s.newSocket(conn)
	if err := s.config.Gate.Enter(visitor.Origin); err != nil {
		c.sayFarewell(farewell{Why: s.Language(r).Say(words.Of(err))})
		c.close()
		return
	}
	c.resize(r.URL.Query().Get("size"))
	c.keepAlive()
	var said strings.Builder
	var end farewell
	request := visit.Request{
		Visitor: visitor,
		Args:    r.URL.Query()["arg"],
		In:      c,
		Out:     &said,
		Err:     &said,
		Locale:  r.Header.Get("Accept-Language"),
		Site:    preview.Site(r, s.config.WebAddress),
	}
	if r.URL.Query().Has("reader") {
		request.Args, request.Out = append([]string{"reader"}, request.Args...), c
	} else {
		request.Terminal = &visit.Terminal{
			Display:  term.NewDisplay(c, c.ask),
			Window:   &c.window,
			Look:     lookOf(r.URL.Query()),
			ToReader: func() { end.Reader = true },
		}
	}
	request.Exit = func(int) {
		defer s.config.Gate.Leave(visitor.Origin)
		defer c.close()
		if !s.stopping.Load() {
			end.Why, end.AskCode = strings.TrimSpace(said.String()), s.config.CheckListed(visitor) != nil
			c.sayFarewell(end)
		}
	}
	s.config.Visit(c.ctx, request) // the socket outlives the request
}

// lookOf reads what a page says of its screen. One that gives no shape for its cells is sent no sprites.
func lookOf(query url.Values) term.Look {
	return term.Look{
		Browser: true,
		Cell:    term.ParseCellSize(query.Get("cell")),
		Touch:   query.Get("touch") == "true",
		Calm:    query.Get("calm") == "true",
	}
}

func (s *Server) newSocket(conn *websocket.Conn) *socket {
	conn.SetReadLimit(maxMessage)
	// Twice the keys' rate, so that a player is told of dropped keys before being slowed.
	c := &socket{
		config: &s.config,
		conn:   conn,
		pace:   rate.NewLimiter(rate.Limit(2*s.config.InputRate), 2*s.config.InputRate),
	}
	c.ctx, c.end = context.WithCancel(context.Background())
	c.stall = time.AfterFunc(time.Hour, func() { c.drop("stalled") })
	c.stall.Stop()
	return c
}

func (c *socket) drop(cause string) {
	c.config.Meter.Refused(cause)
	c.close()
}

func (c *socket) close() {
	c.end()
	_ = c.conn.CloseNow()
}

// sayFarewell waits a moment for the browser to hang up, since closing on unread input could lose the words.
func (c *socket) sayFarewell(f farewell) {
	text, _ := json.Marshal(f) // it holds only a string and a flag
	if c.ctx.Err() == nil && c.send(websocket.MessageText, text) == nil {
		defer time.AfterFunc(time.Second, func() { _ = c.conn.CloseNow() }).Stop()
		_ = c.conn.Close(websocket.StatusNormalClosure, "")
	}
}

func (c *socket) send(kind websocket.MessageType, message []byte) error {
	c.stall.Reset(c.config.WriteTimeout)
	defer c.stall.Stop()
	return c.conn.Write(context.Background(), kind, message)
}

// Write sends one frame.
func (c *socket) Write(frame []byte) (int, error) {
	return len(frame), c.send(websocket.MessageBinary, frame)
}

// Read returns what is typed, and follows the window's size meanwhile. A failure ends the visit.
func (c *socket) Read(p []byte) (int, error) {
	for len(c.unread) == 0 {
		kind, message, err := c.conn.Read(context.Background())
		if err == nil {
			err = c.pace.WaitN(c.ctx, min(1+len(message)/256, c.pace.Burst()))
		}
		switch {
		case err != nil:
			c.end()
			return 0, err
		case kind == websocket.MessageText && string(message) == "ping":
			_ = c.conn.Write(c.ctx, websocket.MessageText, []byte("pong")) // the next read tells of a failure
		case kind == websocket.MessageText:
			c.resize(string(message))
		default:
			c.unread = message
		}
	}
	n := copy(p, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

func (c *socket) resize(size string) {
	var w, h int
	if _, err := fmt.Sscanf(size, "%d %d", &w, &h); err == nil {
		c.window.Resize(w, h)
	}
}

// ask returns when the browser has read all that was sent before, or drops it.
func (c *socket) ask() error {
	defer time.AfterFunc(2*c.config.Keepalive, func() { c.drop("dead_peer") }).Stop()
	for {
		// The library gives a ping five seconds to get its turn behind a frame, and then
		// fails with the connection still open. That is a slow browser, and not a lost one.
		if err := c.conn.Ping(c.ctx); !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
	}
}

// keepAlive also keeps proxies from closing a still screen's socket.
func (c *socket) keepAlive() {
	var unwatch func() bool
	next := time.AfterFunc(time.Hour, func() {
		unwatch()
		if c.ask() == nil {
			c.keepAlive()
		}
	})
	unwatch = context.AfterFunc(c.ctx, func() { next.Stop() })
	next.Reset(c.config.Keepalive)
}
