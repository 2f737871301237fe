package expedition

import (
	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/expedition"
)

func (s *scene) drawOffer(c term.Canvas) {
	const headRows, skipRows = 2, 1
	campaign.DrawWorld(c, s.view.Board.World)
	cards := make([]card, len(s.view.Offer))
	for i, id := range s.view.Offer {
		cards[i] = s.perkCard(perkOf(id))
	}
	rows := cardRows(c, len(cards), c.H-headRows-skipRows)
	gap := min((c.H-headRows-rows-skipRows)/2, 1)
	page := tui.Centered(c, c.W, headRows+rows+skipRows+2*gap)
	drawPlate(page, 0, s.offerHeading(), tui.Accent)
	drawPlate(page, 1, s.savings(), tui.Plain)
	s.drawCards(tui.Rows(page, headRows+gap, rows), cards)
	s.drawSkip(tui.Rows(page, page.H-1, 1))
}

func (s *scene) offerHeading() words.Text {
	if s.view.Board.Boss != nil {
		return words.Format("%s is beaten! Take a perk", words.Lookup(s.view.Board.Boss.Name))
	}
	return words.Format("Board %d is cleared. Take a perk", s.view.Cleared)
}

func (s *scene) savings() words.Text {
	left := s.view.Board.MovesLeft
	return words.Plural(left, "%d move saved, %d carried on", "%d moves saved, %d carried on", left, s.view.Moves)
}

var skipLabel = words.Format("Take none, for %d more moves", rules.SkipMoves)

func (s *scene) drawSkip(c term.Canvas) {
	skip := len(s.view.Offer)
	selected, style := s.highlights(c, skip), tui.Plain.On(tui.Night)
	if selected {
		style = tui.Selected.Bold()
	}
	label := markOf(c.Look(), skip+1, selected) + c.Say(skipLabel)
	button := tui.Centered(c, term.Width(label)+2, 1)
	button.Text(0, 0, " "+label+" ", style)
	if selected {
		button.Focus(1, 0)
	}
	s.clickable(button, func() { s.choose(skip) })
}

func (s *scene) perkCard(perk rules.Perk) card {
	look := lookOf(perk)
	k := card{title: words.Lookup(perk.Name), color: look.color}
	if perk.Rare {
		k.corner = "★ rare"
	}
	k.picture = func(c term.Canvas) { drawPicture(c, perk) }
	k.flat = func(c term.Canvas) {
		c.Set(0, 0, look.sign, term.Fg(look.color).Bold())
		drawFitted(tui.Columns(c, 2, c.W-2), c.Say(textOf(perk)), tui.Plain)
	}
	k.tall = func(c term.Canvas) {
		const textRows = 4
		pictureRows := c.H - textRows - 3
		drawPicture(tui.Rows(c, 0, pictureRows), perk)
		tui.CenterText(c, pictureRows, textOf(perk), tui.Bright)
		c.Center(c.H-2, string(look.sign)+" "+c.Say(look.name), term.Fg(look.color))
		if n := s.heldOf(perk.Family); n > 0 {
			c.Center(c.H-1, c.Say(words.Plural(n, "You hold %d of these", "You hold %d of these")), tui.Good)
		}
	}
	return k
}

func (s *scene) heldOf(family rules.Family) (n int) {
	for _, id := range s.view.Perks {
		if perkOf(id).Family == family {
			n++
		}
	}
	return n
}
