package term

import (
	"encoding/binary"
	"encoding/json"
	"unicode/utf8"
)

// A browser is sent cells, not escape codes. Each of these bytes is followed by
// its arguments; anything else is a character in UTF-8, which fills one cell.
// browser/client/protocol.js reads them.
const (
	opSize    = 1 + iota // columns, rows
	opMove               // column, row
	opFg                 // red, green, blue
	opBg                 // red, green, blue
	opAttr               // an Attr
	opText               // cells, length in two bytes, UTF-8
	opSignals            // length in two bytes, JSON
	opPicture            // a number and a length in two bytes each, JSON
	opSprites            // the steps that page.go lists
)

func appendSized(out, data []byte) []byte {
	return append(binary.BigEndian.AppendUint16(out, uint16(len(data))), data...)
}

func appendRGB(out []byte, op byte, rgb uint32) []byte {
	return append(out, op, byte(rgb>>16), byte(rgb>>8), byte(rgb))
}

// appendCell is what a browser gets in place of a move, a pen and a glyph.
func (p *painter) appendCell(out []byte, f *Frame, x, y int, glyph rune, to pen, wide bool) []byte {
	if p.x != x || p.y != y {
		out = append(out, opMove, byte(x), byte(y))
	}
	if to.fg != p.pen.fg {
		out = appendRGB(out, opFg, to.fg)
	}
	if to.bg != p.pen.bg {
		out = appendRGB(out, opBg, to.bg)
	}
	if to.attr != p.pen.attr {
		out = append(out, opAttr, byte(to.attr))
	}
	p.pen, p.x, p.y = to, x+1, y
	if !wide && glyph < clusterBit {
		return utf8.AppendRune(out, glyph)
	}
	text, cells := f.clusters[glyph], byte(1)
	if glyph < clusterBit {
		text = string(glyph)
	}
	if wide {
		p.x, cells = x+2, 2
	}
	return appendSized(append(out, opText, cells), []byte(text))
}

// signals holds what has changed beside the cells.
type signals struct {
	Cues     []Cue     `json:"cues,omitempty"`
	Controls *Controls `json:"controls,omitempty"`
	Tune     *string   `json:"tune,omitempty"`
	Copy     *string   `json:"copy,omitempty"`
}

func (p *painter) appendBrowserSignals(out []byte, f *Frame, cues []Cue) []byte {
	s := signals{Cues: cues}
	if !f.controls.equal(p.told.controls) {
		p.told.controls, s.Controls = f.controls, &f.controls
	}
	if f.tune != p.told.tune {
		p.told.tune, s.Tune = f.tune, &f.tune
	}
	if f.offer != p.told.offer {
		p.told.offer, s.Copy = f.offer, &f.offer
	}
	if s.Cues == nil && s.Controls == nil && s.Tune == nil && s.Copy == nil {
		return out
	}
	text, _ := json.Marshal(s) // it holds only strings and numbers
	return appendSized(append(out, opSignals), text)
}
