package storage

import (
	"fmt"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

func pointsOf(account int) int { return account * 7919 % 50000 }

// populate makes accounts that each have a place on eleven boards.
func populate(b *testing.B, s *Store, accounts int) {
	var group errgroup.Group
	group.SetLimit(maxBatch)
	for i := range accounts {
		group.Go(func() error {
			name := fmt.Sprint("player", i)
			a := &Account{
				Name:    name,
				NameKey: name,
				Keys:    []PublicKey{{Fingerprint: name}},
				Scores:  map[string]Entry{"board": points(pointsOf(i))},
			}
			for level := range 10 {
				a.Scores[fmt.Sprint("level:", level)] = Entry{
					Score:  Score{Tier: 1, Points: i * 104729 % 9000},
					Replay: fmt.Sprintf("%012d", i),
				}
			}
			_, err := insert(s, a)
			return err
		})
	}
	must(b, group.Wait())
}

func heap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkScale sets 100,000 accounts beside the baseline of 10,000.
func BenchmarkScale(b *testing.B) {
	for _, accounts := range []int{10_000, 100_000} {
		s, path := fresh(b)
		populate(b, s, accounts)
		must(b, s.Close())
		b.Run(fmt.Sprint("start/", accounts), func(b *testing.B) {
			for b.Loop() {
				s, err := Open(path, Options{})
				must(b, err)
				must(b, s.Close())
			}
		})
		before := heap()
		s = open(b, path)
		memory := heap() - before

		run := func(name string, work func(i int)) {
			b.Run(fmt.Sprint(name, "/", accounts), func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					work(i * 7919 % accounts)
				}
				b.ReportMetric(memory/(1<<20), "heap-MiB")
			})
		}
		games := 0
		run("page", func(i int) { s.Page(Board{Name: "board"}, i%(accounts-20), 20) })
		run("rank", func(i int) { s.Rank(Board{Name: "board"}, points(pointsOf(i))) })
		run("finish", func(i int) {
			games++
			must(b, finish(s, fmt.Sprint(games), i, AccountID(i+1)))
		})
	}
}

// BenchmarkWriterHold reports the longest that one transaction keeps others from saving, at
// 100,000 accounts. Finishing a game is the baseline for deleting an account that all others follow.
func BenchmarkWriterHold(b *testing.B) {
	const accounts = 100_000
	var longest atomic.Int64
	s, err := Open(filepath.Join(b.TempDir(), "db"), Options{OnCommit: func(took time.Duration) {
		longest.Store(max(longest.Load(), int64(took)))
	}})
	must(b, err)
	defer s.Close()
	populate(b, s, accounts)
	report := func(b *testing.B) { b.ReportMetric(time.Duration(longest.Load()).Seconds()*1000, "longest-ms") }

	games := 0
	b.Run("finish", func(b *testing.B) {
		longest.Store(0)
		for b.Loop() {
			games++
			must(b, finish(s, fmt.Sprint(games), games, AccountID(1+games*7919%accounts)))
		}
		report(b)
	})
	b.Run("delete", func(b *testing.B) {
		for b.Loop() {
			games++
			star := create(b, s, fmt.Sprint("star", games))
			must(b, update(s, func(tx *Tx) error {
				for fan := range AccountID(accounts) {
					notes.Put(tx, Key{Account: fan + 1, Other: star}, "follows")
				}
				return nil
			}))
			longest.Store(0)
			must(b, remove(s, star))
		}
		report(b)
	})
}
