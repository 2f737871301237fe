package home

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// answer marks a letter as read, and goes where it leads.
func (s *session) answer(l social.Letter) tea.Cmd {
	var to tui.Route = tui.ToBoard{Name: l.Board, Following: l.Kind == social.Passed}
	switch l.Kind {
	case social.Challenge:
		to = tui.ToRace{Code: l.Code}
	case social.Match:
		to = tui.ToRoom{Code: l.Code}
	}
	return s.Await(func() error { return s.visit.Social.MarkRead(l) }, func() tea.Cmd { return s.Open(to) })
}

func newestUnread(letters []social.Letter) (l social.Letter, ok bool) {
	if i := slices.IndexFunc(letters, func(l social.Letter) bool { return !l.Read }); i >= 0 {
		return letters[i], true
	}
	return l, false
}

// inbox lists what happened while the player was away, and then their races.
type inbox struct {
	session *session
	letters []social.Letter
	items   []tui.Item
	menu    tui.Menu
}

func (p *inbox) load() {
	s := p.session
	p.letters, p.items = s.visit.Social.Inbox(), nil
	for _, l := range p.letters {
		item := tui.Item{Label: words.Verbatim(l.Text), Value: age(l.At, s.Now()), Do: func() tea.Cmd { return s.answer(l) }}
		if !l.Read {
			item.Label, item.Color = words.Format("● %s", l.Text), tui.Blue
		}
		p.items = append(p.items, item)
	}
	for _, race := range s.visit.Social.Races() {
		p.items = append(p.items, tui.Item{
			Label: words.Format("Race %s by %s: %s", race.Code, race.From, race.Title), Value: words.Plural(race.Runs, "%d run", "%d runs"),
			Do: func() tea.Cmd { return s.Open(tui.ToBoard{Name: race.Board}) },
		})
	}
}

func (p *inbox) Update(msg tea.Msg) tea.Cmd {
	s := p.session
	switch letters := p.letters; {
	case msg == tui.Shown{}, msg == notice.Mail{}:
		p.load()
	case tui.Pressed(msg) == "esc":
		return tea.Batch(s.Pop(), s.Await(func() error { return s.visit.Social.MarkRead(letters...) }, nil))
	case tui.Pressed(msg) == "c":
		return s.Push(&tui.Prompt{Title: "Race a friend", Text: "Type the race's code:", Field: tui.NewField(20, ""), Submit: func(code string) tea.Cmd {
			return tea.Batch(s.Pop(), s.Open(tui.ToRace{Code: code}))
		}})
	}
	return p.menu.Update(msg, p.items)
}

func (p *inbox) Chrome() tui.Chrome {
	return tui.Chrome{Title: "Inbox", Back: "back", Keys: []tui.Key{{Name: "enter", Does: "open"}, {Name: "c", Does: "race code"}, {Name: tui.UpDown, Does: "move"}}}
}

func (p *inbox) Draw(c term.Canvas) {
	page := tui.Starry(c, 78, 32)
	inside := tui.ListCard(page, "While you were away", tui.Line)
	if len(p.items) == 0 {
		tui.Empty(inside, "Nothing yet", "Press x on a result card to challenge a friend, and their result comes here.")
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
