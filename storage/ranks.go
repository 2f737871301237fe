package storage

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/btree"
	bolt "go.etcd.io/bbolt"
)

// Board names one ranking. Bots rank apart from people.
type Board struct {
	Name string
	Bots bool
}

// Standing is one row of a board.
type Standing struct {
	Rank    int
	Account AccountID
	Name    string
	Entry
	// Team is set if the row is one's. Name then lists its members.
	Team Team
}

// ranks is an order-statistic index of every score, because bbolt can only
// count by walking. It is rebuilt at start.
type ranks struct {
	mu       sync.RWMutex
	boards   map[Board]*ranking
	names    map[AccountID]string
	hidden   map[AccountID]bool
	bots     map[AccountID]bool
	revision uint64
}

type ranking struct {
	tree  *btree.BTreeG[ranked]
	until time.Time
	total int
	// newest is the Order of the last change, which breaks ties between totals.
	newest uint64
	// teams is nil until a team has a score on the board.
	teams *teamRows
}

// ranked is an Entry cut down to what every account costs in memory.
type ranked struct {
	points      int
	order       uint64
	account     AccountID
	replay      string
	tier, stars int32
	at          int64
}

func rankedOf(id AccountID, s Entry) ranked {
	return ranked{s.Points, s.Order, id, s.Replay, int32(s.Tier), int32(s.Stars), seconds(s.At)}
}

func (e ranked) standing(rank int, name string) Standing {
	score := Score{Tier: int(e.tier), Points: e.points, Stars: int(e.stars)}
	entry := Entry{Score: score, Replay: e.replay, Order: e.order, At: moment(e.at)}
	return Standing{Rank: rank, Account: e.account, Name: name, Entry: entry}
}

// byRank is the one order of every board.
func byRank(a, b ranked) int {
	switch {
	case a.tier != b.tier:
		return cmp.Compare(b.tier, a.tier)
	case a.points != b.points:
		return cmp.Compare(b.points, a.points)
	}
	return cmp.Compare(a.order, b.order)
}

func above(a, b ranked) bool { return byRank(a, b) < 0 }

func newRanking(until time.Time) *ranking {
	return &ranking{tree: btree.NewBTreeGOptions(above, btree.Options{NoLocks: true}), until: until}
}

func (b *ranking) count(entry ranked) {
	b.total += entry.points
	b.newest = max(b.newest, entry.order)
}

func newRanks() *ranks {
	return &ranks{
		boards: map[Board]*ranking{},
		names:  map[AccountID]string{},
		hidden: map[AccountID]bool{},
		bots:   map[AccountID]bool{},
	}
}

// update moves the entries that differ between two states of an account. after is nil once it is gone.
func (r *ranks) update(before, after *Account) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.revision++
	if after == nil {
		delete(r.names, before.ID)
		after = &Account{}
	} else {
		r.names[after.ID] = after.Name
	}
	delete(r.hidden, before.ID)
	if after.Hidden {
		r.hidden[after.ID] = true
	}
	delete(r.bots, before.ID)
	if after.Bot {
		r.bots[after.ID] = true
	}
	same := func(name string) bool {
		return before.Bot == after.Bot && before.Hidden == after.Hidden && before.Scores[name] == after.Scores[name]
	}
	for name, score := range before.Scores {
		if !same(name) {
			r.remove(Board{name, before.Bot}, before.ID, score)
		}
	}
	for name, score := range after.Scores {
		if !same(name) {
			r.add(Board{name, after.Bot}, after.ID, score)
		}
	}
}

func (r *ranks) remove(name Board, id AccountID, score Entry) {
	var team Team
	name.Name, team = SplitKey(name.Name)
	switch board := r.boards[name]; {
	case board == nil:
	case team != "":
		board.release(team, id)
	default:
		if _, had := board.tree.Delete(rankedOf(id, score)); had {
			board.total -= score.Points
		}
	}
}

func (r *ranks) add(name Board, id AccountID, score Entry) {
	if score.Struck || r.hidden[id] || !isRanked(name.Name) {
		return
	}
	var team Team
	name.Name, team = SplitKey(name.Name)
	board := r.boards[name]
	if board == nil {
		// New boards come with new days, which is when old ones run out.
		maps.DeleteFunc(r.boards, func(_ Board, b *ranking) bool { return passed(b.until) })
		board = newRanking(score.Until)
		r.boards[name] = board
	}
	entry := rankedOf(id, score)
	if team != "" {
		board.hold(team, entry)
		return
	}
	board.tree.Set(entry)
	board.count(entry)
}

