package arena

import (
	"testing"

	"gemfall/engine"
)

func TestFloodsFollowChainsAndCratesThatBreakFirst(t *testing.T) {
	s := newScene(t, `
		...+...#1
		#######.2`)
	s.plant(0, 0, 1, 500)
	s.plant(1, 0, 2, Fuse)
	s.plant(5, 0, 2, 1000)
	s.plant(7, 1, 1, 1500)
	now := s.Now()
	soon, later := now+500, now+1000
	want := [Size][Size]engine.Millis{{soon, soon, soon, soon, later, later, later}, {7: now + 1500, 8: now + 1500}}
	equal(t, "floods", s.view().Floods(), want)

	s = newScene(t, `.+..#1#2 #.######`)
	s.plant(1, 1, 1, 500)
	s.plant(3, 0, 3, 1000)
	equal(t, "behind the crate", s.view().Floods()[0][0], later)
}
