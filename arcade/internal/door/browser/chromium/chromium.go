//go:build browser

// Package chromium drives a real browser for tests.
package chromium

import (
	"context"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Device is what a tab pretends to be.
type Device struct {
	Name          string
	Width, Height int64
	Density       float64
	Touch         bool
}

// The usual devices.
var (
	Desktop = Device{"desktop", 1280, 800, 1, false}
	Phone   = Device{"phone", 390, 664, 3, true}
)

// Tab is one of headless Chromium, which can reach nothing but loopback.
type Tab struct {
	t      testing.TB
	ctx    context.Context
	device Device
}

// Open starts a browser, which ends with the test.
func Open(t testing.TB, device Device) Tab {
	options := append(
		chromedp.DefaultExecAllocatorOptions[:],
		chromedp.NoSandbox,
		chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag(
			"host-resolver-rules",
			"MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		),
		chromedp.Flag("no-proxy-server", true),
	)
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	tab, traits := Tab{t, ctx, device}, []chromedp.EmulateViewportOption{chromedp.EmulateScale(device.Density)}
	if device.Touch {
		traits = append(traits, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	tab.Do(chromedp.EmulateViewport(device.Width, device.Height, traits...))
	return tab
}

// Do runs steps, and ends the test if one fails.
func (tab Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	if err := chromedp.Do(tab.ctx, steps...); err != nil {
		tab.t.Fatal(err)
	}
}

// Run is [Tab.Do] for a step with a result.
func Run[T any](tab Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	result, err := chromedp.Run(tab.ctx, action)
	if err != nil {
		tab.t.Fatal(err)
	}
	return result
}

// Call is [Tab.Do] for a command of the DevTools protocol.
func Call[P, R any](tab Tab, command cdp.Command[P, R], params P) {
	tab.t.Helper()
	if _, err := chromedp.Call(tab.ctx, command, params); err != nil {
		tab.t.Fatal(err)
	}
}

// Follow runs a step that leads to another page, and waits for that.
func (tab Tab) Follow(step chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	if _, err := chromedp.RunResponse(tab.ctx, step); err != nil {
		tab.t.Fatal(err)
	}
}

// Evaluate returns the value of some JavaScript, or of the promise that it makes.
func Evaluate[T any](tab Tab, expression string) T {
	tab.t.Helper()
	return Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Visit loads a page.
func (tab Tab) Visit(url string) { tab.Do(chromedp.Navigate(url)) }

// JSON returns the value of an expression, or of the promise that it makes.
func (tab Tab) JSON(expression string) string {
	tab.t.Helper()
	return Evaluate[string](tab, "Promise.resolve("+expression+").then((value) => JSON.stringify(value ?? null))")
}

// Type presses a key for each character. A carriage return is Enter.
func (tab Tab) Type(keys string) { tab.Do(chromedp.KeyEvent(keys)) }

// Drag moves the mouse or a finger from one point to another. If they are the same, that is a click or a tap.
func (tab Tab) Drag(from, to [2]float64) {
	if tab.device.Touch {
		touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
			Call(
				tab,
				input.DispatchTouchEvent,
				input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)},
			)
		}
		touch("touchStart", &input.TouchPoint{X: from[0], Y: from[1]})
		touch("touchMove", &input.TouchPoint{X: to[0], Y: to[1]})
		touch("touchEnd")
		return
	}
	mouse := func(kind input.DispatchMouseEventType, at [2]float64) {
		Call(
			tab,
			input.DispatchMouseEvent,
			input.DispatchMouseEventParams{Type: kind, X: at[0], Y: at[1], Button: "left", ClickCount: 1},
		)
	}
	mouse("mousePressed", from)
	mouse("mouseMoved", to)
	mouse("mouseReleased", to)
}

// Compose types as an input method does: each draft replaces the one before, and the last is kept.
func (tab Tab) Compose(drafts ...string) {
	for _, draft := range drafts[:len(drafts)-1] {
		Call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: draft})
	}
	Call(tab, input.InsertText, input.InsertTextParams{Text: drafts[len(drafts)-1]})
}

// Screenshot returns the page as a PNG.
func (tab Tab) Screenshot() []byte { return Run(tab, chromedp.CaptureScreenshot()) }
