package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"

	charm "charm.land/ssh"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/common/expfmt"
	"golang.org/x/crypto/ssh"
)

// floorVariable makes this program the floor's server, which needs a process of its own to be measured.
const floorVariable = "GEMLOAD_FLOOR"

// floor is the least that any server on the same SSH library can cost.
type floor struct{}

func (floor) String() string      { return "floor" }
func (floor) enrol(*client) error { return nil }

func (floor) command(ctx context.Context, _ string, _ ssh.PublicKey) (*exec.Cmd, error) {
	self, err := os.Executable()
	process := exec.CommandContext(ctx, self)
	process.Env = append(os.Environ(), floorVariable+"=1")
	return process, err
}

func (floor) populate(crowd *crowd, w workload) {
	crowd.each(w.active(), func(c *client) error {
		crowd.drive(c, func(*screen) (press, bool) { return press{"x", func(*screen) bool { return true }}, true })
		return c.open("", "")
	})
	crowd.each(w.Idle+w.Watchers, func(c *client) error {
		c.role = idler
		return c.open("", "")
	})
}

func serveFloor() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "{\"ssh\":%q}\n", listener.Addr())
	server := charm.Server{
		HostSigners:      []charm.Signer{newKey()},
		PublicKeyHandler: func(charm.Context, charm.PublicKey) bool { return true },
		Handler:          echo,
	}
	return server.Serve(listener)
}

func echo(session charm.Session) {
	if session.RawCommand() != "" {
		families, _ := prometheus.DefaultGatherer.Gather()
		for _, family := range families {
			_, _ = expfmt.MetricFamilyToText(session, family)
		}
		return
	}
	fmt.Fprint(session, "$ ")
	// The buffer is small, since io.Copy's own would add 32 KiB to each connection.
	_, _ = io.CopyBuffer(session, session, make([]byte, 256))
}
