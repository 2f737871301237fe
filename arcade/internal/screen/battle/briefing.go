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

// choose acts on a row of the list: the fight comes first, and then each skill.
func (b *briefing) choose(row int) tea.Cmd {
	b.menu.Cursor = row
	if row > 0 {
		return b.toggle(b.owned()[row-1].ID)
	}
	b.session.Pop() // so that the battle leads back to the map
	return b.session.Open(tui.ToGame{Cabinet: battles.QuestName, Level: strconv.Itoa(b.stage.Number)})
}

func (b *briefing) Update(msg tea.Msg) tea.Cmd {
	b.refresh(msg)
	b.menu.Move(msg, 1+len(b.owned()))
	switch {
	case tui.Chosen(msg):
		return b.choose(b.menu.Cursor)
	case tui.Pressed(msg) == "$":
		return b.session.Push(newShop(b.session))
	}
	return nil
}

func (b *briefing) Chrome() tui.Chrome {
	enter := tui.Key{Name: "enter", Does: "fight"}
	if b.menu.Cursor > 0 {
		enter.Does = "carry or leave"
	}
	return b.chrome(battles.StageTitle(b.stage.Number), enter, shopKey, tui.Key{Name: tui.UpDown, Does: "skills"})
}

func (b *briefing) Draw(c term.Canvas) {
	const cardHeight = 13
	look, monster := sceneries[b.stage.Chapter.ID], b.stage.Monster
	if c.W < 80 || c.H < cardHeight+portraitH {
		b.drawNarrow(tui.Centered(c, 60, 24), look)
		return
	}
	b.drawTaunt(drawFaceOff(tui.Rows(c, 0, c.H-cardHeight), look, "hero", monster.ID))
	cards := tui.Rows(c, c.H-cardHeight, cardHeight)
	b.drawLoadout(tui.Columns(cards, 0, c.W/2))
	inside := tui.Card(tui.Columns(cards, c.W/2, c.W-c.W/2), words.Lookup(monster.Name), tui.Red)
	inside.Text(0, 0, c.Say(words.Join("  ", vitals(monster), intelligenceWord(monster))), tui.Bright)
	for i, s := range monster.Skills {
		x := drawCost(inside, 0, 1+2*i, s, tui.Plain)
		inside.Text(x+1, 1+2*i, c.Say(skillName(s)), tui.Plain)
		inside.Text(0, 2+2*i, describe(c, s, monster.Attack), tui.Dim)
	}
	if len(monster.Skills) == 0 {
		inside.Text(0, 2, c.Say("It has no skills."), tui.Dim)
	}
}

func (b *briefing) drawNarrow(c term.Canvas, look scenery) {
	monster := b.stage.Monster
	window := c.Sub(term.Rect{W: portraitW + 2, H: portraitH})
	look.backdrop(window)
	portraits[monster.ID].paint(window, 1, 0, 1, nil)
	side := c.Sub(term.Rect{X: window.W + 1, W: c.W - window.W - 1, H: portraitH})
	side.Text(0, 0, c.Say(words.Lookup(monster.Name)), tui.Bad)
	side.Text(0, 1, c.Sayf("♥ %d  attack %d", monster.MaxHealth, monster.Attack), tui.Bright)
	side.Text(0, 2, c.Say(intelligenceWord(monster)), tui.Plain)
	side.Paragraph(4, c.Sayf("“%s”", words.Lookup(b.stage.Taunt)), tui.Note)
	var names []words.Text
	for _, s := range monster.Skills {
		names = append(names, skillName(s))
	}
	tui.Rows(c, portraitH, 2).Paragraph(0, c.Say(words.Join(", ", names...)), tui.Dim)
	b.drawLoadout(tui.Rows(c, portraitH+2, c.H-portraitH-2))
}

func (b *briefing) drawTaunt(c term.Canvas) {
	lines := wrapEvenly(c.Sayf("“%s”", words.Lookup(b.stage.Taunt)), min(c.W-4, 44))
	width := 0
	for _, line := range lines {
		width = max(width, term.Width(line))
	}
	bubble := c.Sub(term.Rect{X: c.W - width - 5, Y: c.H - len(lines) - 4, W: width + 4, H: len(lines)})
	paper := term.Style{Fg: tui.Night, Bg: tui.Ink}
	bubble.Fill(bubble.Area(), ' ', paper)
	for y, line := range lines {
		bubble.Center(y, line, paper)
	}
	c.Set(c.W-1, c.H-5, '▄', term.Fg(tui.Ink))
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

// intelligenceWord puts a monster's intelligence in a word.
func intelligenceWord(monster battle.Fighter) words.Text {
	return [...]words.Text{"Witless", "Simple", "Wily", "Cunning", "Brilliant"}[(monster.Intelligence-1)/2]
}

func (b *briefing) drawLoadout(c term.Canvas) {
	hero, owned, slots := b.career.Hero(), b.owned(), b.career.Slots
	title := words.Plural(slots, "You carry %d of %d skill", "You carry %d of %d skills", len(hero.Skills), slots)
	inside := tui.Card(c, title, questColor)
	level := words.Format("Level %d", b.career.Level())
	inside.Text(0, 0, c.Say(words.Join("  ", vitals(hero), level)), tui.Bright)
	rows := 1 + len(owned)
	first, end := b.menu.Window(inside.H-2, rows)
	for i := first; i < end; i++ {
		row := tui.Rows(inside, 1+i-first, 1)
		main, secondary := tui.RowStyles(row, i == b.menu.Cursor)
		if i == 0 {
			row.Text(2, 0, c.Say("Fight!"), main.Bold())
		} else {
			b.drawSkill(row, owned[i-1], main, secondary)
		}
		tui.OnClick(row, func() tea.Cmd { return b.choose(i) })
	}
	if end < rows {
		inside.Set(inside.W-1, inside.H-2, '↓', term.Style{})
	}
	below := tui.Rows(inside, 1+end-first, inside.H-1-(end-first))
	roomy := below.H >= 5
	if b.menu.Cursor > 0 {
		skill := owned[b.menu.Cursor-1]
		if roomy {
			below.Paragraph(below.H-4, c.Say(words.Lookup(skill.About())), tui.Dim)
		}
		below.Text(0, below.H-1, describe(c, skill, hero.Attack), tui.Note)
		return
	}
	if roomy {
		below.Paragraph(below.H-4, c.Say(rageRule), tui.Dim)
	}
	if b.career.Diamonds > 0 {
		below.Text(0, below.H-1, c.Sayf("Press $ to spend your ◆ %d", b.career.Diamonds), tui.Good)
	}
}

func (b *briefing) drawSkill(row term.Canvas, s battle.Skill, main, secondary term.Style) {
	key := "[ ] "
	if slot := slices.Index(b.career.Carried, s.ID); slot >= 0 {
		key = fmt.Sprintf("[%d] ", slot+1)
	}
	x := row.Text(2, 0, key, main)
	x = drawCost(row, x, 0, s, main)
	row.Text(x+1, 0, row.Say(skillName(s)), main)
	row.Right(row.W-1, 0, pips(s.Level, battle.MaxSkillLevel), secondary)
}
