package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/crypto/ssh"
)

// subject is a kind of server to measure.
type subject interface {
	fmt.Stringer
	// prepare fills the server's folder before its first start.
	prepare(folder string, w workload) error
	// command returns the server's process, which logs its address as JSON.
	command(ctx context.Context, folder string, admin ssh.PublicKey) (*exec.Cmd, error)
	// enrol does what a player has done before the visit that is timed.
	enrol(c *client) error
	// populate connects a workload's clients.
	populate(c *crowd, w workload)
	// wayBack notes where a client is, and returns what takes it there again after a restart.
	wayBack(c *client) comeback
}

// server is a running subject.
type server struct {
	subject      subject
	process      *exec.Cmd
	folder       string
	address, web string
	admin        *ssh.Client
}

func start(ctx context.Context, subject subject, w workload) (_ *server, err error) {
	s := &server{subject: subject}
	if s.folder, err = os.MkdirTemp("", "gemload"); err != nil {
		return nil, err
	}
	if err = subject.prepare(s.folder, w); err == nil {
		err = s.launch(ctx)
	}
	if err != nil {
		s.stop()
	}
	return s, err
}

func (s *server) launch(ctx context.Context) (err error) {
	admin := newKey()
	if s.process, err = s.subject.command(ctx, s.folder, admin.PublicKey()); err != nil {
		return err
	}
	log, err := s.process.StderrPipe()
	if err != nil {
		return err
	}
	if err := s.process.Start(); err != nil {
		return err
	}
	lines := bufio.NewReader(log)
	first, _ := lines.ReadBytes('\n')
	var listening struct{ SSH, HTTP string }
	if json.Unmarshal(first, &listening) != nil || listening.SSH == "" {
		return fmt.Errorf("the server did not start: %s", first)
	}
	go func() { _, _ = io.Copy(io.Discard, lines) }()
	s.address, s.web = listening.SSH, listening.HTTP
	s.admin, err = dial(s.address, admin)
	return err
}

func (s *server) stop() {
	if s.admin != nil {
		_ = s.admin.Close()
	}
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait() // it reports the kill
	}
	_ = os.RemoveAll(s.folder)
}

const processorTime = "process_cpu_seconds_total"

// reading is a server's own counts at one moment.
type reading struct {
	at     time.Time
	series map[string]float64
	// clients is the processor time that this program has taken, in seconds.
	clients float64
}

func (s *server) read() (reading, error) {
	text, err := execute(s.admin, "admin metrics")
	r := reading{at: time.Now(), series: map[string]float64{}}
	own, _ := prometheus.DefaultGatherer.Gather() // what it lacks is left at zero
	for _, family := range own {
		if family.GetName() == processorTime {
			r.clients = family.GetMetric()[0].GetCounter().GetValue()
		}
	}
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); len(fields) == 2 && line[0] != '#' {
			r.series[fields[0]], _ = strconv.ParseFloat(fields[1], 64)
		}
	}
	if err == nil && r.sum("process_resident_memory_bytes") == 0 {
		err = errors.New("this system does not report a process's memory")
	}
	return r, err
}

// sum adds up a metric over its labels.
func (r reading) sum(name string) (total float64) {
	for series, value := range r.series {
		if series == name || strings.HasPrefix(series, name+"{") {
			total += value
		}
	}
	return total
}
