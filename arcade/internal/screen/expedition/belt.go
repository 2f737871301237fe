package expedition

import (
	"slices"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	rules "gemfall/engine/expedition"
)

const (
	// slotWidth holds a perk's sign, its name and a count.
	slotWidth, widestSlot = 13, 18
	// glowTime is how long a perk stays lit after it has fired.
	glowTime = 900 * time.Millisecond
)

// belt is the row of perks under a board. Each lights up when the animation reaches its firing.
type belt struct {
	// waiting has the firings that are still to be shown, in order.
	waiting []rules.PerkID
	lit     map[rules.PerkID]time.Time
	// last is the latest to have fired in this move, or "".
	last rules.PerkID
}

func firingsIn(events []engine.Event) (perks []rules.PerkID) {
	for _, event := range events {
		perks = append(perks, rules.PerksIn(event)...)
	}
	return perks
}

// note takes in the events of a move.
func (b *belt) note(events []engine.Event) {
	if len(events) > 0 {
		b.waiting, b.last = firingsIn(events), ""
	}
}

// tick lights the perks whose events have begun to play.
func (b *belt) tick(now time.Time, unshown []engine.Event) {
	if len(b.waiting) == 0 {
		return
	}
	if b.lit == nil {
		b.lit = map[rules.PerkID]time.Time{}
	}
	shown := max(len(b.waiting)-len(firingsIn(unshown)), 0)
	for _, id := range b.waiting[:shown] {
		b.lit[id], b.last = now, id
	}
	b.waiting = slices.Delete(b.waiting, 0, shown)
}

// beltRows returns the height of the belt in a window so wide.
func beltRows(width, slots int) int { return (slots-1)/(width/slotWidth) + 1 }

func (b *belt) draw(c term.Canvas, view *rules.View) {
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	if len(view.Perks) == 0 {
		c.Center(0, c.Say("Your perks will go here"), tui.Dim)
		return
	}
	across := (view.Slots + c.H - 1) / c.H
	width := min(c.W/across, widestSlot)
	left := (c.W - across*width + 1) / 2
	for i := range view.Slots {
		slot := c.Sub(term.Rect{X: left + i%across*width, Y: i / across, W: width - 1, H: 1})
		switch {
		case i < len(view.Perks):
			b.drawSlot(slot, perkOf(view.Perks[i]), view)
		case c.Look().Page():
			slot.Plate(slot.Area().Box().Inset(0, 0.12), term.Plate{Fill: tui.Night, Edge: tui.Raised})
		default:
			slot.Fill(slot.Area(), '·', term.Fg(tui.Raised))
		}
	}
}

// drawSlot shows, in place of the sign of a perk that acts every few moves, how many are left until it does.
func (b *belt) drawSlot(c term.Canvas, perk rules.Perk, view *rules.View) {
	style := term.Fg(lookOf(perk).color).On(tui.Panel)
	if age := c.Now().Sub(b.lit[perk.ID]); age < glowTime {
		style = term.Style{Fg: tui.Night, Bg: lookOf(perk).color, Attr: term.Bold}
		c.RedrawIn(glowTime - age)
	}
	c.Fill(c.Area(), ' ', style)
	drawName(c, 0, perk, style)
	if perk.Every > 0 && view.Phase == rules.OnBoard {
		c.Set(0, 0, '0'+rune(perk.Every-view.Played%perk.Every), style.Bold())
	}
}
