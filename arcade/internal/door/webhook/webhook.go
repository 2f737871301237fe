// Package webhook posts the arcade's news to one address, in a form that both
// Slack's and Discord's incoming hooks take. It knows nothing of what the news is.
package webhook

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	maxWaiting, maxTries   = 100, 8
	firstWait, longestWait = time.Second, time.Hour
)

// Hook is safe for concurrent use. Its address is a secret, so no error and no log holds it.
type Hook struct {
	address string
	client  http.Client
	log     *slog.Logger
	queue   chan message
}

type message struct {
	Event string `json:"event"`
	// Slack reads these.
	Text     string `json:"text"`
	Markdown bool   `json:"mrkdwn"`
	Unfurl   bool   `json:"unfurl_links"`
	// Discord reads these.
	Content  string              `json:"content"`
	Mentions map[string][]string `json:"allowed_mentions"`
}

// New returns a hook, which posts while [Hook.Run] runs. A nil transport is the usual one.
func New(address string, transport http.RoundTripper, log *slog.Logger) (*Hook, error) {
	if u, err := url.Parse(address); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("it is not an address that starts with https:// or http://")
	}
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Hook{
		address,
		http.Client{Transport: transport, Timeout: 10 * time.Second, CheckRedirect: stay},
		log,
		make(chan message, maxWaiting),
	}, nil
}

var (
	// A space of no width after these keeps either service from seeing a mention or a link.
	joiner   = regexp.MustCompile(`[@.]\pL|:/`)
	markdown = regexp.MustCompile("[\\\\*_~`|<>#\\[\\]]")
	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

// Post queues a line, and never waits. If the queue is full, the line is dropped.
func (h *Hook) Post(event, text string) {
	text = joiner.ReplaceAllStringFunc(text, func(pair string) string { return pair[:1] + "\u200b" + pair[1:] })
	post := message{
		Event:    event,
		Text:     entities.Replace(text),
		Content:  markdown.ReplaceAllString(text, `\$0`),
		Mentions: map[string][]string{"parse": {}},
	}
	select {
	case h.queue <- post:
	default:
		h.log.Warn("the webhook is behind, so news was dropped", "event", event)
	}
}

// Run posts in order until ctx ends.
func (h *Hook) Run(ctx context.Context) {
	defer h.client.CloseIdleConnections()
	for {
		select {
		case <-ctx.Done():
			return
		case m := <-h.queue:
			h.deliver(ctx, m)
		}
	}
}

func (h *Hook) deliver(ctx context.Context, m message) {
	body, _ := json.Marshal(m) // it holds only strings and flags
	for try, backOff := 1, firstWait; ; try, backOff = try+1, 2*backOff {
		status, asked := h.send(ctx, body)
		if status/100 == 2 || ctx.Err() != nil {
			return
		}
		again := try < maxTries &&
			(status == 0 || status >= 500 || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout)
		h.log.Warn("the webhook failed", "event", m.Event, "status", status, "again", again)
		if !again {
			return
		}
		select {
		case <-ctx.Done():
		case <-time.After(min(max(backOff, asked), longestWait)):
		}
	}
}

// send returns the status, or 0 if there was no answer, and how long that asks us to wait.
func (h *Hook) send(ctx context.Context, body []byte) (status int, wait time.Duration) {
	request, _ := http.NewRequestWithContext(
		ctx,
		http.MethodPost,
		h.address,
		bytes.NewReader(body),
	) // New has parsed the address
	request.Header.Set("Content-Type", "application/json")
	response, err := h.client.Do(request)
	if err != nil {
		return 0, 0
	}
	defer response.Body.Close()
	after := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(after, 64); err == nil { // Discord's may have a fraction
		wait = time.Duration(min(seconds, longestWait.Seconds()) * float64(time.Second))
	} else if at, err := http.ParseTime(after); err == nil {
		wait = time.Until(at)
	}
	return response.StatusCode, wait
}
