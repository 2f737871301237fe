package page

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
)

// front draws the top of a cabinet's first screen, with its poster and tagline,
// and returns a canvas of the given height below it.
func front(c term.Canvas, cab *tui.Cabinet, rows int) term.Canvas {
	tagline := term.Wrap(cab.Tagline, min(c.W-2, 72))
	poster := min((c.H-rows-len(tagline)-4)/4, c.W/16, 3) * 4
	page := tui.Starry(c, 72, poster+len(tagline)+2+rows)
	cab.Poster.Draw(tui.Rows(page, 0, poster), cab.Color)
	for i, line := range tagline {
		page.Center(poster+1+i, line, tui.Plain)
	}
	return tui.Centered(tui.Rows(page, page.H-rows, rows), tui.DialogWidth, rows)
}

// matchMenu is the first screen of every cabinet for several players.
type matchMenu struct {
	session  *session
	cab      *tui.Cabinet
	strength engine.Strength
	menu     tui.Menu
}

func (m *matchMenu) items() []tui.Item {
	s, cab := m.session, m.cab
	return []tui.Item{
		{Label: "Quick match", Value: crowdAt(s.overview(), cab), Do: func() tea.Cmd { return s.seek(cab, s.Push) }},
		{
			Label: "Play a bot", Value: m.strength.String(),
			Do: func() tea.Cmd { return s.playBot(cab, cab.PlainBot(m.strength), s.Push) },
			Adjust: func(by int) tea.Cmd {
				m.strength = engine.Strength(tui.Cycle(int(m.strength), by, int(engine.Hard)+1))
				return nil
			},
		},
		{Label: "Create a room", Do: func() tea.Cmd { return s.Open(tui.ToRoomForm{Cabinet: cab}) }},
		{Label: "Join a room or watch", Do: func() tea.Cmd { return s.Push(&roomList{session: s}) }},
		{Label: "Leaderboard", Value: ratingOf(cab, s.Progress()), Do: func() tea.Cmd { return s.Open(tui.ToBoard{Name: cab.RatingBoard()}) }},
	}
}

func newMatchMenu(s *session, cab *tui.Cabinet) *matchMenu {
	return &matchMenu{session: s, cab: cab, strength: suitableBot(s.Progress(), cab)}
}

// suitableBot is the strength nearest to the player's rating. Someone who has none yet gets an easy start.
func suitableBot(progress cabinet.Progress, cab *tui.Cabinet) engine.Strength {
	switch score, rated := progress.Best(cab.RatingBoard()); {
	case !rated || score.Points < ranking.FirstRating-100:
		return engine.Easy
	case score.Points > ranking.FirstRating+100:
		return engine.Hard
	}
	return engine.Medium
}

func (s *session) seek(cab *tui.Cabinet, show show) tea.Cmd {
	if s.Failed(s.visit.QuickMatch(cab.Cabinet)) {
		return nil
	}
	return show(&seeking{session: s, cab: cab, since: s.Now()})
}

func (s *session) playBot(cab *tui.Cabinet, bot cabinet.Opponent, show show) tea.Cmd {
	return s.enterRoom(s.visit.PlayBot(cab.Cabinet, cab.Match.PracticeOption(), bot), show)
}

func (m *matchMenu) Update(msg tea.Msg) tea.Cmd { return m.menu.Update(msg, m.items()) }

func (m *matchMenu) Chrome() tui.Chrome {
	return tui.Chrome{Title: m.cab.Title, Cabinet: m.cab, Keys: tui.MenuKeys, Live: true}
}

func (m *matchMenu) Draw(c term.Canvas) {
	items := m.items()
	m.menu.Draw(tui.Card(front(c, m.cab, len(items)+2), "", m.cab.Color), items)
}

// botOffer is how long a quick match looks for a person before it offers a bot.
const botOffer = 10 * time.Second

// seeking waits for a quick match, and offers a bot if nobody comes.
type seeking struct {
	session *session
	cab     *tui.Cabinet
	since   time.Time
	held    error // why no room can be had
}

func (w *seeking) offering() bool { return w.session.Now().Sub(w.since) >= botOffer }

func (w *seeking) Update(msg tea.Msg) tea.Cmd {
	s := w.session
	switch msg := msg.(type) {
	case notice.Seated:
		s.Uncover(w)
		return s.Replace(newRoom(s))
	case notice.Unseated:
		s.Tell(tui.Sentence(msg.Why))
		return s.Close(w)
	case tui.Shown, notice.RoomChanged:
		_, w.held = s.visit.Rooms.Seeking()
	}
	switch cancel, bot := tui.Pressed(msg) == "esc", w.offering() && tui.Chosen(msg); {
	case !cancel && !bot, !s.visit.Rooms.StopSeeking(): // or too late, and the notice is on its way
		return nil
	case cancel:
		return s.Pop()
	}
	return tea.Batch(s.Pop(), s.playBot(w.cab, w.cab.PlainBot(suitableBot(s.Progress(), w.cab)), s.Push))
}

func (w *seeking) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: w.cab.Title, Cabinet: w.cab, Back: "cancel"}
	if w.offering() {
		chrome.Keys = []tui.Key{{Name: "enter", Does: "play a bot"}}
	}
	return chrome
}

func (w *seeking) Draw(c term.Canvas) {
	inside := tui.Card(front(c, w.cab, 7), "Quick match", w.cab.Color)
	waited := c.Now().Sub(w.since)
	c.RedrawIn(time.Second - waited%time.Second)
	inside.Center(1, "Looking for an opponent  "+cabinet.Minutes(int(waited.Seconds())), tui.Bright)
	if w.held != nil {
		tui.CenterText(inside, 2, tui.Sentence(w.held), tui.Bad)
	} else if w.offering() {
		inside.Center(3, " Press Enter to play a bot instead ", tui.Selected)
	} else {
		inside.Center(3, "A bot is on offer after ten seconds", tui.Dim)
	}
}
