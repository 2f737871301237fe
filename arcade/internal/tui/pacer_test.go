package tui

import (
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestAlarmsRingWhenTimersWould(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pacer Pacer
		var alarms, timers [20]timer
		var rung, fired [len(alarms)]atomic.Int64
		for i := range alarms {
			// Each sums its moments, so that a ring at the wrong time shows.
			alarms[i] = pacer.newAlarm(func() { rung[i].Add(time.Now().UnixMilli()) })
			timers[i] = time.AfterFunc(time.Hour, func() { fired[i].Add(time.Now().UnixMilli()) })
			timers[i].Stop()
		}
		rng := rand.New(rand.NewPCG(1, 2))
		for step := range 2000 {
			i, wait := rng.IntN(len(alarms)), time.Duration(1+rng.IntN(200))*time.Millisecond
			change := func(t timer) bool { return t.Reset(wait) }
			if rng.IntN(4) == 0 {
				change = timer.Stop
			}
			if change(alarms[i]) != change(timers[i]) || rung[i].Load() != fired[i].Load() {
				t.Fatalf("alarm %d is unlike its timer at step %d", i, step)
			}
			time.Sleep(time.Duration(rng.IntN(10)) * time.Millisecond)
			synctest.Wait()
		}
	})
}
