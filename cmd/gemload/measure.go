package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

const (
	connectSamples = 50
	// longestWarmUp lets the players get out of step, and the first games end.
	longestWarmUp = 10 * time.Second
	// settleTime covers the wait for dropped players, and then the runtime's own collection of an idle heap.
	settleTime = 5 * time.Minute
	// onTime is the bucket of the server's tick delays that is half an Arena tick.
	onTime = `gemfall_tick_delay_seconds_bucket{le="0.025"}`
)

// measure starts a server, loads it and stops it.
func measure(ctx context.Context, w workload, subject subject, progress io.Writer) (f figures, err error) {
	if w.Churn && subject == (floor{}) {
		w.Churn, w.Duration = false, min(w.Duration, 30*time.Second)
	}
	server, err := start(ctx, subject)
	if err != nil {
		return f, err
	}
	defer server.stop()
	playing, end := context.WithCancel(ctx)
	crowd := &crowd{ctx: playing, subject: subject, address: server.address, web: server.web}
	defer crowd.leave()
	defer end()
	defer showProgress(progress, crowd, w)()

	if f.Connect, err = crowd.timeConnecting(min(connectSamples, w.clients())); err != nil {
		return f, err
	}
	empty, emptyErr := server.read()
	crowd.browsers = w.Browsers && subject != (floor{})
	subject.populate(crowd, w)
	crowd.misbehave(w.Rude)
	crowd.pause(min(w.Duration/2, longestWarmUp))
	before, beforeErr := server.read()
	crowd.tally.measuring.Store(true)
	crowd.pause(w.Duration)
	crowd.tally.measuring.Store(false)
	after, afterErr := server.read()
	if err := errors.Join(ctx.Err(), emptyErr, beforeErr, afterErr); err != nil {
		return f, err
	}
	end()
	crowd.leave()
	if f.fill(w, &crowd.tally, empty, before, after); crowd.tally.firstErr != nil {
		fmt.Fprintf(progress, "\nthe first error: %v\n", crowd.tally.firstErr)
	}
	if w.Churn {
		return f, f.addLeaks(ctx, server, empty, min(w.Duration/4, settleTime))
	}
	return f, nil
}

// timeConnecting returns the median time from dialling to the first output, for returning players who come one by one.
func (crowd *crowd) timeConnecting(samples int) (ms float64, err error) {
	var times []time.Duration
	for range samples {
		c, err := crowd.arrive()
		if err != nil {
			return 0, err
		}
		c.close()
		began := time.Now()
		peer, err := dial(crowd.address, c.key)
		if err != nil {
			return 0, err
		}
		_, _, output, err := terminal(peer, "")
		if err == nil {
			_, err = output.Read(make([]byte, 1))
		}
		times = append(times, time.Since(began))
		if err := errors.Join(err, peer.Close()); err != nil {
			return 0, err
		}
	}
	return percentile(times, 50), nil
}

func (f *figures) fill(w workload, t *tally, empty, before, after reading) {
	grew := func(name string) float64 { return after.sum(name) - before.sum(name) }
	seconds := after.at.Sub(before.at).Seconds()
	const memory = "process_resident_memory_bytes"
	f.P50, f.P99 = percentile(t.latencies, 50), percentile(t.latencies, 99)
	f.CPU = round(100 * grew("process_cpu_seconds_total") / seconds)
	f.KiBPerPlayer = round((after.sum(memory) - empty.sum(memory)) / 1024 / float64(w.clients()))
	f.Errors, f.Keys, f.Swaps, f.IdleBytes = t.errors.Load(), t.keys.Load(), t.swaps.Load(), t.idleBytes.Load()
	if active := float64(w.active()); active > 0 {
		f.KeyRate, f.ByteRate = round(float64(f.Keys)/active/seconds), round(float64(t.bytes.Load())/active/seconds)
	}
	f.Moves, f.GamesStarted, f.GamesFinished = grew("gemfall_moves_total"), grew("gemfall_games_started_total"), grew("gemfall_games_finished_total")
	if ticks := grew("gemfall_tick_delay_seconds_count"); ticks > 0 {
		f.TicksOnTime = round(100 * grew(onTime) / ticks)
	}
}

func (f *figures) addLeaks(ctx context.Context, server *server, empty reading, wait time.Duration) error {
	select {
	case <-time.After(wait):
	case <-ctx.Done():
	}
	last, err := server.read()
	both := func(name string, unit float64) (float64, float64) {
		return round(empty.sum(name) / unit), round(last.sum(name) / unit)
	}
	f.GoroutinesBefore, f.GoroutinesAfter = both("go_goroutines", 1)
	f.DescriptorsBefore, f.DescriptorsAfter = both("process_open_fds", 1)
	f.HeapBefore, f.HeapAfter = both("go_memstats_heap_alloc_bytes", 1024)
	return err
}

// showProgress keeps one line up to date until the function that it returns is called.
func showProgress(out io.Writer, crowd *crowd, w workload) (stop func()) {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for seconds := 0; ; {
			select {
			case <-stopping:
				fmt.Fprintln(out)
				return
			case <-time.After(time.Second):
			}
			if crowd.tally.measuring.Load() {
				seconds++
			}
			fmt.Fprintf(out, "\r%s: %d clients, measured %d of %.0f s, %d errors ", crowd.subject, crowd.size(), seconds, w.Duration.Seconds(), crowd.tally.errors.Load())
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}
