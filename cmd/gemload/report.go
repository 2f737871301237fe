package main

import (
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"text/tabwriter"
	"time"
)

type report struct {
	Arcade figures `json:"arcade"`
	Floor  figures `json:"floor"`
}

// figures are one server's results. docs/performance.md says how each is taken.
type figures struct {
	P50          float64 `json:"p50_ms"`
	P99          float64 `json:"p99_ms"`
	CPU          float64 `json:"cpu_percent"`
	KiBPerPlayer float64 `json:"kib_per_player"`
	Errors       int64   `json:"errors"`

	Connect       float64 `json:"connect_ms"`
	Keys          int64   `json:"keys"`
	KeyRate       float64 `json:"keys_per_player_second"`
	ByteRate      float64 `json:"bytes_per_player_second"`
	IdleBytes     int64   `json:"bytes_to_idle_screens"`
	Swaps         int64   `json:"swaps,omitempty"`
	Moves         float64 `json:"server_moves,omitempty"`
	GamesStarted  float64 `json:"server_games_started,omitempty"`
	GamesFinished float64 `json:"server_games_finished,omitempty"`
	TicksOnTime   float64 `json:"ticks_on_time_percent,omitempty"`

	GoroutinesBefore  float64 `json:"goroutines_before,omitempty"`
	GoroutinesAfter   float64 `json:"goroutines_after,omitempty"`
	DescriptorsBefore float64 `json:"descriptors_before,omitempty"`
	DescriptorsAfter  float64 `json:"descriptors_after,omitempty"`
	HeapBefore        float64 `json:"heap_kib_before,omitempty"`
	HeapAfter         float64 `json:"heap_kib_after,omitempty"`
}

func (r report) print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "\tarcade\tfloor\tratio")
	for field, value := range reflect.ValueOf(r.Arcade).Fields() {
		name, optional := strings.CutSuffix(field.Tag.Get("json"), ",omitempty")
		number := func(v reflect.Value) float64 { return v.Convert(reflect.TypeFor[float64]()).Float() }
		arcade, floor := number(value), number(reflect.ValueOf(r.Floor).FieldByIndex(field.Index))
		switch {
		case floor != 0:
			fmt.Fprintf(w, "%s\t%v\t%v\t%.1f\n", name, arcade, floor, arcade/floor)
		case !optional:
			fmt.Fprintf(w, "%s\t%v\t0\t\n", name, arcade)
		case arcade != 0:
			fmt.Fprintf(w, "%s\t%v\t\t\n", name, arcade)
		}
	}
	return w.Flush()
}

// tally is what the clients count.
type tally struct {
	measuring                             atomic.Bool
	keys, swaps, bytes, idleBytes, errors atomic.Int64

	mu        sync.Mutex
	latencies []time.Duration
	firstErr  error
}

// add counts only during the measurement.
func (t *tally) add(counter *atomic.Int64, n int) {
	if t.measuring.Load() {
		counter.Add(int64(n))
	}
}

func (t *tally) answered(latency time.Duration) {
	if t.measuring.Load() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.latencies = append(t.latencies, latency)
	}
}

// fail counts at any time, so that trouble while connecting is not lost.
func (t *tally) fail(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.errors.Add(1) == 1 {
		t.firstErr = err
	}
}

func percentile(times []time.Duration, p int) (ms float64) {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return round(times[(len(times)-1)*p/100].Seconds() * 1000)
}

func round(x float64) float64 { return math.Round(x*1000) / 1000 }
