package hall

import (
	"errors"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// onAccount logs an action on the account with a name, and takes back the news about it.
func (a *Admin) onAccount(action, name string, act func(who.Player) error, details ...any) error {
	account, err := a.hall.accounts.Named(name)
	if err == nil {
		err = act(who.Player(account.ID))
	}
	if err == nil {
		a.hall.presence.Retract(who.Player(account.ID))
	}
	return a.Logged(action, err, append([]any{"name", name}, details...)...)
}

// Rename gives a player another name, which they must keep for a while.
func (a *Admin) Rename(name, typed string) error {
	return a.onAccount("rename", name, func(player who.Player) error { return a.hall.accounts.Impose(player, typed) }, "to", typed)
}

// strike takes an account off a board, and reports whether it was on it. A total
// goes with all that it sums, or the next game would bring it back.
func (h *Hall) strike(a *storage.Account, board cabinet.Board) (had bool) {
	had = h.Boards.Strike(a, board)
	for _, c := range h.Cabinets() {
		if c.Solo == nil || c.Solo.Recount == nil || !slices.Contains(c.Boards, board) || !slices.ContainsFunc(c.Boards, cabinet.Board.Minor) {
			continue
		}
		for _, part := range c.Boards {
			had = board == c.Boards[0] && part.Minor() && h.Boards.Strike(a, part) || had
		}
		cabinet.NewLedger(h.world, a, time.Now(), "").Recount(c)
	}
	return had
}

// RemoveScore takes a player off a board, and leaves their progress.
func (a *Admin) RemoveScore(name string, boardName cabinet.BoardName) error {
	h := a.hall
	return a.onAccount("remove-score", name, func(player who.Player) error {
		board, err := h.Boards.Board(boardName)
		if err != nil {
			return err
		}
		return h.accounts.Update(player, func(account *storage.Account) error {
			if !h.strike(account, board) {
				return words.Errorf("%s has no score on %s", account.Name, board.Name)
			}
			return nil
		})
	}, "board", boardName)
}

// Purge takes a player off every board, and leaves their progress.
func (a *Admin) Purge(name string) error {
	h := a.hall
	return a.onAccount("purge", name, func(player who.Player) error {
		err := h.accounts.Update(player, func(account *storage.Account) error {
			for _, board := range h.Boards.Main() {
				h.strike(account, board)
			}
			for key, score := range account.Scores { // contests, and levels that are not served now
				score.Struck = true
				account.Scores[key] = score
			}
			return nil
		})
		return errors.Join(err, h.social.LeaveRaces(player.Account()))
	})
}

// ResetBoard takes everyone off a board, and leaves their progress.
func (a *Admin) ResetBoard(name cabinet.BoardName) error {
	board, err := a.hall.Boards.Board(name)
	if board.Series == social.RaceSeries {
		err = words.Error("a race's board cannot be reset; purge a player instead")
	}
	if err == nil {
		err = a.hall.editEveryone(func(account *storage.Account) { a.hall.strike(account, board) })
	}
	return a.Logged("reset-board", err, "board", name)
}

// Mute stops or allows a player's chat and names for rooms.
func (a *Admin) Mute(name string, muted bool) error {
	return a.onAccount(map[bool]string{true: "mute", false: "unmute"}[muted], name, func(player who.Player) error {
		err := a.hall.accounts.Update(player, func(account *storage.Account) error {
			account.Muted = muted
			return nil
		})
		if err == nil && muted {
			a.hall.lobby.Unsay(player)
		}
		return err
	})
}

// CloseRoom sends everyone out of a room, and voids its match.
func (a *Admin) CloseRoom(code string) error {
	game, err := a.hall.lobby.Shut(code)
	a.hall.games.Void(game)
	return a.Logged("close-room", err, "code", code)
}

const signUpsSheet = "signups-paused"

// SetSignUps allows or pauses new accounts, until it is called again.
func (a *Admin) SetSignUps(on bool) error {
	return a.Logged("signups", a.hall.store.EditSheets(func(sheets *storage.Sheets) error {
		sheets.Put(signUpsSheet, !on)
		return nil
	}), "on", on)
}

func (h *Hall) signUpsPaused() (paused bool) {
	_ = h.store.ReadSheets(func(sheets *storage.Sheets) error { // if it cannot be read, no account can be made either
		sheets.Get(signUpsSheet, &paused)
		return nil
	})
	return paused
}

// vetName applies the operator's rules to a name that a key wants. They do not bind operators.
func (h *Hall) vetName(key, name string, signingUp bool) error {
	switch {
	case h.access.Load().Admins[key] != nil:
		return nil
	case signingUp && h.signUpsPaused():
		return h.config.Meter.Refusal("signups_paused", words.Error("sign-ups are paused in this arcade; try again later"))
	case usertext.IsReserved(name):
		return account.ErrReserved
	}
	return h.vetWords(name)
}

func (h *Hall) vetWords(text string) error { return h.content.Load().Refused.Check(text) }
