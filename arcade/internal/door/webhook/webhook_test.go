package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

type endpoint func(*http.Request) (*http.Response, error)

func (e endpoint) RoundTrip(r *http.Request) (*http.Response, error) { return e(r) }

func TestRetriesBackOffAndKeepTheAddressSecret(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log bytes.Buffer
		var times []time.Duration
		var body []byte
		began, statuses := time.Now(), []int{0, 500, 429, 204, 404}
		hook, _ := New(
			Config{
				Address: "https://hooks.example/secret",
				Transport: endpoint(func(r *http.Request) (*http.Response, error) {
					status := statuses[len(times)]
					times = append(times, time.Since(began))
					if status == 0 {
						body, _ = io.ReadAll(r.Body)
						return nil, errors.New("no route")
					}
					return &http.Response{
						StatusCode: status,
						Body:       http.NoBody,
						Header:     map[int]http.Header{429: {"Retry-After": {"30.5"}}}[status],
					}, nil
				}),
				Log: slog.New(slog.NewTextHandler(&log, nil)),
			},
		)
		hook.Post("record", "@everyone <!here> *a_b* x.com")
		hook.Post("report", "not asked for")
		hook.Post("record", "refused for good")
		hook.Post("record", "not sent to a deleted hook")
		go hook.Run(t.Context())
		time.Sleep(time.Hour)
		synctest.Wait()
		if got := fmt.Sprint(times); got != "[0s 1s 3s 33.5s 33.5s]" || strings.Contains(log.String(), "secret") {
			t.Errorf("posted at %s, and logged %s", got, &log)
		}
		want := `{"event":"record","text":"@|everyone \u0026lt;!here\u0026gt; *a_b* x.|com","mrkdwn":false,"unfurl_links":false,` +
			`"content":"@|everyone \\\u003c!here\\\u003e \\*a\\_b\\* x.|com","allowed_mentions":{"parse":[]}}`
		if got := strings.ReplaceAll(string(body), "\u200b", "|"); got != want {
			t.Errorf("got %s", got)
		}
	})
}

func TestAFailureIsLoggedWithItsCause(t *testing.T) {
	for want, err := range map[string]error{
		"could not be looked up":     &net.OpError{Op: "dial", Err: &net.DNSError{Name: "secret.example"}},
		"certificate is not trusted": &tls.CertificateVerificationError{Err: errors.New("not valid for secret.example")},
		"no answer came in time":     context.DeadlineExceeded,
		"the connection failed":      errors.New("secret.example refused it"),
	} {
		synctest.Test(t, func(t *testing.T) {
			var log bytes.Buffer
			hook, _ := New(Config{
				Address:   "https://secret.example/secret",
				Transport: endpoint(func(*http.Request) (*http.Response, error) { return nil, err }),
				Log:       slog.New(slog.NewTextHandler(&log, nil)),
			})
			hook.deliver(t.Context(), message{})
			if strings.Count(log.String(), want) != maxTries || strings.Contains(log.String(), "secret") {
				t.Errorf("want %q for each try, got %s", want, &log)
			}
		})
	}
}

func TestAFullQueueDelaysNobody(t *testing.T) {
	var log bytes.Buffer
	hook, _ := New(Config{Address: "https://hooks.example/", Log: slog.New(slog.NewTextHandler(&log, nil))})
	for range maxWaiting + 2 {
		hook.Post("record", "text")
	}
	if dropped := strings.Count(log.String(), "dropped"); dropped != 2 {
		t.Errorf("%d were dropped", dropped)
	}
}

func TestDiscordsUnitOfWaitingDependsOnItsRoute(t *testing.T) {
	for path, want := range map[string]time.Duration{
		"/api/webhooks/1/x":     2500 * time.Millisecond,
		"/api/v6/webhooks/1/x":  2500 * time.Millisecond,
		"/api/v10/webhooks/1/x": 2500 * time.Second,
		"/services/x":           2500 * time.Second,
	} {
		hook, _ := New(Config{
			Address: "https://hooks.example" + path,
			Version: "1.2",
			Transport: endpoint(func(r *http.Request) (*http.Response, error) {
				if r.UserAgent() != "Gemfall/1.2" {
					t.Errorf("it calls itself %q", r.UserAgent())
				}
				return &http.Response{
					StatusCode: http.StatusTooManyRequests,
					Body:       http.NoBody,
					Header:     http.Header{"Retry-After": {"2500"}},
				}, nil
			}),
		})
		if _, wait, _ := hook.send(t.Context(), nil); wait != want {
			t.Errorf("%s waits %s, want %s", path, wait, want)
		}
	}
}

func TestAnUnknownEventIsNamed(t *testing.T) {
	_, err := New(Config{Address: "https://hooks.example/", Events: []string{"Record", " reports"}})
	if err == nil || !strings.Contains(err.Error(), `no event "reports"`) {
		t.Errorf("got %v", err)
	}
}
