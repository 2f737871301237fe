package hall

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/storage"
)

// keepHouse deals with what has run out, at the start and at each midnight.
func (h *Hall) keepHouse(ctx context.Context) {
	for {
		midnight := cabinet.PeriodEnd(time.Now(), cabinet.Day)
		if err := errors.Join(h.closeOverdue(ctx), h.store.Sweep()); err != nil && ctx.Err() == nil {
			h.config.Log.Error("housekeeping failed", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Until(midnight)):
		}
	}
}

// closeOverdue ends the saved games whose time is up, so that a ranked attempt
// counts even if its player does not come back. One that cannot be saved yet
// keeps trying by itself, and must not make the others miss their board.
func (h *Hall) closeOverdue(ctx context.Context) error {
	accounts, err := h.store.Overdue()
	for _, account := range accounts {
		if ctx.Err() != nil {
			break
		}
		err = cmp.Or(err, h.closeGameOf(account))
	}
	return err
}

func (h *Hall) closeGameOf(account *storage.Account) error {
	who, release, err := h.hold(func() (*person, error) { return h.personOf(account), nil })
	if err != nil {
		return err
	}
	defer release()
	switch g, err := h.load(who); {
	case errors.Is(err, errNoGame):
		return nil
	case err != nil:
		return err
	case g.Plan.Closes.IsZero() || time.Now().Before(g.Plan.Closes):
		return nil // the player has begun another meanwhile
	}
	return h.abandon(who)
}
