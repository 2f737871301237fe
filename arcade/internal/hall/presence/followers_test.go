package presence

import (
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade/internal/hall/who"
)

func TestIdleFollowersTakeTurnsAndNoneIsLeftBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var s Service
		heard := map[*Visit]int{}
		follower := func() *Visit {
			v, _ := s.Arrive(t.Context(), who.Visitor{})
			v.Inbox.Listen(func() { heard[v]++ })
			v.Follow(true)
			return v
		}
		for range 3 * idlersAtOnce {
			follower()
		}
		time.Sleep(attentiveFor)
		newcomer := follower()
		for change := range uint64(3) {
			s.NotifyFollowers(t.Context(), 1+change)
			if len(heard) != 1+int(1+change)*idlersAtOnce || heard[newcomer] != int(1+change) {
				t.Fatalf(
					"after change %d, %d have heard, and the newcomer %d times",
					1+change,
					len(heard),
					heard[newcomer],
				)
			}
		}
		for range 2 {
			s.NotifyFollowers(t.Context(), 3)
		}
		if behind := s.behind(3); len(behind) > 0 || heard[newcomer] != 3 {
			t.Errorf("%d never heard of the last change, and the newcomer heard %d times", len(behind), heard[newcomer])
		}
	})
}
