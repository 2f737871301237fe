// Package meter holds one server's Prometheus metrics. It only counts, and
// knows nothing of what it counts.
package meter

import (
	"io"
	"net/http"
	"regexp"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/prometheus/common/expfmt"
)

// Meter is the set of metrics that docs/operators/monitoring.md lists.
type Meter struct {
	registry *prometheus.Registry

	Connections              prometheus.Gauge
	SetAside, BackupFailures prometheus.Counter
	// These are labelled by cabinet.
	Games                    *prometheus.GaugeVec
	Started, Finished, Moves *prometheus.CounterVec

	backedUp            atomic.Int64 // in Unix seconds
	refusals            *prometheus.CounterVec
	frame, commit, tick prometheus.Histogram
}

// New returns a meter with a registry of its own.
func New() *Meter {
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		collectors.NewGoCollector(collectors.WithGoCollectorRuntimeMetrics(
			collectors.GoRuntimeMetricsRule{Matcher: regexp.MustCompile(`^/(cpu/classes/gc/mark/|gc/heap/live)`)},
		)),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	with := promauto.With(prometheus.WrapRegistererWithPrefix("gemfall_", registry))
	counter := func(name, help, label string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
	}
	seconds := func(name, help string) prometheus.Histogram {
		buckets := []float64{25e-6, 100e-6, 500e-6, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2}
		return with.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets})
	}
	return &Meter{
		registry: registry,
		Connections: with.NewGauge(
			prometheus.GaugeOpts{Name: "connections", Help: "Open connections, by SSH or from a browser that plays."},
		),
		SetAside: with.NewCounter(
			prometheus.CounterOpts{
				Name: "games_set_aside_total",
				Help: "Games that a fault kept from getting a result.",
			},
		),
		BackupFailures: with.NewCounter(
			prometheus.CounterOpts{Name: "backup_failures_total", Help: "Scheduled backups that failed."},
		),
		Games: with.NewGaugeVec(
			prometheus.GaugeOpts{Name: "games", Help: "Games in progress."},
			[]string{"cabinet"},
		),
		Started:  counter("games_started_total", "Games begun or resumed.", "cabinet"),
		Finished: counter("games_finished_total", "Games played to a result.", "cabinet"),
		Moves:    counter("moves_total", "Accepted moves of connected players.", "cabinet"),
		refusals: counter("refusals_total", "Refusals by a limit or a rule of entry.", "cause"),
		frame:    seconds("frame_seconds", "Time to draw a frame and find what changed."),
		commit:   seconds("commit_seconds", "Time to commit to the database."),
		tick:     seconds("tick_delay_seconds", "How late a game's clock ticked."),
	}
}

func (m *Meter) gauge(name, help string, labels prometheus.Labels, read func() float64) {
	m.registry.MustRegister(
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "gemfall_" + name, Help: help, ConstLabels: labels}, read),
	)
}

// WatchServer adds the gauges of the program's version and of its store.
func (m *Meter) WatchServer(version string, stalled func() bool, health func() error) {
	number := map[bool]float64{true: 1}
	m.gauge("build_info", "Always 1.", prometheus.Labels{"version": version}, func() float64 { return 1 })
	m.gauge("store_stalled", "1 while commits take over two seconds.", nil, func() float64 { return number[stalled()] })
	m.gauge(
		"store_healthy",
		"1 while progress can be read and saved.",
		nil,
		func() float64 { return number[health() == nil] },
	)
}

// WatchBackups adds the age of the newest scheduled backup, which counts from now until there is one.
func (m *Meter) WatchBackups() {
	m.BackedUp(time.Now())
	m.gauge(
		"backup_age_seconds",
		"Time since the newest scheduled backup.",
		nil,
		func() float64 { return float64(time.Now().Unix() - m.backedUp.Load()) },
	)
}

// BackedUp notes the time of the newest backup.
func (m *Meter) BackedUp(at time.Time) { m.backedUp.Store(at.Unix()) }

// Refused counts a refusal.
func (m *Meter) Refused(cause string) { m.refusals.WithLabelValues(cause).Inc() }

// Refusal counts a refusal, and returns the error that tells of it.
func (m *Meter) Refusal(cause string, err error) error {
	m.Refused(cause)
	return err
}

// Frame notes how long a frame took.
func (m *Meter) Frame(d time.Duration) { m.frame.Observe(d.Seconds()) }

// ObserveCommit notes how long a commit took.
func (m *Meter) ObserveCommit(d time.Duration) { m.commit.Observe(d.Seconds()) }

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
