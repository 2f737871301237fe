package workshop

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
	"gemfall/storage"
)

// Catalog is what the Workshop needs of the arcade's content.
type Catalog interface {
	Cabinets() []*cabinet.Cabinet
	CheckWords(text string) error
}

// Library reads the levels. It needs no other service, so those that plan and rank games
// can be made of it. It is safe for concurrent use.
type Library struct {
	store   *storage.Store
	catalog Catalog
	index   *index
}

// Open reads every level's record.
func Open(store *storage.Store, catalog Catalog) *Library {
	l := &Library{store: store, catalog: catalog, index: newIndex()}
	accounts := store.AccountIDs()
	l.view(func(r storage.Reader) {
		for _, id := range accounts {
			for _, row := range records.Of(r, id) {
				l.index.set(row.Key, row.Value)
			}
		}
		for _, id := range accounts {
			l.index.setLikes(id, likes.Of(r, id))
		}
	})
	return l
}

// view shows what cannot be read as nothing, and the health check tells of it.
func (l *Library) view(read func(storage.Reader)) { _ = l.store.View(read) }

func (l *Library) format() (cabinet.Format, error) { return formatOf(l.catalog.Cabinets()) }

// reindex reads under the index's lock, so that of two changes the later always stands.
func (l *Library) reindex(read func(storage.Reader)) {
	l.index.mu.Lock()
	defer l.index.mu.Unlock()
	l.view(read)
}

func (l *Library) refresh(levels ...storage.Key) {
	l.reindex(func(r storage.Reader) {
		for _, key := range levels {
			if stored, ok := records.Get(r, key); ok {
				l.index.set(key, stored)
			} else {
				l.index.remove(key)
			}
		}
	})
}

func (l *Library) refreshLikes(player storage.AccountID) {
	l.reindex(func(r storage.Reader) { l.index.setLikes(player, likes.Of(r, player)) })
}

// Reread brings the lists up to date with an account, which may have been deleted.
func (l *Library) Reread(account storage.AccountID) {
	for _, e := range l.index.madeBy(account) {
		l.refresh(e.Key)
	}
	l.refreshLikes(account)
}

var errNoLevel = words.Error("no published level has that code")

// shows reports whether a level is published, by someone who is neither banned nor gone.
func (l *Library) shows(e *entry) bool {
	return e != nil && e.Listed && l.store.PublicName(e.Account) != ""
}

// listed finds a published level by its code, as someone typed it.
func (l *Library) listed(typed string) (*entry, error) {
	if _, err := l.format(); err != nil {
		return nil, err
	}
	if e := l.index.find(keys.CleanCode(typed)); l.shows(e) {
		return e, nil
	}
	return nil, errNoLevel
}

// owned finds a level of a maker's, published or not.
func (l *Library) owned(maker storage.AccountID, typed string) (*entry, error) {
	if e := l.index.find(keys.CleanCode(typed)); e != nil && e.Account == maker {
		return e, nil
	}
	return nil, words.Errorf("you have no level with the code %.20q", typed)
}

// content returns a published level. It has its code for a name while its maker is
// muted, or if the operator has since refused one of its words.
func (l *Library) content(r storage.Reader, format cabinet.Format, e *entry) (json.RawMessage, cabinet.Outline) {
	level, _ := published.Get(r, e.Key)
	outline := format.Describe(level)
	refused := func(text string) bool { return l.catalog.CheckWords(text) != nil }
	if e.Muted || slices.ContainsFunc(outline.Texts, refused) {
		level = format.Unworded(level, e.Name)
		outline = format.Describe(level)
	}
	return level, outline
}

// Shown returns a finished game's set-up as others may see it. The level keeps its words
// only while they are published, and otherwise has its code in their place.
func (l *Library) Shown(format cabinet.Format, plan cabinet.Plan, setUp json.RawMessage) json.RawMessage {
	played, code := format.Played(plan, setUp)
	if now, err := l.Level(code); err == nil && slices.Equal(now.Outline.Texts, format.Describe(played).Texts) {
		return setUp
	}
	return format.SetUp(format.Unworded(played, code))
}

// Made finds a level for a player, as [cabinet.Progress.Made] describes. To its maker, the
// code of a level that is not published stands for its draft.
func (l *Library) Made(player *storage.Account, name string) (made cabinet.Made, err error) {
	format, err := l.format()
	if err != nil {
		return made, err
	}
	e, draft, err := l.resolve(player, name)
	if err != nil {
		return made, err
	}
	made = cabinet.Made{Code: e.Name, Draft: draft, Own: e.Account == player.ID}
	l.view(func(r storage.Reader) {
		if draft {
			made.Level, _ = drafts.Get(r, e.Key)
		} else {
			made.Level, _ = l.content(r, format, e)
		}
	})
	if made.Level == nil {
		return made, errNoLevel
	}
	return made, nil
}

func (l *Library) resolve(player *storage.Account, name string) (e *entry, draft bool, err error) {
	if last, ok := strings.CutPrefix(name, cabinet.AnotherPrefix); ok {
		e, err = l.another(player, last)
		return e, false, err
	}
	code, draft := strings.CutPrefix(name, cabinet.DraftPrefix)
	own, err := l.owned(player.ID, code)
	if draft || err == nil && !own.Listed {
		return own, true, err
	}
	e, err = l.listed(code)
	return e, false, err
}

// offered reports whether a list shows a level to a player, who may have blocked its maker.
func (l *Library) offered(r storage.Reader, e *entry, player storage.AccountID) bool {
	return l.shows(e) && (player == 0 || friends.Welcome(r, e.Account, player))
}

func (e *entry) keyFor(player storage.AccountID) storage.Key {
	return storage.Key{Account: player, Other: e.Account, Name: e.Name}
}

// another draws one of the first few new levels that a player has not tried.
func (l *Library) another(player *storage.Account, last string) (*entry, error) {
	const drawnFrom, lookedAt = 5, 1000
	var untried []*entry
	entries := l.index.page(list{Newest, player.Bot}, 0, lookedAt)
	l.view(func(r storage.Reader) {
		for _, e := range entries {
			if len(untried) == drawnFrom || len(untried) > 0 && untried[0].Release.Plays == 0 && e.Release.Plays > 0 {
				return
			}
			_, played := plays.Get(r, e.keyFor(player.ID))
			if !played && e.Name != last && e.Account != player.ID && l.offered(r, e, player.ID) {
				untried = append(untried, e)
			}
		}
	})
	if untried == nil {
		return nil, words.Error("there is no level that you have not tried; make one, or come back later")
	}
	return untried[rand.N(len(untried))], nil //nolint:gosec // nothing rests on the draw
}

// Find makes the library a source of boards. Each edition has its own.
func (l *Library) Find(name cabinet.BoardName) (cabinet.Board, bool) {
	typed, ok := cabinet.MadeBoards.Member(name)
	if !ok {
		return cabinet.Board{}, false
	}
	e, err := l.listed(typed)
	if err != nil {
		return cabinet.Board{}, false
	}
	name = cabinet.MadeBoards.Named(e.Name)
	return cabinet.Board{
		Name:    name,
		Title:   words.Format("Workshop %s", e.Name),
		Series:  cabinet.MadeBoards,
		WinTier: 1,
		Key:     string(name) + "@" + e.Release.Edition,
	}, true
}

// Pattern is how help shows the boards' names.
func (*Library) Pattern() string { return string(cabinet.MadeBoards.Named("CODE")) }
