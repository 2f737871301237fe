//go:build browser

// Package firefox drives a real browser for tests, over WebDriver BiDi. It has the methods of package chromium.
package firefox

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"gemfall/arcade/internal/door/browser/chromium"
)

type object = map[string]any

// Tab is one of headless Firefox, which looks up no name and so reaches nothing but loopback.
type Tab struct {
	t      testing.TB
	conn   *websocket.Conn
	id     string
	device chromium.Device
	calls  int
}

// Open starts a browser, which ends with the test.
func Open(t testing.TB, device chromium.Device) *Tab {
	tab := &Tab{t: t, device: device}
	conn, _, err := websocket.Dial(t.Context(), start(t, device)+"/session", nil) //nolint:bodyclose // Dial does
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	tab.conn = conn
	tab.call("session.new", object{"capabilities": object{}})
	tab.id = tab.call("browsingContext.create", object{"type": "tab"}).Context
	tab.call("browsingContext.setViewport", object{
		"context":          tab.id,
		"viewport":         object{"width": device.Width, "height": device.Height},
		"devicePixelRatio": device.Density,
	})
	return tab
}

// start returns the address that the browser listens on.
func start(t testing.TB, device chromium.Device) string {
	const coarse, fine = 1, 6
	pointer, profile := fine, t.TempDir()
	if device.Touch {
		pointer = coarse
	}
	preferences := fmt.Sprintf(`user_pref("ui.primaryPointerCapabilities", %d);
user_pref("dom.w3c_touch_events.enabled", 1);
user_pref("network.proxy.type", 0);
user_pref("network.dns.disabled", true);
`, pointer)
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	browser := exec.CommandContext(
		ctx,
		"firefox-esr",
		"--headless",
		"--profile",
		profile,
		"--remote-debugging-port",
		"0",
	)
	browser.Cancel = func() error { return browser.Process.Signal(os.Interrupt) }
	log, _ := browser.StderrPipe() // it fails only after Start
	t.Cleanup(func() {
		stop()
		_ = browser.Wait() // it was interrupted
	})
	if err := browser.Start(); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return address
		}
	}
	t.Fatal("Firefox ended before it listened")
	return ""
}

// result has the fields of every answer that the tests use.
type result struct {
	Context          string
	Data             []byte
	Result           struct{ Value string }
	ExceptionDetails *struct{ Text string }
}

func (tab *Tab) call(method string, params object) result {
	tab.t.Helper()
	tab.calls++
	var answer struct {
		ID      int
		Message string
		Result  result
	}
	err := wsjson.Write(tab.t.Context(), tab.conn, object{"id": tab.calls, "method": method, "params": params})
	for err == nil && answer.ID != tab.calls {
		err = wsjson.Read(tab.t.Context(), tab.conn, &answer)
	}
	if err != nil || answer.Message != "" || answer.Result.ExceptionDetails != nil {
		tab.t.Fatal(method, ": ", err, answer.Message, answer.Result.ExceptionDetails)
	}
	return answer.Result
}

// Visit loads a page.
func (tab *Tab) Visit(url string) {
	tab.call("browsingContext.navigate", object{"context": tab.id, "url": url, "wait": "complete"})
}

// JSON returns the value of an expression, or of the promise that it makes.
func (tab *Tab) JSON(expression string) string {
	tab.t.Helper()
	return tab.call("script.evaluate", object{
		"expression":   "Promise.resolve(" + expression + ").then((value) => JSON.stringify(value ?? null))",
		"target":       object{"context": tab.id},
		"awaitPromise": true,
	}).Result.Value
}

func (tab *Tab) perform(source object) {
	tab.call("input.performActions", object{"context": tab.id, "actions": []object{source}})
}

// Drag moves the mouse or a finger from one point to another. If they are the same, that is a click or a tap.
func (tab *Tab) Drag(from, to [2]float64) {
	kind := "mouse"
	if tab.device.Touch {
		kind = "touch"
	}
	tab.perform(object{"type": "pointer", "id": kind, "parameters": object{"pointerType": kind}, "actions": []object{
		{"type": "pointerMove", "x": int(from[0]), "y": int(from[1])},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerMove", "x": int(to[0]), "y": int(to[1])},
		{"type": "pointerUp", "button": 0},
	}})
}

// Type presses a key for each character. A carriage return is Enter.
func (tab *Tab) Type(keys string) {
	var actions []object
	for _, key := range strings.NewReplacer("\r", "\ue007", "\t", "\ue004").Replace(keys) {
		actions = append(
			actions,
			object{"type": "keyDown", "value": string(key)},
			object{"type": "keyUp", "value": string(key)},
		)
	}
	tab.perform(object{"type": "key", "id": "keys", "actions": actions})
}

// Compose types the last draft. The protocol has no input method.
func (tab *Tab) Compose(drafts ...string) { tab.Type(drafts[len(drafts)-1]) }

// Screenshot returns the page as a PNG.
func (tab *Tab) Screenshot() []byte {
	return tab.call("browsingContext.captureScreenshot", object{"context": tab.id}).Data
}
