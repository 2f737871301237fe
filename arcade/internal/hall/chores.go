package hall

import (
	"context"
	"errors"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/overview"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/words"
)

func (h *Hall) startChores() {
	ctx, stop := context.WithCancel(context.Background())
	h.stop = stop
	h.advanceContests()
	h.chores.Go(func() { h.keepTime(ctx) })
	h.chores.Go(func() { h.keepHouse(ctx) })
	h.chores.Go(func() { h.keepTurns(ctx) })
	h.chores.Go(func() { h.keepSeen(ctx) })
}

func (h *Hall) keepSeen(ctx context.Context) {
	for running := true; running; {
		running = sleep(ctx, 10*time.Second)
		if err := h.accounts.SaveSeen(); err != nil {
			h.config.Log.Warn("the times of some visits were not saved", "error", err)
		}
	}
}

// keepTurns sweeps once more as the arcade stops, which notes when that was and ends nothing.
func (h *Hall) keepTurns(ctx context.Context) {
	for running := true; ; running = sleep(ctx, turns.Every) {
		err := h.turns.Sweep(ctx)
		if !running {
			return
		}
		if err != nil && ctx.Err() == nil && !errors.Is(err, account.ErrCannotSave) {
			h.config.Log.Warn("a slow game could not be ended yet", "error", err)
		}
	}
}

func (h *Hall) keepTime(ctx context.Context) {
	for sleep(ctx, overview.Every) {
		h.Overview.Update(ctx, h.advanceContests())
	}
}

func (h *Hall) advanceContests() (moved bool) {
	moved, err := h.Contests.Advance(h.games.SettledUpTo())
	if err != nil && !errors.Is(err, account.ErrCannotSave) {
		h.config.Log.Warn("a contest could not be moved on", "error", err)
	}
	return moved
}

// keepHouse deals with what has run out, at the start and at each midnight.
func (h *Hall) keepHouse(ctx context.Context) {
	for newDay := false; ; newDay = true {
		midnight := cabinet.PeriodEnd(time.Now(), cabinet.Day)
		err := errors.Join(
			h.closeOverdue(ctx),
			h.Races.Sweep(),
			h.accounts.ShowUnbanned(),
			h.config.Store.Sweep(),
		)
		if err != nil && ctx.Err() == nil {
			h.config.Log.Error("housekeeping failed", "error", err)
		}
		if newDay {
			h.publishWinners(ctx, midnight.Add(-cabinet.Day))
		}
		if !sleep(ctx, time.Until(midnight)) {
			return
		}
	}
}

// closeOverdue ends the games whose time is up, and then the raid that some of them were tries at.
func (h *Hall) closeOverdue(ctx context.Context) error {
	now := time.Now()
	err := h.games.CloseOverdue(ctx)
	if ctx.Err() != nil { // some may still be open, for the next start to close
		return err
	}
	return errors.Join(err, h.raid.Advance(now))
}

// publishWinners waits until the games that midnight ended are stored.
func (h *Hall) publishWinners(ctx context.Context, midnight time.Time) {
	for !h.games.SettledUpTo().After(midnight.Add(time.Second)) {
		if !sleep(ctx, time.Second) {
			return
		}
	}
	for title, rows := range h.Boards.Winners {
		text := words.Format("Yesterday's %s: %s", title, cabinet.Podium(rows))
		h.presence.Publish(presence.News{Kind: "daily_winners", Text: text})
	}
}

// sleep reports false if ctx ends first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
