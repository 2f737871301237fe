package battle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// briefing shows a stage's monster, and lets the player choose skills against it.
type briefing struct {
	traveller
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

func (b *briefing) Update(msg tea.Msg) tea.Cmd {
	b.refresh(msg)
	owned := b.owned()
	b.menu.Move(msg, len(owned))
	switch s := b.session; tui.Pressed(msg) {
	case "enter":
		s.Pop() // so that the battle leads back to the map
		return s.Open(tui.ToGame{Cabinet: battles.QuestName, Level: strconv.Itoa(b.stage.Number)})
	case "space":
		return b.toggle(owned[b.menu.Cursor].ID)
	case "s":
		return s.Push(newShop(s))
	}
	return nil
}

func (b *briefing) Chrome() tui.Chrome {
	return b.chrome(battles.StageTitle(b.stage.Number), tui.Key{Name: "enter", Does: "fight"},
		tui.Key{Name: "space", Does: "carry"}, tui.Key{Name: "s", Does: "shop"}, tui.Key{Name: tui.UpDown, Does: "move"})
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
	inside.Text(0, 0, c.Sayf("%s  %s", vitals(monster), wits(monster)), tui.Bright)
	for i, s := range monster.Skills {
		inside.Text(drawCost(inside, 0, 1+2*i, s, tui.Plain)+1, 1+2*i, s.Name(), tui.Plain)
		inside.Text(0, 2+2*i, s.Describe(monster.Attack), tui.Dim)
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
	side.Text(0, 0, monster.Name, tui.Bad)
	side.Text(0, 1, c.Sayf("♥ %d  attack %d", monster.MaxHealth, monster.Attack), tui.Bright)
	side.Text(0, 2, c.Say(wits(monster)), tui.Plain)
	side.Paragraph(4, "“"+b.stage.Taunt+"”", tui.Note)
	var names []string
	for _, s := range monster.Skills {
		names = append(names, s.Name())
	}
	tui.Rows(c, portraitH, 2).Paragraph(0, strings.Join(names, ", "), tui.Dim)
	b.drawLoadout(tui.Rows(c, portraitH+2, c.H-portraitH-2))
}

func (b *briefing) drawTaunt(c term.Canvas) {
	lines := wrapEvenly("“"+b.stage.Taunt+"”", min(c.W-4, 44))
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

// wits puts a monster's intelligence in a word.
func wits(monster battle.Fighter) words.Text {
	return [...]words.Text{"Witless", "Simple", "Wily", "Cunning", "Brilliant"}[(monster.Intelligence-1)/2]
}

func (b *briefing) drawLoadout(c term.Canvas) {
	hero, owned := b.career.Hero(), b.owned()
	inside := tui.Card(c, words.Format("You carry %d of %s", len(hero.Skills), words.Plural(b.career.Slots, "%d skill", "%d skills")), questColor)
	inside.Text(0, 0, c.Sayf("%s  Level %d", vitals(hero), b.career.Level()), tui.Bright)
	first, end := b.menu.Window(inside.H-2, len(owned))
	for i := first; i < end; i++ {
		s, row := owned[i], tui.Rows(inside, 1+i-first, 1)
		main, secondary := tui.RowStyles(row, i == b.menu.Cursor)
		key := "[ ] "
		if slot := slices.Index(b.career.Carried, s.ID); slot >= 0 {
			key = fmt.Sprintf("[%d] ", slot+1)
		}
		row.Text(drawCost(row, row.Text(2, 0, key, main), 0, s, main)+1, 0, s.Name(), main)
		row.Right(row.W-1, 0, pips(s.Level, battle.MaxSkillLevel), secondary)
		tui.OnClick(row, func() tea.Cmd {
			b.menu.Cursor = i
			return b.toggle(s.ID)
		})
	}
	if end < len(owned) {
		inside.Set(inside.W-1, inside.H-2, '↓', term.Style{})
	} else if b.career.Diamonds > 0 && end-first < inside.H-3 {
		inside.Text(2, end-first+2, c.Sayf("Press s to spend your ◆ %d", b.career.Diamonds), tui.Good)
	}
	if end-first <= inside.H-7 {
		inside.Paragraph(inside.H-4, owned[b.menu.Cursor].About(), tui.Dim)
	}
	inside.Text(0, inside.H-1, owned[b.menu.Cursor].Describe(hero.Attack), tui.Note)
}
