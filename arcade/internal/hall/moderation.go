package hall

import (
	"cmp"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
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

// RemoveScore takes a player off a board.
func (a *Admin) RemoveScore(name string, boardName cabinet.BoardName) error {
	h := a.hall
	return a.onAccount("remove-score", name, func(player who.Player) error {
		board, err := h.Boards.Board(boardName)
		if err != nil {
			return err
		}
		return h.accounts.Update(player, func(account *storage.Account) error {
			ledger := cabinet.NewLedger(h.world, account, time.Now(), "")
			ledger.Fail(h.Boards.Strike(account, board))
			// A total that is struck itself stays away until the player's next game.
			for _, c := range h.config.Cabinets {
				if board.Minor() && slices.Contains(c.Boards, board) && c.Solo != nil && c.Solo.Recount != nil {
					c.Solo.Recount(ledger)
				}
			}
			return ledger.Err()
		})
	}, "board", boardName)
}

// Ban keeps every key of an account out, until a time or, if that is zero, for good.
func (a *Admin) Ban(name, reason string, until time.Time) error {
	return a.onAccount("ban", name, func(player who.Player) error { return a.hall.accounts.Ban(player.Account(), reason, until) },
		"reason", reason, "until", banEnd(until))
}

// Unban lets a player back in, even one whose account is gone.
func (a *Admin) Unban(name string) error {
	return a.Logged("unban", a.hall.accounts.Unban(name), "name", name)
}

// BanInfo is a ban in force, under the name that the player had then.
type BanInfo struct {
	Name   string `json:"name"`
	Until  string `json:"until"`
	Reason string `json:"reason"`
}

// Bans lists the bans in force, by name.
func (a *Admin) Bans() ([]BanInfo, error) {
	bans, err := a.hall.store.Bans()
	var list []BanInfo
	for _, ban := range bans {
		list = append(list, BanInfo{ban.Name, banEnd(ban.Until), ban.Reason})
	}
	slices.SortFunc(list, func(a, b BanInfo) int { return cmp.Compare(a.Name, b.Name) })
	return list, a.Logged("bans", err)
}

func banEnd(until time.Time) string {
	if until.IsZero() {
		return "forever"
	}
	return until.UTC().Format(time.RFC3339)
}
