package home

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

// identity lists the settings that belong to an account.
func (s *session) identity() []setting {
	linkAbout := words.Text("Play this account from another computer, or in a browser.")
	if s.Look().Browser && len(s.visit.Account.Keys()) == 1 {
		linkAbout = "Clearing this browser's cookies loses the account, unless you link another key."
	}
	return []setting{
		{tui.Item{Label: "Name", Value: words.Verbatim(s.visit.Account.Name()), Do: s.rename}, "Your old name is kept from others for 30 days."},
		{tui.Item{Label: "Link another key", Do: s.offerLink}, linkAbout},
		{tui.Item{Label: "Type a link code", Do: func() tea.Cmd { return s.askForCode(nil) }}, "Play here with the account that the code came from."},
		{tui.Item{Label: "Delete the account", Do: s.askToDelete}, "Removes your progress, scores and replays for good."},
	}
}

func (s *session) rename() tea.Cmd {
	account := s.visit.Account
	return s.Push(&tui.Prompt{
		Title: "Change your name", Text: "Others will know you by this name:", Field: tui.NewField(4*usertext.MaxNameWidth, account.Name()),
		Submit: func(name string) tea.Cmd { return s.Await(func() error { return account.SetName(name) }, s.Pop) },
	})
}

func (s *session) offerLink() tea.Cmd {
	code, err := s.visit.Account.OfferLink()
	if s.Failed(err) {
		return nil
	}
	return s.Push(&share{
		about: "Within ten minutes, run this on the other computer, or type its last word in a browser. Whoever has the code gets your account.",
		lines: []words.Text{words.Format("%s link %s", s.command(""), code)},
	})
}

// askForCode joins the visit's key to another account, and goes on with then, unless that is nil.
func (s *session) askForCode(then func() tea.Cmd) tea.Cmd {
	account := s.visit.Account
	return s.Push(&tui.Prompt{
		Title: "Link this key", Field: tui.NewField(20, ""),
		Text: words.Format("Where you have your account, choose \"Link another key\" in Settings, or run\n\n  %s link\n\nand type the code here.", s.command("")),
		Submit: func(code string) tea.Cmd {
			return s.Await(func() error { return account.Link(code, false) }, func() tea.Cmd {
				if s.Tell(words.Format("Welcome back, %s.", account.Name())); then == nil {
					return s.Pop()
				}
				return tea.Batch(s.Pop(), then())
			})
		},
	})
}

func (s *session) askToDelete() tea.Cmd {
	account := s.visit.Account
	return s.Push(&tui.Prompt{
		Title: "Delete the account", Text: "This removes your progress, scores and replays for good. To go ahead, type DELETE.", Field: tui.NewField(20, ""),
		Submit: func(typed string) tea.Cmd {
			if !strings.EqualFold(strings.TrimSpace(typed), "delete") {
				s.Tell("Nothing was deleted.")
				return s.Pop()
			}
			return s.Await(account.Delete, func() tea.Cmd { return tea.Quit })
		},
	})
}
