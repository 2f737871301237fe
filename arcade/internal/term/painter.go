package term

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// painter turns a run of frames into the bytes that change each into the next.
type painter struct {
	shown    []cell // what the terminal has
	w        int
	look     Look
	pen      pen
	told     told
	firstRow int
	x, y     int // the cursor; x is -1 when it is not known
}

// told is what has been sent beside the cells.
type told struct {
	Listener
	offer, tune string
	controls    Controls
}

// forget makes the next frame be painted whole.
func (p *painter) forget() { p.w = 0 }

// paint appends what turns the terminal's picture into f.
func (p *painter) paint(out []byte, f *Frame) []byte {
	out, _ = p.paintUpTo(out, f, math.MaxInt)
	return out
}

// paintUpTo stops at the end of a row once out has so many bytes. The next
// frame then starts at the row after it, so that each gets its turn.
func (p *painter) paintUpTo(out []byte, f *Frame, bytes int) (_ []byte, cutShort bool) {
	if p.w != f.w || len(p.shown) != len(f.cells) || p.look != f.look {
		*p = painter{shown: make([]cell, len(f.cells)), w: f.w, look: f.look, pen: unknownPen, told: p.told, x: -1}
		if f.look.Browser {
			out = append(out, opSize, byte(f.w), byte(f.h))
		} else {
			out = append(out, "\x1b[0m\x1b[2J"...)
		}
	}
	out = p.appendSignals(out, f)
	first := p.firstRow
	for i := range f.h {
		y := (first + i) % f.h
		if len(out) >= bytes {
			p.firstRow = y
			return out, true
		}
		out = p.paintRow(out, f, y)
	}
	p.firstRow = 0
	return out, false
}

// appendSignals sends what a frame has beside its cells.
func (p *painter) appendSignals(out []byte, f *Frame) []byte {
	if cues, ring := p.told.Hear(f); f.look.Browser {
		return p.appendBrowserSignals(out, f, cues)
	} else if ring {
		out = append(out, ansi.BEL)
	}
	switch {
	case f.offer == p.told.offer:
	case f.offer == "":
		out = append(out, ansi.SetModeMouseButtonEvent...)
	case f.look.Depth == Mono && f.look.ASCII: // the oldest terminals would print the request
		out = append(out, ansi.ResetModeMouseButtonEvent...)
	default:
		out = append(out, ansi.ResetModeMouseButtonEvent+ansi.SetSystemClipboard(f.offer)...)
	}
	p.told.offer = f.offer
	return out
}

// run is so many cells as are compared at once. Arrays compare as plain memory,
// several times faster than cell by cell.
type run [16]cell

func (p *painter) paintRow(out []byte, f *Frame, y int) []byte {
	shown, row := p.shown[y*f.w:(y+1)*f.w], f.row(y)
	for x := 0; x < len(row); x += len(run{}) {
		end := min(x+len(run{}), len(row))
		if end-x < len(run{}) || *(*run)(shown[x:]) != *(*run)(row[x:]) {
			out = p.paintCells(out, f, y, x, shown[x:end])
		}
	}
	return out
}

// paintCells brings some shown cells up to date, which start at column left.
func (p *painter) paintCells(out []byte, f *Frame, y, left int, shown []cell) []byte {
	row := f.row(y)
	for i, old := range shown {
		x, c := left+i, row[left+i]
		if shown[i] = c; c == old || c.glyph == tail || looksAlike(c, old) {
			continue
		}
		glyph, pen := reduce(c, p.look)
		if glyph == ' ' && pen.attr&^Bold == 0 && p.pen.attr&^Bold == 0 {
			pen.fg, pen.attr = p.pen.fg, p.pen.attr // a blank shows neither
		}
		wide := x+1 < len(row) && row[x+1].glyph == tail
		if p.look.Browser {
			out = p.appendCell(out, f, x, y, glyph, pen, wide)
			continue
		}
		out = p.moveTo(out, x, y)
		if pen != p.pen {
			out, p.pen = p.pen.appendChange(out, pen, p.look.Depth), pen
		}
		if wide && glyph >= clusterBit { // some terminals draw it in one cell, and would keep the other
			p.x = -1
			out = p.moveTo(append(out, "  "...), x, y)
		}
		out = p.appendGlyph(out, f, glyph, wide)
	}
	return out
}

// looksAlike is true of blanks that differ only in a foreground that nobody sees.
func looksAlike(a, b cell) bool {
	return a.glyph == ' ' && b.glyph == ' ' && a.bg == b.bg && (a.fg^b.fg)&^rgbMask == 0
}

func (p *painter) appendGlyph(out []byte, f *Frame, glyph rune, wide bool) []byte {
	p.x++
	// Terminals disagree on the width of unusual text, so the cursor is placed afresh after it.
	if wide || glyph >= clusterBit {
		p.x = -1
	}
	switch {
	case glyph >= clusterBit:
		return append(out, f.clusters[glyph]...)
	case wide && p.look.ASCII && !p.look.Wide:
		return append(out, "??"...)
	}
	return utf8.AppendRune(out, glyph)
}

// moveTo never uses a line feed, which the SSH layer would rewrite.
func (p *painter) moveTo(out []byte, x, y int) []byte {
	switch {
	case p.y == y && p.x == x:
		return out
	case p.y == y && p.x >= 0 && p.x < x:
		out = appendParams(append(out, "\x1b["...), uint32(x-p.x))
		out[len(out)-1] = 'C'
	default:
		out = appendParams(append(out, "\x1b["...), uint32(y+1), uint32(x+1))
		out[len(out)-1] = 'H'
	}
	p.x, p.y = x, y
	return out
}

// String returns the frame as lines of styled text, for a renderer other than the painter.
func (f *Frame) String() string {
	p := painter{look: f.look}
	var out []byte
	for y := range f.h {
		row, last := f.row(y), unknownPen
		for x, c := range row {
			if c.glyph == tail {
				continue
			}
			glyph, pen := reduce(c, f.look)
			if pen != last {
				out, last = last.appendChange(out, pen, f.look.Depth), pen
			}
			out = p.appendGlyph(out, f, glyph, x+1 < len(row) && row[x+1].glyph == tail)
		}
		out = append(out, "\x1b[m\n"...)
	}
	return strings.TrimSuffix(string(out), "\n")
}
