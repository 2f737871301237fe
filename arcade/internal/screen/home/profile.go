package home

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/profile"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// profilePage shows a player's standing and their last games.
type profilePage struct {
	session       *tui.Session
	players       playerActions
	name          string // empty for the player's own
	who           profile.Profile
	panes         [2][]tui.Item
	menus         [2]tui.Menu
	pane          int
	own, followed bool
}

var verdicts = map[string]words.Text{"won": "won", "lost": "lost", "draw": "draw", "practice": "practice"}

var profilePanes = [2]words.Text{"Progress", "Recent games"}

func (p *profilePage) load() (err error) {
	s := p.session
	if p.who, err = p.players.profile(p.name); err != nil {
		return err
	}
	p.panes = [2][]tui.Item{}
	if p.who.Name == s.Progress().Name() {
		p.addDetails(s.Progress())
	}
	p.own, p.followed = p.who.Name == s.Progress().Name(), holds(p.players.ties.Following(), p.who.Name)
	for _, cab := range s.Cabinets() {
		if record, met := p.players.ties.Record(p.who.Name, cab.Cabinet); met {
			p.panes[0] = append(
				p.panes[0],
				tui.Item{Label: words.Format("You in %s", cab.Title), Value: record.Text(), Color: cab.Color},
			)
		}
		if name, ok := p.who.Ladders[cab.Title]; ok {
			p.panes[0] = append(
				p.panes[0],
				tui.Item{
					Label: words.Format("%s ladder", cab.Title),
					Value: words.Format("beat %s", cabinet.Label(name, true)),
				},
			)
		}
	}
	if len(p.who.Boards) > 0 {
		p.panes[0] = append(p.panes[0], tui.Item{Label: "Best and rank", Color: tui.Blue})
	}
	for _, placing := range p.who.Boards {
		p.panes[0] = append(p.panes[0], tui.Item{
			Label: placing.Title,
			Value: words.Format("%d · %s", placing.Score, words.Ordinal(placing.Rank)),
			Do:    func() tea.Cmd { return s.Open(tui.ToBoard{Name: placing.Board}) },
		})
	}
	for _, game := range p.who.Recent {
		item := tui.Item{
			Label: game.Title,
			Value: words.Format(
				"%4s %7s %3s",
				verdicts[game.Result],
				words.Number(game.Score),
				age(game.Ended, s.Now()),
			),
		}
		if game.Result == "won" {
			item.Color = tui.Green
		}
		if game.Replay != "" {
			item.Do = func() tea.Cmd { return s.Open(tui.ToReplay{ID: game.Replay}) }
		}
		p.panes[1] = append(p.panes[1], item)
	}
	return nil
}

func (p *profilePage) addDetails(progress cabinet.Progress) {
	for _, cab := range p.session.Cabinets() {
		p.panes[0] = append(p.panes[0], tui.Item{Label: cab.Title, Color: cab.Color, Value: summaryOf(cab, progress)})
		if cab.Details != nil && slices.Contains(progress.RecentCabinets(), cab.Name) {
			for _, line := range cab.Details(progress) {
				p.panes[0] = append(p.panes[0], tui.Item{Value: line})
			}
		}
	}
}

func (p *profilePage) Update(msg tea.Msg) tea.Cmd {
	switch dx, _ := tui.Direction(msg); {
	case msg == tui.Shown{}:
		if p.session.Failed(p.load()) {
			return p.session.Pop()
		}
	case dx != 0 || tui.Pressed(msg) == "tab":
		p.pane = 1 - p.pane
	default:
		if key := tui.Pressed(msg); !p.own && key != "" {
			if cmd, used := p.players.act(key, p.who.Name, func() { _ = p.load() }); used {
				return cmd
			}
		}
		return p.menus[p.pane].Update(msg, p.panes[p.pane])
	}
	p.menus[p.pane].Blurred, p.menus[1-p.pane].Blurred = false, true
	return nil
}

func (p *profilePage) Chrome() tui.Chrome {
	keys := []tui.Key{{Name: "tab", Does: "recent games"}}
	if p.pane == 1 {
		keys = []tui.Key{{Name: "enter", Does: "replay"}, {Name: "tab", Does: "progress"}}
	}
	if p.session.Spoken() { // both panes are said
		keys = nil
	}
	if !p.own {
		keys = append(keys, playerKeys(p.followed)...)
	}
	return tui.Chrome{Title: "Profile", Keys: append(keys, tui.Key{Name: tui.UpDown, Does: "move"})}
}

func (p *profilePage) about() words.Text {
	var since words.Text
	if !p.who.Since.IsZero() {
		since = words.Format("since %s %1d", words.Date(p.who.Since), p.who.Since.Year())
	}
	return words.Join(" · ", words.Plural(p.who.Played, "%d game", "%d games"),
		words.Plural(len(p.who.Badges), "%d badge", "%d badges"), words.Lookup(p.who.Region), since)
}

func (p *profilePage) Draw(c term.Canvas) {
	if c.Look().Spoken {
		p.speak(c)
		return
	}
	page := tui.Starry(c, 96, 32)
	tui.AvatarOf(p.who.Avatar).Draw(page.Sub(term.Rect{X: 1, W: 8, H: 3}), tui.Blue)
	page.Text(11, 0, cabinet.Label(p.who.Name, p.who.Bot), tui.Accent)
	page.Sub(term.Rect{X: 11, W: page.W - 11, H: 3}).Paragraph(1, c.Say(p.about()), tui.Dim)
	body := tui.Rows(page, 3, page.H-3)
	if body.W < 80 {
		p.drawPane(body, p.pane)
		return
	}
	p.drawPane(tui.Columns(body, 0, body.W/2), 0)
	p.drawPane(tui.Columns(body, body.W/2, body.W/2), 1)
}

func (p *profilePage) drawPane(c term.Canvas, pane int) {
	border := tui.Line
	if pane == p.pane {
		border = tui.Gold
	}
	inside := tui.ListCard(c, profilePanes[pane], border)
	if len(p.panes[pane]) == 0 {
		tui.Empty(inside, "Nothing yet", "Finished games show up here.")
	}
	p.menus[pane].Draw(inside, p.panes[pane])
}

// age writes how long ago something was in three cells.
func age(when, now time.Time) words.Text {
	switch age := now.Sub(when); {
	case age < time.Minute:
		return "now"
	case age < time.Hour:
		return words.Format("%dm", int(age.Minutes()))
	case age < cabinet.Day:
		return words.Format("%dh", int(age.Hours()))
	default:
		return words.Format("%dd", age/cabinet.Day)
	}
}
