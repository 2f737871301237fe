package term

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// next splits off the first character of s, as a reader would count them.
func next(s string) (cluster string, width int) {
	if s[0] >= ' ' && s[0] < 0x7f && (len(s) == 1 || s[1] < utf8.RuneSelf) {
		return s[:1], 1
	}
	// Lines, blocks, arrows and stars are most of what is not ASCII, and need no look-up.
	if r, size := utf8.DecodeRuneInString(s); r >= '─' && r <= '▟' || r >= '←' && r <= '↓' || r == '★' || r == '☆' {
		return s[:size], 1
	}
	cluster, width = ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
	if !utf8.ValidString(cluster) || strings.ContainsFunc(cluster, unsafe) {
		return cluster, 0
	}
	if width < 2 {
		return spaced(cluster, width)
	}
	return cluster, 2
}

// spaced reserves the larger width where terminals disagree: some give a syllable of
// an Indic script one cell, and others one to each letter and spacing sign. It
// cuts the cluster before a third such.
func spaced(cluster string, width int) (string, int) {
	cells := 0
	for i, r := range cluster {
		if unicode.In(r, unicode.L, unicode.Mc) {
			cells++
			if cells == 3 {
				return cluster[:i], 2
			}
		}
	}
	return cluster, max(width, cells)
}

// isPlain reports whether s is printable ASCII, as nearly all text is.
func isPlain(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// unsafe is true of characters that would command a terminal or reorder a line.
func unsafe(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Width is the number of cells that [Canvas.Text] takes for s.
func Width(s string) (total int) {
	if isPlain(s) {
		return len(s)
	}
	for s != "" {
		cluster, width := next(s)
		s, total = s[len(cluster):], total+width
	}
	return total
}

// Text draws one line and returns the x after it. Control characters are left
// out, so any string is safe to draw.
func (c Canvas) Text(x, y int, s string, style Style) int {
	if c.frame.look.Spoken || c.frame.OnLostText != nil {
		c.noteText(x, y, s)
	}
	if !c.frame.look.Page() {
		style.Attr &^= setting
		return c.text(x, y, s, style)
	}
	style.Attr |= runsOn
	end := c.text(x, y, s, style)
	if r := c.within(Rect{x, y, end - x, 1}); r.W > 0 && r.H > 0 {
		c.frame.row(r.Y)[r.X].fg &^= Color(runsOn) << attrShift
	}
	return end
}

func (c Canvas) text(x, y int, s string, style Style) int {
	if isPlain(s) {
		r, ink := c.within(Rect{x, y, len(s), 1}), inkOf(style)
		if r.W > 0 && r.H > 0 {
			cells, shown := c.frame.span(r.X, r.Y, r.W), s[r.X-c.x-x:]
			for i := range cells {
				ink.put(&cells[i], rune(shown[i]))
			}
		}
		return x + len(s)
	}
	for s != "" {
		cluster, width := next(s)
		s = s[len(cluster):]
		glyph, size := utf8.DecodeRuneInString(cluster)
		if width == 1 && c.frame.look.Wide && wideLetter(glyph) {
			width = 2
		}
		if size < len(cluster) && width > 0 {
			glyph = c.frame.intern(cluster)
		}
		switch width {
		case 1:
			c.Set(x, y, glyph, style)
		case 2:
			c.setWide(x, y, glyph, style)
		}
		x += width
	}
	return x
}

func (c Canvas) setWide(x, y int, glyph rune, style Style) {
	c.Fill(Rect{x, y, 2, 1}, ' ', style)
	x, y = x+c.x, y+c.y
	if c.clip.Contains(x, y) && c.clip.Contains(x+1, y) {
		row := c.frame.row(y)
		row[x].glyph, row[x+1].glyph, c.frame.hasWide = glyph, tail, true
	}
}

// EraseText blanks all that is not part of a picture, and keeps the colours.
func (c Canvas) EraseText() {
	for y := c.clip.Y; y < c.clip.Y+c.clip.H && c.clip.W > 0; y++ {
		cells := c.frame.span(c.clip.X, y, c.clip.W)
		for x := range cells {
			if blockIndex(cells[x].glyph) < 0 {
				cells[x].glyph = ' '
			}
		}
	}
}

// Center draws one line in the middle of a row, shortened if it does not fit.
func (c Canvas) Center(y int, s string, style Style) {
	s = Fit(s, c.W)
	style.Attr |= centered
	c.Text((c.W-Width(s))/2, y, s, style)
}

// Right draws one line so that it ends just before x, and returns where it starts.
func (c Canvas) Right(x, y int, s string, style Style) int {
	x -= Width(s)
	style.Attr |= flushRight
	c.Text(x, y, s, style)
	return x
}

// Paragraph draws text wrapped to the canvas from row y and returns the row after it.
func (c Canvas) Paragraph(y int, s string, style Style) int { return c.paragraph(y, s, style, false) }

// CenterParagraph is [Canvas.Paragraph] with each line in the middle of its row.
func (c Canvas) CenterParagraph(y int, s string, style Style) int {
	return c.paragraph(y, s, style, true)
}

func (c Canvas) paragraph(y int, s string, style Style, center bool) int {
	lines := Wrap(s, c.W)
	c.checkRows(y, len(lines), s)
	if c.frame.look.Spoken && c.W > 0 && c.H > 0 {
		c.frame.phrases = append(c.frame.phrases, Phrase{Rect: Rect{c.x, c.y + y, c.W, len(lines)}, Text: s})
		return y + len(lines)
	}
	for i, line := range lines {
		if center {
			c.Center(y+i, line, style)
		} else {
			c.Text(0, y+i, line, style)
		}
	}
	return y + len(lines)
}

// Fit shortens s to a width, marking the cut with an ellipsis.
func Fit(s string, width int) string {
	if s == "" || len(s) <= width || Width(s) <= width {
		return s
	}
	end := 0
	for used := 0; ; {
		cluster, cells := next(s[end:])
		used += cells
		if used >= width {
			break
		}
		end += len(cluster)
	}
	return s[:end] + strings.Repeat("…", min(max(width, 0), 1))
}
