package raid

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	boards "gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

// roomyCard is the width inside a card from which it has large pictures and whole names.
const roomyCard = 26

// drawPhase says how the boss fights now, over the player's trophies. Once it has fallen, they have the whole card.
func (p *page) drawPhase(c term.Canvas) {
	if p.fight.Fallen() {
		p.drawTrophies(tui.Card(c, "Your trophies", tui.Line))
		return
	}
	phase := p.boss.Phases[p.fight.Phase()]
	c = tui.Card(c, words.Format("Phase %d of %d", p.fight.Phase()+1, len(p.boss.Phases)), tui.Line)
	c.Text(0, 0, term.Fit(c.Say(words.Lookup(phase.Name)), c.W), term.Fg(p.color()).Bold())
	y, each := 1, 1
	if c.W >= roomyCard {
		each = 2
	}
	tip := c.Say(words.Lookup(phase.Tip))
	if spare := c.H - y - len(term.Wrap(tip, c.W)) - 1 - each*len(phase.Weaknesses); spare >= 0 {
		y = c.Paragraph(y, tip, tui.Plain) + min(spare, 1)
	}
	c.Text(0, y, c.Say("Hurt it with"), tui.Dim)
	y++
	for _, weakness := range phase.Weaknesses {
		counted := campaign.Goal{Kind: weakness.Kind, Colour: weakness.Colour}
		figure := ""
		if c.W >= roomyCard { // or it would cut the name short
			figure = words.Number(-weakness.Damage)
		}
		boards.DrawCounted(tui.Rows(c, y, each), counted, figure)
		y += each
	}
	if len(p.trophies) > 0 && c.H-y > 2 {
		c.Text(0, y+1, c.Say("Your trophies"), tui.Dim)
		p.drawTrophies(tui.Rows(c, y+2, c.H-y-2))
	}
}

// drawTrophies lists them, the latest first.
func (p *page) drawTrophies(c term.Canvas) {
	if len(p.trophies) == 0 {
		tui.CenterText(c, (c.H-1)/2, "None yet", tui.Dim)
	}
	y := 0
	for _, trophy := range slices.Backward(p.trophies) {
		x := boards.DrawSmallFace(tui.Rows(c, y, 1), trophy.Boss.Face)
		label := words.Date(trophy.Week)
		if c.W >= roomyCard {
			label = words.Lookup(trophy.Boss.Name)
		}
		c.Text(x+1, y, term.Fit(c.Say(label), c.W-x-1), tui.Plain)
		y++
	}
}

// drawHelpers lists who has helped, with the player among them, over the best hit.
func (p *page) drawHelpers(c term.Canvas) {
	const bestHitRows = 2
	c = tui.Card(c, "Who helped", tui.Line)
	if len(p.helpers) == 0 {
		tui.CenterText(c, tui.CenterText(c, c.H/2-1, "Nobody yet", tui.Plain), "Be the first!", tui.Dim)
		return
	}
	list := tui.Rows(c, 0, c.H-bestHitRows-min(c.H/8, 1))
	rows := slices.Clone(p.helpers[:min(len(p.helpers), max(list.H, 1))])
	if p.own.Rank > len(rows) {
		rows[len(rows)-1] = p.own
	}
	boards.DrawLeaders(list, rows, p.own.Name)
	if c.Look().HasKeys() { // a finger has the footer's buttons
		tui.OnClick(list, p.showHelpers)
	}
	if p.bestHit != (cabinet.Row{}) {
		best := tui.Rows(c, c.H-bestHitRows, bestHitRows)
		tui.Pair(best, 0, "Best hit", words.Verbatim(words.Number(p.bestHit.Score)), tui.Bright)
		best.Text(0, 1, term.Fit("▶ "+p.bestHit.Name, best.W), tui.Note)
		if c.Look().HasKeys() {
			tui.OnClick(best, p.watchBestHit)
		}
	}
}
