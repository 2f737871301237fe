package slow

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// list shows all of a player's slow games, with the one under the cursor pictured above them.
type list struct {
	session *Pages
	cab     *tui.Cabinet
	items   []tui.Item
	games   []turns.Game // beside the items; a row that is no game has no code
	menu    tui.Menu
}

var (
	copyKey    = tui.Key{Name: "c", Does: "copy line"}
	profileKey = tui.Key{Name: "p", Does: "profile"}
)

const endKey = "q"

func (l *list) add(item tui.Item, game turns.Game) {
	l.items, l.games = append(l.items, item), append(l.games, game)
}

// unseen reports whether a game has a result that the player has not been shown.
func unseen(g turns.Game) bool { return g.Result != nil && !g.Result.Seen }

func (l *list) load() {
	s := l.session
	l.items, l.games = nil, nil
	pick := func() tea.Cmd { return s.Open(tui.ToPeople{Pick: s.Challenge}) }
	invite := func() tea.Cmd { return s.Challenge("") }
	l.add(tui.Item{Label: "Challenge a player", Key: "x", Value: "x", Do: pick}, turns.Game{})
	l.add(tui.Item{Label: "Invite someone with a line to paste", Key: "+", Value: "+", Do: invite}, turns.Game{})
	all := append(s.hall.Turns(), s.hall.Finished()...)
	l.addGroup("Your turn", all, func(g turns.Game) bool { return g.Yours && g.State != turns.Invited })
	l.addGroup("Challenges to you", all, func(g turns.Game) bool { return g.State == turns.Invited })
	l.addGroup("Their turn", all, func(g turns.Game) bool { return !g.Yours && g.State != turns.Over })
	l.addGroup("Finished", all, func(g turns.Game) bool { return g.State == turns.Over })
}

func (l *list) addGroup(heading words.Text, all []turns.Game, belongs func(turns.Game) bool) {
	s := l.session
	if slices.ContainsFunc(all, belongs) {
		l.add(tui.Item{Label: heading, Heading: true}, turns.Game{})
	}
	for _, g := range all {
		if !belongs(g) {
			continue
		}
		item := tui.Item{Label: g.Against(), Value: g.TimeLeft(s.Now()), Do: func() tea.Cmd { return s.Show(g.Code) }}
		switch {
		case g.Result != nil:
			item.Value = verdicts[g.Result.Verdict]
		case g.State == turns.Offered && g.Rival == "":
			item.Label = words.Format("Invitation %s", g.Code)
		case g.Online:
			item.Value = words.Join(" · ", "online", item.Value)
		}
		if unseen(g) {
			item.Value = "see how it ended"
		}
		if g.Yours || unseen(g) {
			item.Label, item.Color = words.Format("● %s", item.Label), tui.Gold
		}
		l.add(item, g)
	}
}

var verdicts = map[string]words.Text{"won": "you won", "lost": "you lost", "draw": "a draw"}

// reload keeps the cursor on its game.
func (l *list) reload() {
	under := l.games[l.menu.Cursor].Code
	l.load()
	if under != "" {
		l.menu.Cursor = max(slices.IndexFunc(l.games, func(g turns.Game) bool { return g.Code == under }), 0)
	}
}

func (l *list) Update(msg tea.Msg) tea.Cmd {
	s := l.session
	switch {
	case msg == tui.Shown{}: // the page opens on what waits, if anything does
		l.load()
		l.menu.Cursor = max(slices.IndexFunc(l.games, func(g turns.Game) bool { return g.Yours || unseen(g) }), 0)
	case s.OnTop(l) && (msg == notice.Mail{} || msg == tui.Changed{}):
		l.reload()
	}
	game, key := l.games[l.menu.Cursor], tui.Pressed(msg)
	switch {
	case !slices.ContainsFunc(l.keys(), func(k tui.Key) bool { return k.Name == key }):
	case key == endKey:
		return s.askToEnd(game, func() tea.Cmd { return s.resign(game) })
	case key == copyKey.Name:
		return s.share(game)
	case key == profileKey.Name:
		return s.hall.Profile(game.Rival)
	}
	return l.menu.Update(msg, l.items)
}

func (l *list) keys() []tui.Key {
	game := l.games[l.menu.Cursor]
	keys := slices.Clone(tui.MenuKeys)
	if !l.session.Look().HasKeys() { // there is no cursor to speak of, and a game's own menu has the rest
		return keys
	}
	if game.State == turns.Offered {
		keys = append(keys, copyKey)
	}
	if ending, ok := endings[game.State]; ok && game.Code != "" {
		keys = append(keys, tui.Key{Name: endKey, Does: ending})
	}
	if game.Rival != "" {
		keys = append(keys, profileKey)
	}
	return keys
}

func (l *list) Chrome() tui.Chrome {
	return tui.Chrome{Title: l.cab.Match.Slow.Heading, Cabinet: l.cab, Keys: l.keys(), Live: true}
}

func (l *list) Place() string { return "slow" }

func (l *list) Draw(c term.Canvas) {
	if c.Look().Spoken {
		tui.Speak(c, rule(l.cab.Match.Slow))
		l.menu.Draw(c, l.items)
		return
	}
	const width, head = 68, 7
	page := tui.Starry(c, width, head+len(l.items)+2)
	if game := l.games[l.menu.Cursor]; game.Code != "" {
		l.drawGame(tui.Rows(page, 0, head), game)
	} else {
		l.drawPoster(tui.Rows(page, 0, head))
	}
	l.menu.Draw(tui.ListCard(tui.Rows(page, head, page.H-head), "", l.cab.Color), l.items)
}
