package workshop

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/tidwall/btree"

	"gemfall/storage"
)

// Order is a way to list the published levels.
type Order string

// The orders. New has first those that nobody has played, and Featured only those that an operator chose.
const (
	Newest   Order = "new"
	Liked    Order = "liked"
	Hardest  Order = "hard"
	Featured Order = "featured"
)

// entry is a level as the index has it. It never changes.
type entry struct {
	storage.Key
	record
	likes int
}

func newestFirst(a, b *entry) int {
	return cmp.Or(b.Release.At.Compare(a.Release.At), cmp.Compare(a.Name, b.Name))
}

var orders = map[Order]func(a, b *entry) int{
	Newest: func(a, b *entry) int {
		return cmp.Or(min(a.Release.Plays, 1)-min(b.Release.Plays, 1), newestFirst(a, b))
	},
	Liked:    func(a, b *entry) int { return cmp.Or(b.likes-a.likes, newestFirst(a, b)) },
	Hardest:  func(a, b *entry) int { return cmp.Or(a.Release.winRate()-b.Release.winRate(), newestFirst(a, b)) },
	Featured: newestFirst,
}

// list names one of the index's trees. Bots' levels have their own.
type list struct {
	order Order
	bots  bool
}

// index finds levels by their codes, and keeps the published ones in every order, so that
// a page of them costs the same however many there are. It is built from the tables at the start.
type index struct {
	mu      sync.RWMutex
	byCode  map[string]*entry
	byMaker map[storage.AccountID][]string
	lists   map[list]*btree.BTreeG[*entry]
	// liked has the codes that each account likes, so that its likes can go when it does.
	liked map[storage.AccountID][]string
	// reserved has the codes that were given out last.
	reserved []string
}

func newIndex() *index {
	x := &index{
		byCode:  map[string]*entry{},
		byMaker: map[storage.AccountID][]string{},
		lists:   map[list]*btree.BTreeG[*entry]{},
		liked:   map[storage.AccountID][]string{},
	}
	for order, compare := range orders {
		for _, bots := range []bool{false, true} {
			less := func(a, b *entry) bool { return compare(a, b) < 0 }
			x.lists[list{order, bots}] = btree.NewBTreeGOptions(less, btree.Options{NoLocks: true})
		}
	}
	return x
}

func (e *entry) isIn(l list) bool {
	return e != nil && e.Listed && e.Release.Bot == l.bots && (l.order != Featured || e.Release.Featured)
}

// swap puts one entry in place of another. Either may be nil. It needs x.mu, as do set, remove and setLikes.
func (x *index) swap(old, next *entry) {
	for name, tree := range x.lists {
		if old.isIn(name) {
			tree.Delete(old)
		}
		if next.isIn(name) {
			tree.Set(next)
		}
	}
	if next != nil {
		x.byCode[next.Name] = next
	}
}

func (x *index) set(key storage.Key, r record) {
	next, old := &entry{Key: key, record: r}, x.byCode[key.Name]
	if old != nil {
		next.likes = old.likes
	} else {
		x.byMaker[key.Account] = append(x.byMaker[key.Account], key.Name)
	}
	x.swap(old, next)
}

func (x *index) remove(key storage.Key) {
	x.swap(x.byCode[key.Name], nil)
	delete(x.byCode, key.Name)
	others := slices.DeleteFunc(x.byMaker[key.Account], func(code string) bool { return code == key.Name })
	x.byMaker[key.Account] = others
	if len(others) == 0 {
		delete(x.byMaker, key.Account)
	}
}

// setLikes notes all that an account likes now.
func (x *index) setLikes(player storage.AccountID, rows []storage.Row[struct{}]) {
	change := map[string]int{}
	for _, code := range x.liked[player] {
		change[code]--
	}
	delete(x.liked, player)
	for _, row := range rows {
		change[row.Name]++
		x.liked[player] = append(x.liked[player], row.Name)
	}
	maps.DeleteFunc(change, func(code string, by int) bool { return by == 0 || x.byCode[code] == nil })
	for code, by := range change {
		next := *x.byCode[code]
		next.likes += by
		x.swap(x.byCode[code], &next)
	}
}

func (x *index) find(code string) *entry {
	x.mu.RLock()
	defer x.mu.RUnlock()
	return x.byCode[code]
}

// page returns up to n entries of a list, from an offset.
func (x *index) page(l list, offset, n int) (entries []*entry) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	if first, ok := x.lists[l].GetAt(offset); ok {
		x.lists[l].Ascend(first, func(e *entry) bool {
			entries = append(entries, e)
			return len(entries) < n
		})
	}
	return entries
}

// all yields a list's entries in order, and holds no lock meanwhile.
func (x *index) all(l list) func(yield func(*entry) bool) {
	const batch = 64
	return func(yield func(*entry) bool) {
		for offset := 0; ; offset += batch {
			entries := x.page(l, offset, batch)
			for _, e := range entries {
				if !yield(e) {
					return
				}
			}
			if len(entries) < batch {
				return
			}
		}
	}
}

// madeBy returns the levels of some makers, drafts included.
func (x *index) madeBy(makers ...storage.AccountID) (entries []*entry) {
	x.mu.RLock()
	defer x.mu.RUnlock()
	for _, maker := range makers {
		for _, code := range x.byMaker[maker] {
			entries = append(entries, x.byCode[code])
		}
	}
	return entries
}
