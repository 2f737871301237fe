package hall

import (
	"fmt"

	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
)

// hear is the one place where what a service tells reaches the others. It runs
// in the teller's goroutine, with no lock held.
func (h *Hall) hear(event any) {
	switch e := event.(type) {
	case account.Bound:
		h.lobby.VisitEnded(e.Visit, h.presence.Bind(e.Visit, e.To))
		h.presence.Notify(e.Visit, notice.AccountChanged{})
	case account.Changed:
		h.presence.NotifyPlayer(e.Player, notice.AccountChanged{})
	case account.Relabelled:
		h.presence.Relabel(e.Contestant)
		h.lobby.Relabel(e.Contestant)
		h.games.Relabel(e.Contestant)
	case account.WatchingSet:
		h.games.AllowWatchers(e.Player, e.Allowed)
	case account.KeyRevoked:
		for _, seen := range h.presence.All() {
			if seen.Key == e.Key && seen.ID != e.But {
				seen.Dismiss(e.Why)
			} else if visitor := (Visitor{seen.Key, seen.Origin, seen.Address}); seen.ID != e.But && who.IsBrowser(seen.Key) && !h.Lets(visitor) {
				seen.Dismiss(notListed(visitor))
			}
		}
	case account.Expelled:
		h.presence.Retract(e.Player)
		h.lobby.Unsay(e.Player)
		h.evict(e.Player)

	case lobby.Noticed:
		h.presence.Notify(e.Visit, e.Notice)
	case lobby.MatchDue:
		match := play.Match{ID: e.Game, Cabinet: e.Cabinet, Option: e.Option, Seats: e.Seats, Quick: e.Quick, Watchable: e.Watchable}
		if h.games.StartMatch(match) == nil {
			h.lobby.Begun(e.Game)
		} else {
			h.lobby.Ended(e.Game, nil)
		}
	case lobby.SeatLeft:
		h.games.Forfeit(e.Game, e.Seat)

	case play.Ended:
		h.lobby.Ended(e.Game, e.Outcome)
	case play.Settled:
		for _, player := range e.Mailed {
			h.presence.NotifyPlayer(player, notice.Mail{})
		}
	case play.NewLeader:
		if board, err := h.Boards.Board(e.Board); err == nil {
			h.publish(e.Player, "record", words.Format("%s took first place on %s", e.Name, board.Title).String())
		}
	case play.SetAside:
		h.presence.NotifyPlayer(e.Player, notice.Trouble{Why: e.Why})

	case social.Delivered:
		h.presence.NotifyPlayer(e.To, notice.Mail{})

	default:
		panic(fmt.Sprintf("nobody hears of a %T", event))
	}
}

// evict takes a player out of their room and their games.
func (h *Hall) evict(player who.Player) {
	h.games.PutAway(player)
	h.lobby.Evict(player)
}
