package term

import (
	"hash/maphash"
	"math"
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// painter turns a run of frames into the bytes that change each into the next.
type painter struct {
	// shown has a fingerprint of each cell that the terminal has, and runs one of each run of them.
	// A run that has changed is painted whole where shown is zero.
	shown    []uint32
	runs     []uint64
	w        int
	look     Look
	pen      pen
	told     told
	kitty    kittyPainter
	page     pagePainter
	firstRow int
	x, y     int // the cursor; x is -1 when it is not known
}

// told is what has been sent beside the cells.
type told struct {
	Listener
	offer, tune string
	controls    Controls
}

// invalidate makes the next frame be painted whole.
func (p *painter) invalidate() { p.w = 0 }

// paint appends what turns the terminal's picture into f.
func (p *painter) paint(out []byte, f *Frame) []byte {
	out, _ = p.paintUpTo(out, f, math.MaxInt)
	return out
}

// paintUpTo stops at the end of a row once out has so many bytes. The next
// frame then starts at the row after it, so that each gets its turn.
func (p *painter) paintUpTo(out []byte, f *Frame, bytes int) (_ []byte, cutShort bool) {
	if p.w != f.w || len(p.runs) != runsIn(f.w)*f.h || p.look != f.look {
		out = p.kitty.appendReset(out)
		*p = painter{
			kitty: p.kitty,
			page:  pagePainter{sent: p.page.sent},
			runs:  make([]uint64, runsIn(f.w)*f.h),
			w:     f.w,
			look:  f.look,
			pen:   unknownPen,
			told:  p.told,
			x:     -1,
		}
		if f.look.Browser {
			out = append(out, opSize, byte(f.w), byte(f.h))
		} else {
			out = append(out, "\x1b[0m\x1b[2J"...)
		}
	}
	out = p.appendSignals(out, f)
	if f.look.Page() {
		out = p.page.appendSprites(out, f)
	} else if f.look.Images() {
		out = p.appendImages(out, f)
	}
	first := p.firstRow
	for i := range f.h {
		y := (first + i) % f.h
		if len(out) >= bytes && i > 0 { // or sprites that keep moving could starve the cells
			p.firstRow = y
			return out, true
		}
		out = p.paintRow(out, f, y)
	}
	p.firstRow = 0
	if f.focus.W > 0 && !f.look.Browser {
		out = p.moveTo(out, f.focus.X, f.focus.Y)
	}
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

// run is so many cells as are compared at once.
type run [16]cell

func runsIn(cells int) int { return (cells + len(run{}) - 1) / len(run{}) }

// paintRow hashes the new cells, which are in the processor's cache, and so reads
// little of what is kept for this terminal, which among a thousand players is not.
func (p *painter) paintRow(out []byte, f *Frame, y int) []byte {
	row, runs := f.row(y), p.runs[y*runsIn(f.w):]
	for i := range runsIn(f.w) {
		var cells run
		left := i * len(cells)
		n := copy(cells[:], row[left:])
		if sum := maphash.Comparable(hashSeed, cells); sum != runs[i] {
			if p.shown == nil {
				p.shown = make([]uint32, len(f.cells))
			}
			out, runs[i] = p.paintCells(out, f, y, left, p.shown[y*f.w+left:][:n]), sum
		}
	}
	return out
}

// paintCells brings some shown cells up to date, which start at column left.
func (p *painter) paintCells(out []byte, f *Frame, y, left int, shown []uint32) []byte {
	row := f.row(y)
	for i, old := range shown {
		x, c := left+i, row[left+i]
		glyph, pen := reduce(c, &p.look)
		blank := glyph == ' ' && pen.attr&(Underline|reverse) == 0
		shown[i] = fingerprint(c.glyph, glyph, pen, blank)
		if shown[i] == old || c.glyph == tail {
			continue
		}
		if blank && p.pen.attr&(Underline|reverse) == 0 {
			pen.fg, pen.attr = p.pen.fg, p.pen.attr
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

// fingerprint tells cells apart by what a terminal shows of them, in a third of their
// memory. One change in four billion is missed, and stays until that cell changes again.
func fingerprint(drawn, sent rune, p pen, blank bool) uint32 {
	if blank {
		p.fg, p.attr = 0, 0
	}
	glyphs, colors := uint64(uint32(drawn))<<32|uint64(uint32(sent)), uint64(p.attr)<<56|uint64(p.fg)<<32|uint64(p.bg)
	high, low := bits.Mul64(glyphs^0x9e3779b97f4a7c15, colors^0xbf58476d1ce4e5b9)
	return uint32((high ^ low) * 0x94d049bb133111eb >> 32)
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
			glyph, pen := reduce(c, &f.look)
			if pen != last {
				out, last = last.appendChange(out, pen, f.look.Depth), pen
			}
			out = p.appendGlyph(out, f, glyph, x+1 < len(row) && row[x+1].glyph == tail)
		}
		out = append(out, "\x1b[m\n"...)
	}
	return strings.TrimSuffix(string(out), "\n")
}
