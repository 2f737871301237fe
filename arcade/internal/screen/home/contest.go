package home

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

type contestList interface{ Contests() []contests.Contest }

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
	return s.Ask(words.Format("Contest %s", c.Name), words.Join("\n\n", about...), items...)
}
