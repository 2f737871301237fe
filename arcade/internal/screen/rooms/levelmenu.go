package rooms

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
)

// levelMenu is the first screen of a cabinet whose matches have levels.
type levelMenu struct {
	session  *Pages
	cab      *tui.Cabinet
	strength engine.Strength
	// option is the level in sight. It follows usual, the one to play next, whenever that moves on.
	option, usual int
	menu          tui.Menu
}

func newLevelMenu(s *Pages, cab *tui.Cabinet, level string) *levelMenu {
	m := &levelMenu{session: s, cab: cab, strength: suitableBot(s.Progress(), cab)}
	_, m.usual = cab.Match.Choices(s.Progress())
	m.option = m.usual
	if level != "" {
		if option, err := cab.Match.FindLevel(level); !s.Failed(err) {
			s.Failed(m.choose(option))
		}
	}
	return m
}

func (m *levelMenu) choose(option int) error {
	err := m.cab.Match.MayChoose(m.session.Progress(), option)
	if err == nil {
		m.option = option
	}
	return err
}

func (m *levelMenu) items() []tui.Item {
	s, cab := m.session, m.cab
	return []tui.Item{
		{Label: "Play with friends", Do: m.openRoom},
		{
			Label: "Play with a bot",
			Value: cab.PlainBot(m.strength).Grade,
			Do:    func() tea.Cmd { return s.playBotOn(cab, m.option, cab.PlainBot(m.strength), s.Push) },
			Adjust: func(by int) tea.Cmd {
				m.strength = engine.Strength(tui.Cycle(int(m.strength), by, int(engine.Hard)+1))
				return nil
			},
		},
		{
			Label: "Level",
			Value: cab.Match.Options[m.option].Name,
			Do:    func() tea.Cmd { return s.pickLevel(cab, cab.Match, m.option, m.choose) },
			Adjust: func(by int) tea.Cmd {
				return s.Report(m.choose(stepOption(cab.Match, s.Progress(), m.option, by)))
			},
		},
		{Label: "Quick match", Value: Crowd(s.hall.Overview(), cab), Do: func() tea.Cmd { return s.seek(cab, s.Push) }},
		{Label: "Join a room or watch", Do: s.List},
		s.Leaders("Leaders", cab.RatingBoard()),
	}
}

// openRoom opens one that only those with its code can join.
func (m *levelMenu) openRoom() tea.Cmd {
	s := m.session
	return s.Enter(s.hall.Rooms.Create(lobby.Spec{Name: s.Progress().Name(), Cabinet: m.cab.Cabinet, Option: m.option}))
}

func (m *levelMenu) Update(msg tea.Msg) tea.Cmd {
	if msg == (tui.Shown{}) {
		if _, usual := m.cab.Match.Choices(m.session.Progress()); usual != m.usual {
			m.option, m.usual = usual, usual
		}
	}
	return m.menu.Update(msg, m.items())
}

func (m *levelMenu) Chrome() tui.Chrome {
	return tui.Chrome{Title: m.cab.Title, Cabinet: m.cab, Keys: tui.MenuKeys, Live: true}
}

func (m *levelMenu) Draw(c term.Canvas) {
	const menuWidth = 40
	if m.cab.Preview != nil && c.W >= twoColumnWidth {
		page := tui.Starry(c, 100, 28)
		m.cab.Preview(tui.Columns(page, menuWidth+1, page.W-menuWidth-1), m.option)
		c = tui.Columns(page, 0, menuWidth)
	}
	items := m.items()
	m.menu.Draw(tui.Card(front(c, m.cab, len(items)+2), "", m.cab.Color), items)
}
