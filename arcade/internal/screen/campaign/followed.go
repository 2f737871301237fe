package campaign

import (
	"cmp"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// followedPlayer is a followed player, at the index of the level that they have come to.
type followedPlayer struct {
	name  string
	level int
}

// followedFound lists those whom a player follows, the furthest first, for one map.
type followedFound struct {
	on      *levelMap
	players []followedPlayer
}

// findFollowed reads their accounts, which is too slow for Update.
func (m *levelMap) findFollowed(progress cabinet.Progress) tea.Cmd {
	return func() tea.Msg {
		var all []followedPlayer
		for _, followed := range progress.Following() {
			all = append(all, followedPlayer{followed.Name(), m.levels.Trail(followed).Frontier()})
		}
		slices.SortFunc(
			all,
			func(a, b followedPlayer) int { return cmp.Or(b.level-a.level, cmp.Compare(a.name, b.name)) },
		)
		return followedFound{m, all}
	}
}

var followedStyle = term.Style{Fg: tui.Night, Bg: tui.Blue}

// drawFollowedAt hangs a tag under a stop, with the name or the number of those who stand there.
func (m *levelMap) drawFollowedAt(stop term.Canvas, level int) {
	tag, n := words.Text(""), 0
	for _, w := range m.followed {
		if w.level == level {
			tag, n = words.Verbatim(w.name), n+1
		}
	}
	if n > 1 {
		tag = words.Format("%d here", n)
	}
	drawTag(stop, stop.H-1, stop.Say(tag), followedStyle)
}

// drawFollowed lists as many as fit a row with their levels, whatever world they are in.
func (m *levelMap) drawFollowed(c term.Canvas) {
	const more = len(" · +999")
	text := ""
	for i, w := range m.followed {
		entry := term.Fit(w.name, 12) + " " + strconv.Itoa(m.levels[w.level].ID)
		if i > 0 && term.Width(text+" · "+entry)+more > c.W-2 {
			text += " · +" + strconv.Itoa(len(m.followed)-i)
			break
		} else if i > 0 {
			text += " · "
		}
		text += entry
	}
	if text != "" {
		drawTag(c, 0, " "+text+" ", tui.Note.On(tui.Night))
	}
}
