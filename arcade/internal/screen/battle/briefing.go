package battle

import (
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// briefing shows a stage's monster, and lets the player choose skills against it.
type briefing struct {
	questPage
	stage battle.Stage
	menu  tui.Menu
}

func (b *briefing) owned() (skills []battle.Skill) {
	for _, s := range battle.Skills(1) {
		if level := b.career.Skills[s.ID]; level > 0 {
			skills = append(skills, s.At(level))
		}
	}
	return skills
}

func (b *briefing) toggle(id string) tea.Cmd {
	return b.change(func(c *battle.Career) error {
		if i := slices.Index(c.Carried, id); i >= 0 {
			return c.Carry(slices.Concat(c.Carried[:i], c.Carried[i+1:]))
		}
		return c.Carry(append(c.Carried, id))
	}, "")
}

// choose acts on a row of the list: the fight comes first, then each skill, and the shop last.
func (b *briefing) choose(row int) tea.Cmd {
	b.menu.Cursor = row
	if b.onShop() {
		return b.session.Push(newShop(b.session))
	}
	if row > 0 {
		return b.toggle(b.owned()[row-1].ID)
	}
	b.session.Pop() // so that the battle leads back to the map
	return b.session.Open(tui.ToGame{Cabinet: battles.QuestName, Level: strconv.Itoa(b.stage.Number)})
}

func (b *briefing) onShop() bool { return b.menu.Cursor > len(b.owned()) }

func (b *briefing) Update(msg tea.Msg) tea.Cmd {
	b.refresh(msg)
	b.menu.Move(msg, 2+len(b.owned()))
	switch {
	case tui.Chosen(msg):
		return b.choose(b.menu.Cursor)
	case tui.Pressed(msg) == "$":
		return b.session.Push(newShop(b.session))
	}
	return nil
}

func (b *briefing) Chrome() tui.Chrome {
	if look := b.session.Look(); look.Spoken {
		return b.chrome(battles.StageTitle(b.stage.Number), shopKey)
	} else if look.Touch {
		return b.chrome(battles.StageTitle(b.stage.Number))
	}
	enter := tui.Key{Name: "enter", Does: "fight"}
	if b.onShop() {
		enter.Does = "choose"
	} else if b.menu.Cursor > 0 {
		enter.Does = "carry or leave"
	}
	return b.chrome(battles.StageTitle(b.stage.Number), enter, shopKey, tui.Key{Name: tui.UpDown, Does: "skills"})
}

func (b *briefing) Draw(c term.Canvas) {
	const cardHeight = 13
	look, monster := sceneries[b.stage.Chapter.ID], b.stage.Monster
	switch {
	case c.Look().Spoken:
		b.speak(c)
		return
	case sideways(c):
		b.drawMonster(tui.Columns(c, 0, c.W/2-1), look)
		b.drawLoadout(tui.Columns(c, c.W/2, c.W/2))
		return
	case c.W < 80 || c.H < cardHeight+portraitH || c.Look().Touch:
		c = tui.Centered(c, 60, 30)
		y := b.drawMonster(c, look)
		b.drawLoadout(tui.Rows(c, y, c.H-y))
		return
	}
	b.drawTaunt(drawFaceOff(tui.Rows(c, 0, c.H-cardHeight), look, "hero", monster.ID))
	cards := tui.Rows(c, c.H-cardHeight, cardHeight)
	b.drawLoadout(tui.Columns(cards, 0, c.W/2))
	inside := tui.Card(tui.Columns(cards, c.W/2, c.W-c.W/2), words.Lookup(monster.Name), tui.Red)
	drawVitals(inside, monster, intelligenceWord(monster))
	for i, s := range monster.Skills {
		x := drawCost(inside, 0, 1+2*i, s, tui.Plain)
		inside.Text(x+1, 1+2*i, c.Say(skillName(s)), tui.Plain)
		inside.Text(0, 2+2*i, term.Fit(describe(c, s, monster.Attack), inside.W), tui.Dim)
	}
	if len(monster.Skills) == 0 {
		inside.Text(0, 2, c.Say("It has no skills."), tui.Dim)
	}
}

func (b *briefing) taunt() words.Text { return words.Format("“%s”", words.Lookup(b.stage.Taunt)) }

func (b *briefing) speak(c term.Canvas) {
	monster := b.stage.Monster
	tui.Offer(c, "Fight!", func() tea.Cmd { return b.choose(0) })
	tui.Speak(c, b.taunt())
	tui.Speak(
		c,
		words.Format("%s: %s", words.Lookup(monster.Name), words.List(vitals(monster), intelligenceWord(monster))),
	)
	for _, s := range monster.Skills {
		tui.Speak(c, skillLine(s, monster.Attack))
	}
	hero := b.career.Hero()
	tui.Speak(c, words.Format("You: %s", vitals(hero)))
	tui.Speak(c, b.carrying())
	for i, s := range b.owned() {
		label := words.Text("Carry %s")
		if slices.Contains(b.career.Carried, s.ID) {
			label = "Put down %s"
		}
		tui.Offer(c, words.Format(label, skillLine(s, hero.Attack)), func() tea.Cmd { return b.choose(1 + i) })
	}
}

// drawMonster is its portrait with its figures beside it and its skills below. It returns the rows that it took.
func (b *briefing) drawMonster(c term.Canvas, look scenery) int {
	monster := b.stage.Monster
	window := c.Sub(term.Rect{W: portraitW + 2, H: portraitH})
	look.withFigures(window, [2]term.Rect{window.Area()}, [2]figure{figureOf(monster.ID)})
	side := c.Sub(term.Rect{X: window.W + 1, W: c.W - window.W - 1, H: portraitH})
	side.Text(0, 0, term.Fit(c.Say(words.Lookup(monster.Name)), side.W), tui.Bad)
	side.Text(0, 1, c.Sayf("♥ %d  attack %d", monster.MaxHealth, monster.Attack), tui.Bright)
	side.Text(0, 2, c.Say(intelligenceWord(monster)), tui.Plain)
	side.Paragraph(side.H-max(len(term.Wrap(c.Say(b.taunt()), side.W)), 3), c.Say(b.taunt()), tui.Note)
	var names []words.Text
	for _, s := range monster.Skills {
		names = append(names, skillName(s))
	}
	return max(c.Paragraph(portraitH, c.Say(words.List(names...)), tui.Dim), portraitH+1)
}

func (b *briefing) drawTaunt(c term.Canvas) {
	lines := wrapEvenly(c.Say(b.taunt()), min(c.W-4, 44))
	width := 0
	for _, line := range lines {
		width = max(width, term.Width(line))
	}
	bubble := c.Sub(term.Rect{X: c.W - width - 5, Y: c.H - len(lines) - 4, W: width + 4, H: len(lines)})
	paper := tui.Backing(bubble, term.Style{Fg: tui.Night, Bg: tui.Ink})
	for y, line := range lines {
		bubble.Center(y, line, paper)
	}
	if !c.Look().Images() {
		c.Set(c.W-1, c.H-5, '▄', term.Fg(tui.Ink))
	}
}

// wrapEvenly wraps text as narrowly as it can without taking another line.
func wrapEvenly(text string, width int) []string {
	rows := len(term.Wrap(text, width))
	for width > 1 && len(term.Wrap(text, width-1)) == rows {
		width--
	}
	return term.Wrap(text, width)
}

func vitals(f battle.Fighter) words.Text {
	return words.Format("Health %d  Attack %d", f.MaxHealth, f.Attack)
}

// drawVitals adds a remark if there is room for it.
func drawVitals(c term.Canvas, f battle.Fighter, remark words.Text) {
	if x := c.Text(0, 0, c.Say(vitals(f)), tui.Bright) + 2; x+term.Width(c.Say(remark)) <= c.W {
		c.Text(x, 0, c.Say(remark), tui.Bright)
	}
}

// intelligenceWord puts a monster's intelligence in a word.
func intelligenceWord(monster battle.Fighter) words.Text {
	return [...]words.Text{"Witless", "Simple", "Wily", "Cunning", "Brilliant"}[(monster.Intelligence-1)/2]
}

func (b *briefing) carrying() words.Text {
	slots := b.career.Slots
	return words.Plural(slots, "You carry %d of %d skill", "You carry %d of %d skills", len(b.career.Carried), slots)
}

// drawLoadout keeps the fight in sight, above skills that may scroll.
func (b *briefing) drawLoadout(c term.Canvas) {
	hero, owned := b.career.Hero(), b.owned()
	inside := tui.Card(c, b.carrying(), questColor)
	drawVitals(inside, hero, words.Format("Level %d", b.career.Level()))
	each := 1
	if c.Look().Touch {
		each = 2
	}
	fight := tui.Rows(inside, 1, each)
	main, _ := tui.RowStyles(fight, b.menu.Cursor == 0 || c.Look().Touch)
	fight.Text(2, 0, c.Say("Fight!"), main.Bold())
	tui.OnClick(fight, func() tea.Cmd { return b.choose(0) })

	list := tui.Rows(inside, 1+each, inside.H-1-each)
	room := list.H/each - 1
	skills := tui.Menu{Cursor: b.menu.Cursor - 1}
	first, end := skills.Window(room, len(owned)+1)
	for i := first; i < end; i++ {
		row := tui.Rows(list, (i-first)*each, each)
		main, secondary := tui.RowStyles(row, i == skills.Cursor && !c.Look().Touch)
		if i < len(owned) {
			b.drawSkill(row, owned[i], main, secondary)
		} else {
			row.Text(2, 0, c.Say("Shop"), main)
			if each > 1 {
				row.Text(2, 1, c.Say(b.purse()), secondary)
			}
		}
		tui.OnClick(row, func() tea.Cmd { return b.choose(1 + i) })
	}
	if end <= len(owned) {
		list.Set(list.W-1, (end-first)*each-1, '↓', term.Style{})
	}
	if used := (end - first) * each; each == 1 {
		b.drawAdvice(tui.Rows(list, used, list.H-used))
	}
}

// drawAdvice explains the row under the cursor, at as much length as there is room for.
func (b *briefing) drawAdvice(c term.Canvas) {
	long, short, style := rageRule, words.Text(""), tui.Good
	if b.menu.Cursor > 0 && !b.onShop() {
		skill := b.owned()[b.menu.Cursor-1]
		long, short, style = words.Lookup(skill.About()), battles.DescribeSkill(skill, b.career.Hero().Attack), tui.Note
	} else if b.career.Diamonds > 0 {
		short = words.Format("Press $ to spend your ◆ %d", b.career.Diamonds)
	}
	if rows := len(term.Wrap(c.Say(long), c.W)); rows+2 <= c.H {
		c.Paragraph(c.H-rows-1, c.Say(long), tui.Dim)
	}
	c.Text(0, c.H-1, term.Fit(c.Say(short), c.W), style)
}

func (b *briefing) drawSkill(row term.Canvas, s battle.Skill, main, secondary term.Style) {
	key := "[ ] "
	if slot := slices.Index(b.career.Carried, s.ID); slot >= 0 {
		key = fmt.Sprintf("[%d] ", slot+1)
	}
	if row.Look().Touch && key != "[ ] " {
		key, main = "[✓] ", tui.Good
	}
	x := row.Text(2, 0, key, main)
	x = drawCost(row, x, 0, s, main)
	row.Text(x+1, 0, row.Say(skillName(s)), main)
	row.Right(row.W-1, 0, pips(s.Level, battle.MaxSkillLevel), secondary)
	if row.H > 1 {
		row.Text(2, 1, term.Fit(describe(row, s, b.career.Hero().Attack), row.W-2), secondary)
	}
}
