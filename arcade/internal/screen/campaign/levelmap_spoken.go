package campaign

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

// speak offers the level under the cursor first, then the others of its page that are open, and then other pages.
func (m *levelMap) speak(c term.Canvas) {
	index, level := m.pageIndex(), m.levels[m.cursor]
	if level.Time > 0 {
		level = rules.UntimedConfig(level).Level
	}
	tui.Speak(c, words.Format("World %d of %d: %s.", index+1, len(m.pages), m.pageName(index)))
	if m.trail.At(m.cursor).State == campaign.Locked {
		tui.Speak(c, m.standing(m.cursor))
	} else {
		tui.Offer(c, words.Join(" ", m.summary(m.cursor), m.objective(level)), m.play)
	}
	for i := m.pages[index].first; i < m.pages[index].end; i++ {
		if i != m.cursor && m.trail.At(i).State != campaign.Locked {
			tui.Offer(c, m.summary(i), func() tea.Cmd {
				m.moveTo(i)
				return m.play()
			})
		}
	}
	if next := index + 1; next < len(m.pages) && m.trail.At(m.pages[next].first).State != campaign.Locked {
		tui.Offer(c, words.Format("Next world: %s", m.pageName(next)), m.turnTo(next))
	}
	if index > 0 {
		tui.Offer(c, words.Format("Previous world: %s", m.pageName(index-1)), m.turnTo(index-1))
	}
}

func (m *levelMap) summary(i int) words.Text {
	level := m.levels[i]
	return words.Format("Play level %d, %s: %s.", level.ID, campaign.WordingOf(level).Name, m.standing(i))
}

func (m *levelMap) turnTo(page int) func() tea.Cmd {
	return func() tea.Cmd {
		m.moveTo(m.pages[page].first)
		return nil
	}
}
