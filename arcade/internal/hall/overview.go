package hall

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/who"
)

const (
	// pulseEvery gathers changes, so that one arrival does not redraw every screen.
	pulseEvery = 2 * time.Second
	maxListed  = 200
)

// Overview is what is going on in the arcade. It is shared, and never changes.
type Overview struct {
	Online int
	// Names are some of those online, in order.
	Names []string
	// Playing counts the people in games, by cabinet; Seeking those who wait for a quick match.
	Playing, Seeking map[string]int
	Rooms            []lobby.RoomInfo
	Games            []GameInfo
	// News is newest first.
	News []string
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

// Overview returns the state of the arcade as of the last few seconds.
func (h *Hall) Overview() *Overview { return h.overview.Load() }

func (h *Hall) pulse(ctx context.Context) {
	ticker := time.NewTicker(pulseEvery)
	defer ticker.Stop()
	var ranksSeen, changes uint64
	midnight := cabinet.PeriodEnd(time.Now(), cabinet.Day)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		moved := h.runContests()
		overview, ranks, now := h.survey(), h.store.Revision(), time.Now()
		if moved || ranks != ranksSeen || !now.Before(midnight) || !reflect.DeepEqual(overview, h.Overview()) {
			ranksSeen, midnight = ranks, cabinet.PeriodEnd(now, cabinet.Day)
			h.overview.Store(overview)
			changes++
		}
		h.presence.NotifyFollowers(ctx, changes)
	}
}

// survey pairs those who wait and takes stock of the arcade.
func (h *Hall) survey() *Overview {
	o := &Overview{Playing: map[string]int{}, Seeking: h.lobby.Pair(), Rooms: h.lobby.Listed(), News: h.presence.News()}
	visits := h.presence.All()
	online, watch := make(map[who.Player]bool, len(visits)), map[*play.Game]string{}
	for _, seen := range visits {
		if online[seen.Player] || !seen.Inbox.Heard() {
			continue
		}
		if online[seen.Player] = true; seen.Name != "" {
			o.Names = listName(o.Names, seen.Label())
		}
		if g := h.games.Current(seen.Player); g != nil {
			if o.Playing[g.Cabinet.Name]++; watch[g] == "" || seen.Name != "" && seen.Name < watch[g] {
				watch[g] = seen.Name
			}
		}
	}
	for g, name := range watch {
		if g.Watchable() == nil {
			o.Games = append(o.Games, gameInfo(g, name))
		}
	}
	slices.SortFunc(o.Games, func(a, b GameInfo) int {
		return cmp.Or(len(b.Players)-len(a.Players), a.started.Compare(b.started), cmp.Compare(a.Watch, b.Watch))
	})
	o.Online, o.Games = len(online), o.Games[:min(len(o.Games), maxListed)]
	return o
}

// listName keeps the first names in order, which is far less work than sorting thousands.
func listName(names []string, name string) []string {
	if len(names) == maxListed && name >= names[maxListed-1] {
		return names
	}
	at, _ := slices.BinarySearch(names, name)
	return slices.Insert(names[:min(len(names), maxListed-1)], at, name)
}

func gameInfo(g *play.Game, watch string) GameInfo {
	info := GameInfo{Game: g.Cabinet.Name, Title: g.Plan.Title.String(), Watch: watch, started: g.Started}
	for _, c := range g.Seats() {
		if c.BuiltIn == nil || g.Cabinet.Match != nil {
			info.Players = append(info.Players, c.Label())
		}
	}
	return info
}
