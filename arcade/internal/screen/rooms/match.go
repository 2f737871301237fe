package rooms

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// front draws the top of a cabinet's first screen, with its poster and tagline,
// and returns a canvas of the given height below it.
func front(c term.Canvas, cab *tui.Cabinet, rows int) term.Canvas {
	tagline := term.Wrap(c.Say(cab.Tagline), min(c.W-2, 72))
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
	session  *Pages
	cab      *tui.Cabinet
	strength engine.Strength
	rung     cabinet.Opponent
	menu     tui.Menu
}

func (m *matchMenu) items() []tui.Item {
	s, cab := m.session, m.cab
	leaders := s.Leaders("Leaders", cab.RatingBoard())
	leaders.Value = words.Join("  ", Rating(cab, s.Progress()), s.Look().Either(leaders.Value, ""))
	items := []tui.Item{
		{Label: "Quick match", Value: Crowd(s.hall.Overview(), cab), Do: func() tea.Cmd { return s.seek(cab, s.Push) }},
		{
			Label: "Play a bot", Value: cab.PlainBot(m.strength).Grade,
			Do: func() tea.Cmd { return s.playBot(cab, cab.PlainBot(m.strength), s.Push) },
			Adjust: func(by int) tea.Cmd {
				m.strength = engine.Strength(tui.Cycle(int(m.strength), by, int(engine.Hard)+1))
				return nil
			},
		},
		{Label: "Create a room", Do: func() tea.Cmd { return s.Open(tui.ToRoomForm{Cabinet: cab}) }},
		{Label: "Join a room or watch", Do: func() tea.Cmd { return s.List() }},
		leaders,
	}
	if slow := cab.Match.Slow; slow != nil {
		open := func() tea.Cmd { return s.Open(tui.ToSlow{}) }
		items = slices.Insert(items, len(items)-1, tui.Item{Label: slow.Heading, Value: "over days", Do: open})
	}
	if len(cab.Match.Ladder) == 0 {
		return items
	}
	return slices.Insert(items, len(items)-1, tui.Item{
		Label: "Ladder",
		Value: words.Format("%s, %d of %d", cabinet.Label(m.rung.Name, true), m.rung.Rung, len(cab.Match.Ladder)),
		Do:    func() tea.Cmd { return s.Push(&ladder{session: s, cab: cab}) },
	})
}

// suitableBot is the strength nearest to the player's rating. Someone who has none yet gets an easy start.
func suitableBot(progress cabinet.Progress, cab *tui.Cabinet) engine.Strength {
	switch score, rated := progress.Best(cab.RatingBoard()); {
	case cab.Rules.Team:
		return engine.Medium
	case !rated || score.Points < ranking.FirstRating-100:
		return engine.Easy
	case score.Points > ranking.FirstRating+100:
		return engine.Hard
	}
	return engine.Medium
}

func (s *Pages) seek(cab *tui.Cabinet, show show) tea.Cmd {
	if s.Failed(s.hall.Matches.QuickMatch(cab.Cabinet)) {
		return nil
	}
	return show(&seeking{session: s, cab: cab, since: s.Now(), offer: ownRung(s.Progress(), cab)})
}

func (s *Pages) playBot(cab *tui.Cabinet, bot cabinet.Opponent, show show) tea.Cmd {
	option := cab.Match.PracticeOption()
	if cab.Match.HasLevels() {
		_, option = cab.Match.Choices(s.Progress())
	}
	return s.playBotOn(cab, option, bot, show)
}

func (s *Pages) playBotOn(cab *tui.Cabinet, option int, bot cabinet.Opponent, show show) tea.Cmd {
	if s.Failed(s.hall.Matches.PlayBot(cab.Cabinet, option, bot)) {
		return nil
	}
	r := newRoom(s)
	r.forBot = true
	return show(r)
}

func (m *matchMenu) Update(msg tea.Msg) tea.Cmd {
	if msg == (tui.Shown{}) {
		m.rung = ownRung(m.session.Progress(), m.cab)
	}
	return m.menu.Update(msg, m.items())
}

func (m *matchMenu) Chrome() tui.Chrome {
	return tui.Chrome{Title: m.cab.Title, Cabinet: m.cab, Keys: tui.MenuKeys, Live: true}
}

func (m *matchMenu) Draw(c term.Canvas) {
	items := m.items()
	m.menu.Draw(tui.Card(front(c, m.cab, len(items)+2), "", m.cab.Color), items)
}

// seeking waits for a quick match, and offers the player's own rung meanwhile.
type seeking struct {
	session *Pages
	cab     *tui.Cabinet
	since   time.Time
	offer   cabinet.Opponent
	held    error // why no room can be had
}

func (w *seeking) Update(msg tea.Msg) tea.Cmd {
	s := w.session
	switch msg := msg.(type) {
	case notice.Seated:
		s.Uncover(w)
		return s.Replace(newRoom(s))
	case notice.Unseated:
		s.Notify(words.Sentence(words.Of(msg.Why)))
		return s.Close(w)
	case tui.Shown, notice.RoomChanged:
		_, w.held = s.hall.Rooms.Seeking()
	}
	switch {
	case tui.Chosen(msg):
		return w.acceptOffer()
	case tui.Pressed(msg) == "esc" && s.hall.Rooms.StopSeeking():
		return s.Pop()
	}
	return nil
}

// acceptOffer plays the bot, unless a match has just been found and its notice is on the way.
func (w *seeking) acceptOffer() tea.Cmd {
	s := w.session
	if !s.hall.Rooms.StopSeeking() {
		return nil
	}
	return tea.Batch(s.Pop(), s.playBot(w.cab, w.offer, s.Push))
}

func (w *seeking) Chrome() tui.Chrome {
	return tui.Chrome{
		Title:   w.cab.Title,
		Cabinet: w.cab,
		Back:    "cancel",
		Keys:    []tui.Key{{Name: "enter", Does: words.Format("play %s", cabinet.Label(w.offer.Name, true))}},
	}
}

func (w *seeking) Draw(c term.Canvas) {
	inside := tui.Card(front(c, w.cab, 7), "Quick match", w.cab.Color)
	waited := c.Now().Sub(w.since)
	c.RedrawIn(time.Second - waited%time.Second)
	clock, bot := words.Minutes(int(waited.Seconds())), cabinet.Label(w.offer.Name, true)
	looking, offer := c.Sayf("Looking for an opponent  %s", clock), words.Format("Play %s now", bot)
	if w.cab.Rules.Team {
		looking, offer = c.Sayf("Looking for a partner  %s", clock), words.Format("Team up with %s now", bot)
	}
	inside.Center(1, looking, tui.Bright)
	if w.held != nil {
		tui.CenterText(inside, 2, words.Sentence(words.Of(w.held)), tui.Bad)
	} else {
		tui.Button(tui.Rows(inside, 3, 1), tui.Item{Label: offer, Do: w.acceptOffer})
	}
}
