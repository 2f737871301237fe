package gems

import (
	"strconv"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
)

const (
	// floatRise is when points go up a row, which is before the shortest fall has ended.
	floatRise   = 2 * beat
	floatTime   = 6 * beat
	calloutTime = 16 * beat
	// linger is how long words that have had their time wait for a frame that is
	// being drawn anyway, before they cost one of their own.
	linger = 5 * beat
)

// float is the points of one step, rising from where they were made.
type float struct {
	text   string
	pos    match3.Pos
	colour match3.Colour
	born   time.Time
}

func newFloat(e match3.Cleared, born time.Time) float {
	f := float{text: "+" + strconv.Itoa(e.Points), born: born}
	if len(e.Lines) > 0 {
		line := e.Lines[0]
		f.pos, f.colour = line.Cells[len(line.Cells)/2], line.Colour
	} else if len(e.Blasts) > 0 {
		f.pos, f.colour = e.Blasts[0].Origin, e.Blasts[0].Colour
	}
	return f
}

func (t *timeline) drawFloats(s *stage) {
	for i := len(t.floats) - 1; i >= 0 && s.size != Tiny; i-- {
		f := &t.floats[i]
		age := s.Now().Sub(f.born)
		if f.text == "" || age < 0 || age >= floatTime {
			continue
		}
		x, y := s.at(f.pos)
		x = min(max(x+(s.w-s.gutter-len(f.text))/2, 0), s.W-len(f.text))
		y += (s.h - 1) / 2
		s.RedrawIn(floatTime + linger - age)
		if age >= floatRise && !s.Look().Calm {
			y = max(y-1, 0)
		}
		s.Text(x, y, f.text, term.Style{Fg: ink, Bg: s.art.Tone(match3.Cell{Colour: f.colour}).Light, Attr: term.Bold})
	}
}

// Aside is an event that a game can put among a board's, to call something out in its place
// in the story. The board stands still for so many beats.
type Aside struct {
	Text  words.Text
	Beats int
}

// callout is a few words on the frame, where they hide no gem.
type callout struct {
	text words.Text
	born time.Time
	// said is the text in the player's language, as of its first tick.
	said string
}

func (o *callout) tick(now time.Time, look term.Look) {
	if o.born.IsZero() {
		o.born = now
	}
	if o.said == "" {
		o.said = look.Say(o.text)
	}
}

// draw reports whether there is anything to call out.
func (o *callout) draw(c term.Canvas) bool {
	left := calloutTime - c.Now().Sub(o.born)
	if o.said == "" || left <= 0 {
		return false
	}
	c.RedrawIn(left + linger)
	drawLabel(c, o.said, 2, term.Style{Fg: ink, Bg: gold, Attr: term.Bold})
	return true
}

// drawLabel centres text on a plate that is wider by a margin at each side.
func drawLabel(c term.Canvas, text string, margin int, style term.Style) {
	label := c.Sub(c.Area().Centered(term.Width(text)+2*margin, 1))
	label.Fill(label.Area(), ' ', style)
	label.Center(0, text, style)
}

var (
	praise     = [...]words.Text{2: "Cascade ×%d", "Sparkling! ×%d", "Brilliant! ×%d", "Dazzling! ×%d", "GEMFALL! ×%d"}
	comboNames = map[match3.BlastKind]words.Text{
		match3.CrossBlast: "Crossfire!", match3.WideCrossBlast: "Triple cross!",
		match3.BigBombBlast: "Megabomb!", match3.BoardBlast: "Supernova!",
	}
)

// headline returns what an event is called out as, if anything.
func headline(event engine.Event, calm bool) words.Text {
	switch e := event.(type) {
	case match3.Cleared:
		if len(e.Blasts) > 0 && comboNames[e.Blasts[0].Kind] != "" {
			return comboNames[e.Blasts[0].Kind]
		}
		if e.Step > 1 {
			return words.Format(praise[min(e.Step, len(praise)-1)], e.Step)
		}
	case Aside:
		return e.Text
	case match3.Escaped:
		return words.Plural(len(e.Cells), "%d butterfly got away", "%d butterflies got away")
	case match3.Ticked:
		switch shortestFuse(e) {
		case 0:
			return "A fuse burnt down!"
		case 1:
			return "Last move for a fuse!"
		}
	case match3.Shuffled:
		return "Reshuffle"
	case match3.Bounced:
		if calm { // there is no bounce to say so
			return "No match"
		}
	}
	return ""
}
