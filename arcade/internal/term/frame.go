package term

import (
	"cmp"
	"hash/maphash"
	"slices"
	"time"
)

// cell is kept to twelve bytes, because every connection holds a screenful.
type cell struct {
	glyph rune
	fg    Color // the top byte holds the Attr
	bg    Color // the top byte may hold seeThrough
}

const (
	rgbMask Color = 0xffffff
	// attrShift is where the attributes start in a cell's foreground.
	attrShift uint = 24
	// tail is the glyph of the right half of a wide character.
	tail rune = -1
	// clusterBit marks a glyph that is a key of Frame.clusters.
	clusterBit rune = 1 << 30
)

// Frame is one whole picture of a terminal.
type Frame struct {
	// OnLostText, if set, is told of each text that cannot be read whole, and why. Tests of translations use it.
	OnLostText func(why, text string)
	// Layers, if set, lets [Still] skip what an earlier frame has drawn.
	Layers *Layers

	w, h     int
	cells    []cell
	clusters map[rune]string // characters made of several runes
	hasWide  bool
	look     Look
	now      time.Time
	marks    []Mark

	sprites      []Sprite
	spriteBounds Box
	phrases      []Phrase
	focus        Rect // empty if nothing has it

	cues        []Cue
	bell        bool
	offer, tune string
	controls    Controls

	redraw, beat request
}

// request is the shortest wait that anything has asked for.
type request struct {
	wait  time.Duration
	asked bool
}

func (r *request) ask(wait time.Duration) {
	if !r.asked || wait < r.wait {
		*r = request{wait, true}
	}
}

func (r *request) join(other request) {
	if other.asked {
		r.ask(other.wait)
	}
}

// NextAt returns when the next frame is due, or zero if only an event brings one.
func (f *Frame) NextAt() time.Time {
	if next := cmp.Or(f.beat, f.redraw); next.asked {
		return f.now.Add(next.wait)
	}
	return time.Time{}
}

// Begin clears the frame to a style and returns the canvas that covers it.
func (f *Frame) Begin(w, h int, look Look, now time.Time, style Style) Canvas {
	f.unmark()
	if f.Layers != nil {
		f.Layers.begin(look)
	}
	*f = Frame{
		OnLostText: f.OnLostText,
		Layers:     f.Layers,
		marks:      f.marks,
		sprites:    f.sprites[:0],
		cues:       f.cues[:0],
		w:          w,
		h:          h,
		cells:      slices.Grow(f.cells[:0], w*h)[:w*h],
		look:       look,
		now:        now,
	}
	fill(f.cells, cell{' ', style.Fg, style.Bg})
	whole := Rect{W: w, H: h}
	return Canvas{frame: f, W: w, H: h, clip: whole}
}

// fill doubles what it has written, which is much faster than a loop.
func fill(cells []cell, with cell) {
	if len(cells) == 0 {
		return
	}
	cells[0] = with
	for done := 1; done < len(cells); done *= 2 {
		copy(cells[done:], cells[:done])
	}
}

// SameCells reports whether two frames of one size have the same text and colours.
func (f *Frame) SameCells(other *Frame) bool { return slices.Equal(f.cells, other.cells) }

func (f *Frame) row(y int) []cell { return f.cells[y*f.w : (y+1)*f.w] }

var hashSeed = maphash.MakeSeed()

// intern names a cluster by its hash, so that it is the same glyph in every frame.
func (f *Frame) intern(cluster string) rune {
	glyph := clusterBit | rune(maphash.String(hashSeed, cluster))&(clusterBit-1)
	if f.clusters == nil {
		f.clusters = map[rune]string{}
	}
	f.clusters[glyph] = cluster
	return glyph
}

// span returns cells of a row that are about to be replaced.
func (f *Frame) span(x, y, w int) []cell {
	row := f.row(y)
	if f.hasWide {
		splitWide(row, x)
		splitWide(row, x+w)
	}
	return row[x : x+w]
}

// at is span for one cell, and small enough to be inlined.
func (f *Frame) at(x, y int) *cell {
	if f.hasWide {
		return &f.span(x, y, 1)[0]
	}
	return &f.cells[y*f.w+x]
}

// splitWide blanks any wide character that straddles the edge to the left of x.
func splitWide(row []cell, x int) {
	if x > 0 && x < len(row) && row[x].glyph == tail {
		row[x-1].glyph, row[x].glyph = ' ', ' '
	}
}

// ink is a style as masks, so that applying it to many cells takes no branches.
type ink struct{ keepFg, fg, keepBg, bg Color }

func inkOf(style Style) ink {
	i := ink{fg: style.Fg | Color(style.Attr)<<attrShift, bg: style.Bg}
	if style.Fg == Keep {
		i.keepFg = rgbMask
	}
	if style.Bg == Keep {
		i.keepBg = rgbMask | seeThrough
	}
	return i
}

func (i ink) opaque() bool { return i.keepFg|i.keepBg == 0 }

func (i ink) put(c *cell, glyph rune) { *c = cell{glyph, c.fg&i.keepFg | i.fg, c.bg&i.keepBg | i.bg} }
