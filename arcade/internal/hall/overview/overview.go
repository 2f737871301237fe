// Package overview takes stock of the arcade every few seconds, for the screens and
// pages that show who is here and what is going on.
package overview

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
)

const (
	// Every gathers changes, so that one arrival does not redraw every screen.
	Every     = 2 * time.Second
	maxListed = 200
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
	News []words.Text
}

// GameInfo is a game that can be watched.
type GameInfo struct {
	Game    string     `json:"game"`
	Title   words.Text `json:"title"`
	Players []string   `json:"players"`
	// Watch is the name to watch.
	Watch string `json:"watch"`
}

// Service is safe for concurrent use.
type Service struct {
	Presence *presence.Service
	Lobby    *lobby.Service
	Games    *play.Service
	// Revision rises whenever a board may have changed.
	Revision func() uint64

	latest atomic.Pointer[Overview]
	// These belong to whoever calls Update.
	revision, changes uint64
	midnight          time.Time
	// These are kept only for their room, which among thousands would be most of the garbage.
	visits []presence.Seen
	online map[who.Player]bool
	watch  map[*play.Game]string
}

// Overview returns the state of the arcade as of the last few seconds.
func (s *Service) Overview() *Overview { return cmp.Or(s.latest.Load(), &empty) }

var empty Overview

// Update takes stock, and tells the screens that follow the arcade if anything has
// changed, or if stale says so. It is for one goroutine, to call once in [Every].
func (s *Service) Update(ctx context.Context, stale bool) {
	overview, revision, now := s.survey(), s.Revision(), time.Now()
	if stale || revision != s.revision || !now.Before(s.midnight) || !reflect.DeepEqual(overview, s.Overview()) {
		s.revision, s.midnight = revision, cabinet.PeriodEnd(now, cabinet.Day)
		s.latest.Store(overview)
		s.changes++
	}
	s.Presence.NotifyFollowers(ctx, s.changes)
}

// survey pairs those who wait and takes stock of the arcade.
func (s *Service) survey() *Overview {
	o := &Overview{Playing: map[string]int{}, Seeking: s.Lobby.Pair(), Rooms: s.Lobby.Listed(), News: s.Presence.News()}
	s.visits = s.Presence.AppendAll(s.visits[:0])
	if s.online == nil {
		s.online, s.watch = map[who.Player]bool{}, map[*play.Game]string{}
	}
	online, watch := s.online, s.watch
	defer func() {
		clear(s.visits)
		clear(online)
		clear(watch)
	}()
	for _, seen := range s.visits {
		if online[seen.Player] || !seen.Inbox.Heard() {
			continue
		}
		online[seen.Player] = true
		if seen.Name != "" {
			o.Names = listName(o.Names, seen.Label())
		}
		if g := s.Games.Current(seen.Player); g != nil {
			o.Playing[g.Cabinet.Name]++
			if watch[g] == "" || seen.Name != "" && seen.Name < watch[g] {
				watch[g] = seen.Name
			}
		}
	}
	type listing struct {
		game  *play.Game
		watch string
	}
	inOrder := func(a, b listing) int {
		return cmp.Or(
			seatsShown(b.game)-seatsShown(a.game),
			a.game.Started.Compare(b.game.Started),
			cmp.Compare(a.watch, b.watch),
		)
	}
	var first []listing
	for g, name := range watch {
		if at, _ := slices.BinarySearchFunc(first, listing{g, name}, inOrder); at < maxListed && g.Watchable() == nil {
			first = slices.Insert(first[:min(len(first), maxListed-1)], at, listing{g, name})
		}
	}
	for _, l := range first {
		o.Games = append(o.Games, gameInfo(l.game, l.watch))
	}
	o.Online = len(online)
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

// seatsShown leaves out the opponents of a solo game.
func seatsShown(g *play.Game) int {
	if g.Cabinet.Match == nil {
		return 1
	}
	return len(g.Seats())
}

func gameInfo(g *play.Game, watch string) GameInfo {
	info := GameInfo{Game: g.Cabinet.Name, Title: g.Plan.Title.Text(), Watch: watch}
	for _, c := range g.Seats() {
		if c.BuiltIn == nil || g.Cabinet.Match != nil {
			info.Players = append(info.Players, c.Label())
		}
	}
	return info
}
