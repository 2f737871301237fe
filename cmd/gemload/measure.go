package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/term"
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
	runtime.GC() // so that the last server's clients are not collected at this one's cost
	server, err := start(ctx, subject, w)
	if err != nil {
		return f, err
	}
	defer server.stop()
	playing, end := context.WithCancel(ctx)
	crowd := &crowd{ctx: playing, subject: subject, address: server.address, web: server.web, pings: w.Pings}
	defer crowd.leave()
	defer end()
	defer showProgress(progress, crowd, w)()

	if f.Connect, err = crowd.timeConnecting(min(connectSamples, w.clients())); err != nil {
		return f, err
	}
	empty, emptyErr := server.read()
	crowd.browsers, crowd.sprites = w.Browsers, w.Browsers && !w.cells
	subject.populate(crowd, w)
	crowd.misbehave(w.Rude)
	crowd.pause(min(w.Duration/2, longestWarmUp))
	before, beforeErr := server.read()
	crowd.tally.measure(w.Duration)
	crowd.pause(w.Duration)
	end()
	after, afterErr := server.read()
	if err := errors.Join(ctx.Err(), emptyErr, beforeErr, afterErr); err != nil {
		return f, err
	}
	crowd.running.Wait()
	if w.Restart {
		if err := f.addRestart(ctx, server, crowd); err != nil {
			return f, err
		}
	}
	crowd.leave()
	f.fill(w, &crowd.tally, empty, before, after)
	if crowd.tally.firstErr != nil {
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
		giveUp := time.AfterFunc(patience, func() { _ = peer.Close() })
		_, _, output, err := terminal(peer, "")
		if err == nil {
			_, err = output.Read(make([]byte, 1))
		}
		giveUp.Stop()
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
	f.addLatencies(t)
	f.CPU, f.ClientsCPU = round(100*grew(processorTime)/seconds), round(100*(after.clients-before.clients)/seconds)
	f.KiBPerPlayer = round((after.sum(memory) - empty.sum(memory)) / 1024 / float64(w.clients()))
	f.Allocated = round(grew("go_memstats_alloc_bytes_total") / 1e6 / seconds)
	f.Goroutines = round((after.sum("go_goroutines") - empty.sum("go_goroutines")) / float64(w.clients()))
	f.HeapMiB, f.StacksMiB = round(
		after.sum("go_gc_heap_live_bytes")/(1<<20),
	), round(
		after.sum("go_memstats_stack_inuse_bytes")/(1<<20),
	)
	f.Collections = grew("go_gc_duration_seconds_count")
	for _, kind := range []string{"assist", "dedicated", "idle"} {
		f.Marking = round(f.Marking + 100*grew("go_cpu_classes_gc_mark_"+kind+"_cpu_seconds_total")/seconds)
	}
	f.Errors, f.Keys, f.Swaps, f.IdleBytes = t.errors.Load(), t.keys.Load(), t.swaps.Load(), t.idleBytes.Load()
	if active := float64(w.active()); active > 0 {
		rate := func(n *atomic.Int64) float64 { return round(float64(n.Load()) / active / w.Duration.Seconds()) }
		f.KeyRate, f.ByteRate, f.WriteRate, f.PingRate = rate(&t.keys), rate(&t.bytes), rate(&t.writes), rate(&t.pings)
	}
	f.Moves = grew("gemfall_moves_total")
	f.GamesStarted, f.GamesFinished = grew("gemfall_games_started_total"), grew("gemfall_games_finished_total")
	if ticks := grew("gemfall_tick_delay_seconds_count"); ticks > 0 {
		f.TicksOnTime = round(100 * grew(onTime) / ticks)
	}
}

func (f *figures) addLatencies(t *tally) {
	fromDue, fromSent := t.latencies(stepKey, swapKey, screenKey)
	f.P50, f.P99, f.P999 = percentile(fromDue, 50), percentile(fromDue, 99), percentile(fromDue, 99.9)
	f.SentP50, f.SentP99 = percentile(fromSent, 50), percentile(fromSent, 99)
	of := func(kind keyKind) (p50, p99 float64) {
		times, _ := t.latencies(kind)
		return percentile(times, 50), percentile(times, 99)
	}
	f.StepP50, f.StepP99 = of(stepKey)
	f.SwapP50, f.SwapP99 = of(swapKey)
	f.ScreenP50, f.ScreenP99 = of(screenKey)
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

// showProgress keeps one line of a terminal up to date until the function that it returns is called.
// Any other output gets a new line every ten seconds.
func showProgress(out io.Writer, crowd *crowd, w workload) (stop func()) {
	format, every := "%s\n", 10
	if file, ok := out.(*os.File); ok && term.IsTerminal(file.Fd()) {
		format, every = "\r%s ", 1
	}
	ticker, seconds := time.NewTicker(time.Second), 0
	show := func() {
		fmt.Fprintf(out, format, fmt.Sprintf("%s: %d clients, measured %d of %.0f s, %d errors",
			crowd.subject, crowd.size(), seconds, w.Duration.Seconds(), crowd.tally.errors.Load()))
	}
	stopping := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		for ticks := 1; ; ticks++ {
			select {
			case <-stopping:
				return
			case now := <-ticker.C:
				if crowd.tally.measures(now) {
					seconds++
				}
			}
			if ticks%every == 0 {
				show()
			}
		}
	})
	return func() {
		close(stopping)
		showing.Wait()
		format = strings.TrimRight(format, " \n") + "\n"
		show()
	}
}
