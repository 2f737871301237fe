// Package webhook posts the arcade's news to one address, in a form that both
// Slack's and Discord's incoming hooks take. It knows nothing of what the news is.
package webhook

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

const (
	maxWaiting, maxTries   = 100, 8
	firstWait, longestWait = time.Second, time.Hour
)

// Events lists all that can be posted. The last is posted only if the operator asks for it.
var Events = []string{
	"record", "daily_winners",
	"contest_announced", "contest_started", "contest_ended",
	"raid_started", "raid_phase", "raid_grew", "raid_ended",
	"report",
}

// Config is what a hook is made of.
type Config struct {
	Address string
	// Events are those to post. None means the usual ones, and "all" means every one.
	Events []string
	// Version is the program's.
	Version string
	// Transport may be nil.
	Transport http.RoundTripper
	Log       *slog.Logger
}

// Hook is safe for concurrent use. Its address is a secret, so no error and no log holds it.
type Hook struct {
	config Config
	client http.Client
	// retryUnit is that of the numbers in Retry-After.
	retryUnit time.Duration
	queue     chan message
	deleted   atomic.Bool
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

// oldDiscordPath matches the routes on which Discord counts in milliseconds: those of versions before 8, and those without one.
var oldDiscordPath = regexp.MustCompile(`^/api/(v[1-7]/)?webhooks/`)

// New returns a hook, which posts while [Hook.Run] runs.
func New(config Config) (*Hook, error) {
	u, err := url.Parse(config.Address)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("--webhook: it is not an address that starts with https:// or http://")
	}
	if config.Events, err = chooseEvents(config.Events); err != nil {
		return nil, err
	}
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	h := &Hook{
		config:    config,
		client:    http.Client{Transport: config.Transport, Timeout: 10 * time.Second, CheckRedirect: stay},
		retryUnit: time.Second,
		queue:     make(chan message, maxWaiting),
	}
	if oldDiscordPath.MatchString(u.Path) {
		h.retryUnit = time.Millisecond
	}
	return h, nil
}

func chooseEvents(typed []string) ([]string, error) {
	wanted := strings.Fields(strings.ToLower(strings.Join(typed, " ")))
	for _, event := range wanted {
		if event != "all" && !slices.Contains(Events, event) {
			return nil, fmt.Errorf(
				"--webhook-events: there is no event %.40q; there are all, %s",
				event,
				strings.Join(Events, ", "),
			)
		}
	}
	switch {
	case len(wanted) == 0:
		return Events[:len(Events)-1], nil
	case slices.Contains(wanted, "all"):
		return Events, nil
	}
	return wanted, nil
}

var (
	// A space of no width after these keeps either service from seeing a mention or a link.
	joiner   = regexp.MustCompile(`[@.]\pL|:/`)
	markdown = regexp.MustCompile("[\\\\*_~`|<>#\\[\\]]")
	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

// Post queues a line, and never waits. If the queue is full, the line is dropped.
func (h *Hook) Post(event, text string) {
	if !slices.Contains(h.config.Events, event) || h.deleted.Load() {
		return
	}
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
		h.config.Log.Warn("the webhook is behind, so news was dropped", "event", event)
	}
}

// Run posts in order until ctx ends.
func (h *Hook) Run(ctx context.Context) {
	defer h.client.CloseIdleConnections()
	for !h.deleted.Load() {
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
		status, asked, err := h.send(ctx, body)
		if status/100 == 2 || ctx.Err() != nil {
			return
		}
		if status == http.StatusNotFound || status == http.StatusGone {
			h.deleted.Store(true)
			h.config.Log.Error(
				"the webhook has been deleted, so nothing more is posted until a restart",
				"status",
				status,
			)
			return
		}
		again := try < maxTries &&
			(status == 0 || status >= 500 || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout)
		h.config.Log.Warn("the webhook failed", "event", m.Event, "cause", cause(status, err), "again", again)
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
func (h *Hook) send(ctx context.Context, body []byte) (status int, wait time.Duration, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, h.config.Address, bytes.NewReader(body))
	if err != nil {
		return 0, 0, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Gemfall/"+cmp.Or(h.config.Version, "dev"))
	response, err := h.client.Do(request)
	if err != nil {
		return 0, 0, err
	}
	defer response.Body.Close()
	after := response.Header.Get("Retry-After")
	if n, err := strconv.ParseFloat(after, 64); err == nil { // Discord's may have a fraction
		wait = time.Duration(min(n*float64(h.retryUnit), float64(longestWait)))
	} else if at, err := http.ParseTime(after); err == nil {
		wait = time.Until(at)
	}
	return response.StatusCode, wait, nil
}

// cause says why a post failed. It uses its own words, since the error's hold the address.
func cause(status int, err error) string {
	switch {
	case err == nil:
		return fmt.Sprint("status ", status)
	case errors.As(err, new(*net.DNSError)):
		return "the host's name could not be looked up"
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return "the host's certificate is not trusted"
	case os.IsTimeout(err):
		return "no answer came in time"
	}
	return "the connection failed"
}
