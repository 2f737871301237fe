package term

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"
)

// typed feeds the pieces with a pause after each, and names the messages.
func typed(t *testing.T, pause time.Duration, pieces ...string) (names []string) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		go func() {
			for _, piece := range pieces {
				_, _ = io.WriteString(w, piece)
				time.Sleep(pause)
			}
			time.Sleep(time.Minute)
			w.Close()
		}()
		_ = ReadInput(t.Context(), r, 100, func(msg tea.Msg) {
			if key, ok := msg.(tea.KeyPressMsg); ok {
				msg = Ordinary(key)
			}
			names = append(names, fmt.Sprint(msg))
		})
	})
	return names
}

func TestInput(t *testing.T) {
	const soon, split, late = time.Millisecond, 60 * time.Millisecond, 2 * time.Second
	for _, c := range []struct {
		name   string
		pause  time.Duration
		pieces []string
		want   string
	}{
		{"keys", soon, []string{"a\r\x1b[A\x1bOB\x1b[1;2C\x03"}, "a enter up down shift+right ctrl+c"},
		{"split arrow", soon, []string{"\x1b", "[", "A"}, "up"},
		{"split character", soon, []string{"\xe6\x9d", "\x8e"}, "李"},
		{"lone escape", late, []string{"\x1b", "[", "A"}, "esc [ A"},
		{"quick escapes", late, []string{"\x1b\x1b", "p"}, "esc esc p"},
		{"alt", soon, []string{"\x1b\x7f\x1bb\x1bд\x1b\x1b[D\x1b[1;3D\x1b\r"}, "alt+backspace alt+b alt+д alt+left alt+left alt+enter"},
		{"escape before ctrl+c", soon, []string{"\x1b\x03"}, "esc ctrl+c"},
		{"arrow split after escape", split, []string{"\x1b", "[D", "x"}, "esc {} x"},
		{"keypad split after escape", split, []string{"\x1b", "O", "D", "x"}, "esc {} x"},
		{"wheel split after escape", split, []string{"\x1b", "[<64;40", ";3Mx"}, "esc {} x"},
		{"paste split after escape", split, []string{"\x1b", "[200~dd\x1b[201~"}, "esc {} dd"},
		{"arrow split for long", late, []string{"\x1b[", "D"}, "left"},
		{"linux console", soon, []string{"\x1b[[", "D\x1b[[Ax\x1b[1~\x1b[4~"}, "x home end"},
		{"rxvt and putty", soon, []string{"\x1b[23$x\x1b[11^\x1b[14~\x1bOS"}, "shift+f11 x ctrl+f1 f4 f4"},
		{"keypad", soon, []string{"\x1bOM\x1bOq\x1bOk"}, "enter 1 +"},
		{"line ends", soon, []string{"\r\n\r", "\x00\n\r\r"}, "enter enter enter enter enter"},
		{"width report", soon, []string{"\x1b[2;3R\x1b[2;2R"}, "{true} {false}"},
		{"split mouse", soon, []string{"\x1b[<0;1", "0;5M"}, "left"},
		{"old mouse", soon, []string{"\x1b[M ", "!!"}, "left"},
		{"size report", soon, []string{"\x1b[8;2000;2000tx"}, "x"},
		{"paste", soon, []string{"\x1b[200~a\x1b[Ab\x1b[20", "1~c"}, "a\x1b[Ab c"},
		{"paste without end", late, []string{"\x1b[200~ab", "c"}, "ab c"},
		{"huge paste", soon, []string{"\x1b[200~" + strings.Repeat("x", 1<<20) + "\x1b[201~y"}, strings.Repeat("x", maxPaste) + " y"},
		{"flood", late, []string{strings.Repeat("x", 5000), "y"}, strings.Repeat("x ", 100) + "{} y"},
	} {
		if got := strings.Join(typed(t, c.pause, c.pieces...), " "); got != c.want {
			t.Errorf("%s: got %.300q, want %.300q", c.name, got, c.want)
		}
	}
}

func FuzzInput(f *testing.F) {
	f.Add([]byte("a\x1b[A\x1b[200~x\x1b[201~\x1b[<0;1;1M\xe6\x9d\x8e"))
	f.Fuzz(func(t *testing.T, data []byte) {
		read := func(r io.Reader) (msgs []tea.Msg) {
			synctest.Test(t, func(t *testing.T) {
				_ = ReadInput(t.Context(), r, 1<<30, func(msg tea.Msg) { msgs = append(msgs, msg) })
			})
			return msgs
		}
		whole, bytewise := read(bytes.NewReader(data)), read(iotest.OneByteReader(bytes.NewReader(data)))
		if fmt.Sprint(whole) != fmt.Sprint(bytewise) {
			t.Errorf("read whole: %q; byte by byte: %q", whole, bytewise)
		}
	})
}

func TestAUsualKeyAllocatesNothing(t *testing.T) {
	var got tea.Msg
	d := &decoder{send: func(msg tea.Msg) { got = msg }, events: rate.NewLimiter(rate.Inf, 0)}
	d.timer = time.AfterFunc(time.Hour, d.giveUp)
	up := []byte("\x1b[A")
	if n := testing.AllocsPerRun(100, func() { d.feed(up) }); n > 0 || got != (tea.KeyPressMsg{Code: tea.KeyUp}) {
		t.Errorf("it gives %v with %v allocations", got, n)
	}
}
