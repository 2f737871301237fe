package moderation

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/usertext"
)

// target finds whom an operator means. A guest stands for their address.
func (o *Operator) target(typed string) (account.Target, error) {
	if !usertext.IsGuestName(usertext.NameKey(typed)) {
		return o.config.Accounts.Target(typed)
	}
	guest, here := o.config.Presence.Guest(typed)
	if !here {
		return account.Target{}, errors.New("that guest has left; ban the address that the log or a report gives")
	}
	target, err := o.config.Accounts.Target(guest.Origin)
	target.Guest = guest.Name
	return target, err
}

// CanBan reports whether some words name anyone or anything that can be banned.
func (o *Operator) CanBan(typed string) bool {
	_, err := o.target(typed)
	return err == nil
}

// BanRequest is what an operator asks for.
type BanRequest struct {
	// Target is a name, a former name, a guest, a fingerprint, an address or a network.
	Target, Reason string
	// Until is zero for a ban without an end.
	Until time.Time
	// Confirmed lets the ban of a guest fall on everyone else at their address too.
	Confirmed bool
}

// Ban keeps someone out, and returns who that was.
func (o *Operator) Ban(r BanRequest) (banned string, err error) {
	target, err := o.target(r.Target)
	if err == nil && target.Guest != "" && !r.Confirmed {
		err = o.refuseForOthers(target)
	}
	if err == nil {
		err = o.config.Accounts.Ban(target, r.Reason, r.Until)
	}
	if err == nil {
		for _, seen := range o.visitsFrom(target.Network) {
			seen.Dismiss(o.config.Accounts.BanAt(seen.Address))
			o.config.Accounts.Expel(seen.Player)
		}
	}
	err = o.Logged("ban", err, "name", r.Target, "reason", r.Reason, "until", banEnd(r.Until), "target", target.Name)
	return target.Name, err
}

// visitsFrom spares operators, who could otherwise lock themselves out.
func (o *Operator) visitsFrom(network netip.Prefix) []presence.Seen {
	return slices.DeleteFunc(o.config.Presence.All(), func(seen presence.Seen) bool {
		return !network.Contains(seen.Address) || o.config.Access.IsOperator(seen.Visitor)
	})
}

func (o *Operator) refuseForOthers(target account.Target) error {
	var names []string
	for _, seen := range o.visitsFrom(target.Network) {
		if seen.Name != target.Guest {
			names = append(names, cmp.Or(seen.Name, "someone without a name"))
		}
	}
	if names == nil {
		return nil
	}
	slices.Sort(names)
	names = slices.Compact(names)
	return fmt.Errorf("a guest is banned by their address, %s, which would also eject %d more (%s); "+
		"add --yes to go ahead, or use kick", target.Name, len(names), strings.Join(names[:min(len(names), 10)], ", "))
}

// Unban lifts a ban, even of a player whose account is gone.
func (o *Operator) Unban(typed string) error {
	return o.Logged("unban", o.config.Accounts.Unban(typed), "name", typed)
}

// BanInfo is a ban in force, under the name that the player had then, or the key or network.
type BanInfo struct {
	Name   string `json:"name"`
	Guest  string `json:"guest,omitempty"`
	Until  string `json:"until"`
	Reason string `json:"reason"`
}

// Bans lists the bans in force, by name.
func (o *Operator) Bans() ([]BanInfo, error) {
	bans, err := o.config.Accounts.Bans()
	var list []BanInfo
	for _, ban := range bans {
		list = append(list, BanInfo{ban.Name, ban.Guest, banEnd(ban.Until), ban.Reason})
	}
	slices.SortFunc(list, func(a, b BanInfo) int { return cmp.Compare(a.Name, b.Name) })
	return list, o.Logged("bans", err)
}

func banEnd(until time.Time) string {
	if until.IsZero() {
		return "forever"
	}
	return until.UTC().Format(time.RFC3339)
}
