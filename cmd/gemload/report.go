package main

import (
	"fmt"
	"io"
	"reflect"
	"strings"
	"text/tabwriter"
)

type report struct {
	Arcade  figures `json:"arcade"`
	Matched figures `json:"matched"`
	Floor   figures `json:"floor"`
	// Cells is the arcade again, with browsers that ask for no sprites.
	Cells figures `json:"cells,omitzero"`
}

// figures are one server's results. docs/operators/performance.md says how each is taken.
type figures struct {
	P50          float64 `json:"p50_ms"`
	P99          float64 `json:"p99_ms"`
	P999         float64 `json:"p999_ms"`
	CPU          float64 `json:"cpu_percent"`
	ClientsCPU   float64 `json:"clients_cpu_percent"`
	KiBPerPlayer float64 `json:"kib_per_player"`
	Errors       int64   `json:"errors"`

	Allocated  float64 `json:"allocated_mb_per_second"`
	Goroutines float64 `json:"goroutines_per_player"`
	// Marking is the collector's, as a share of one core.
	Marking     float64 `json:"marking_percent"`
	Collections float64 `json:"collections"`
	HeapMiB     float64 `json:"live_heap_mib"`
	StacksMiB   float64 `json:"stacks_mib"`

	SentP50   float64 `json:"p50_from_sending_ms"`
	SentP99   float64 `json:"p99_from_sending_ms"`
	StepP50   float64 `json:"step_p50_ms,omitempty"`
	StepP99   float64 `json:"step_p99_ms,omitempty"`
	SwapP50   float64 `json:"swap_p50_ms,omitempty"`
	SwapP99   float64 `json:"swap_p99_ms,omitempty"`
	ScreenP50 float64 `json:"screen_p50_ms,omitempty"`
	ScreenP99 float64 `json:"screen_p99_ms,omitempty"`

	Connect       float64 `json:"connect_ms"`
	Keys          int64   `json:"keys"`
	KeyRate       float64 `json:"keys_per_player_second"`
	ByteRate      float64 `json:"bytes_per_player_second"`
	WriteRate     float64 `json:"writes_per_player_second"`
	PingRate      float64 `json:"pings_per_player_second,omitempty"`
	IdleBytes     int64   `json:"bytes_to_idle_screens"`
	Swaps         int64   `json:"swaps,omitempty"`
	Moves         float64 `json:"server_moves,omitempty"`
	GamesStarted  float64 `json:"server_games_started,omitempty"`
	GamesFinished float64 `json:"server_games_finished,omitempty"`
	TicksOnTime   float64 `json:"ticks_on_time_percent,omitempty"`

	Restart      float64 `json:"restart_ms,omitempty"`
	AllBack      float64 `json:"all_back_ms,omitempty"`
	Retries      int64   `json:"reconnections_retried,omitempty"`
	GamesResumed int64   `json:"games_resumed,omitempty"`

	GoroutinesBefore  float64 `json:"goroutines_before,omitempty"`
	GoroutinesAfter   float64 `json:"goroutines_after,omitempty"`
	DescriptorsBefore float64 `json:"descriptors_before,omitempty"`
	DescriptorsAfter  float64 `json:"descriptors_after,omitempty"`
	HeapBefore        float64 `json:"heap_kib_before,omitempty"`
	HeapAfter         float64 `json:"heap_kib_after,omitempty"`
}

func (r report) print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	heading, others := "\tarcade\tmatched\tratio\tfloor\tratio", []figures{r.Matched, r.Floor}
	if r.Cells != (figures{}) {
		heading, others = heading+"\tcells\tratio", append(others, r.Cells)
	}
	fmt.Fprintln(w, heading)
	for field := range reflect.TypeFor[figures]().Fields() {
		name, optional := strings.CutSuffix(field.Tag.Get("json"), ",omitempty")
		number := func(f figures) float64 {
			return reflect.ValueOf(f).FieldByIndex(field.Index).Convert(reflect.TypeFor[float64]()).Float()
		}
		arcade := number(r.Arcade)
		if optional && arcade == 0 {
			continue
		}
		fmt.Fprintf(w, "%s\t%v", name, arcade)
		for _, other := range others {
			switch baseline := number(other); {
			case baseline != 0:
				fmt.Fprintf(w, "\t%v\t%.1f", baseline, arcade/baseline)
			case optional:
				fmt.Fprint(w, "\t\t")
			default:
				fmt.Fprint(w, "\t0\t")
			}
		}
		fmt.Fprintln(w)
	}
	return w.Flush()
}
