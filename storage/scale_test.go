package storage

import (
	"fmt"
	"runtime"
	"testing"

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
			a := &Account{Name: name, NameKey: name, Keys: []Key{{Fingerprint: name}}, Scores: map[string]Score{"board": {Points: pointsOf(i)}}}
			for level := range 10 {
				a.Scores[fmt.Sprint("level:", level)] = Score{Tier: 1, Points: i * 104729 % 9000, Replay: fmt.Sprintf("%012d", i)}
			}
			_, err := s.Create(a)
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
		run("rank", func(i int) { s.Rank(Board{Name: "board"}, Score{Points: pointsOf(i)}) })
		run("finish", func(i int) {
			games++
			must(b, finish(s, fmt.Sprint(games), i, AccountID(i+1)))
		})
	}
}
