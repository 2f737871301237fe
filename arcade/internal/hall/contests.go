package hall

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// CreateContest announces a contest, of which the caller gives all but the title and the stage.
func (a *Admin) CreateContest(c ranking.Contest) error {
	h := a.hall
	plan, err := h.planOpenly(c.Game, c.Level)
	if err == nil {
		c.Level, c.Title, c.Stage = plan.Level, plan.Title.String(), ranking.Announced
		err = h.Boards.Announce(c)
	}
	if err == nil {
		h.publish(0, "contest_announced", fmt.Sprintf("The contest %s is on %s, from %s to %s UTC", c.Name, c.Title, c.Starts.Format(newsTime), c.Ends.Format(newsTime)))
	}
	return a.Logged("contest create", err, "name", c.Name, "game", c.Game, "level", c.Level)
}

const newsTime = "Mon 2 Jan 15:04"

// CancelContest removes a contest.
func (a *Admin) CancelContest(name string) error {
	return a.Logged("contest cancel", a.hall.Boards.Cancel(name), "name", name)
}

// planOpenly plans a level for someone who has opened everything.
func (h *Hall) planOpenly(game, level string) (cabinet.Plan, error) {
	c, ok := h.Cabinet(game)
	if !ok || c.Solo == nil {
		return cabinet.Plan{}, words.Errorf("there is no solo game %.40q", game)
	}
	ledger := cabinet.NewLedger(h.world, new(storage.Account).Clone(), time.Now(), "")
	ledger.OpenEverything()
	plan, err := c.Solo.Plan(ledger, level)
	if err == nil && (plan.Unlisted || !plan.Sealed.IsZero()) {
		err = words.Errorf("%s cannot be a contest, since it has no end or changes with the day", plan.Title)
	}
	return plan, err
}

// HasLevel reports whether a solo game has a level of that name.
func (h *Hall) HasLevel(game, level string) bool {
	plan, err := h.planOpenly(game, level)
	return err == nil && plan.Level == level
}

// lend opens a contest's level to someone who has not reached it. Such a game counts for the contest alone.
func (h *Hall) lend(game, level string) (plan cabinet.Plan, ok bool) {
	for _, c := range h.Boards.Contests() {
		if c.Game == game && c.Level == level && c.On(time.Now()) {
			plan, err := h.planOpenly(game, level)
			plan.Board, plan.Lent = c.Board().Name, true
			return plan, err == nil
		}
	}
	return plan, false
}

// runContests starts and ends those that are due, and reports whether there were any.
func (h *Hall) runContests() bool {
	moved, err := h.Boards.Advance(h.crown)
	if err != nil && !errors.Is(err, account.ErrCannotSave) {
		h.config.Log.Warn("a contest could not be moved on; it will be tried again", "error", err)
	}
	for _, c := range moved {
		if c.Stage == ranking.Started {
			h.publish(0, "contest_started", fmt.Sprintf("The contest %s has begun: %s, until %s UTC", c.Name, c.Title, c.Ends.Format(newsTime)))
			continue
		}
		h.publish(0, "contest_ended", fmt.Sprintf("The contest %s has ended: %s", c.Name, places(h.Boards.Podium(c))))
	}
	return len(moved) > 0
}

func (h *Hall) crown(c ranking.Contest) error {
	if c.Stage != ranking.Ended {
		return nil
	}
	for _, entry := range h.Boards.Podium(c) {
		err := h.change(who.Player(entry.Account), func(ledger *cabinet.Ledger) error { return social.Crown(ledger, c.Round(), entry.Rank) })
		if err == nil {
			err = h.social.Congratulate(entry, c.Name, c.Board().Name)
		}
		if err != nil && !errors.Is(err, account.ErrDeleted) {
			return err
		}
	}
	return nil
}

func places(entries []storage.Entry) string {
	if len(entries) == 0 {
		return "nobody took part"
	}
	var places []string
	for _, e := range entries {
		places = append(places, fmt.Sprintf("%s %s (%s)", words.Ordinal(e.Rank), e.Name, words.Number(e.Points)))
	}
	return strings.Join(places, ", ")
}

// publish puts a line in the news, and passes it on to the operator's webhook.
func (h *Hall) publish(about who.Player, event, text string) {
	if h.presence.Report(about, text); h.config.Post != nil {
		h.config.Post(event, text)
	}
}

// publishWinners tells of each daily board of the day that has just ended.
func (h *Hall) publishWinners() {
	for _, board := range h.Boards.Main() {
		if board.Period != cabinet.Day || board.Previous != "" {
			continue
		}
		key, _ := h.Boards.Shelf(board.Name, time.Now().Add(-cabinet.Day))
		if entries, _ := h.store.Page(storage.Board{Name: key}, 0, 3); len(entries) > 0 {
			h.publish(0, "daily_winners", fmt.Sprintf("Yesterday's %s: %s", board.Title, places(entries)))
		}
	}
}
