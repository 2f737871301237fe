package home

import (
	"errors"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/address"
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
		SignUpUnnamed() error
		NameIsProvisional() bool
		MakeRecoveryCode() (string, error)
		HasRecoveryCode() bool
		Delete() error
	}
	address address.Address
}

// settings lists those that belong to an account.
func (id identity) settings() []setting {
	if id.account.Guest() || id.account.Name() == "" {
		return nil
	}
	name := tui.Item{Label: "Name", Value: words.Verbatim(id.account.Name()), Do: id.rename}
	recovery := tui.Item{Label: "Recovery code", Value: "none", Do: id.makeRecoveryCode}
	if id.account.HasRecoveryCode() {
		recovery.Value, recovery.Do = "made", id.replaceRecoveryCode
	}
	list := []setting{{recovery, "It opens your account if you lose your key, or clear your cookies."}}
	if look := id.session.Look(); look.InBrowser() && !look.Spoken {
		export := tui.Item{Label: "Export your data", Do: func() tea.Cmd { return id.session.Push(&download{}) }}
		list = append(list, setting{export, "One JSON file has all that the arcade stores about you."})
	}
	code := tui.Item{Label: "Type a link code", Do: func() tea.Cmd { return id.askForCode(nil) }}
	return append(
		list,
		setting{name, "Your old name is kept from others for 30 days."},
		setting{
			tui.Item{Label: "Link another key", Do: id.offerLink},
			"Play this account on another computer or a phone.",
		},
		setting{code, "Play here with the account that a link or recovery code came from."},
		setting{
			tui.Item{Label: "Delete the account", Do: id.askToDelete},
			"Removes your progress, scores and replays for good.",
		},
	)
}

// askName lets a player who has played first choose a name, and then goes on.
func (id identity) askName(then func() tea.Cmd) tea.Cmd {
	s := id.session
	if !id.account.NameIsProvisional() {
		return then()
	}
	return s.Push(&tui.Prompt{
		Title: "Choose a name",
		Text:  "Your progress is saved. Others will know you by this name:",
		Field: tui.NewField(4*usertext.MaxNameWidth, id.account.Name()),
		Submit: func(name string) tea.Cmd {
			return s.Await(
				func() error { return id.account.SetName(name) },
				func() tea.Cmd { return tea.Batch(s.Pop(), then()) },
			)
		},
	})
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
	link := id.address.LinkWith(code)
	return id.session.Push(&share{
		session: id.session,
		title:   "Link another key",
		about:   "Within ten minutes, run the command or open the link on the other device. Whoever has the code gets your account.",
		lines:   words.Join("\n", words.Verbatim(id.address.Command("")+" link "+code), words.Verbatim(link)),
		code:    tui.NewQR(link),
	})
}

// askForCode joins the visit's key to another account, and goes on with then, unless that is nil.
func (id identity) askForCode(then func() tea.Cmd) tea.Cmd {
	return id.session.Push(&tui.Prompt{
		Title: "Link this key",
		Text: words.Format("Where you have your account, choose \"Link another key\" in Settings, or run"+
			"\n\n  %s link\n\nand type the code here. A recovery code works too.", id.address.Command("")),
		Field:  tui.NewField(40, ""),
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
