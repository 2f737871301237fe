package term

import (
	"strings"
	"unicode/utf8"
)

// painter turns a run of frames into the bytes that change each into the next.
type painter struct {
	shown []cell // what the terminal has
	w     int
	look  Look
	pen   pen
	rings int
	x, y  int // the cursor; x is -1 when it is not known
}

// forget makes the next frame be painted whole.
func (p *painter) forget() { p.w = 0 }

// paint appends what turns the terminal's picture into f.
func (p *painter) paint(out []byte, f *Frame) []byte {
	if p.w != f.w || len(p.shown) != len(f.cells) || p.look != f.look {
		*p = painter{shown: make([]cell, len(f.cells)), w: f.w, look: f.look, pen: unknownPen, rings: p.rings, x: -1}
		out = append(out, "\x1b[0m\x1b[2J"...)
	}
	for y := range f.h {
		out = p.paintRow(out, f, y)
	}
	if f.rings > p.rings {
		out, p.rings = append(out, '\a'), f.rings
	}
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
		out = p.moveTo(out, x, y)
		if pen != p.pen {
			out, p.pen = p.pen.appendChange(out, pen, p.look.Depth), pen
		}
		wide := x+1 < len(row) && row[x+1].glyph == tail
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
	case wide && p.look.ASCII:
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
