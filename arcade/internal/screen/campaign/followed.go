package campaign

import (
	"cmp"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// walker is a followed player, at the index of the level that they have come to.
type walker struct {
	name  string
	level int
}

// walkersFound lists those whom a player follows, the furthest first.
type walkersFound []walker

// findWalkers reads their accounts, which is too slow for Update.
func findWalkers(levels campaign.Levels, progress cabinet.Progress) tea.Cmd {
	return func() tea.Msg {
		var all walkersFound
		for _, followed := range progress.Following() {
			all = append(all, walker{followed.Name(), levels.Trail(followed).Frontier()})
		}
		slices.SortFunc(all, func(a, b walker) int { return cmp.Or(b.level-a.level, cmp.Compare(a.name, b.name)) })
		return all
	}
}

var walkerStyle = term.Style{Fg: tui.Night, Bg: tui.Blue}

// drawWalkersAt hangs a tag under a stop, with the name or the number of those who stand there.
func (m *levelMap) drawWalkersAt(stop term.Canvas, level int) {
	tag, n := words.Text(""), 0
	for _, w := range m.walkers {
		if w.level == level {
			tag, n = words.Verbatim(w.name), n+1
		}
	}
	if n > 1 {
		tag = words.Format("%d here", n)
	}
	stop.Center(stop.H-1, stop.Say(tag), walkerStyle)
}

// drawWalkers lists as many as fit a row with their levels, whatever world they are in.
func (m *levelMap) drawWalkers(c term.Canvas) {
	const more = len(" · +999")
	text := ""
	for i, w := range m.walkers {
		entry := term.Fit(w.name, 12) + " " + strconv.Itoa(m.levels[w.level].ID)
		if i > 0 && term.Width(text+" · "+entry)+more > c.W-2 {
			text += " · +" + strconv.Itoa(len(m.walkers)-i)
			break
		} else if i > 0 {
			text += " · "
		}
		text += entry
	}
	if text != "" {
		c.Center(0, " "+text+" ", tui.Note.On(tui.Night))
	}
}
