package storage

import (
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestAResultSharesACommitOnlyInACrowd(t *testing.T) {
	const later = resultWait / 4
	for name, test := range map[string]struct {
		games    int
		at       time.Duration
		followed bool // by another write
		wait     time.Duration
		commits  int
	}{
		"among few":             {games: crowdedGames - 1, followed: true, commits: 2},
		"in a crowd":            {games: crowdedGames, followed: true, wait: later, commits: 1},
		"before a flush":        {games: crowdedGames, at: journalEvery - later, wait: later, commits: 1},
		"when no other follows": {games: crowdedGames, wait: resultWait, commits: 1},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				commits := 0
				s, err := Open(filepath.Join(t.TempDir(), "db"), Options{OnCommit: func(time.Duration) { commits++ }})
				must(t, err)
				defer s.Close()
				id := create(t, s, "ada")
				for i := range test.games {
					game := &Game{ID: strconv.Itoa(i), Cabinet: strconv.Itoa(i)}
					s.Journal(id, game).Save(game.Record)
				}

				time.Sleep(test.at)
				commits = 0
				start := time.Now()
				var other sync.WaitGroup
				if test.followed {
					other.Go(func() {
						time.Sleep(later)
						if err := begin(s, id, &Game{ID: "next"}); err != nil || time.Since(start) != later {
							t.Errorf("the other write ended after %s with %v", time.Since(start), err)
						}
					})
				}
				must(t, finish(s, "game", 1, id))
				waited := time.Since(start)
				other.Wait()
				if waited != test.wait || commits != test.commits || s.ReplaySize("game") == 0 {
					t.Errorf("the result waited %s, and there were %d commits", waited, commits)
				}
			})
		})
	}
}
