package battle

import (
	"fmt"
	"maps"

	tea "charm.land/bubbletea/v2"

	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// shop sells skills, upgrades and slots for diamonds.
type shop struct {
	questPage
	wares catalogue
}

func newShop(s *tui.Session) *shop {
	p := &shop{questPage: questPage{session: s}}
	p.wares = catalogue{skills: battle.Skills(1), mark: p.mark, choose: p.buy}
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
	ware := battle.Slot
	skill, isSkill := p.wares.current()
	if isSkill {
		ware = skill.ID
	}
	trial := p.career
	trial.Skills, trial.Carried = maps.Clone(trial.Skills), nil
	if p.session.Failed(trial.Buy(ware)) {
		return nil
	}
	price, name := p.career.Diamonds-trial.Diamonds, skillName(skill)
	var question, done words.Text
	switch level := trial.Skills[ware]; {
	case !isSkill:
		question = words.Plural(price, "Spend %d diamond on a carrying slot?", "Spend %d diamonds on a carrying slot?")
		done = "You can carry one more skill."
	case level == 1:
		question = words.Plural(price, "Spend %d diamond on %s?", "Spend %d diamonds on %s?", price, name)
		done = words.Format("You have learnt %s.", name)
	default:
		question = words.Plural(price,
			"Spend %d diamond on level %d of %s?", "Spend %d diamonds on level %d of %s?", price, level, name)
		done = words.Format("%s has gone up a level.", name)
	}
	return p.session.Confirm("Shop", words.Join(" ", question, "The shop takes nothing back."), "Buy", func() tea.Cmd {
		return p.change(func(c *battle.Career) error { return c.Buy(ware) }, done)
	})
}

func (p *shop) Update(msg tea.Msg) tea.Cmd {
	p.refresh(msg)
	return p.wares.update(msg)
}

func (p *shop) Chrome() tui.Chrome {
	buy := tui.Key{Name: "enter", Does: "buy"}
	switch look := p.session.Look(); {
	case look.Spoken:
		return p.chrome("Shop")
	case look.Touch:
		return p.chrome("Shop", buy, turnKey)
	}
	return p.chrome("Shop", buy, tui.Key{Name: tui.Arrows, Does: "move"})
}

func (p *shop) speak(c term.Canvas) {
	tui.Speak(c, battles.CoinsToDiamond(&p.career))
	priced := func(ware string, what words.Text) words.Text {
		price, err := p.career.Price(ware)
		if err != nil {
			return refusalText(err)
		}
		return words.Join(", ", what, words.Plural(price, "%d diamond", "%d diamonds"))
	}
	p.wares.offer(c, priced(battle.Slot, "Carrying slot"), func(s battle.Skill) words.Text {
		level := min(p.career.Skills[s.ID]+1, battle.MaxSkillLevel)
		return priced(s.ID, words.Format("%s, level %d", skillLine(s.At(level), p.career.Hero().Attack), level))
	})
}

func (p *shop) Draw(c term.Canvas) {
	if c.Look().Spoken {
		p.speak(c)
		return
	}
	slots := pips(p.career.Slots, battle.MaxSlots)
	if sideways(c) {
		purse, card := p.wares.drawSideways(c, "Carrying slots", slots)
		p.drawPurse(purse)
		p.drawWare(card)
		return
	}
	const detailHeight = 8
	look := sceneries[battle.StageAt(p.career.NextStage()).Chapter.ID]
	headHeight, beside := portraitH+3, []string(nil)
	if c.W >= largeWidth {
		headHeight, beside = 5, []string{"hero", "merchant"}
	}
	page := look.behind(c, 96, headHeight+catalogueHeight+detailHeight, beside...)
	top := page.H - catalogueHeight - detailHeight
	purse := tui.Rows(page, 0, top)
	if (top > portraitH || top == portraitH && c.Look().Images()) && page.W >= 80 {
		purse = tui.Card(tui.Centered(drawFaceOff(purse, look, "hero", "merchant"), 36, 5), "", tui.Gold)
	}
	p.drawPurse(purse)
	p.wares.draw(tui.Rows(page, top, catalogueHeight), "Carrying slots", slots)
	p.drawWare(tui.Rows(page, page.H-detailHeight, detailHeight))
}

// drawWare explains what the cursor is on.
func (p *shop) drawWare(card term.Canvas) {
	if s, ok := p.wares.current(); ok {
		p.drawSkill(drawSkillCard(card, s), s)
		return
	}
	inside := tui.Card(card, "Carrying slot", tui.Line)
	inside.Paragraph(0, card.Sayf("Each slot takes one skill into battle. You have %d.", p.career.Slots), tui.Plain)
	p.drawPrice(inside, battle.Slot)
}

func (p *shop) drawPurse(c term.Canvas) {
	y := max(c.H-3, 0) / 2
	c.Center(y, "◆ "+c.Say(p.purse()), term.Fg(palette['c']).Bold())
	tui.Meter(tui.Centered(tui.Rows(c, y+1, 1), 30, 1), p.career.Coins, battle.CoinsPerDiamond, tui.Gold)
	c.Center(y+2, c.Say(battles.CoinsToDiamond(&p.career)), tui.Dim)
}

func (p *shop) drawSkill(c term.Canvas, s battle.Skill) {
	level, attack := p.career.Skills[s.ID], p.career.Hero().Attack
	line := func(y, level int, style term.Style) {
		x := 0
		if c.W >= 50 {
			x = c.Text(0, y, c.Sayf("Level %d", level), style) + 2
		}
		c.Text(x, y, describe(c, s.At(level), attack), style)
	}
	y := c.H - 3
	if level > 0 {
		line(y, level, tui.Dim)
	}
	if level < battle.MaxSkillLevel {
		line(y+1, level+1, tui.Bright)
	}
	p.drawPrice(c, s.ID)
}

func (p *shop) drawPrice(c term.Canvas, ware string) {
	switch price, err := p.career.Price(ware); {
	case err != nil:
		c.Text(0, c.H-1, c.Say(refusalText(err)), tui.Dim)
	case price > p.career.Diamonds:
		c.Text(0, c.H-1, c.Sayf("Costs ◆ %d: you need %d more", price, price-p.career.Diamonds), term.Fg(tui.Red))
	default:
		c.Text(0, c.H-1, c.Sayf("Costs ◆ %d", price), tui.Good)
	}
}
