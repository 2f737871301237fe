package hall

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Content is what the operator's files give, and a reload replaces.
type Content struct {
	Cabinets []*cabinet.Cabinet
	// Regions are what players may play for; none means the world's countries.
	Regions []string
	// Welcome is the operator's greeting and rules.
	Welcome string
	Refused usertext.Words
}

// SetContent puts new content in place while games go on, and returns once every total has been counted again.
// Calls must not overlap. A game that began on a level which has changed is played out, and ranks nowhere.
func (h *Hall) SetContent(content Content) error {
	revisions, err := h.Boards.Adopt(content.Cabinets, content.Regions)
	if err == nil || h.content.Load() == nil {
		h.content.Store(&content)
	}
	if err != nil {
		return err
	}
	for _, r := range revisions {
		err := h.editEveryone(func(a *storage.Account) {
			r.KeepOpen(a)
			cabinet.NewLedger(h.world, a, time.Now(), "").Recount(r.Cabinet)
		})
		if err != nil {
			return err
		}
		h.config.Log.Info("levels have changed, so their boards start afresh or return, and totals were recounted",
			"cabinet", r.Cabinet.Name, "changed", strings.Join(r.Changed, " "), "removed", strings.Join(r.Removed, " "))
		if err := h.Boards.Counted(r); err != nil {
			return err
		}
	}
	return nil
}

var errUnchanged = words.Error("nothing was changed")

// editEveryone changes the scores of every account. Many are under way at once, so that they share commits.
func (h *Hall) editEveryone(edit func(*storage.Account)) error {
	var group errgroup.Group
	group.SetLimit(64)
	for _, id := range h.store.AccountIDs() {
		group.Go(func() error {
			err := h.accounts.Update(who.Player(id), func(a *storage.Account) error {
				before := maps.Clone(a.Scores)
				if edit(a); maps.Equal(before, a.Scores) {
					return errUnchanged
				}
				return nil
			})
			if errors.Is(err, errUnchanged) || errors.Is(err, account.ErrDeleted) {
				return nil
			}
			return err
		})
	}
	return group.Wait()
}

// Cabinets lists the games.
func (h *Hall) Cabinets() []*cabinet.Cabinet { return h.content.Load().Cabinets }

// Cabinet finds a game by its name.
func (h *Hall) Cabinet(name string) (*cabinet.Cabinet, bool) {
	cabinets := h.Cabinets()
	if i := slices.IndexFunc(cabinets, func(c *cabinet.Cabinet) bool { return c.Name == name }); i >= 0 {
		return cabinets[i], true
	}
	return nil, false
}

// Title is the arcade's name.
func (h *Hall) Title() string { return cmp.Or(h.config.Title, "Gemfall") }

// Welcome is the operator's greeting and rules, or "".
func (h *Hall) Welcome() string { return h.content.Load().Welcome }
