package home

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/races"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

type mailbox interface {
	Inbox() []friends.Letter
	MarkRead(shown ...friends.Letter) error
}

// letterItem marks a letter as read when it is chosen, and goes where it leads.
func letterItem(s *tui.Session, mail mailbox, l friends.Letter) tui.Item {
	var to tui.Route = tui.ToBoard{Name: l.Board, Following: l.Kind == friends.Passed}
	switch l.Kind {
	case friends.Challenge:
		to = tui.ToRace{Code: l.Code}
	case friends.Match:
		to = tui.ToRoom{Code: l.Code}
	case friends.SlowChallenge, friends.YourTurn, friends.SlowResult:
		to = tui.ToSlow{Code: l.Code}
	case friends.SlowDeclined:
		to = tui.ToSlow{}
	case friends.LevelLiked, friends.LevelFeatured, friends.LevelBarred:
		to = tui.ToOwnLevels{Code: l.Code}
	}
	item := tui.Item{Label: l.Text, Value: ageFor(s, l.At), Do: func() tea.Cmd {
		return s.Await(func() error { return mail.MarkRead(l) }, func() tea.Cmd { return s.Open(to) })
	}}
	if !l.Read {
		item.Label, item.Color = words.Format("● %s", l.Text), tui.Gold
	}
	return item
}

// inbox lists what happened while the player was away, and then their races.
type inbox struct {
	session *tui.Session
	mail    mailbox
	races   func() []races.Race
	letters []friends.Letter
	items   []tui.Item
	menu    tui.Menu
}

func (p *inbox) load() {
	s := p.session
	p.letters, p.items = p.mail.Inbox(), nil
	for _, l := range p.letters {
		p.items = append(p.items, letterItem(s, p.mail, l))
	}
	for _, race := range p.races() {
		item := tui.Item{
			Label: words.Format("Race %s by %s: %s", race.Code, race.From, race.Title),
			Value: words.Plural(race.Runs, "%d run", "%d runs"),
			Do:    func() tea.Cmd { return s.Open(tui.ToRace{Code: race.Code}) },
		}
		if race.From == "" {
			item.Label = words.Format("Race %s: %s", race.Code, race.Title)
		}
		p.items = append(p.items, item)
	}
}

func (p *inbox) Update(msg tea.Msg) tea.Cmd {
	s := p.session
	switch letters := p.letters; {
	case msg == tui.Shown{}, msg == notice.Mail{}:
		p.load()
	case tui.Pressed(msg) == "esc":
		return tea.Batch(s.Pop(), s.Await(func() error { return p.mail.MarkRead(letters...) }, nil))
	}
	return p.menu.Update(msg, p.items)
}

func (p *inbox) Chrome() tui.Chrome {
	return tui.Chrome{Title: "Inbox", Back: "back", Keys: tui.MenuKeys}
}

func (p *inbox) Draw(c term.Canvas) {
	page := tui.Starry(c, 78, 32)
	inside := tui.ListCard(page, "While you were away", tui.Line)
	if len(p.items) == 0 {
		tui.Empty(inside, "Nothing yet", "After a game, challenge a friend, and their result comes here.")
		return
	}
	// A narrow window cuts a row short, so the chosen one is also written out.
	whole := term.Wrap(c.Say(p.items[min(p.menu.Cursor, len(p.items)-1)].Label), inside.W-7)
	if len(whole) > 1 {
		for i, line := range whole {
			inside.Text(2, inside.H-len(whole)+i, line, tui.Bright)
		}
		inside = tui.Rows(inside, 0, inside.H-len(whole)-1)
	}
	p.menu.Draw(inside, p.items)
}
