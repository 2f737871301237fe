package hall

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"gemfall/storage"
)

// Ban keeps every key of an account out, until a time or, if that is zero, for good.
func (a *Admin) Ban(name, reason string, until time.Time) error {
	return a.onAccount("ban", name, func(account *storage.Account) error {
		if err := checkText("a reason", reason); err != nil {
			return err
		}
		if err := a.hall.store.Ban(account.ID, reason, until); err != nil {
			return err
		}
		a.hall.evict(account.ID, nil, banMessage(reason, until))
		return nil
	}, "reason", reason, "until", banEnd(until))
}

// Unban lets a player back in, even one whose account is gone.
func (a *Admin) Unban(name string) error {
	err := a.hall.store.Unban(nameKey(name))
	if errors.Is(err, storage.ErrNotFound) {
		err = errors.New("nobody of that name is banned")
	}
	return a.Logged("unban", err, "name", name)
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

// Banned returns what to tell a banned player, who may only export or delete their account.
func (p *Player) Banned() error { return p.ban }

func (h *Hall) banOf(key string) error {
	ban, err := h.store.BanOf(key)
	if errors.Is(err, storage.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return h.refuse("banned", banMessage(ban.Reason, ban.Until))
}

func banMessage(reason string, until time.Time) error {
	if until.IsZero() {
		return fmt.Errorf("you are banned from this arcade: %s", reason)
	}
	return fmt.Errorf("you are banned from this arcade until %s: %s", until.UTC().Format("2006-01-02 15:04 MST"), reason)
}
