package home

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/tui"
)

func (s *session) contests() []ranking.Contest { return s.visit.Hall().Boards.Contests() }

// contestLine has a contest's countdown and, while it is on, its leaders.
func (s *session) contestLine(c ranking.Contest) string {
	parts := []string{c.Name + " " + c.Countdown(s.Now())}
	if c.On(s.Now()) {
		for _, row := range s.Progress().Leaders(c.Board().Name, 3) {
			parts = append(parts, fmt.Sprintf("%d %s %s", row.Rank, row.Name, cabinet.Number(row.Score)))
		}
	}
	return strings.Join(parts, " · ")
}

// offerContests leads to the nearest few.
func (s *session) offerContests() tea.Cmd {
	var about []string
	var items []tui.Item
	contests := s.contests()
	for _, c := range contests[:min(len(contests), 3)] {
		about = append(about, fmt.Sprintf("%s is on %s, and %s.", c.Name, c.Title, c.Countdown(s.Now())))
		if c.On(s.Now()) && s.Cabinet(c.Game) != nil {
			items = append(items, tui.Item{Label: "Play " + c.Name, Do: func() tea.Cmd { return s.Open(tui.ToGame{Cabinet: c.Game, Level: c.Level}) }})
		}
		items = append(items, tui.Item{Label: "Standings of " + c.Name, Do: func() tea.Cmd { return s.Open(tui.ToBoard{Name: c.Board().Name}) }})
	}
	if items == nil {
		return nil
	}
	return s.Ask("Contests", strings.Join(about, " ")+" Your best game counts.", items...)
}
