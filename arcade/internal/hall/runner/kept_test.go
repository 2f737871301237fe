package runner

import (
	"errors"
	"slices"
	"testing"
	"time"

	"gemfall/engine"
)

func TestAKeptMoveIsShownOnlyOnceItIsStored(t *testing.T) {
	var disk chan error
	config := Config{Keep: func(*engine.Match) error { return <-disk }}
	inGame(t, 2, 3, config, func(t *testing.T, _ *Game, v *Viewer, _ *memo) {
		disk = make(chan error) // inside the bubble, so that waiting for it counts as rest
		steps := func() []int {
			frame, _ := after(0, v)
			return frame.View.([]int)
		}
		played, full := make(chan error), errors.New("the disk is full")
		for _, c := range []struct {
			answer error
			want   []int
		}{{full, []int{0, 0}}, {nil, []int{1, 0}}} {
			go func() { played <- v.Play("step") }()
			if got := steps(); got[0] != 0 {
				t.Errorf("before the disk has answered, the steps are %v", got)
			}
			disk <- c.answer
			if err := <-played; !errors.Is(err, c.answer) || !slices.Equal(steps(), c.want) {
				t.Errorf("the move gave %v and %v, want %v and %v", err, steps(), c.answer, c.want)
			}
		}
	})
}

func TestAKeptGameRunsWhileAnyoneSits(t *testing.T) {
	config := Config{Keep: func(*engine.Match) error { return nil }}
	inGame(t, 2, 3, config, func(t *testing.T, g *Game, v *Viewer, _ *memo) {
		if frame, err := after(time.Hour, v); frame.Over || err != nil {
			t.Errorf("beside an empty seat: %+v, %v", frame, err)
		}
		v.Leave()
		if _, _ = after(0, v); !errors.Is(g.Err(), ErrPutAway) {
			t.Errorf("once all have left: %v", g.Err())
		}
	})
}
