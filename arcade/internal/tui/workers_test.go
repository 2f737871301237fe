package tui

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestWorkThatWaitsHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		workers, release := NewWorkers(), make(chan struct{})
		var done atomic.Int64
		for range 100 {
			workers.Go(func() { <-release })
			workers.Go(func() { done.Add(1) })
		}
		synctest.Wait()
		if done.Load() != 100 {
			t.Errorf("%d of 100 are done", done.Load())
		}
		close(release)
		time.Sleep(time.Second) // a worker that stayed would fail the test
	})
}
