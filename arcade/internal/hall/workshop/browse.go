package workshop

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// The most levels that one request lists, and skips.
const (
	MaxListed = 200
	MaxOffset = 10_000
)

// Level is a published one, as anyone may see it.
type Level struct {
	Code  string `json:"code"`
	Name  string `json:"name"`
	Maker string `json:"maker"`
	// Plays and Wins count the games of others than its maker, on this edition.
	Plays     int       `json:"plays"`
	Wins      int       `json:"wins"`
	Likes     int       `json:"likes"`
	Grade     Grade     `json:"grade"`
	Featured  bool      `json:"featured,omitempty"`
	Bot       bool      `json:"bot,omitempty"`
	Published time.Time `json:"published"`
	// BasedOn is the code of the level that it was started from, and BasedOnMaker who made that.
	BasedOn      string `json:"based_on,omitempty"`
	BasedOnMaker string `json:"based_on_maker,omitempty"`

	Outline cabinet.Outline `json:"-"`
	Content json.RawMessage `json:"-"`
	// Own, Played and Liked are about the player who asked.
	Own    bool `json:"-"`
	Played bool `json:"-"`
	Liked  bool `json:"-"`
}

func (l *Library) describe(r storage.Reader, format cabinet.Format, e *entry, player storage.AccountID) Level {
	level := Level{
		Code:         e.Name,
		Maker:        l.store.PublicName(e.Account),
		Plays:        e.Release.Plays,
		Wins:         e.Release.Wins,
		Likes:        e.likes,
		Grade:        GradeOf(e.Release.BotWinRate),
		Featured:     e.Release.Featured,
		Bot:          e.Release.Bot,
		Published:    e.Release.At.Truncate(time.Second),
		BasedOn:      e.Parent,
		BasedOnMaker: l.store.PublicName(e.ParentMaker),
		Own:          e.Account == player,
	}
	level.Content, level.Outline = l.content(r, format, e)
	level.Name = level.Outline.Name
	_, level.Played = plays.Get(r, e.keyFor(player))
	_, level.Liked = likes.Get(r, e.keyFor(player))
	return level
}

// Level finds a published level by its code.
func (l *Library) Level(code string) (Level, error) { return l.levelFor(0, code) }

func (l *Library) levelFor(player storage.AccountID, code string) (level Level, err error) {
	e, err := l.listed(code)
	if err != nil {
		return level, err
	}
	format, err := l.format()
	if err == nil {
		l.view(func(r storage.Reader) { level = l.describe(r, format, e, player) })
	}
	return level, err
}

// Level finds a published level by its code.
func (cl Client) Level(code string) (Level, error) { return cl.service.levelFor(cl.self(), code) }

// Query says which published levels to list.
type Query struct {
	// Order is [Newest] if empty.
	Order Order
	// By names one maker, and Following asks for those whom the player follows.
	By        string
	Following bool
	// Bots asks for bots' levels, which is all that a bot gets without naming a maker.
	Bots          bool
	Offset, Limit int
}

// Browse lists published levels, without those of makers whom the player has blocked.
func (cl Client) Browse(q Query) ([]Level, error) {
	s, self := cl.service, cl.self()
	format, err := s.format()
	if err != nil {
		return nil, err
	}
	q.Order = cmp.Or(q.Order, Newest)
	if orders[q.Order] == nil || q.Limit < 1 || q.Limit > MaxListed || q.Offset < 0 || q.Offset > MaxOffset {
		return nil, words.Errorf("a list has 1 to %d levels, from an offset of 0 to %d", MaxListed, MaxOffset)
	}
	candidates, err := cl.candidates(q)
	if err != nil {
		return nil, err
	}
	levels := []Level{}
	for _, e := range s.firstOffered(candidates, self, q.Offset+q.Limit) {
		if q.Offset > 0 {
			q.Offset--
			continue
		}
		s.view(func(r storage.Reader) { levels = append(levels, s.describe(r, format, e, self)) })
	}
	return levels, nil
}

func (cl Client) candidates(q Query) (iter.Seq[*entry], error) {
	s := cl.service
	var entries []*entry
	switch {
	case q.By != "":
		maker, err := s.config.Named(q.By)
		if err != nil {
			return nil, err
		}
		entries = s.index.madeBy(maker.ID)
	case q.Following:
		entries = s.index.madeBy(s.config.Following(cl.self())...)
	default:
		return s.index.all(list{q.Order, q.Bots || cl.caller().Bot}), nil
	}
	entries = slices.DeleteFunc(entries, func(e *entry) bool { return !e.isIn(list{q.Order, e.Release.Bot}) })
	slices.SortFunc(entries, orders[q.Order])
	return slices.Values(entries), nil
}

// firstOffered takes the index's lock and a view by turns, since a change takes them in that order.
func (l *Library) firstOffered(candidates iter.Seq[*entry], player storage.AccountID, n int) (entries []*entry) {
	for e := range candidates {
		l.view(func(r storage.Reader) {
			if l.offered(r, e, player) {
				entries = append(entries, e)
			}
		})
		if len(entries) == n {
			break
		}
	}
	return entries
}

// OfTheDay returns the level that Today shows. The days go round the featured levels or, if there are
// none, the best liked. One that is published during the day waits for the next, unless it is the only kind.
func (cl Client) OfTheDay(now time.Time) (Level, bool) {
	const inTurn = 14
	s, day := cl.service, now.UTC().Truncate(cabinet.Day)
	for _, order := range []Order{Featured, Liked} {
		entries := s.firstOffered(s.index.all(list{order, cl.caller().Bot}), cl.self(), inTurn)
		older := slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !e.Release.At.Before(day) })
		if len(older) > 0 {
			entries = older
		}
		if len(entries) > 0 {
			slices.SortFunc(entries, newestFirst)
			level, err := cl.Level(entries[int(day.Unix()/int64(cabinet.Day.Seconds()))%len(entries)].Name)
			return level, err == nil
		}
	}
	return Level{}, false
}
