package term

import (
	"bytes"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

const maxSequence = 32

func introduces(b byte) bool { return b == '[' || b == 'O' }

// eventLength finds the end of the first event, or returns 0 if it is unfinished.
// Esc before a character, or before a whole sequence, is that key with Alt.
func eventLength(b []byte) int {
	switch {
	case b[0] != ansi.ESC && !utf8.FullRune(b), b[0] == ansi.ESC && len(b) == 1:
		return 0
	case b[0] != ansi.ESC:
		_, size := utf8.DecodeRune(b)
		return size
	case bytes.HasPrefix(b, []byte(graphicsStart)), string(b) == graphicsStart[:2]:
		return graphicsLength(b)
	case introduces(b[1]):
		return sequenceLength(b)
	case b[1] == ansi.ETX, b[1] == ansi.ESC && len(b) > 2 && !introduces(b[2]):
		return 1 // Ctrl+C must always work, and two Escs are two
	}
	if n := eventLength(b[1:]); n > 0 {
		return 1 + n
	}
	return 0
}

func sequenceLength(b []byte) int {
	// An old mouse report has three raw bytes, and F1 to F5 of the Linux console a letter.
	for start, length := range map[string]int{"\x1b[M": 6, "\x1b[[": 4} {
		if bytes.HasPrefix(b, []byte(start)) && len(b) < length {
			return 0
		} else if bytes.HasPrefix(b, []byte(start)) {
			return length
		}
	}
	for i := 2; i < len(b); i++ {
		if b[i] < ' ' || i == maxSequence {
			return i
		}
		if b[i] >= '@' || b[i] == '$' { // which ends rxvt's keys with Shift
			return i + 1
		}
	}
	return 0
}

// keypad gives the ordinary key for each of the application keypad.
var keypad = map[rune]rune{
	tea.KeyKpEnter:    tea.KeyEnter,
	tea.KeyKpUp:       tea.KeyUp,
	tea.KeyKpDown:     tea.KeyDown,
	tea.KeyKpLeft:     tea.KeyLeft,
	tea.KeyKpRight:    tea.KeyRight,
	tea.KeyKpPgUp:     tea.KeyPgUp,
	tea.KeyKpPgDown:   tea.KeyPgDown,
	tea.KeyKpHome:     tea.KeyHome,
	tea.KeyKpEnd:      tea.KeyEnd,
	tea.KeyKpDelete:   tea.KeyDelete,
	tea.KeyKpPlus:     '+',
	tea.KeyKpMinus:    '-',
	tea.KeyKpMultiply: '*',
	tea.KeyKpDivide:   '/',
	tea.KeyKpDecimal:  '.',
	tea.KeyKpComma:    ',',
	tea.KeyKpEqual:    '=',
	tea.KeyKp0:        '0',
	tea.KeyKp1:        '1',
	tea.KeyKp2:        '2',
	tea.KeyKp3:        '3',
	tea.KeyKp4:        '4',
	tea.KeyKp5:        '5',
	tea.KeyKp6:        '6',
	tea.KeyKp7:        '7',
	tea.KeyKp8:        '8',
	tea.KeyKp9:        '9',
	tea.KeyFind:       tea.KeyHome,
	tea.KeySelect:     tea.KeyEnd, // as PuTTY, tmux and the Linux console send those
}

// Ordinary gives each key that has several forms its one usual form.
func Ordinary(key tea.KeyPressMsg) tea.KeyPressMsg {
	if key.Code == 'j' && key.Mod == tea.ModCtrl { // some clients send a line feed for Enter
		return tea.KeyPressMsg{Code: tea.KeyEnter}
	}
	if code, ok := keypad[key.Code]; ok {
		key = (tea.KeyPressMsg{Code: code, Mod: key.Mod})
		if code > ' ' && code < ansi.DEL {
			key.Text = string(code)
		}
	}
	return key
}
