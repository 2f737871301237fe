// Package meter holds one server's Prometheus metrics. It only counts, and
// knows nothing of what it counts.
package meter

import (
	"io"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/prometheus/common/expfmt"
)

// Meter is the set of metrics that docs/operating.md lists.
type Meter struct {
	registry *prometheus.Registry

	Connections prometheus.Gauge
	SetAside    prometheus.Counter
	// These are labelled by cabinet.
	Games                    *prometheus.GaugeVec
	Started, Finished, Moves *prometheus.CounterVec

	refusals            *prometheus.CounterVec
	frame, commit, tick prometheus.Histogram
}

// New returns a meter with a registry of its own.
func New() *Meter {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(prometheus.WrapRegistererWithPrefix("gemfall_", registry))
	counter := func(name, help, label string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
	}
	seconds := func(name, help string) prometheus.Histogram {
		buckets := []float64{25e-6, 100e-6, 500e-6, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2}
		return with.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets})
	}
	return &Meter{
		registry:    registry,
		Connections: with.NewGauge(prometheus.GaugeOpts{Name: "connections", Help: "Open connections, by SSH or from a browser that plays."}),
		SetAside:    with.NewCounter(prometheus.CounterOpts{Name: "games_set_aside_total", Help: "Games that a fault kept from getting a result."}),
		Games:       with.NewGaugeVec(prometheus.GaugeOpts{Name: "games", Help: "Games in progress."}, []string{"cabinet"}),
		Started:     counter("games_started_total", "Games begun or resumed.", "cabinet"),
		Finished:    counter("games_finished_total", "Games played to a result.", "cabinet"),
		Moves:       counter("moves_total", "Accepted moves of connected players.", "cabinet"),
		refusals:    counter("refusals_total", "Refusals by a limit or a rule of entry.", "cause"),
		frame:       seconds("frame_seconds", "Time to draw a frame and find what changed."),
		commit:      seconds("commit_seconds", "Time to commit to the database."),
		tick:        seconds("tick_delay_seconds", "How late a game's clock ticked."),
	}
}

// WatchStore adds the gauge of a stalled disk.
func (m *Meter) WatchStore(stalled func() bool) {
	m.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "gemfall_store_stalled", Help: "1 while commits take over two seconds."}, func() float64 {
		if stalled() {
			return 1
		}
		return 0
	}))
}

// Refused counts a refusal.
func (m *Meter) Refused(cause string) { m.refusals.WithLabelValues(cause).Inc() }

// Refusal counts a refusal, and returns the error that tells of it.
func (m *Meter) Refusal(cause string, err error) error {
	m.Refused(cause)
	return err
}

// Frame notes how long a frame took.
func (m *Meter) Frame(d time.Duration) { m.frame.Observe(d.Seconds()) }

// Commit notes how long a commit took.
func (m *Meter) Commit(d time.Duration) { m.commit.Observe(d.Seconds()) }

// Tick notes how late a tick was.
func (m *Meter) Tick(late time.Duration) { m.tick.Observe(late.Seconds()) }

// Write prints the metrics in Prometheus's text format.
func (m *Meter) Write(w io.Writer) error {
	families, err := m.registry.Gather()
	for _, family := range families {
		if _, err := expfmt.MetricFamilyToText(w, family); err != nil {
			return err
		}
	}
	return err
}

// Handler serves the metrics.
func (m *Meter) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
