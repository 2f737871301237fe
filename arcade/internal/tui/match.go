package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
	"gemfall/engine"
)

// front draws the top of a cabinet's first screen, with its poster and tagline,
// and returns a canvas of the given height below it.
func front(c term.Canvas, cab *Cabinet, rows int) term.Canvas {
	tagline := term.Wrap(cab.Tagline, min(c.W-2, 72))
	poster := min((c.H-rows-len(tagline)-4)/4, c.W/16, 3) * 4
	page := starry(c, 72, poster+len(tagline)+2+rows)
	cab.Poster.Draw(Rows(page, 0, poster), cab.Color)
	for i, line := range tagline {
		page.Center(poster+1+i, line, Plain)
	}
	return Centered(Rows(page, page.H-rows, rows), dialogWidth, rows)
}

// matchMenu is the first screen of every cabinet for several players.
type matchMenu struct {
	session  *Session
	cab      *Cabinet
	strength engine.Strength
	menu     Menu
}

func (m *matchMenu) items() []Item {
	s, cab := m.session, m.cab
	return []Item{
		{Label: "Quick match", Value: crowdAt(s.Hall().Lobby(), cab), Do: func() { s.seek(cab, s.Push) }},
		{
			Label: "Play a bot", Value: m.strength.String(),
			Do:     func() { s.playBots(cab, m.strength, s.Push) },
			Adjust: func(by int) { m.strength = engine.Strength(Cycle(int(m.strength), by, int(engine.Hard)+1)) },
		},
		{Label: "Create a room", Do: func() { s.Push(newRoomForm(s, cab)) }},
		{Label: "Join a room or watch", Do: func() { s.Push(&lobby{session: s}) }},
		{Label: "Leaderboard", Value: cab.rating(s.Player.Progress()), Do: func() { s.ShowBoard(cab.RatingBoard()) }},
	}
}

func (s *Session) seek(cab *Cabinet, show func(Screen)) {
	if !s.Failed(s.Player.QuickMatch(cab.Cabinet)) {
		show(&seeking{session: s, cab: cab, since: time.Now()})
	}
}

func (s *Session) playBots(cab *Cabinet, strength engine.Strength, show func(Screen)) {
	option := cab.Match.PracticeOption()
	if !s.Failed(s.Player.PlayBots(cab.Cabinet, option, strength)) {
		show(newRoom(s))
	}
}

func (m *matchMenu) Update(msg tea.Msg) { m.menu.Update(msg, m.items()) }

func (m *matchMenu) Chrome() Chrome {
	return Chrome{Title: m.cab.Title, Cabinet: m.cab, Keys: MenuKeys, Live: true}
}

func (m *matchMenu) Draw(c term.Canvas) {
	items := m.items()
	m.menu.Draw(m.session, Card(front(c, m.cab, len(items)+2), "", m.cab.Color), items)
}

// seeking waits for a quick match, and offers a bot if nobody comes.
type seeking struct {
	session *Session
	cab     *Cabinet
	since   time.Time
}

func (w *seeking) offering() bool { return time.Since(w.since) >= hall.BotOffer }

func (w *seeking) summons() bool {
	_, err := w.session.Player.Room()
	return err == nil
}

func (w *seeking) Update(msg tea.Msg) {
	s := w.session
	cancel, bot := Pressed(msg) == "esc", w.offering() && Chosen(msg)
	seeking := s.Player.Seeking() // asked first, since a search ends by giving a room
	switch {
	case w.summons(), (cancel || bot) && !s.Player.StopSeeking():
		s.Replace(newRoom(s))
	case cancel:
		s.Pop()
	case !seeking:
		s.Pop()
		s.Tell("Your search goes on in your newer connection.")
	case bot:
		s.playBots(w.cab, s.Player.SuitableBot(w.cab.Cabinet), s.Replace)
	}
}

func (w *seeking) Chrome() Chrome {
	chrome := Chrome{Title: w.cab.Title, Cabinet: w.cab, Back: "cancel"}
	if w.offering() {
		chrome.Keys = []Key{{"enter", "play a bot"}}
	}
	return chrome
}

func (w *seeking) Draw(c term.Canvas) {
	inside := Card(front(c, w.cab, 7), "Quick match", w.cab.Color)
	waited := c.Now().Sub(w.since)
	c.RedrawIn(time.Second - waited%time.Second)
	inside.Center(1, "Looking for an opponent  "+cabinet.Minutes(int(waited.Seconds())), Bright)
	if w.offering() {
		inside.Center(3, " Press Enter to play a bot instead ", Selected)
	} else {
		inside.Center(3, "A bot is on offer after ten seconds", Dim)
	}
}
