package expedition

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet/expedition"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/expedition"
)

// collection is the page of perks: a column for each family, over a card for the one under the cursor.
type collection struct {
	journal     expedition.Journal
	family, row int
}

// families has the perks of each, in the order in which they are unlocked.
var families = func() (columns [][]rules.Perk) {
	for _, perk := range allPerks {
		if last := len(columns) - 1; last < 0 || columns[last][0].Family != perk.Family {
			columns = append(columns, nil)
		}
		columns[len(columns)-1] = append(columns[len(columns)-1], perk)
	}
	for _, column := range columns {
		slices.SortStableFunc(column, func(a, b rules.Perk) int { return a.Unlock - b.Unlock })
	}
	return columns
}()

func (p *collection) Update(msg tea.Msg) tea.Cmd {
	dx, dy := tui.Direction(msg)
	p.family = tui.Cycle(p.family, dx, len(families))
	p.row = tui.Cycle(p.row, dy, len(families[p.family]))
	return nil
}

func (p *collection) Chrome() tui.Chrome {
	return tui.Chrome{
		Title:  "Perks",
		Status: words.Format("%d of %d found", len(p.journal.Found), len(allPerks)),
		Keys:   []tui.Key{{Name: tui.Arrows, Does: "move"}},
	}
}

// Draw shows as many families as fit, a page of them at a time.
func (p *collection) Draw(c term.Canvas) {
	if c.Look().Spoken {
		p.speak(c)
		return
	}
	const detailRows, detailWidth = 8, 64
	across := min(c.W/slotWidth, len(families))
	width, listRows := min(c.W/across, widestSlot), 1+len(families[p.family])
	page := tui.Starry(c, across*width, listRows+1+detailRows)
	first := p.family / across * across
	for i, perks := range families[first:min(first+across, len(families))] {
		p.drawFamily(
			page.Sub(term.Rect{X: i*width + min(width-slotWidth, 1), W: width - 1, H: listRows}),
			first+i,
			perks,
		)
	}
	if across < len(families) {
		page.Center(listRows, c.Sayf("‹ %d/%d ›", first/across+1, (len(families)-1)/across+1), tui.Dim)
		for half, by := range [...]int{-across, across} {
			clickable(page.Sub(term.Rect{X: half * page.W / 2, Y: listRows, W: page.W / 2, H: 1}), func() {
				p.family = tui.Cycle(first, by, len(families))
			})
		}
	}
	p.drawDetail(tui.Centered(tui.Rows(page, listRows+1, detailRows), detailWidth, detailRows))
}

func (p *collection) drawFamily(c term.Canvas, family int, perks []rules.Perk) {
	look := lookOf(perks[0])
	c.Text(0, 0, term.Fit(c.Say(look.name), c.W), tui.Bright)
	for i, perk := range perks {
		row, style, found := tui.Rows(c, 1+i, 1), tui.Dim, p.journal.HasFound(perk.ID)
		if found {
			style = term.Fg(look.color)
		}
		if family == p.family && i == p.row {
			style = tui.Selected
			row.Fill(row.Area(), ' ', style)
			row.Focus(0, 0)
		}
		switch {
		case found:
			drawName(row, 0, perk, style)
		case p.journal.Unlocked(perk):
			row.Text(0, 0, "? ······", style)
		default:
			row.Text(0, 0, "× "+c.Say("locked"), style)
		}
		clickable(row, func() { p.family, p.row = family, i })
	}
}

func (p *collection) drawDetail(c term.Canvas) {
	perk := families[p.family][p.row]
	found, title := p.journal.HasFound(perk.ID), words.Text("Not found yet")
	if found {
		title = words.Lookup(perk.Name)
	}
	c = tui.Card(c, title, lookOf(perk).color)
	state := kindOf(perk)
	if !p.journal.Unlocked(perk) {
		left := perk.Unlock - p.journal.Cleared
		state = words.Plural(left, "Clear %d more board to unlock it", "Clear %d more boards to unlock it")
	}
	c.Center(c.H-1, c.Say(state), tui.Note)
	if !found {
		tui.CenterText(c, 2, "A perk is found when a run offers it to you.", tui.Dim)
		return
	}
	drawPicture(tui.Rows(c, 0, 3), perk)
	tui.CenterText(c, 3, textOf(perk), tui.Bright)
}
