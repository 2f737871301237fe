package main

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"
)

const screenWidth, screenHeight = 80, 24

// screen follows the characters on a terminal. It knows only the cursor moves
// that the arcade sends, because a thousand whole emulators would take the
// processor time that is being measured.
type screen struct {
	cells [screenHeight][screenWidth]rune
	// lit marks the cells on the white of the cursor.
	lit     [screenHeight][screenWidth]bool
	white   bool
	x, y    int
	written bool
	// sprites are a page's, and lists counts their changes.
	sprites []sprite
	lists   int
	partial []byte // a sequence that the last read cut short
	// stirred is when a character last changed, and footerSince when one in the last row did.
	stirred, footerSince time.Time
}

func (s *screen) write(output []byte, now time.Time) {
	s.written = true
	if len(s.partial) > 0 {
		output = append(s.partial, output...)
	}
	for n := -1; n != 0 && len(output) > 0; output = output[n:] {
		if output[0] == '\x1b' {
			n = s.control(output)
		} else if n = 0; utf8.FullRune(output) {
			var glyph rune
			glyph, n = utf8.DecodeRune(output)
			s.put(glyph, now)
		}
	}
	s.partial = bytes.Clone(output)
}

func (s *screen) put(glyph rune, now time.Time) {
	if s.x < screenWidth && s.y < screenHeight {
		if s.cells[s.y][s.x] != glyph {
			s.stirred = now
			if s.y == screenHeight-1 {
				s.footerSince = now
			}
		}
		s.cells[s.y][s.x], s.lit[s.y][s.x] = glyph, s.white
	}
	s.x++
}

// control applies one CSI sequence and returns its length, or 0 if it is unfinished.
func (s *screen) control(output []byte) int {
	var params [2]int
	for i, at := 2, 0; i < len(output); i++ {
		switch b := output[i]; {
		case b == ';':
			at = 1
		case b >= '0' && b <= '9':
			params[at] = min(params[at]*10+int(b-'0'), 999)
		case b == 'H':
			s.y, s.x = max(params[0]-1, 0), max(params[1]-1, 0)
			return i + 1
		case b == 'C':
			s.x += max(params[0], 1)
			return i + 1
		case b == 'm' && bytes.Contains(output[:i], []byte("48;5;")):
			s.white = bytes.Contains(output[:i], []byte("48;5;231"))
			return i + 1
		case b >= '@':
			return i + 1
		}
	}
	return 0
}

func (s *screen) at(x, y int) rune {
	if x < 0 || x >= screenWidth || y < 0 || y >= screenHeight {
		return 0
	}
	return s.cells[y][x]
}

func (s *screen) footer() string { return string(s.cells[screenHeight-1][:]) }

func (s *screen) String() string {
	var text strings.Builder
	for y := range s.cells {
		text.WriteString(strings.ReplaceAll(string(s.cells[y][:]), "\x00", " ") + "\n")
	}
	return text.String()
}
