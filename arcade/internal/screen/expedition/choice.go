package expedition

import (
	"cmp"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/expedition"
)

const (
	// wideFrom is the narrowest window that has cards side by side.
	wideFrom = 72
	// Side by side, a card has at least the usual size and grows to the largest. Stacked, it has
	// stackedRows, or up to picturedRows with a picture.
	usualCardRows, tallestCard = 15, 19
	widestCard                 = 34
	stackedRows, picturedRows  = 4, 8
	widestStack                = 56
)

// card is one thing to choose. Its inside is drawn by tall or by flat, which has two rows under any picture.
type card struct {
	title, corner words.Text
	color         term.Color
	tall, flat    func(term.Canvas)
	picture       func(term.Canvas)
}

// choices counts what the cursor can be on. An offer's last is to take no perk.
func (s *scene) choices() int {
	if s.view.Phase == rules.OnMap {
		return len(s.view.Routes)
	}
	return len(s.view.Offer) + 1
}

func (s *scene) updateChoice(msg tea.Msg) {
	number, _ := strconv.Atoi(tui.Pressed(msg)) // any other key is 0
	dx, dy := tui.Direction(msg)
	switch skip := len(s.view.Offer); {
	case number >= 1 && number <= s.choices():
		s.choose(number - 1)
	case tui.Chosen(msg):
		s.choose(s.cursor)
	case dy > 0 && skip > 0 && s.stage.Session.Area().W >= wideFrom: // it lies under all the cards
		s.cursor = skip
	default:
		s.cursor = tui.Cycle(s.cursor, dx+dy, s.choices())
	}
}

func (s *scene) choose(i int) {
	s.cursor = i
	switch {
	case s.stage.Session.Now().Sub(s.lingered) < settleTime:
	case s.view.Phase == rules.OnMap:
		s.play(rules.Go(s.view.Routes[i].Way))
	case i == len(s.view.Offer):
		s.play(rules.Skip)
	case len(s.view.Perks) == s.view.Slots:
		s.pack = &pack{taking: s.view.Offer[i]}
	default:
		s.play(rules.Take(s.view.Offer[i], ""))
	}
}

// cardRows returns the height that n cards take, given so many rows.
func cardRows(c term.Canvas, n, rows int) int {
	if c.W < wideFrom {
		if each := min(rows/n, picturedRows); each >= stackedRows+2 {
			return n * each
		}
		return n * stackedRows
	}
	return min(rows, usualCardRows+max(c.H-24, 0)/2, tallestCard)
}

// drawCards fills c, whose height is from [cardRows].
func (s *scene) drawCards(c term.Canvas, cards []card) {
	const mostCards = 3
	width := min((c.W-4)/mostCards, widestCard)
	for i, k := range cards {
		each := c.H / len(cards)
		place, inside := tui.Centered(tui.Rows(c, i*each, each), widestStack, each), k.drawStacked
		if c.W >= wideFrom {
			left := (c.W - len(cards)*(width+1) + 1) / 2
			place, inside = tui.Columns(c, left+i*(width+1), width), k.tall
		}
		inside(k.drawFrame(place, i+1, s.highlights(c, i)))
		s.clickable(place, func() { s.choose(i) })
	}
}

// highlights reports whether a choice shows the cursor. A tap chooses at once, and so needs none.
func (s *scene) highlights(c term.Canvas, i int) bool {
	return i == s.cursor && !s.stage.Watching() && !c.Look().Touch
}

// markOf goes before a choice's label: the cursor, or the key that chooses it.
func markOf(look term.Look, number int, selected bool) string {
	switch {
	case look.Touch:
		return ""
	case selected:
		return "▸ "
	}
	return strconv.Itoa(number) + " "
}

func (k card) drawStacked(c term.Canvas) {
	const textRows = 2
	if c.H > textRows {
		k.picture(tui.Rows(c, 0, c.H-textRows))
	}
	k.flat(tui.Rows(c, c.H-textRows, textRows))
}

// drawFrame returns the card's inside.
func (k card) drawFrame(c term.Canvas, number int, selected bool) term.Canvas {
	border, title := k.color.Mix(tui.Night, 35), term.Fg(k.color).Bold()
	if selected {
		border, title = tui.Gold, tui.Selected.Bold()
		c.Focus(2, 0)
	}
	inside, right := tui.Card(c, "", border), c.W-1
	if corner := c.Say(k.corner); corner != "" {
		right -= term.Width(corner) + 3
		drawTab(c, right, corner, tui.Bright, border)
	}
	drawTab(c, 1, term.Fit(markOf(c.Look(), number, selected)+c.Say(k.title), right-3), title, border)
	return inside
}

// drawTab writes on the top of a card's frame.
func drawTab(c term.Canvas, x int, text string, style term.Style, border term.Color) {
	tab := c.Sub(term.Rect{X: x, W: term.Width(text) + 2, H: 1})
	if c.Look().Page() {
		tab.Plate(tab.Area().Box(), term.Plate{Fill: cmp.Or(style.Bg, tui.Night), Edge: border})
	}
	tab.Text(0, 0, " "+text+" ", style)
}

// drawPlate centres a line on a dark plate, where it can be read over a landscape.
func drawPlate(c term.Canvas, y int, text words.Text, style term.Style) {
	c.Center(y, " "+c.Say(text)+" ", style.On(tui.Night))
}
