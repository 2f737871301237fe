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

	"golang.org/x/crypto/ssh"
)

// subject is a kind of server to measure.
type subject interface {
	fmt.Stringer
	// command returns the server's process, which logs its address as JSON.
	command(ctx context.Context, folder string, admin ssh.PublicKey) (*exec.Cmd, error)
	// enrol does what a player has done before the visit that is timed.
	enrol(c *client) error
	// populate connects a workload's clients.
	populate(c *crowd, w workload)
}

// server is a running subject.
type server struct {
	process      *exec.Cmd
	folder       string
	address, web string
	admin        *ssh.Client
}

func start(ctx context.Context, subject subject) (_ *server, err error) {
	s := new(server)
	if s.folder, err = os.MkdirTemp("", "gemload"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			s.stop()
		}
	}()
	admin := newKey()
	if s.process, err = subject.command(ctx, s.folder, admin.PublicKey()); err != nil {
		return nil, err
	}
	log, err := s.process.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := s.process.Start(); err != nil {
		return nil, err
	}
	lines := bufio.NewReader(log)
	first, _ := lines.ReadBytes('\n')
	var listening struct{ SSH, HTTP string }
	if json.Unmarshal(first, &listening) != nil || listening.SSH == "" {
		return nil, fmt.Errorf("the server did not start: %s", first)
	}
	go func() { _, _ = io.Copy(io.Discard, lines) }()
	s.address, s.web = listening.SSH, listening.HTTP
	s.admin, err = dial(s.address, admin)
	return s, err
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

// reading is a server's own counts at one moment.
type reading struct {
	at     time.Time
	series map[string]float64
}

func (s *server) read() (reading, error) {
	text, err := execute(s.admin, "admin metrics")
	r := reading{time.Now(), map[string]float64{}}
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
