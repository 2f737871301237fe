package term

import (
	"bytes"
	"context"
	"io"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

const (
	// escapeWait is how long a lone Esc may still turn out to start a sequence.
	escapeWait = 40 * time.Millisecond
	// restWait is how long the rest of a started sequence or paste may take.
	restWait    = time.Second
	maxSequence = 32
	maxPaste    = 1024
	readSize    = 256
	// bytesPerSecond bounds the work of throwing away a flood.
	bytesPerSecond = 512 << 10
)

var pasteEnd = []byte(ansi.BracketedPasteEnd)

// TooFast is the message that stands for events that were dropped. It comes at most once a second.
type TooFast struct{}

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
	mu      sync.Mutex
	send    func(tea.Msg)
	events  *rate.Limiter
	warned  time.Time
	timer   *time.Timer
	parser  uv.EventDecoder
	pending []byte
	pasting bool
	paste   []byte
}

func (d *decoder) feed(chunk []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.pending = append(d.pending, chunk...)
	rest := d.pending
	for n := -1; n != 0 && len(rest) > 0; rest = rest[n:] {
		n = d.step(rest)
	}
	d.pending = append(d.pending[:0], rest...)
	switch {
	case len(rest) == 1 && rest[0] == ansi.ESC && !d.pasting:
		d.timer.Reset(escapeWait)
	case len(rest) > 0 || d.pasting:
		d.timer.Reset(restWait)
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
	} else if len(d.pending) > 0 && d.pending[0] == ansi.ESC && len(d.pending) <= 2 {
		d.emit(tea.KeyPressMsg{Code: tea.KeyEscape})
	}
	d.pending = d.pending[:0]
}

// step consumes one event's bytes, or none if they have not all arrived.
func (d *decoder) step(b []byte) int {
	if d.pasting {
		return d.stepPaste(b)
	}
	n := eventLength(b)
	if n == 0 {
		return 0
	}
	switch _, event := d.parser.Decode(b[:n]); event := event.(type) {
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
	case uv.PasteStartEvent:
		d.pasting = true
	}
	// Anything else, such as a size report, answers a question that we never ask.
	return n
}

// eventLength finds the end of the first event, or returns 0 if it is unfinished.
// No key of ours takes Alt, so Esc before an ordinary key is Esc and that key.
func eventLength(b []byte) int {
	switch {
	case b[0] != ansi.ESC && !utf8.FullRune(b), b[0] == ansi.ESC && len(b) == 1:
		return 0
	case b[0] != ansi.ESC:
		_, size := utf8.DecodeRune(b)
		return size
	case b[1] != '[' && b[1] != 'O':
		return 1
	case bytes.HasPrefix(b, []byte("\x1b[M")): // an old mouse report: three raw bytes follow
		if len(b) < 6 {
			return 0
		}
		return 6
	}
	for i := 2; i < len(b); i++ {
		if b[i] < ' ' || i == maxSequence {
			return i
		}
		if b[i] >= '@' {
			return i + 1
		}
	}
	return 0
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
