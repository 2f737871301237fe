package hall

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

// target finds whom an operator means. A guest stands for their address.
func (h *Hall) target(typed string) (account.Target, error) {
	if name := usertext.NameKey(typed); usertext.IsGuestName(name) {
		for _, seen := range h.presence.All() {
			if seen.Name == name {
				return h.accounts.Target(seen.Origin)
			}
		}
		return account.Target{}, words.Error("that guest has left; ban the address that the log or a report gives")
	}
	return h.accounts.Target(typed)
}

// Ban keeps out an account, a key or a network, until a time or, if that is zero, for good. It returns who that was.
func (a *Admin) Ban(typed, reason string, until time.Time) (banned string, err error) {
	h := a.hall
	target, err := h.target(typed)
	if err == nil {
		err = h.accounts.Ban(target, reason, until)
	}
	if err == nil && target.Network.IsValid() {
		h.clear(target.Network)
	}
	return target.Name, a.Logged("ban", err, "name", typed, "reason", reason, "until", banEnd(until), "target", target.Name)
}

// clear sends away those who are here from a network that has been banned.
func (h *Hall) clear(network netip.Prefix) {
	for _, seen := range h.presence.All() {
		if why := h.addressBan(Visitor{seen.Key, seen.Origin, seen.Address}); network.Contains(seen.Address) && why != nil {
			seen.Dismiss(why)
			h.hear(account.Expelled{Player: seen.Player})
		}
	}
}

// addressBan spares operators, who could otherwise lock themselves out.
func (h *Hall) addressBan(v Visitor) error {
	if v.listedIn(h.access.Load().Admins) == nil {
		return nil
	}
	return h.accounts.BanAt(v.Address)
}

// Unban lifts a ban, even of a player whose account is gone.
func (a *Admin) Unban(typed string) error {
	return a.Logged("unban", a.hall.accounts.Unban(typed), "name", typed)
}

// BanInfo is a ban in force, under the name that the player had then, or the key or network.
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
