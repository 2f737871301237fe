package storage

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// Levels tells an upgrade which level an old score belongs to.
type Levels interface {
	// Played finds the level in a record's config, if its cabinet has levels.
	Played(cabinet string, config json.RawMessage) (Level, bool)
	// Served finds the level that a board, such as "stack:3", has now.
	Served(board string) (Level, bool)
}

// levelBoard matches format 2's keys for a level's scores, which had an edition unless it was the first.
var levelBoard = regexp.MustCompile(`^(opened/)?((level|stack):(\d+))(#\w+)?$`)

func isLevelBoard(key string) bool { return levelBoard.MatchString(key) }

type seenEdition struct {
	edition string
	order   uint64
}

// learnLevel notes what a score's replay says of its key, for the scores that have no replay.
func (u *upgrade3) learnLevel(key, row []byte) error {
	entry, err := unpackRow(key, row)
	if level := u.games[entry.Replay].level; level != (Level{}) {
		u.levels[string(key[idSize:])] = level
	}
	return err
}

// levelOf goes by replays where there are any, so that it matters little which levels are being served.
func (u *upgrade3) levelOf(key string) Level {
	parts := levelBoard.FindStringSubmatch(key)
	board, series, number := parts[2], parts[3], parts[4]
	level := cmp.Or(u.levels[key], u.levels[u.lastServed(board)], u.levels[board])
	if level == (Level{}) {
		level, _ = u.to.levels.Served(board)
	}
	return cmp.Or(level, Level{Pack: strings.Replace(series, "level", "campaign", 1), ID: number})
}

// lastServed returns the key that a board's scores had when format 2 last served it, if it said.
func (u *upgrade3) lastServed(board string) string {
	if u.served == nil {
		var editions struct {
			Served map[string][]struct{ Board, Key string }
		}
		_ = get(u.from, sheetBucket, []byte("editions"), &editions) // format 1 had none
		u.served = map[string]string{}
		for _, levels := range editions.Served {
			for _, level := range levels {
				u.served[level.Board] = level.Key
			}
		}
	}
	return u.served[board]
}

// score files a level's score under its edition, and as progress. A note that a level was open is progress alone.
func (u *upgrade3) score(key, row []byte) error {
	id, name := keyID(key), string(key[idSize:])
	entry, err := unpackRow(key, row)
	if !isLevelBoard(name) {
		u.to.putRaw(scoreBucket, key, packScore(entry))
		return err
	}
	level := cmp.Or(u.games[entry.Replay].level, u.levelOf(name))
	if strings.HasPrefix(name, "opened/") {
		u.enter(id, level.ProgressKey(), Entry{})
		return err
	}
	u.enter(id, level.ProgressKey(), entry)
	if !entry.Struck {
		u.enter(id, level.BoardKey(), entry)
		u.noteEdition(level, entry.Order)
	}
	return err
}

// enter keeps the better of two old scores that come to share a key.
func (u *upgrade3) enter(id AccountID, board string, entry Entry) {
	key := scoreKey(id, board)
	if stored := u.to.bolt.Bucket(scoreBucket).Get(key); stored != nil {
		old, err := unpackScore(key, stored)
		u.to.fail(err)
		stars := max(old.Stars, entry.Stars)
		if !entry.Beats(old.Score) {
			entry = old
		}
		entry.Stars = stars
	}
	u.to.putRaw(scoreBucket, key, packScore(entry))
}

func (u *upgrade3) noteEdition(level Level, order uint64) {
	seen := u.editions[level.Name()]
	if i := slices.IndexFunc(seen, func(e seenEdition) bool { return e.edition == level.Edition }); i >= 0 {
		seen[i].order = min(seen[i].order, order)
	} else {
		u.editions[level.Name()] = append(seen, seenEdition{level.Edition, order})
	}
}

func (u *upgrade3) writeEditions() {
	for name, seen := range u.editions {
		slices.SortFunc(seen, func(a, b seenEdition) int { return cmp.Compare(a.order, b.order) })
		var editions []string
		for _, e := range seen {
			editions = append(editions, e.edition)
		}
		NewTable[[]string]("editions").Put(&u.to.Tx, Key{Name: name}, editions)
	}
}
