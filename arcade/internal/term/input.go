package term

import (
	"bytes"
	"context"
	"io"
	"strings"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

const (
	// escapeWait is how long a lone Esc may still turn out to start a sequence.
	escapeWait = 40 * time.Millisecond
	// restWait is how long the rest of a paste may take, or what follows an Esc that was not alone after all.
	restWait = time.Second
	// sequenceWait is longer, since the tail of a sequence that we gave up on would be played as letters.
	sequenceWait = 5 * time.Second
	maxPaste     = 1024
	readSize     = 256
	// bytesPerSecond bounds the work of throwing away a flood.
	bytesPerSecond = 512 << 10
)

var pasteEnd = []byte(ansi.BracketedPasteEnd)

// usualKeys are decoded once for all, so that the goroutine that reads a player's keys allocates nothing.
var usualKeys = func() map[string]tea.Msg {
	keys := map[string]tea.Msg{}
	var parser uv.EventDecoder
	for text := range strings.SplitSeq("\x1b[A,\x1b[B,\x1b[C,\x1b[D,\r, ,w,a,s,d,h,j,k,l", ",") {
		_, event := parser.Decode([]byte(text))
		keys[text] = tea.KeyPressMsg(event.(uv.KeyPressEvent))
	}
	return keys
}()

// TooFast is the message that stands for events that were dropped. It comes at most once a second.
type TooFast struct{}

// FalseEscape is the message that takes back the last Esc, which was the start of a sequence that came in pieces.
type FalseEscape struct{}

// ReadInput turns what is typed into Bubble Tea messages until in fails or ctx
// ends. Events beyond perSecond are dropped, as is a paste's excess.
func ReadInput(ctx context.Context, in io.Reader, perSecond int, send func(tea.Msg)) error {
	d := &decoder{send: send, events: rate.NewLimiter(rate.Limit(perSecond), perSecond)}
	d.timer = time.AfterFunc(time.Hour, d.giveUp)
	defer d.timer.Stop()
	flood := rate.NewLimiter(bytesPerSecond, 16<<10)
	chunk := make([]byte, readSize)
	for {
		n, err := in.Read(chunk)
		d.feed(chunk[:n])
		if err == nil && n == len(chunk) {
			err = flood.WaitN(ctx, n)
		}
		if err != nil {
			return err
		}
	}
}

// decoder joins sequences that arrive in pieces. It never holds more than one
// read, one unfinished sequence and one paste.
type decoder struct {
	mu          sync.Mutex
	send        func(tea.Msg)
	events      *rate.Limiter
	warned      time.Time
	timer       *time.Timer
	parser      uv.EventDecoder
	pending     []byte
	pasting     bool
	paste       []byte
	afterReturn bool
	// gaveUp is when an Esc was last taken as alone, and orphan whether pending is the rest of its sequence after all.
	gaveUp time.Time
	orphan bool
}

func (d *decoder) feed(chunk []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	continues := len(chunk) > 0 && introduces(chunk[0]) || bytes.HasPrefix(chunk, []byte(graphicsStart[1:]))
	if continues && len(d.pending) == 0 && !d.pasting && time.Since(d.gaveUp) < restWait {
		d.pending, d.orphan = append(d.pending, ansi.ESC), true
	}
	d.pending, d.gaveUp = append(d.pending, chunk...), time.Time{}
	rest := d.pending
	for n := -1; n != 0 && len(rest) > 0; rest = rest[n:] {
		n = d.step(rest)
	}
	d.pending = append(d.pending[:0], rest...)
	switch {
	case onlyEscapes(rest) && !d.pasting:
		d.timer.Reset(escapeWait)
	case d.pasting:
		d.timer.Reset(restWait)
	case len(rest) > 0:
		d.timer.Reset(sequenceWait)
	default:
		d.timer.Stop()
	}
}

// giveUp stops waiting for the rest of something.
func (d *decoder) giveUp() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.pasting {
		d.endPaste()
	} else if onlyEscapes(d.pending) {
		for range d.pending {
			d.emit(tea.KeyPressMsg{Code: tea.KeyEscape})
		}
		d.gaveUp = time.Now()
	}
	d.pending, d.orphan = d.pending[:0], false
}

func onlyEscapes(b []byte) bool { return len(b) > 0 && len(bytes.TrimLeft(b, "\x1b")) == 0 }

// step consumes one event's bytes, or none if they have not all arrived.
func (d *decoder) step(b []byte) int {
	if d.pasting {
		return d.stepPaste(b)
	}
	n := eventLength(b)
	if n == 0 {
		return 0
	}
	// Enter may come as CR LF or CR NUL. The Esc of an orphan has been acted on, so its key must not be.
	if d.orphan {
		d.emit(FalseEscape{})
	}
	skip := d.orphan || d.afterReturn && (b[0] == ansi.LF || b[0] == ansi.NUL)
	d.orphan, d.afterReturn = false, b[0] == ansi.CR
	if key := usualKeys[string(b[:n])]; key != nil && !skip {
		d.emit(key)
		return n
	}
	size, event := d.parser.Decode(b[:n])
	if answer := report(b[:n]); answer != nil {
		d.emit(answer)
		return n
	} else if _, paste := event.(uv.PasteStartEvent); skip && !paste || size < n {
		return n
	}
	switch event := event.(type) {
	case uv.KeyPressEvent:
		d.emit(tea.KeyPressMsg(event))
	case uv.MouseClickEvent:
		d.emit(tea.MouseClickMsg(event))
	case uv.MouseMotionEvent:
		d.emit(tea.MouseMotionMsg(event))
	case uv.MouseReleaseEvent:
		d.emit(tea.MouseReleaseMsg(event))
	case uv.MouseWheelEvent:
		d.emit(tea.MouseWheelMsg(event))
	case uv.BlurEvent: // only a page sends it, when it goes out of sight
		d.emit(tea.BlurMsg{})
	case uv.PasteStartEvent:
		d.pasting = true
	}
	// Anything else, such as the device attributes, is an answer that we have no use for.
	return n
}

func (d *decoder) stepPaste(b []byte) int {
	text, _, ended := bytes.Cut(b, pasteEnd)
	// What may be the start of the end mark is left for the next read to finish.
	if last := bytes.LastIndexByte(text, ansi.ESC); !ended && last >= 0 && bytes.HasPrefix(pasteEnd, text[last:]) {
		text = text[:last]
	}
	d.paste = append(d.paste, text[:min(len(text), maxPaste-len(d.paste))]...)
	if !ended {
		return len(text)
	}
	d.endPaste()
	return len(text) + len(pasteEnd)
}

func (d *decoder) endPaste() {
	d.emit(tea.PasteMsg{Content: strings.ToValidUTF8(string(d.paste), "")})
	d.pasting, d.paste = false, nil
}

func (d *decoder) emit(msg tea.Msg) {
	if d.events.Allow() {
		d.send(msg)
	} else if time.Since(d.warned) >= time.Second {
		d.warned = time.Now()
		d.send(TooFast{})
	}
}
