//go:build browser

package web_test

import (
	"context"
	"flag"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var shots = flag.String("shots", "", "folder to write screenshots to")

// browser is a tab of headless Chromium that can reach nothing but loopback.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func openBrowser(t *testing.T) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.NoSandbox, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return browser{t, ctx}
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func run[T any](b browser, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func TestPagesInABrowser(t *testing.T) {
	_, site := crowded(t)
	server := httptest.NewServer(site)
	defer server.Close()
	b := openBrowser(t)
	for scheme, background := range map[string]string{"dark": "rgb(18, 18, 26)", "light": "rgb(246, 244, 238)"} {
		for _, width := range []int64{360, 1280} {
			b.do(chromedp.EmulateViewport(width, 740))
			media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
			if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, media); err != nil {
				t.Fatal(err)
			}
			for name, path := range map[string]string{"home": "/", "board": "/top/sprint", "player": "/player/WWWWWWWWWWWWWWWW"} {
				name = fmt.Sprintf("%s-%s-%d", name, scheme, width)
				b.do(chromedp.Navigate(server.URL + path))
				if got := run(b, chromedp.Evaluate[string](`getComputedStyle(document.body).backgroundColor`)); got != background {
					t.Errorf("%s: the background is %s", name, got)
				}
				if run(b, chromedp.Evaluate[bool](`document.documentElement.scrollWidth > innerWidth`)) {
					t.Errorf("%s scrolls sideways", name)
				}
				if run(b, chromedp.Evaluate[bool](`[...document.images].some(i => !i.naturalWidth)`)) {
					t.Errorf("%s has a broken or injected picture", name)
				}
				if *shots != "" {
					if err := os.WriteFile(filepath.Join(*shots, name+".png"), run(b, chromedp.FullScreenshot(100)), 0o600); err != nil {
						t.Fatal(err)
					}
				}
			}
		}
	}
}

func TestBoardRefreshesAndKeepsTheKeyboardsPlace(t *testing.T) {
	a, site := crowded(t)
	server := httptest.NewServer(site)
	defer server.Close()
	b := openBrowser(t)
	b.do(chromedp.Navigate(server.URL + "/top/sprint?page=2"))
	for tabs := 0; run(b, chromedp.Evaluate[string](`document.activeElement.id`)) != "previous"; tabs++ {
		if tabs > 40 {
			t.Fatal("Tab never reaches the link to the previous page")
		}
		b.do(chromedp.KeyEvent(kb.Tab))
	}
	a.Win(a.Player("latecomer"), "")
	run(b, chromedp.PollFunction[bool](`() => document.body.innerText.includes("latecomer")`, chromedp.WithPollingTimeout(time.Minute)))
	if id := run(b, chromedp.Evaluate[string](`document.activeElement.id`)); id != "previous" {
		t.Errorf("after a refresh the focus is on %q", id)
	}
	if _, err := chromedp.RunResponse(b.ctx, chromedp.KeyEvent(kb.Enter)); err != nil {
		t.Fatal(err)
	}
	if text := run(b, chromedp.Evaluate[string](`document.body.innerText`)); !strings.Contains(text, "Page 1 of 2") {
		t.Errorf("Enter did not turn the page:\n%s", text)
	}
}
