//go:build browser

package web_test

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gemfall/arcade/internal/door/browser/chromium"
)

func TestPagesInABrowser(t *testing.T) {
	_, site := crowded(t)
	server := httptest.NewServer(site)
	defer server.Close()
	b := chromium.Open(t, chromium.Desktop)
	for scheme, background := range map[string]string{"dark": "rgb(18, 18, 26)", "light": "rgb(246, 244, 238)"} {
		for _, width := range []int64{360, 1280} {
			b.Do(chromedp.EmulateViewport(width, 740))
			media := emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
			}
			chromium.Call(b, emulation.SetEmulatedMedia, media)
			for name, path := range map[string]string{"home": "/", "board": "/top/sprint", "player": "/player/WWWWWWWWWWWWWWWW"} {
				name = fmt.Sprintf("%s-%s-%d", name, scheme, width)
				b.Do(chromedp.Navigate(server.URL + path))
				got := chromium.Evaluate[string](b, `getComputedStyle(document.body).backgroundColor`)
				if got != background {
					t.Errorf("%s: the background is %s", name, got)
				}
				if chromium.Evaluate[bool](b, `document.documentElement.scrollWidth > innerWidth`) {
					t.Errorf("%s scrolls sideways", name)
				}
				if chromium.Evaluate[bool](b, `[...document.images].some(i => !i.naturalWidth)`) {
					t.Errorf("%s has a broken or injected picture", name)
				}
			}
		}
	}
}

func TestBoardRefreshesAndKeepsTheKeyboardsPlace(t *testing.T) {
	a, site := crowded(t)
	server := httptest.NewServer(site)
	defer server.Close()
	b := chromium.Open(t, chromium.Desktop)
	b.Do(chromedp.Navigate(server.URL + "/top/sprint?page=2"))
	for tabs := 0; chromium.Evaluate[string](b, `document.activeElement.id`) != "previous"; tabs++ {
		if tabs > 40 {
			t.Fatal("Tab never reaches the link to the previous page")
		}
		b.Do(chromedp.KeyEvent(kb.Tab))
	}
	a.Win(a.Player("latecomer"), "")
	chromium.Run(
		b,
		chromedp.PollFunction[bool](
			`() => document.body.innerText.includes("latecomer")`,
			chromedp.WithPollingTimeout(time.Minute),
		),
	)
	if id := chromium.Evaluate[string](b, `document.activeElement.id`); id != "previous" {
		t.Errorf("after a refresh the focus is on %q", id)
	}
	b.Follow(chromedp.KeyEvent(kb.Enter))
	if text := chromium.Evaluate[string](b, `document.body.innerText`); !strings.Contains(text, "Page 1 of 2") {
		t.Errorf("Enter did not turn the page:\n%s", text)
	}
}
