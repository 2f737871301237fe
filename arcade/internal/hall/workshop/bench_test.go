package workshop

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/hall/who"
	making "gemfall/engine/workshop"
	"gemfall/storage"
)

// stocked returns a store with so many published levels, and one of their makers.
func stocked(b *testing.B, levels int) (store *storage.Store, maker *storage.Account) {
	store, err := storage.Open(filepath.Join(b.TempDir(), "gemfall.db"), storage.Options{})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = store.Close() })
	content := game.Encode(making.Blank())
	for n := 0; n < levels; {
		_, err := store.Update(func(tx *storage.Tx) (err error) {
			for end := n + 2000; n < end && err == nil; n++ {
				if name := fmt.Sprint("maker", n); n%MaxPublished == 0 {
					maker, err = tx.CreateAccount((&storage.Account{Name: name, NameKey: name}).Clone())
				}
				key := storage.Key{Account: maker.ID, Name: fmt.Sprintf("%06d", n)}
				at := time.Unix(int64(n*7919%levels), 0)
				records.Put(tx, key, record{Listed: true, Release: release{At: at, Plays: n % 9, BotWinRate: n % 100}})
				published.Put(tx, key, content)
			}
			return err
		})
		if err != nil {
			b.Fatal(err)
		}
	}
	return store, maker
}

func BenchmarkBrowse(b *testing.B) {
	for _, levels := range []int{10_000, 100_000} {
		store, player := stocked(b, levels)
		content := catalog.New(store, catalog.Content{Cabinets: []*cabinet.Cabinet{game.Cabinet()}})
		b.Run(fmt.Sprint("open/", levels), func(b *testing.B) {
			for b.Loop() {
				Open(store, content)
			}
		})
		client := New(Config{Library: Open(store, content)}).Client(func() who.Caller {
			return who.Caller{Contestant: who.Of(player), Account: player}
		})
		for _, order := range []Order{Newest, Liked, Hardest} {
			b.Run(fmt.Sprint(order, "/", levels), func(b *testing.B) {
				for b.Loop() {
					if page, err := client.Browse(Query{Order: order, Limit: 36}); len(page) != 36 {
						b.Fatal(len(page), err)
					}
				}
			})
		}
	}
}
