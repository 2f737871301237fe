package home

import (
	"errors"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

// identity has the dialogs about who the player is.
type identity struct {
	session *tui.Session
	account interface {
		Guest() bool
		Name() string
		FreeName(wanted string) string
		SetName(typed string) error
		Keys() []account.KeyInfo
		OfferLink() (code string, err error)
		Link(code string, agreed bool) error
		Delete() error
	}
	// command is the line that connects.
	command string
}

// settings lists those that belong to an account.
func (id identity) settings() []setting {
	if id.account.Guest() || id.account.Name() == "" {
		return nil
	}
	linkAbout := words.Text("Play this account from another computer, or in a browser.")
	if id.session.Look().Browser && len(id.account.Keys()) == 1 {
		linkAbout = "Clearing this browser's cookies loses the account, unless you link another key."
	}
	name := tui.Item{Label: "Name", Value: words.Verbatim(id.account.Name()), Do: id.rename}
	code := tui.Item{Label: "Type a link code", Do: func() tea.Cmd { return id.askForCode(nil) }}
	return []setting{
		{name, "Your old name is kept from others for 30 days."},
		{tui.Item{Label: "Link another key", Do: id.offerLink}, linkAbout},
		{code, "Play here with the account that the code came from."},
		{
			tui.Item{Label: "Delete the account", Do: id.askToDelete},
			"Removes your progress, scores and replays for good.",
		},
	}
}

func (id identity) rename() tea.Cmd {
	s := id.session
	return s.Push(&tui.Prompt{
		Title:  "Change your name",
		Text:   "Others will know you by this name:",
		Field:  tui.NewField(4*usertext.MaxNameWidth, id.account.Name()),
		Submit: func(name string) tea.Cmd { return s.Await(func() error { return id.account.SetName(name) }, s.Pop) },
	})
}

func (id identity) offerLink() tea.Cmd {
	code, err := id.account.OfferLink()
	if id.session.Failed(err) {
		return nil
	}
	return id.session.Push(&share{
		session: id.session,
		about: "Within ten minutes, run this on the other computer, or type its last word in a browser. " +
			"Whoever has the code gets your account.",
		lines: words.Verbatim(id.command + " link " + code),
	})
}

// askForCode joins the visit's key to another account, and goes on with then, unless that is nil.
func (id identity) askForCode(then func() tea.Cmd) tea.Cmd {
	return id.session.Push(&tui.Prompt{
		Title: "Link this key",
		Text: words.Format("Where you have your account, choose \"Link another key\" in Settings, or run"+
			"\n\n  %s link\n\nand type the code here.", id.command),
		Field:  tui.NewField(20, ""),
		Submit: func(code string) tea.Cmd { return id.link(code, false, then) },
	})
}

// link asks first if the player would lose anything.
func (id identity) link(code string, agreed bool, then func() tea.Cmd) tea.Cmd {
	s := id.session
	var loss account.LossError
	return s.Await(func() error {
		if err := id.account.Link(code, agreed); !errors.As(err, &loss) {
			return err
		}
		return nil
	}, func() tea.Cmd {
		if loss.Loss != "" {
			return s.Confirm(
				"Link anyway?",
				loss.Loss,
				"Yes, link",
				func() tea.Cmd { return id.link(code, true, then) },
			)
		}
		s.Notify(words.Format("Welcome back, %s.", id.account.Name()))
		if then == nil {
			return s.Pop()
		}
		return tea.Batch(s.Pop(), then())
	})
}

func (id identity) askToDelete() tea.Cmd {
	s := id.session
	return s.Push(&tui.Prompt{
		Title: "Delete the account",
		Text:  "This removes your progress, scores and replays for good. To go ahead, type DELETE.",
		Field: tui.NewField(20, ""),
		Submit: func(typed string) tea.Cmd {
			if !strings.EqualFold(strings.TrimSpace(typed), "delete") {
				s.Notify("Nothing was deleted.")
				return s.Pop()
			}
			return s.Await(id.account.Delete, func() tea.Cmd { return tea.Quit })
		},
	})
}
