package home

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

type contestList interface {
	Contests() []contests.Contest
	Past() []contests.Past
}

// openContest describes a contest, and offers to play it while it is on.
func openContest(s *tui.Session, name string, list contestList, compete func(*tui.Cabinet, string) tea.Cmd) tea.Cmd {
	all := list.Contests()
	i := slices.IndexFunc(all, func(c contests.Contest) bool { return strings.EqualFold(c.Name, name) })
	if i < 0 {
		return s.Report(words.Errorf("no contest %.40q is on or to come", name))
	}
	c, board := all[i], all[i].Board().Name
	about := []words.Text{words.Format("It is on %s, and %s. Your best game counts.", c.Title, c.Countdown(s.Now()))}
	items := []tui.Item{s.Leaders("Leaders", board)}
	if cab := s.Cabinet(c.Game); c.On(s.Now()) && cab != nil {
		items = slices.Insert(items, 0, tui.Item{Label: "Play", Do: func() tea.Cmd { return compete(cab, c.Name) }})
		if leaders := s.Progress().Leaders(board, 3); len(leaders) > 0 {
			about = append(about, cabinet.Podium(leaders))
		}
	}
	if past := list.Past(); len(past) > 0 {
		items = append(
			items,
			tui.Item{Label: "Past contests", Do: func() tea.Cmd { return s.Push(newPastContests(s, past)) }},
		)
	}
	return s.Ask(words.Format("Contest %s", c.Name), words.Join("\n\n", about...), items...)
}

// pastContests lists the winners, each of whom leads to their profile.
type pastContests struct {
	items []tui.Item
	menu  tui.Menu
}

func newPastContests(s *tui.Session, past []contests.Past) *pastContests {
	p := &pastContests{menu: tui.Menu{Cursor: 1}}
	for _, c := range past {
		p.items = append(p.items, tui.Item{Label: words.Verbatim(c.Name), Value: words.Date(c.Ended), Heading: true})
		for _, winner := range c.Winners {
			p.items = append(p.items, tui.Item{
				Label: words.Format("%s  %s", words.Ordinal(winner.Rank), winner.Name),
				Value: words.Format("%d", winner.Score),
				Do:    func() tea.Cmd { return s.Open(toProfile{name: winner.Name}) },
			})
		}
	}
	return p
}

func (p *pastContests) Update(msg tea.Msg) tea.Cmd { return p.menu.Update(msg, p.items) }

func (*pastContests) Chrome() tui.Chrome {
	return tui.Chrome{Title: "Past contests", Keys: tui.MenuKeys}
}

func (p *pastContests) Draw(c term.Canvas) {
	p.menu.Draw(tui.ListCard(tui.Starry(c, tui.DialogWidth, len(p.items)+2), "Past contests", tui.Gold), p.items)
}
