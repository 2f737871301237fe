package turns

import (
	"testing"
	"time"

	"gemfall/storage"
)

func TestTheClockStandsStillWhileNothingIsStored(t *testing.T) {
	store, err := storage.Open(t.TempDir()+"/gemfall.db", storage.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	now := time.Now().UTC()
	for name, c := range map[string]struct{ seen, opened, down time.Duration }{
		"between sweeps":    {seen: Every, opened: time.Hour},
		"a short crash":     {seen: 50 * time.Second, opened: 10 * time.Second, down: 40 * time.Second},
		"an old backup":     {seen: 100 * time.Hour, down: 100 * time.Hour},
		"a full disk":       {seen: time.Hour, opened: 2 * time.Hour, down: time.Hour},
		"a clock set back":  {seen: -time.Hour},
		"a crash, and full": {seen: 2 * time.Hour, opened: time.Hour, down: 2 * time.Hour},
	} {
		s := &Service{opened: now.Add(-c.opened)}
		var got uptime
		_, err := store.Update(func(tx *storage.Tx) error {
			clocks.Put(tx, storage.Key{}, uptime{Seen: now.Add(-c.seen)})
			got = s.clock(tx)
			return nil
		})
		if late := time.Since(now); err != nil || got.Down < c.down || got.Down > c.down+late {
			t.Errorf("%s: down for %s, want %s (%v)", name, got.Down, c.down, err)
		}
	}
}
