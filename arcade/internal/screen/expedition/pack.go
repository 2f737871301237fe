package expedition

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/expedition"
)

const (
	packWidth = 72
	// nameWidth is that of a perk's sign and name, with their margins.
	nameWidth = 16
	// explainRows hold any perk's text in the narrowest window, under a gap.
	explainRows = 3
)

// pack is a card that lists the perks that are held: for reading them, or for giving one up.
type pack struct {
	menu tui.Menu
	// taking, if set, is the perk that needs the place of the one that is chosen.
	taking rules.PerkID
}

func (p *pack) question() words.Text {
	return words.Format("Give up which for %s?", words.Lookup(perkOf(p.taking).Name))
}

// draw has each perk's text beside its name where there is room, and otherwise one text under the list.
func (p *pack) draw(c term.Canvas, held []rules.PerkID, choose func()) {
	tui.PushBack(c)
	title, wide := words.Text("Your perks"), c.W >= packWidth
	// A tap chooses at once, so a finger could not read a text that shows only under the cursor.
	stacked := !wide && c.Look().Touch
	if p.taking != "" {
		title = p.question()
	}
	each, foot := 1, explainRows
	if wide {
		each, foot = 2, 0
	} else if stacked {
		each, foot = explainRows, 0
	}
	if p.taking != "" {
		foot += 1 + explainRows
	}
	card := tui.ListCard(tui.Centered(c, packWidth, 2+each*max(len(held), 1)+foot), title, tui.Gold)
	if len(held) == 0 {
		card.Center(0, c.Say("Clear a board to win your first."), tui.Dim)
		return
	}
	for i, id := range held {
		row := tui.Rows(card, i*each, each)
		drawPackRow(row, perkOf(id), i == p.menu.Cursor && !c.Look().Touch, wide)
		if stacked {
			drawFitted(row.Sub(term.Rect{X: 2, Y: 1, W: row.W - 3, H: each - 1}), c.Say(textOf(perkOf(id))), tui.Plain)
		}
		clickable(row, func() {
			p.menu.Cursor = i
			choose()
		})
	}
	below := card.Sub(term.Rect{X: 1, Y: each*len(held) + 1, W: card.W - 2, H: foot - 1})
	if !wide && !stacked {
		drawFitted(tui.Rows(below, 0, explainRows-1), c.Say(textOf(perkOf(held[p.menu.Cursor]))), tui.Plain)
		below = tui.Rows(below, explainRows, below.H-explainRows)
	}
	if p.taking != "" {
		perk := perkOf(p.taking)
		drawName(below, below.Text(0, 0, c.Say("You gain"), tui.Dim)+1, perk, term.Fg(lookOf(perk).color).Bold())
		drawFitted(tui.Rows(below, 1, 2), c.Say(textOf(perk)), tui.Plain)
	}
}

func drawPackRow(c term.Canvas, perk rules.Perk, selected, withText bool) {
	name, _ := tui.RowStyles(c, selected)
	text := name
	if !selected {
		name = term.Fg(lookOf(perk).color)
	}
	drawName(tui.Columns(c, 0, nameWidth-1), 2, perk, name.Bold())
	if withText {
		drawFitted(tui.Columns(c, nameWidth, c.W-nameWidth-1), c.Say(textOf(perk)), text)
	} else {
		c.Right(c.W-1, 0, c.Say(kindOf(perk)), text)
	}
}