// Page returns up to limit rows of a board from an offset, and how many it has in all.
func (s *Store) Page(name Board, offset, limit int) (rows []Standing, total int) {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	board := s.ranks.boards[name]
	if board == nil {
		return nil, 0
	}
	offset = max(offset, 0)
	if first, ok := board.tree.GetAt(offset); ok && limit > 0 {
		rows = make([]Standing, 0, min(limit, board.tree.Len()-offset))
		board.tree.Ascend(first, func(e ranked) bool {
			rows = append(rows, s.ranks.standing(board, e, offset+len(rows)+1))
			return len(rows) < limit
		})
	}
	return rows, board.tree.Len()
}

// Rank returns the place that a stored score has on a board, from 1, and how many rows the board has.
func (s *Store) Rank(name Board, score Entry) (rank, total int) {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	board := s.ranks.boards[name]
	if board == nil {
		return 0, 0
	}
	return board.rankOf(rankedOf(0, score)), board.tree.Len()
}

// rankOf is a binary search over n, since the tree finds the nth entry but not an entry's n.
func (b *ranking) rankOf(own ranked) int {
	return 1 + sort.Search(b.tree.Len(), func(i int) bool {
		other, _ := b.tree.GetAt(i)
		return !above(other, own)
	})
}

// Totals ranks the boards whose names start with prefix by the sum of their
// points. A row's name is the rest of its board's name.
func (s *Store) Totals(prefix Board) []Standing {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	var totals []ranked
	names := map[uint64]string{} // by order, which no two boards share
	for name, board := range s.ranks.boards {
		if rest, ok := strings.CutPrefix(name.Name, prefix.Name); ok && name.Bots == prefix.Bots && board.total > 0 {
			totals = append(totals, ranked{points: board.total, order: board.newest})
			names[board.newest] = rest
		}
	}
	return standings(totals, func(e ranked) string { return names[e.order] })
}

// Among ranks some accounts on a board. It costs the same however large that is.
func (s *Store) Among(board string, ids []AccountID) ([]Standing, error) {
	var found []ranked
	err := s.db.View(func(tx *bolt.Tx) error {
		for _, id := range ids {
			key := scoreKey(id, board)
			stored := tx.Bucket(scoreBucket).Get(key)
			if stored == nil || s.IsHidden(id) {
				continue
			}
			entry, err := unpackScore(key, stored)
			if err != nil {
				return err
			}
			if !entry.Struck {
				found = append(found, rankedOf(id, entry))
			}
		}
		return nil
	})
	return standings(found, func(e ranked) string { return s.NameOf(e.account) }), err
}

func standings(entries []ranked, nameOf func(ranked) string) []Standing {
	slices.SortFunc(entries, byRank)
	rows := make([]Standing, len(entries))
	for i, e := range entries {
		rows[i] = e.standing(i+1, nameOf(e))
	}
	return rows
}

// NameOf returns an account's name, or "" if it is gone.
func (s *Store) NameOf(id AccountID) string {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	return s.ranks.names[id]
}

// PublicName is [Store.NameOf], but "" for a hidden account too.
func (s *Store) PublicName(id AccountID) string {
	if s.IsHidden(id) {
		return ""
	}
	return s.NameOf(id)
}

// IsBot reports whether an account is a program's.
func (s *Store) IsBot(id AccountID) bool {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	return s.ranks.bots[id]
}

// Accounts counts the accounts.
func (s *Store) Accounts() int {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	return len(s.ranks.names)
}

// Revision rises whenever a board may have changed.
func (s *Store) Revision() uint64 {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	return s.ranks.revision
}

// AccountIDs lists every account, in no order.
func (s *Store) AccountIDs() []AccountID {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	return slices.Collect(maps.Keys(s.ranks.names))
}

// HiddenAccounts lists those that are [Account.Hidden], in no order.
func (s *Store) HiddenAccounts() []AccountID {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	return slices.Collect(maps.Keys(s.ranks.hidden))
}

// IsHidden reports whether an account is [Account.Hidden].
func (s *Store) IsHidden(id AccountID) bool {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	return s.ranks.hidden[id]
}
