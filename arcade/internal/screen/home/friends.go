package home

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/screen/rooms"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// The most letters and rooms that the page shows itself. The rest are a row away.
const lettersShown, roomsShown = 3, 3

const friendsWidth = 72

// friendsPage is one page for letters, rooms and people.
type friendsPage struct {
	session *tui.Session
	mail    mailbox
	players playerActions
	rooms   *rooms.Pages
	ways    func() []way

	items []tui.Item
	rows  []friendsRow // beside the items
	menu  tui.Menu
}

type friendsRow struct {
	// id keeps the cursor on a row while the list changes.
	id     string
	waits  bool
	person person
	report func() error
}

func (p *friendsPage) add(item tui.Item, row friendsRow) {
	p.items, p.rows = append(p.items, item), append(p.rows, row)
}

func (p *friendsPage) addAction(key string, label words.Text, do func() tea.Cmd) {
	value := p.session.Look().Either(words.Format("press %s", key), "")
	p.add(tui.Item{Label: label, Value: value, Key: key, Do: do}, friendsRow{id: key})
}

func (p *friendsPage) load() {
	var under string
	if p.menu.Cursor < len(p.rows) {
		under = p.rows[p.menu.Cursor].id
	}
	p.items, p.rows = nil, nil
	p.addAction("+", "Invite someone to play", p.invite)
	p.addAction("#", "Type a code that a friend sent", p.rooms.AskForCode)
	p.addWays()
	p.addLetters()
	p.addRooms()
	p.addPeople()
	// The page opens on what waits, if anything does.
	wanted := func(r friendsRow) bool { return r.id == under && under != "" || r.waits && under == "" }
	p.menu.Cursor = max(slices.IndexFunc(p.rows, wanted), 0)
}

func (p *friendsPage) invite() tea.Cmd {
	if p.session.Progress().Name() == "" {
		return p.session.Open(toName{})
	}
	return p.players.invite("Invite someone", "")
}

func (p *friendsPage) addWays() {
	for _, w := range p.ways() {
		item := tui.Item{Label: w.label, Value: w.state, Key: w.key}
		item.Do = func() tea.Cmd { return p.session.Open(w.route) }
		if w.waits {
			item.Label, item.Color = words.Format("● %s", w.label), tui.Gold
		}
		p.add(item, friendsRow{id: w.key, waits: w.waits})
	}
}

func (p *friendsPage) addLetters() {
	s := p.session
	unread := slices.DeleteFunc(p.mail.Inbox(), func(l friends.Letter) bool { return l.Read })
	heading := tui.Item{Label: "Inbox", Heading: true}
	if len(unread) > 0 {
		heading.Value = words.Format("%d waiting", len(unread))
	}
	p.add(heading, friendsRow{})
	for _, l := range unread[:min(len(unread), lettersShown)] {
		p.add(letterItem(s, p.mail, l), friendsRow{id: fmt.Sprint(l.Kind, l.Code, l.Board, l.At), waits: true})
	}
	p.addAction("i", "All messages and challenges", func() tea.Cmd { return s.Open(toInbox{}) })
}

func (p *friendsPage) addRooms() {
	entries := p.rooms.Entries(min(p.session.Area().W, friendsWidth))
	p.add(tui.Item{Label: "Rooms and live games", Heading: true}, friendsRow{})
	for _, entry := range entries[:min(len(entries), roomsShown)] {
		p.add(entry.Item, friendsRow{id: "room " + entry.ID, report: entry.Report})
	}
	label := words.Text("Create a public room")
	open := func() tea.Cmd { return p.session.Open(tui.ToRoomForm{}) }
	if len(entries) > 0 {
		label, open = words.Format("All %d, or create your own", len(entries)), p.rooms.List
	}
	p.addAction("r", label, open)
}

func (p *friendsPage) addPeople() {
	show := func(name string) tea.Cmd { return p.session.Open(toProfile{name: name}) }
	p.add(tui.Item{Label: "People", Heading: true}, friendsRow{})
	p.addAction("n", "Find someone by name", func() tea.Cmd { return p.players.askForName(show) })
	for _, who := range p.players.around() {
		item := tui.Item{Label: words.Verbatim(who.name), Value: who.state, Color: who.color}
		item.Do = func() tea.Cmd { return show(who.name) }
		p.add(item, friendsRow{id: "person " + who.name, person: who})
	}
}

func (p *friendsPage) Update(msg tea.Msg) tea.Cmd {
	_, resized := msg.(tea.WindowSizeMsg)
	if msg == (tui.Shown{}) || p.session.OnTop(p) && (resized || msg == tui.Changed{} || msg == notice.Mail{}) {
		p.load()
	}
	switch key, row := tui.Pressed(msg), p.rows[p.menu.Cursor]; {
	case key == tui.ReportKey.Name && row.report != nil:
		return p.session.Complain(row.report)
	case key != "" && row.person.name != "":
		if cmd, used := p.players.act(key, row.person.name, p.load); used {
			return cmd
		}
	}
	return p.menu.Update(msg, p.items)
}

func (p *friendsPage) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: "Friends", Live: true, Keys: tui.MenuKeys}
	if row := p.rows[p.menu.Cursor]; row.person.name != "" {
		chrome.Keys = append([]tui.Key{{Name: "enter", Does: "profile"}}, playerKeys(row.person.followed)...)
	} else if row.report != nil {
		chrome.Keys = append(slices.Clip(chrome.Keys), tui.ReportKey)
	}
	return chrome
}

func (p *friendsPage) Draw(c term.Canvas) {
	const figures = 4
	page := tui.Starry(c, friendsWidth, figures+len(p.items)+2)
	if page.H == figures+len(p.items)+2 {
		own := tui.AvatarOf(p.session.Progress().Settings().Avatar)
		for i, avatar := range []tui.Avatar{tui.Avatars[1], own, tui.Avatars[2]} {
			avatar.Draw(page.Sub(term.Rect{X: page.W/2 - 16 + 12*i, W: 8, H: 3}), tui.Rainbow[2*i+1])
		}
		page = tui.Rows(page, figures, page.H-figures)
	}
	p.menu.Draw(tui.ListCard(page, "Play together", tui.Line), p.items)
}
