package workshop

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const (
	cardWidth, cardRows = 26, pictureRows + 2
	mostAcross          = 4
	detailRows          = 4
)

func cardsAcross(width int) int { return min(max(width/cardWidth, 1), mostAcross) }

func (b *browser) Draw(c term.Canvas) {
	if c.Look().Spoken {
		b.speak(c)
		return
	}
	c = tui.Centered(c, mostAcross*(cardWidth+6), 2+4*cardRows+detailRows)
	b.drawShelves(tui.Rows(c, 0, 1))
	if len(b.cards) == 0 {
		tui.Empty(c, "No levels here yet", shelves[b.shelf].empty)
		button := tui.Centered(tui.Rows(c, c.H/2+3, 1), 28, 1)
		tui.Button(button, tui.Item{Label: "Make a level", Do: b.actions()[0].Do})
		return
	}
	across, down := cardsAcross(c.W), max((c.H-1-detailRows)/cardRows, 1)
	grid := tui.Rows(c, min(c.H-down*cardRows-detailRows, 2), down*cardRows)
	first, width := b.cursor/(across*down)*across*down, c.W/across
	for i := first; i < min(first+across*down, len(b.cards)); i++ {
		x, y := (c.W-across*width)/2+(i-first)%across*width, (i-first)/across*cardRows
		place := grid.Sub(term.Rect{X: x, Y: y, W: width, H: cardRows})
		b.cards[i].draw(place, i == b.cursor)
		tui.OnClick(place, func() tea.Cmd {
			if i == b.cursor {
				return b.actions()[0].Do()
			}
			b.moveTo(i)
			return nil
		})
	}
	tui.DrawMore(grid, first > 0 || b.offset > 0, first+across*down < len(b.cards) || b.more)
	b.drawDetail(c.Sub(term.Rect{X: 1, Y: c.H - detailRows, W: c.W - 2, H: detailRows}))
}

func (b *browser) opener(shelf int) func() tea.Cmd {
	return func() tea.Cmd {
		b.open(shelf, 0)
		return nil
	}
}

// drawShelves names them all or, in a narrow window, the open one between arrows.
func (b *browser) drawShelves(c term.Canvas) {
	width := 0
	for _, shelf := range shelves {
		width += term.Width(c.Say(shelf.title)) + 4
	}
	if width > c.W {
		c.Center(0, "‹  "+c.Say(shelves[b.shelf].title)+"  ›", tui.Accent)
		tui.OnClick(c, b.opener(tui.Cycle(b.shelf, 1, len(shelves))))
		tui.OnClick(tui.Columns(c, 0, c.W/2), b.opener(tui.Cycle(b.shelf, -1, len(shelves))))
		return
	}
	x := (c.W - width) / 2
	for i, shelf := range shelves {
		style, label := tui.Dim, "  "+c.Say(shelf.title)+"  "
		if i == b.shelf {
			style, label = term.Style{Fg: tui.Night, Bg: tint}.Bold(), " ["+c.Say(shelf.title)+"] "
		}
		tui.OnClick(tui.Columns(c, x, term.Width(label)), b.opener(i))
		x = c.Text(x, 0, label, style)
	}
}

// line is one row of a card, beside its picture.
type line struct {
	text  words.Text
	style term.Style
}

func (c card) lines() (lines []line) {
	if c.draft != nil {
		lines = append(lines, stateOf(*c.draft))
	} else {
		lines = append(lines, line{words.Verbatim(c.level.Maker), tui.Plain})
	}
	level := c.level
	if level == nil {
		return lines
	}
	grade := grades[level.Grade]
	lines = append(lines, line{grade.word, term.Fg(grade.color).Bold()})
	if level.Plays == 0 {
		lines = append(lines, line{"untried", tui.Note})
	} else {
		lines = append(lines, line{words.Format("%d/%d won", level.Wins, level.Plays), tui.Dim})
	}
	if level.Liked {
		lines = append(lines, line{words.Format("♥ %d ✓", level.Likes), tui.Bad})
	} else if level.Likes > 0 {
		lines = append(lines, line{words.Format("♥ %d", level.Likes), term.Fg(tui.Red)})
	}
	if level.Featured {
		lines = append(lines, line{"★ featured", tui.Accent})
	}
	if level.Played {
		lines = append(lines, line{"played", tui.Dim})
	}
	return lines
}

func stateOf(draft workshop.Draft) line {
	switch {
	case !draft.Changed:
		return line{"published", tui.Good}
	case draft.Published:
		return line{"changed", tui.Accent}
	case draft.Proved:
		return line{"proved", tui.Accent}
	}
	return line{"draft", tui.Dim}
}

func (c card) draw(canvas term.Canvas, chosen bool) {
	title, border := nameOf(c.outline().Name), tui.Line
	if chosen {
		title, border = words.Format("▸ %s", title), tui.Gold
	}
	inside := tui.ListCard(canvas, title, border)
	if chosen {
		canvas.Focus(3, 0)
	}
	drawPicture(tui.Columns(inside, 0, pictureWidth), c.outline().Picture)
	lines, x := c.lines(), pictureWidth+1
	for i, l := range lines {
		inside.Text(x, (inside.H-len(lines))/2+i, term.Fit(inside.Say(l.text), inside.W-x), l.style)
	}
}

func (b *browser) drawDetail(c term.Canvas) {
	chosen := b.cards[b.cursor]
	about := words.Verbatim(chosen.code())
	if level := chosen.level; level != nil {
		about = words.Join(" · ", about, words.Format("by %s", level.Maker), creditOf(*level))
	}
	y := tui.CenterText(c, 0, b.objective, tui.Bright)
	y = tui.CenterText(tui.Rows(c, 0, c.H-1), y, words.Verbatim(chosen.outline().Tip), tui.Plain)
	c.Center(min(y, c.H-1), term.Fit(c.Say(about), c.W), tui.Dim)
}

func creditOf(level workshop.Level) words.Text {
	switch {
	case level.BasedOn == "":
		return ""
	case level.BasedOnMaker == "":
		return words.Format("based on %s", level.BasedOn)
	}
	return words.Format("based on %s by %s", level.BasedOn, level.BasedOnMaker)
}
