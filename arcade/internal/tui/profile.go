package tui

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
)

// profile shows a player's standing and their last games.
type profile struct {
	session *Session
	name    string // empty for the player's own
	who     hall.Profile
	panes   [2][]Item
	menus   [2]Menu
	pane    int
}

var profilePanes = [2]string{"Progress", "Recent games"}

func (p *profile) load() {
	s := p.session
	progress := s.Player.Progress()
	p.who, p.panes = s.Player.Profile(), [2][]Item{}
	if p.name != "" && p.name != s.Player.Name() {
		var err error
		if p.who, err = s.Hall().Profile(p.name); s.Failed(err) {
			s.Pop()
			return
		}
	} else {
		p.addDetails(progress)
	}
	for _, placing := range p.who.Boards {
		p.panes[0] = append(p.panes[0], Item{
			Label: placing.Title, Value: cabinet.Number(placing.Score) + " · " + cabinet.Ordinal(placing.Rank), Do: func() { s.ShowBoard(placing.Board) },
		})
	}
	for _, game := range p.who.Recent {
		item := Item{Label: game.Title, Value: fmt.Sprintf("%4s %7s %3s", game.Result, cabinet.Number(game.Score), age(game.Ended, time.Now()))}
		if game.Result == "won" {
			item.Color = Green
		}
		if game.Replay != "" {
			item.Do = func() { s.ShowReplay(game.Replay) }
		}
		p.panes[1] = append(p.panes[1], item)
	}
}

func (p *profile) addDetails(progress cabinet.Progress) {
	for _, cab := range p.session.cabinets {
		p.panes[0] = append(p.panes[0], Item{Label: cab.Title, Color: cab.Color, Value: cab.summary(progress)})
		if cab.Details != nil {
			for _, line := range cab.Details(progress) {
				p.panes[0] = append(p.panes[0], Item{Value: line})
			}
		}
	}
	if len(p.who.Boards) > 0 {
		p.panes[0] = append(p.panes[0], Item{}, Item{Label: "Best and rank", Color: Blue})
	}
}

func (p *profile) Update(msg tea.Msg) {
	switch dx, _ := Direction(msg); {
	case msg == Shown{}:
		p.load()
	case dx != 0 || Pressed(msg) == "tab":
		p.pane = 1 - p.pane
	default:
		p.menus[p.pane].Update(msg, p.panes[p.pane])
	}
}

func (p *profile) Chrome() Chrome {
	if p.pane == 1 {
		return Chrome{Title: "Profile", Keys: []Key{{"enter", "replay"}, {"tab", "progress"}, {UpDown, "move"}}}
	}
	return Chrome{Title: "Profile", Keys: []Key{{"tab", "recent games"}, {UpDown, "move"}}}
}

func (p *profile) Draw(c term.Canvas) {
	page := starry(c, 96, 32)
	about := cabinet.Count(p.who.Played, "game")
	if p.who.Region != "" {
		about += " · " + p.who.Region
	}
	if !p.who.Since.IsZero() {
		about += " · since " + p.who.Since.Format("Jan 2006")
	}
	page.Center(0, cabinet.Label(p.who.Name, p.who.Bot), Accent)
	page.Center(1, about, Dim)
	body := Rows(page, 2, page.H-2)
	if body.W < 80 {
		p.drawPane(body, p.pane)
		return
	}
	p.drawPane(Columns(body, 0, body.W/2), 0)
	p.drawPane(Columns(body, body.W/2, body.W/2), 1)
}

func (p *profile) drawPane(c term.Canvas, pane int) {
	border := Line
	if pane == p.pane {
		border = Gold
	}
	inside := ListCard(c, profilePanes[pane], border)
	if len(p.panes[pane]) == 0 {
		Empty(inside, "Nothing yet", "Finished games show up here.")
	}
	p.menus[pane].Blurred = pane != p.pane
	p.menus[pane].Draw(p.session, inside, p.panes[pane])
}
