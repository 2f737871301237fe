package battle

import (
	"fmt"
	"maps"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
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
	ware, what, done := battle.Slot, words.Text("a carrying slot"), words.Text("You can carry one more skill.")
	if s, ok := p.wares.current(); ok {
		ware, what, done = s.ID, words.Verbatim(s.Name()), words.Format("You have learnt %s.", s.Name())
		if level := p.career.Skills[s.ID]; level > 0 {
			what, done = words.Format("level %d of %s", level+1, s.Name()), words.Format("%s has gone up a level.", s.Name())
		}
	}
	trial := p.career
	trial.Skills, trial.Carried = maps.Clone(trial.Skills), nil
	if p.session.Failed(trial.Buy(ware)) {
		return nil
	}
	price := p.career.Diamonds - trial.Diamonds
	purchase := func() tea.Cmd { return p.change(func(c *battle.Career) error { return c.Buy(ware) }, done) }
	text := words.Format("Spend %s on %s? The shop takes nothing back.", words.Plural(price, "%d diamond", "%d diamonds"), what)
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
	p.wares.draw(tui.Rows(page, top, catalogueHeight), words.Format("Carrying slots  %s", pips(p.career.Slots, battle.MaxSlots)))
	card := tui.Rows(page, page.H-detailHeight, detailHeight)
	if s, ok := p.wares.current(); ok {
		p.drawSkill(tui.Card(card, words.Format("%s: %s", s.Name(), kindOf(s)), elementColor(c, s.Element)), s)
		return
	}
	inside := tui.Card(card, "Carrying slot", tui.Line)
	inside.Paragraph(0, c.Sayf("Each slot takes one skill into battle. You have %d.", p.career.Slots), tui.Plain)
	p.drawPrice(inside, battle.Slot, "Buy")
}

func (p *shop) drawPurse(c term.Canvas) {
	y := max(c.H-3, 0) / 2
	c.Center(y, c.Sayf("◆ %s to spend", words.Plural(p.career.Diamonds, "%d diamond", "%d diamonds")), term.Fg(palette['c']).Bold())
	tui.Meter(tui.Centered(tui.Rows(c, y+1, 1), 30, 1), p.career.Coins, battle.CoinsPerDiamond, tui.Gold)
	c.Center(y+2, c.Sayf("%s more make the next", words.Plural(battle.CoinsPerDiamond-p.career.Coins, "%d coin", "%d coins")), tui.Dim)
}

func (p *shop) drawSkill(c term.Canvas, s battle.Skill) {
	level, attack := p.career.Skills[s.ID], p.career.Hero().Attack
	c.Paragraph(0, s.About(), tui.Plain)
	line := func(y, level int, style term.Style) {
		x := 0
		if c.W >= 50 {
			x = c.Text(0, y, c.Sayf("Level %d  ", level), style)
		}
		c.Text(x, y, s.At(level).Describe(attack), style)
	}
	verb, y := words.Text("Learn"), c.H-3
	if level > 0 {
		line(y, level, tui.Dim)
		verb = "Upgrade"
	}
	if level < battle.MaxSkillLevel {
		line(y+1, level+1, tui.Bright)
	}
	p.drawPrice(c, s.ID, verb)
}

func (p *shop) drawPrice(c term.Canvas, ware string, verb words.Text) {
	switch price, err := p.career.Price(ware); {
	case err != nil:
		c.Text(0, c.H-1, c.Say(words.Sentence(words.Of(err))), tui.Dim)
	case price > p.career.Diamonds:
		c.Text(0, c.H-1, c.Sayf("%s for ◆ %d: you need %d more", verb, price, price-p.career.Diamonds), term.Fg(tui.Red))
	default:
		c.Text(0, c.H-1, c.Sayf("%s for ◆ %d: press Enter", verb, price), tui.Good)
	}
}
