package hall

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/storage"
)

const (
	// pulseEvery gathers changes, so that one arrival does not redraw every screen.
	pulseEvery = 2 * time.Second
	maxListed  = 200
	newsKept   = 5
)

// Lobby is what is going on in the arcade. It is shared, and never changes.
type Lobby struct {
	Online int
	// Names are some of those online, in order.
	Names []string
	// Playing counts the people in games, by cabinet; Seeking those who wait for a quick match.
	Playing, Seeking map[string]int
	Rooms            []RoomInfo
	Games            []GameInfo
	// News is newest first.
	News []string
}

// RoomInfo is a listed room.
type RoomInfo struct {
	Code    string `json:"code"`
	Name    string `json:"name"`
	Game    string `json:"game"`
	Map     string `json:"map"`
	Players int    `json:"players"`
	Seats   int    `json:"seats"`
	// State is "open", "full" or "playing".
	State string `json:"state"`
	// Host is the name to watch.
	Host      string `json:"host"`
	HostIsBot bool   `json:"host_is_bot,omitempty"`
}

// GameInfo is a game that can be watched.
type GameInfo struct {
	Game    string   `json:"game"`
	Title   string   `json:"title"`
	Players []string `json:"players"`
	// Watch is the name to watch.
	Watch string `json:"watch"`

	started time.Time
}

// Lobby returns the state of the arcade as of the last few seconds.
func (h *Hall) Lobby() *Lobby { return h.lobby.Load() }

// Rooms lists the listed rooms as they are now, oldest first.
func (h *Hall) Rooms() []RoomInfo {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.rooms()
}

func (h *Hall) rooms() []RoomInfo {
	rooms := []RoomInfo{}
	for _, t := range h.tables {
		if !t.listed {
			continue
		}
		host := contestant(t.host().who)
		info := RoomInfo{
			Code: t.code, Name: t.name, Game: t.cabinet.Name, Map: t.cabinet.Match.Options[t.option].Name,
			Players: len(t.chairs), Seats: t.cabinet.Match.MaxSeats, State: "open", Host: host.Name, HostIsBot: host.Bot,
		}
		if t.game != nil {
			info.State = "playing"
		} else if t.full() {
			info.State = "full"
		}
		rooms = append(rooms, info)
	}
	slices.SortFunc(rooms, func(a, b RoomInfo) int {
		return cmp.Or(h.tables[a.Code].opened.Compare(h.tables[b.Code].opened), cmp.Compare(a.Code, b.Code))
	})
	return rooms
}

type newsLine struct {
	about storage.AccountID // 0 for an announcement
	text  string
}

func (h *Hall) report(about storage.AccountID, text string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.news = append([]newsLine{{about, text}}, h.news[:min(len(h.news), newsKept-1)]...)
}

// retract drops the news about an account.
func (h *Hall) retract(id storage.AccountID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.news = slices.DeleteFunc(h.news, func(line newsLine) bool { return line.about == id })
}

func (h *Hall) pulse(ctx context.Context) {
	ticker := time.NewTicker(pulseEvery)
	defer ticker.Stop()
	var ranksSeen uint64
	midnight := cabinet.PeriodEnd(time.Now(), cabinet.Day)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		lobby, followers := h.survey()
		ranks, now := h.store.Revision(), time.Now()
		if ranks != ranksSeen || !now.Before(midnight) || !reflect.DeepEqual(lobby, h.Lobby()) {
			ranksSeen, midnight = ranks, cabinet.PeriodEnd(now, cabinet.Day)
			h.lobby.Store(lobby)
			notifyGently(ctx, followers)
		}
	}
}

// notifyGently spreads the redrawing of many screens over time, so that it
// does not queue up in front of someone's key press.
func notifyGently(ctx context.Context, players []*Player) {
	for i, p := range players {
		if p.changed(); i%3 == 2 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
	}
}

// survey pairs those who wait and takes stock of the arcade.
func (h *Hall) survey() (lobby *Lobby, followers []*Player) {
	lobby = &Lobby{Playing: map[string]int{}, Seeking: map[string]int{}}
	online := map[*person]bool{}
	h.mu.Lock()
	h.pair()
	for p := range h.players {
		if p.notify.Load() != nil {
			online[p.person()] = true
		}
		if p.follows.Load() {
			followers = append(followers, p)
		}
	}
	for _, s := range h.queue {
		lobby.Seeking[s.cabinet.Name]++
	}
	for g := range h.games {
		lobby.add(g)
	}
	for _, line := range h.news {
		lobby.News = append(lobby.News, line.text)
	}
	lobby.Rooms = h.rooms()
	h.mu.Unlock()

	for who := range online {
		if c := contestant(who); c.Name != "" {
			lobby.Names = append(lobby.Names, c.Label())
		}
	}
	slices.Sort(lobby.Names)
	slices.SortFunc(lobby.Games, func(a, b GameInfo) int {
		return cmp.Or(len(b.Players)-len(a.Players), a.started.Compare(b.started), cmp.Compare(a.Watch, b.Watch))
	})
	lobby.Online = len(online)
	lobby.Names, lobby.Games = lobby.Names[:min(len(lobby.Names), maxListed)], lobby.Games[:min(len(lobby.Games), maxListed)]
	return lobby, followers
}

func (l *Lobby) add(g *Game) {
	info := GameInfo{Game: g.Cabinet.Name, Title: g.Plan.Title, started: g.stored.Started}
	for _, c := range g.Players {
		if c.who != nil && c.who.isIn(g) && len(c.who.visits) > 0 {
			l.Playing[g.Cabinet.Name]++
			info.Watch = cmp.Or(info.Watch, c.who.account.Load().Name)
		}
		if c.who != nil || g.table != nil {
			info.Players = append(info.Players, c.Label())
		}
	}
	if info.Watch != "" && g.closedToWatchers() == nil {
		l.Games = append(l.Games, info)
	}
}
