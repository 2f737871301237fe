package battle

import (
	"fmt"
	"maps"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/battle"
)

// shop sells skills, upgrades and slots for diamonds.
type shop struct {
	traveller
	wares catalogue
}

func newShop(s *tui.Session) *shop {
	p := &shop{traveller: traveller{session: s}}
	p.wares = catalogue{session: s, skills: battle.Skills(1), mark: p.mark, choose: p.buy}
	return p
}

func (p *shop) mark(s battle.Skill) (string, term.Style) {
	price, err := p.career.Price(s.ID)
	style := tui.Dim
	if err == nil && price <= p.career.Diamonds {
		style = tui.Good
	}
	if level := p.career.Skills[s.ID]; level > 0 {
		return pips(level, battle.MaxSkillLevel), style
	}
	return fmt.Sprintf("◆ %d ", price), style
}

// buy asks first, since nothing is sold back.
func (p *shop) buy() tea.Cmd {
	ware, what, done := battle.Slot, "a carrying slot", "You can carry one more skill."
	if s, ok := p.wares.current(); ok {
		ware, what, done = s.ID, s.Name(), "You have learnt "+s.Name()+"."
		if level := p.career.Skills[s.ID]; level > 0 {
			what, done = fmt.Sprintf("level %d of %s", level+1, s.Name()), s.Name()+" has gone up a level."
		}
	}
	trial := p.career
	trial.Skills, trial.Carried = maps.Clone(trial.Skills), nil
	if p.session.Failed(trial.Buy(ware)) {
		return nil
	}
	price := p.career.Diamonds - trial.Diamonds
	purchase := func() tea.Cmd { return p.change(func(c *battle.Career) error { return c.Buy(ware) }, done) }
	text := fmt.Sprintf("Spend %s on %s? The shop takes nothing back.", cabinet.Count(price, "diamond"), what)
	return p.session.Confirm("Shop", text, "Buy", purchase)
}

func (p *shop) Update(msg tea.Msg) tea.Cmd {
	p.refresh(msg)
	return p.wares.update(msg)
}

func (p *shop) Chrome() tui.Chrome {
	return p.chrome("Shop", tui.Key{Name: "enter", Does: "buy"}, tui.Key{Name: tui.Arrows, Does: "move"})
}

func (p *shop) Draw(c term.Canvas) {
	const detailHeight = 8
	look := sceneries[battle.StageAt(p.career.Frontier()).Chapter.ID]
	headHeight, beside := portraitH+3, []string(nil)
	if c.W >= grandWidth {
		headHeight, beside = 5, []string{"hero", "merchant"}
	}
	page := look.behind(c, 96, headHeight+catalogueHeight+detailHeight, beside...)
	top := page.H - catalogueHeight - detailHeight
	purse := tui.Rows(page, 0, top)
	if top > portraitH && page.W >= 80 {
		purse = tui.Card(tui.Centered(drawFaceOff(purse, look, "hero", "merchant"), 36, 5), "", tui.Gold)
	}
	p.drawPurse(purse)
	p.wares.draw(tui.Rows(page, top, catalogueHeight), "Carrying slots  "+pips(p.career.Slots, battle.MaxSlots))
	card := tui.Rows(page, page.H-detailHeight, detailHeight)
	if s, ok := p.wares.current(); ok {
		p.drawSkill(tui.Card(card, s.Name()+": "+kindOf(s), elementColor(c, s.Element)), s)
		return
	}
	inside := tui.Card(card, "Carrying slot", tui.Line)
	inside.Paragraph(0, fmt.Sprintf("Each slot takes one skill into battle. You have %d.", p.career.Slots), tui.Plain)
	p.drawPrice(inside, battle.Slot, "Buy")
}

func (p *shop) drawPurse(c term.Canvas) {
	y := max(c.H-3, 0) / 2
	c.Center(y, fmt.Sprintf("◆ %s to spend", cabinet.Count(p.career.Diamonds, "diamond")), term.Fg(palette['c']).Bold())
	tui.Meter(tui.Centered(tui.Rows(c, y+1, 1), 30, 1), p.career.Coins, battle.CoinsPerDiamond, tui.Gold)
	c.Center(y+2, fmt.Sprintf("%s more make the next", cabinet.Count(battle.CoinsPerDiamond-p.career.Coins, "coin")), tui.Dim)
}

func (p *shop) drawSkill(c term.Canvas, s battle.Skill) {
	level, attack := p.career.Skills[s.ID], p.career.Hero().Attack
	c.Paragraph(0, s.About(), tui.Plain)
	line := func(y, level int, style term.Style) {
		x := 0
		if c.W >= 50 {
			x = c.Text(0, y, fmt.Sprintf("Level %d  ", level), style)
		}
		c.Text(x, y, s.At(level).Describe(attack), style)
	}
	verb, y := "Learn", c.H-3
	if level > 0 {
		line(y, level, tui.Dim)
		verb = "Upgrade"
	}
	if level < battle.MaxSkillLevel {
		line(y+1, level+1, tui.Bright)
	}
	p.drawPrice(c, s.ID, verb)
}

func (p *shop) drawPrice(c term.Canvas, ware, verb string) {
	switch price, err := p.career.Price(ware); {
	case err != nil:
		c.Text(0, c.H-1, tui.Sentence(err), tui.Dim)
	case price > p.career.Diamonds:
		c.Text(0, c.H-1, fmt.Sprintf("%s for ◆ %d: you need %d more", verb, price, price-p.career.Diamonds), term.Fg(tui.Red))
	default:
		c.Text(0, c.H-1, fmt.Sprintf("%s for ◆ %d: press Enter", verb, price), tui.Good)
	}
}
