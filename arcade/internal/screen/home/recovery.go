package home

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// worthKeeping is how many games a player has begun when losing them would hurt.
const worthKeeping = 5

// offerRecoveryCode does so once, to a player whose account hangs on one key.
func (id identity) offerRecoveryCode() tea.Cmd {
	s := id.session
	settings := s.Progress().Settings()
	if settings.RecoveryOffered || s.Progress().GamesBegun() < worthKeeping || s.Waiting() ||
		len(id.account.Keys()) != 1 || id.account.HasRecoveryCode() {
		return nil
	}
	risk := words.Text(
		"Only your SSH key opens your account. With a recovery code, you can lose the key and keep your progress.",
	)
	if s.Look().InBrowser() {
		risk = "Only a cookie opens your account. With a recovery code, you can clear it and keep your progress."
	}
	settings.RecoveryOffered = true
	return s.SaveSettings(settings, func() tea.Cmd {
		return s.Ask("Keep your progress", risk,
			tui.Item{Label: "Make a recovery code", Do: id.makeRecoveryCode},
			tui.Item{Label: "Later, in Settings"},
		)
	})
}

func (id identity) replaceRecoveryCode() tea.Cmd {
	return id.session.Confirm("Make a new code?", "The one that you have will stop working.", "Yes, replace it",
		id.makeRecoveryCode)
}

func (id identity) makeRecoveryCode() tea.Cmd {
	s := id.session
	var code string
	return s.Await(func() (err error) {
		code, err = id.account.MakeRecoveryCode()
		return err
	}, func() tea.Cmd {
		return s.Push(&share{
			session: s,
			title:   "Recovery code",
			lines:   words.Verbatim(code),
			about: "Keep this somewhere safe: it is not shown again. To use it, choose \"I have an account\" " +
				"when you arrive. It works once, for whoever has it.",
		})
	})
}
