package home

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

func (s *session) contests() []ranking.Contest { return s.visit.Hall().Boards.Contests() }

// contestLine has a contest's countdown and, while it is on, its leaders.
func (s *session) contestLine(c ranking.Contest) string {
	parts := []string{c.Name + " " + c.Countdown(s.Now())}
	if c.On(s.Now()) {
		for _, row := range s.Progress().Leaders(c.Board().Name, 3) {
			parts = append(parts, fmt.Sprintf("%d %s %s", row.Rank, row.Name, words.Number(row.Score)))
		}
	}
	return strings.Join(parts, " · ")
}

// offerContests leads to the nearest few.
func (s *session) offerContests() tea.Cmd {
	var about []words.Text
	var items []tui.Item
	contests := s.contests()
	for _, c := range contests[:min(len(contests), 3)] {
		about = append(about, words.Format("%s is on %s, and %s.", c.Name, c.Title, c.Countdown(s.Now())))
		if c.On(s.Now()) && s.Cabinet(c.Game) != nil {
			items = append(items, tui.Item{Label: words.Format("Play %s", c.Name), Do: func() tea.Cmd { return s.Open(tui.ToGame{Cabinet: c.Game, Level: c.Level}) }})
		}
		items = append(items, tui.Item{Label: words.Format("Standings of %s", c.Name), Do: func() tea.Cmd { return s.Open(tui.ToBoard{Name: c.Board().Name}) }})
	}
	if items == nil {
		return nil
	}
	return s.Ask("Contests", words.Format("%s Your best game counts.", words.Join(" ", about...)), items...)
}
