package home

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/screen/ingame"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

// people lists those whom the player follows, then who else is online, then whom they have blocked.
type people struct {
	session *session
	// pick, if set, is given the chosen name in place of opening their profile.
	pick  func(name string) tea.Cmd
	names []string
	items []tui.Item
	menu  tui.Menu
}

func (p *people) load() {
	s, under := p.session, p.chosen()
	p.names, p.items = nil, nil
	blocked := s.visit.Social.Blocked()
	add := func(name string, state words.Text, color term.Color) {
		if name != s.visit.Account.Name() && !slices.Contains(p.names, name) {
			p.names = append(p.names, name)
			p.items = append(p.items, tui.Item{Label: words.Verbatim(name), Value: state, Color: color, Do: func() tea.Cmd { return p.open(name) }})
		}
	}
	for _, person := range s.visit.Social.Following() {
		add(person.Name, words.Format("%sfollowing", map[bool]string{true: "online · ", false: ""}[person.Online]), tui.Blue)
	}
	for _, label := range s.overview().Names {
		// Guests have no profile and no inbox.
		if name := strings.TrimSuffix(label, cabinet.BotMark); !usertext.IsGuestName(name) && !holds(blocked, name) {
			add(name, words.Format("online%s", label[len(name):]), term.Keep)
		}
	}
	for _, person := range blocked {
		add(person.Name, "blocked", tui.Muted)
	}
	p.menu.Cursor = max(slices.Index(p.names, under), 0)
}

func holds(list []social.Person, name string) bool {
	return slices.ContainsFunc(list, func(p social.Person) bool { return p.Name == name })
}

func (p *people) chosen() string {
	if p.menu.Cursor < len(p.names) {
		return p.names[p.menu.Cursor]
	}
	return ""
}

func (p *people) open(name string) tea.Cmd {
	if p.pick != nil {
		return tea.Batch(p.session.Close(p), p.pick(name))
	}
	return p.session.Push(&profile{session: p.session, name: name})
}

func (p *people) Update(msg tea.Msg) tea.Cmd {
	s := p.session
	switch key := tui.Pressed(msg); {
	case msg == tui.Shown{}, msg == tui.Changed{} && s.OnTop(p):
		p.load()
	case key == "n":
		return s.Push(&tui.Prompt{Title: "Find a player", Text: "Type their name:", Field: tui.NewField(4*usertext.MaxNameWidth, ""), Submit: func(name string) tea.Cmd {
			found, err := s.visit.Profile(name)
			if s.Failed(err) {
				return nil
			}
			return tea.Batch(s.Pop(), p.open(found.Name))
		}})
	case key != "" && p.pick == nil && p.chosen() != "":
		if cmd, used := s.meet(key, p.chosen(), p.load); used {
			return cmd
		}
	}
	return p.menu.Update(msg, p.items)
}

// meetKeys are what a player can do to another, wherever one is shown.
func meetKeys(followed bool) []tui.Key {
	return []tui.Key{{Name: "f", Does: map[bool]words.Text{true: "unfollow", false: "follow"}[followed]}, {Name: "x", Does: "challenge"}, {Name: "w", Does: "watch"}, {Name: "m", Does: "block"}, ingame.ReportKey}
}

// meet acts on one of the meetKeys, and then calls changed if it has changed a tie.
func (s *session) meet(key, name string, changed func()) (cmd tea.Cmd, used bool) {
	desk := s.visit.Social
	tie := func(change func(string) error, done words.Text) tea.Cmd {
		return s.Await(func() error { return change(name) }, func() tea.Cmd {
			changed()
			s.Tell(done)
			return nil
		})
	}
	switch {
	case key == "f" && holds(desk.Following(), name):
		return tie(desk.Unfollow, words.Format("You no longer follow %s.", name)), true
	case key == "f":
		return tie(desk.Follow, words.Format("You follow %s. Leaderboards can show just the people you follow.", name)), true
	case key == "m" && holds(desk.Blocked(), name):
		return tie(desk.Unblock, words.Format("%s is no longer blocked.", name)), true
	case key == "m":
		return s.Confirm(words.Format("Block %s?", name), "You will get no chat, challenges or notices from them. They are not told.", "Yes, block", func() tea.Cmd {
			return tie(desk.Block, words.Format("%s is blocked. Press m again to undo it.", name))
		}), true
	case key == ingame.ReportKey.Name:
		return s.games.Complain(func() error { return s.visit.ReportName(name) }), true
	case key == "w":
		return s.Open(tui.ToWatch{Name: name}), true
	case key == "x":
		return s.invite(name), true
	}
	return nil, false
}

func (s *session) invite(name string) tea.Cmd {
	cabinets, err := s.rooms.MatchGames()
	if s.Failed(err) {
		return nil
	}
	var games []tui.Item
	for _, cab := range cabinets {
		games = append(games, tui.Item{Label: cab.Title, Color: cab.Color, Do: func() tea.Cmd {
			return s.Await(func() error { return s.visit.Invite(name, cab.Cabinet) }, func() tea.Cmd {
				s.Tell(words.Format("%s is invited, and will see it when no game is in the way.", name))
				return s.rooms.Enter(nil)
			})
		}})
	}
	return s.Ask(words.Format("Challenge %s", name), "To a match of:", games...)
}

func (p *people) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: "People", Live: true, Keys: []tui.Key{{Name: "enter", Does: "profile"}, {Name: "n", Does: "find"}}}
	switch {
	case len(p.items) == 0:
		chrome.Keys = chrome.Keys[1:]
	case p.pick != nil:
		chrome.Title, chrome.Keys[0].Does = "Choose a player", "send"
	default:
		chrome.Keys = append(chrome.Keys, meetKeys(strings.HasSuffix(p.items[p.menu.Cursor].Value.String(), "following"))...)
	}
	return chrome
}

func (p *people) Draw(c term.Canvas) {
	inside := tui.ListCard(tui.Starry(c, 56, 32), "Followed and online", tui.Line)
	if len(p.items) == 0 {
		tui.Empty(inside, "Nobody else is here", "Press n to find a player by name, or f on a leaderboard to follow one.")
	}
	p.menu.Draw(inside, p.items)
}
