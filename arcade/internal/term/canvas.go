package term

import "time"

// Canvas is a box of a [Frame] with coordinates of its own. Drawing outside it
// is cut off. It is small, and is passed by value.
type Canvas struct {
	frame *Frame
	// W and H are the canvas's size in cells.
	W, H int
	x, y int  // the origin in the frame
	clip Rect // in the frame's coordinates
}

// Area is the whole canvas in its own coordinates.
func (c Canvas) Area() Rect { return Rect{W: c.W, H: c.H} }

// Screen is the whole canvas in the terminal's coordinates, which the mouse reports.
func (c Canvas) Screen() Rect { return Rect{c.x, c.y, c.W, c.H} }

// Sub returns the canvas of a box within c.
func (c Canvas) Sub(r Rect) Canvas {
	c.x, c.y, c.W, c.H = c.x+r.X, c.y+r.Y, max(r.W, 0), max(r.H, 0)
	c.clip = c.clip.intersect(c.Screen())
	return c
}

// Look is how the player wants things drawn.
func (c Canvas) Look() Look { return c.frame.look }

// Now is the moment that the frame shows. Animations are functions of it.
func (c Canvas) Now() time.Time { return c.frame.now }

// RedrawIn asks for another frame after at most d. A frame that does not ask is
// followed by another only when something happens.
func (c Canvas) RedrawIn(d time.Duration) { c.frame.redraw.ask(d) }

// BeatIn is [Canvas.RedrawIn] for a quick animation. While it runs, whatever
// else has asked for a frame shares the next of these.
func (c Canvas) BeatIn(d time.Duration) { c.frame.beat.ask(d) }

// Set draws a character that is one cell wide. Text of any other origin than
// our own source goes through [Canvas.Text].
func (c Canvas) Set(x, y int, glyph rune, style Style) {
	x, y = x+c.x, y+c.y
	if c.clip.Contains(x, y) {
		inkOf(style).put(c.frame.at(x, y), glyph)
	}
}

// At returns what has been drawn in a cell.
func (c Canvas) At(x, y int) (rune, Style) {
	x, y = x+c.x, y+c.y
	if !c.clip.Contains(x, y) {
		return ' ', Style{}
	}
	cell := c.frame.row(y)[x]
	return cell.glyph, Style{cell.fg & rgbMask, cell.bg & rgbMask, Attr(cell.fg >> attrShift)}
}

// within returns the part of a box that can be drawn on, in the frame's coordinates.
func (c Canvas) within(r Rect) Rect { return c.clip.intersect(Rect{c.x + r.X, c.y + r.Y, r.W, r.H}) }

// Fill draws one character all over a box.
func (c Canvas) Fill(r Rect, glyph rune, style Style) {
	r, ink := c.within(r), inkOf(style)
	if style.Bg != Keep && len(c.frame.sprites)+len(c.frame.phrases) > 0 { // most frames have neither
		hole.draw(c.frame, r)
		c.frame.coverPhrases(r)
	}
	for y := r.Y; y < r.Y+r.H && r.W > 0; y++ {
		cells := c.frame.span(r.X, y, r.W)
		if y > r.Y && ink.opaque() {
			copy(cells, c.frame.row(r.Y)[r.X:])
			continue
		}
		for x := range cells {
			ink.put(&cells[x], glyph)
		}
	}
}

// Dot is one cell of a stamp.
type Dot struct {
	X, Y  int8
	Glyph rune
	Style Style
}

// Stamp draws a picture made of cells. It is [Canvas.Set] for each dot, at a fraction of the cost.
func (c Canvas) Stamp(x, y int, dots []Dot) {
	f, clip := c.frame, c.clip
	x, y = c.x+x, c.y+y
	for i := range dots {
		dot := &dots[i]
		if x, y := x+int(dot.X), y+int(dot.Y); clip.Contains(x, y) {
			inkOf(dot.Style).put(f.at(x, y), dot.Glyph)
		}
	}
}

// Paste copies a picture that was drawn on another frame to the top left of c,
// which is far cheaper than drawing it again. It is not for text.
func (c Canvas) Paste(picture *Frame) {
	r := c.within(Rect{W: picture.w, H: picture.h})
	for y := r.Y; y < r.Y+r.H && r.W > 0; y++ {
		copy(c.frame.span(r.X, y, r.W), picture.row(y - c.y)[r.X-c.x:])
	}
	hole.draw(c.frame, r)
	for _, sprite := range picture.sprites {
		c.Place(sprite)
	}
}

// Tint mixes all that has been drawn with a colour, to dim or flash it.
func (c Canvas) Tint(with Color, percent int) {
	c.recolor(func(color Color) Color { return color.Mix(with, percent) })
	veil{with, min(percent, 99)}.draw(c.frame, c.clip)
}

// Dim pushes all that has been drawn into the background. The 256-colour
// palette has few dark hues and they are garish, so there it goes grey.
func (c Canvas) Dim(toward Color, percent int) {
	if c.Look().Depth != Colors256 {
		c.Tint(toward, percent)
		return
	}
	c.recolor(func(color Color) Color { return color.Mix(toward, percent).grey() })
	veil{toward, min(percent, 99)}.draw(c.frame, c.clip)
}

// recolor converts the colours of a run of like cells once.
func (c Canvas) recolor(convert func(Color) Color) {
	fg, bg, newFg, newBg := Keep, Keep, convert(Keep), convert(Keep)
	for y := c.clip.Y; y < c.clip.Y+c.clip.H && c.clip.W > 0; y++ {
		row := c.frame.row(y)[c.clip.X : c.clip.X+c.clip.W]
		for x, cell := range row {
			if cell.fg != fg {
				fg, newFg = cell.fg, cell.fg&^rgbMask|convert(cell.fg)
			}
			if cell.bg != bg {
				bg, newBg = cell.bg, cell.bg&^rgbMask|convert(cell.bg)
			}
			row[x].fg, row[x].bg = newFg, newBg
		}
	}
}

// Box draws a rounded line round the edge of a box.
func (c Canvas) Box(r Rect, style Style) {
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	c.Fill(Rect{r.X, r.Y, r.W, 1}, '─', style)
	c.Fill(Rect{r.X, bottom, r.W, 1}, '─', style)
	c.Fill(Rect{r.X, r.Y, 1, r.H}, '│', style)
	c.Fill(Rect{right, r.Y, 1, r.H}, '│', style)
	c.Set(r.X, r.Y, '╭', style)
	c.Set(right, r.Y, '╮', style)
	c.Set(r.X, bottom, '╰', style)
	c.Set(right, bottom, '╯', style)
}
