package home

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/overview"
	"gemfall/arcade/internal/hall/profile"
	"gemfall/arcade/internal/screen/ingame"
	"gemfall/arcade/internal/screen/rooms"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

// playerActions are what a player can do to another, wherever one is shown.
type playerActions struct {
	session *tui.Session
	ties    interface {
		Follow(name string) error
		Unfollow(name string) error
		Block(name string) error
		Unblock(name string) error
		Following() []friends.Person
		Blocked() []friends.Person
		Record(name string, c *cabinet.Cabinet) (record friends.Record, met bool)
	}
	profile  func(name string) (profile.Profile, error)
	report   func(name string) error
	openRoom func(c *cabinet.Cabinet, invited string) error
	overview func() *overview.Overview
	rooms    *rooms.Pages
	slow     func(name string) []tui.Item
}

func holds(list []friends.Person, name string) bool {
	return slices.ContainsFunc(list, func(p friends.Person) bool { return p.Name == name })
}

func playerKeys(followed bool) []tui.Key {
	follow := tui.Key{Name: "f", Does: "follow"}
	if followed {
		follow.Does = "unfollow"
	}
	return []tui.Key{follow, ingame.ChallengeKey, {Name: "v", Does: "watch"}, {Name: "m", Does: "block"}, tui.ReportKey}
}

// act follows one of the playerKeys, and then calls changed if it has changed a tie.
func (a playerActions) act(key, name string, changed func()) (cmd tea.Cmd, used bool) {
	s := a.session
	tie := func(change func(string) error, done words.Text) tea.Cmd {
		return s.Await(func() error { return change(name) }, func() tea.Cmd {
			changed()
			s.Notify(done)
			return nil
		})
	}
	switch {
	case key == "f" && holds(a.ties.Following(), name):
		return tie(a.ties.Unfollow, words.Format("You no longer follow %s.", name)), true
	case key == "f":
		return tie(
			a.ties.Follow,
			words.Format("You follow %s. Leaderboards open on the people you follow.", name),
		), true
	case key == "m" && holds(a.ties.Blocked(), name):
		return tie(a.ties.Unblock, words.Format("%s is no longer blocked.", name)), true
	case key == "m":
		block := func() tea.Cmd {
			return tie(a.ties.Block, words.Format("%s is blocked. Block again to undo it.", name))
		}
		return s.Confirm(words.Format("Block %s?", name),
			"You will get no chat, challenges or notices from them. They are not told.", "Yes, block", block), true
	case key == tui.ReportKey.Name:
		return s.Complain(func() error { return a.report(name) }), true
	case key == "v":
		return s.Open(tui.ToWatch{Name: name}), true
	case key == ingame.ChallengeKey.Name:
		return a.invite(words.Format("Challenge %s", name), name), true
	}
	return nil, false
}

// invite asks for a game, and opens a private room for it. The name may be empty.
func (a playerActions) invite(title words.Text, name string) tea.Cmd {
	s := a.session
	cabinets, err := a.rooms.MatchGames()
	if s.Failed(err) {
		return nil
	}
	var games []tui.Item
	for _, cab := range cabinets {
		games = append(games, tui.Item{Label: cab.Title, Color: cab.Color, Do: func() tea.Cmd {
			return s.Await(func() error { return a.openRoom(cab.Cabinet, name) }, func() tea.Cmd {
				if name != "" {
					s.Notify(words.Format("%s is invited, and will see it when no game is in the way.", name))
				}
				return a.rooms.Enter(nil)
			})
		}})
	}
	return s.Ask(title, "To a match of:", append(games, a.slow(name)...)...)
}

// person is a row in a list of players.
type person struct {
	name     string
	state    words.Text
	color    term.Color
	followed bool
}

// around lists those whom the player follows, then who else is online, then whom they have blocked.
func (a playerActions) around() (list []person) {
	add := func(p person) {
		listed := slices.ContainsFunc(list, func(other person) bool { return other.name == p.name })
		if !listed && p.name != a.session.Progress().Name() {
			list = append(list, p)
		}
	}
	following, blocked := a.ties.Following(), a.ties.Blocked()
	for _, p := range following {
		if p.Online {
			add(person{p.Name, "online · following", tui.Green, true})
		}
	}
	for _, p := range following {
		add(person{p.Name, "following", tui.Blue, true})
	}
	for _, label := range a.overview().Names {
		name, bot := strings.CutSuffix(label, cabinet.BotMark)
		switch {
		case usertext.IsGuestName(name) || holds(blocked, name): // guests have no profile and no inbox
		case bot:
			add(person{name: name, state: "online [bot]"})
		default:
			add(person{name: name, state: "online"})
		}
	}
	for _, p := range blocked {
		add(person{name: p.Name, state: "blocked", color: tui.Muted})
	}
	return list
}

// askForName finds a player, and hands on their name as they spell it.
func (a playerActions) askForName(then func(name string) tea.Cmd) tea.Cmd {
	s := a.session
	return s.Push(&tui.Prompt{
		Title: "Find a player",
		Text:  "Type their name:",
		Field: tui.NewField(4*usertext.MaxNameWidth, ""),
		Submit: func(name string) tea.Cmd {
			found, err := a.profile(name)
			if s.Failed(err) {
				return nil
			}
			return tea.Batch(s.Pop(), then(found.Name))
		},
	})
}

// people lets the player pick someone.
type people struct {
	session *tui.Session
	players playerActions
	pick    func(name string) tea.Cmd
	items   []tui.Item
	menu    tui.Menu
}

func (p *people) choose(name string) tea.Cmd { return tea.Batch(p.session.Close(p), p.pick(name)) }

func (p *people) Update(msg tea.Msg) tea.Cmd {
	if msg == (tui.Shown{}) {
		p.items = nil
		for _, who := range p.players.around() {
			choose := func() tea.Cmd { return p.choose(who.name) }
			p.items = append(
				p.items,
				tui.Item{Label: words.Verbatim(who.name), Value: who.state, Color: who.color, Do: choose},
			)
		}
		find := func() tea.Cmd { return p.players.askForName(p.choose) }
		p.items = append(p.items, tui.Item{Label: "Find someone by name", Key: "n", Value: "n", Do: find})
	}
	return p.menu.Update(msg, p.items)
}

func (p *people) Chrome() tui.Chrome { return tui.Chrome{Title: "Choose a player", Keys: tui.MenuKeys} }

func (p *people) Draw(c term.Canvas) {
	p.menu.Draw(tui.ListCard(tui.Starry(c, 56, len(p.items)+2), "Followed and online", tui.Line), p.items)
}
