package moderation

import (
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/storage"
)

// Player is one line of the list of accounts.
type Player struct {
	Name    string    `json:"name"`
	Created time.Time `json:"created"`
	Seen    time.Time `json:"seen"`
	Games   int       `json:"games"`
	Bot     bool      `json:"bot,omitempty"`
	Banned  bool      `json:"banned,omitempty"`
	Muted   bool      `json:"muted,omitempty"`
}

func (o *Operator) playerOf(a *storage.Account) Player {
	seen := account.LastSeen(a)
	if len(o.config.Presence.Of(who.Player(a.ID))) > 0 {
		seen = time.Now()
	}
	return Player{
		Name:    a.Name,
		Created: a.Created.Truncate(time.Second),
		Seen:    seen.UTC().Truncate(time.Second),
		Games:   a.Played,
		Bot:     a.Bot,
		Banned:  a.Hidden,
		Muted:   a.Muted,
	}
}

// Players lists up to limit accounts whose names hold a text, the newest first. It also
// finds one that had just that name within the last 30 days.
func (o *Operator) Players(text string, limit int) []Player {
	o.log.Info("admin players", "text", text)
	store, wanted := o.config.Store, usertext.NameKey(text)
	former, _, _ := store.NameHolder(wanted) // zero if nobody had it
	var list []Player
	for _, id := range slices.Backward(slices.Sorted(slices.Values(store.AccountIDs()))) {
		if len(list) >= limit {
			break
		}
		if id != former && !strings.Contains(usertext.NameKey(store.NameOf(id)), wanted) {
			continue
		}
		if a, err := store.Account(id); err == nil { // or it has just been deleted
			list = append(list, o.playerOf(a))
		}
	}
	return list
}

// Key is a key that opens an account.
type Key struct {
	Fingerprint string    `json:"fingerprint"`
	Added       time.Time `json:"added"`
}

// PlayerPage is all that an operator may need to know of one account.
type PlayerPage struct {
	Player
	Keys        []Key    `json:"keys"`
	FormerNames []string `json:"former_names"`
	Sanctions   []string `json:"sanctions"`
	Reports     []Report `json:"reports"`
}

// PlayerPage finds a player by a name that they have, or had lately.
func (o *Operator) PlayerPage(name string) (PlayerPage, error) {
	a, err := o.config.Accounts.Lately(name)
	if err != nil {
		return PlayerPage{}, o.Logged("player", err, "name", name)
	}
	page := PlayerPage{
		Player:      o.playerOf(a),
		FormerNames: []string{},
		Sanctions:   o.sanctionsOf(a),
	}
	for _, key := range a.Keys {
		page.Keys = append(page.Keys, Key{key.Fingerprint, key.Added.Truncate(time.Second)})
	}
	for _, former := range a.FormerNames {
		page.FormerNames = append(page.FormerNames, former.Name)
	}
	page.Reports, err = o.reports(func(r Report) bool {
		return r.Account == a.ID || r.Account == 0 && (r.About == a.Name || slices.Contains(page.FormerNames, r.About))
	})
	return page, o.Logged("player", err, "name", name)
}

func (o *Operator) sanctionsOf(a *storage.Account) []string {
	sanctions := []string{}
	if ban := o.config.Accounts.BanOf(a.Keys[0].Fingerprint); ban != nil {
		sanctions = append(sanctions, "banned, until "+banEnd(ban.Until)+": "+ban.Reason)
	}
	if a.Muted {
		sanctions = append(sanctions, "muted")
	}
	if time.Now().Before(a.NameFixedUntil) {
		sanctions = append(sanctions, "renamed, until "+banEnd(a.NameFixedUntil))
	}
	return sanctions
}

// Recover returns a code that lets someone back into their account, and writes to tell them of it.
func (o *Operator) Recover(name string) (code string, err error) {
	a, err := o.config.Accounts.Named(name)
	if err == nil {
		err = o.config.Accounts.Transact(func(tx *storage.Tx) error {
			code = account.PutOperatorCode(tx, a.ID)
			o.config.Deliver(tx, 0, a.ID, friends.Message{Kind: friends.Recovered})
			return nil
		})
	}
	return code, o.Logged("recover", err, "name", name)
}
