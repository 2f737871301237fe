package hall

import (
	"strings"

	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
)

// subscribe is the one place where what a service tells reaches the others. Each
// handler runs in the teller's goroutine, with no lock held.
func (h *Hall) subscribe() {
	h.hearAccounts()
	h.hearLobby()
	h.hearGames()
	h.friends.Delivered.Subscribe(func(e friends.Delivered) { h.presence.NotifyPlayer(e.To, notice.Mail{}) })
	h.friends.Blocking.Subscribe(func(e friends.Blocking) { h.turns.Review(e.By) })
	h.Catalog.Revised.Subscribe(func(e catalog.Revised) {
		h.config.Log.Info("levels have changed, so their boards start afresh or return",
			"cabinet", e.Cabinet, "changed", strings.Join(e.Changed, " "), "removed", strings.Join(e.Removed, " "))
	})
	h.Contests.News.Subscribe(h.presence.Publish)
	h.raid.News.Subscribe(h.presence.Publish)
	h.moderation.Reported.Subscribe(h.tellOperators)
	if post := h.config.Post; post != nil {
		h.presence.Published.Subscribe(func(news presence.News) { post(news.Kind, news.Text) })
		h.moderation.Reported.Subscribe(func(r moderation.Report) { post("report", r.Summary()) })
	}
}

func (h *Hall) tellOperators(r moderation.Report) {
	for _, seen := range h.presence.All() {
		if h.Access.IsOperator(seen.Visitor) {
			seen.Inbox.Put(notice.Message{Text: words.Format("%s. See admin reports.", r.Summary())})
		}
	}
}

func (h *Hall) hearAccounts() {
	h.accounts.Bound.Subscribe(func(e account.Bound) {
		h.lobby.VisitEnded(e.Visit, h.presence.Bind(e.Visit, e.To))
		h.presence.Notify(e.Visit, notice.AccountChanged{})
	})
	h.accounts.Changed.Subscribe(func(e account.Changed) { h.presence.NotifyPlayer(e.Player, notice.AccountChanged{}) })
	h.accounts.Relabelled.Subscribe(func(e account.Relabelled) {
		h.presence.Relabel(e.Contestant)
		h.lobby.Relabel(e.Contestant)
		h.games.Relabel(e.Contestant)
	})
	h.accounts.WatchingSet.Subscribe(func(e account.WatchingSet) { h.games.AllowWatchers(e.Player, e.Allowed) })
	h.accounts.KeyRevoked.Subscribe(func(e account.KeyRevoked) {
		for _, seen := range h.presence.All() {
			if seen.Key == e.Key && seen.ID != e.But {
				seen.Dismiss(e.Why)
			}
		}
		h.dismissUnlisted(e.But) // the browsers that the key vouched for
	})
	h.accounts.Expelled.Subscribe(func(e account.Expelled) {
		h.presence.Retract(e.Player)
		h.lobby.RemoveChat(e.Player)
		h.games.PutAway(e.Player)
		h.lobby.Evict(e.Player)
		h.turns.Review(e.Player)
		h.Library.Reread(e.Player.Account())
	})
}

func (h *Hall) dismissUnlisted(but who.Visit) {
	for _, seen := range h.presence.All() {
		if why := h.Access.CheckListed(seen.Visitor); why != nil && seen.ID != but {
			seen.Dismiss(why)
		}
	}
}

func (h *Hall) hearLobby() {
	h.lobby.Noticed.Subscribe(func(e lobby.Noticed) { h.presence.Notify(e.Visit, e.Notice) })
	h.lobby.SeatLeft.Subscribe(func(e lobby.SeatLeft) { h.games.Forfeit(e.Game, e.Seat) })
	h.lobby.MatchDue.Subscribe(func(e lobby.MatchDue) {
		if h.games.StartMatch(play.Match(e)) == nil {
			h.lobby.Begun(e.Game)
		} else {
			h.lobby.Ended(e.Game, nil)
		}
	})
}

func (h *Hall) hearGames() {
	h.games.Ended.Subscribe(func(e play.Ended) { h.lobby.Ended(e.Game, e.Outcome) })
	h.games.SetAside.Subscribe(func(e play.SetAside) { h.presence.NotifyPlayer(e.Player, notice.Trouble{Why: e.Why}) })
	h.games.NewLeader.Subscribe(func(e play.NewLeader) {
		text := words.Format("%s took first place on %s", e.Name, e.Board.Title)
		h.presence.Publish(presence.News{About: e.Player, Kind: "record", Text: text})
	})
}
