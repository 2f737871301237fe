package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

// arcade is the real server.
type arcade struct{ binary string }

func (arcade) String() string { return "arcade" }

func (a arcade) command(ctx context.Context, folder string, admin ssh.PublicKey) (*exec.Cmd, error) {
	if a.binary == "" {
		a.binary = filepath.Join(folder, "gemfall.exe")
		if text, err := exec.CommandContext(ctx, "go", "build", "-o", a.binary, "gemfall/cmd/gemfall").CombinedOutput(); err != nil {
			return nil, fmt.Errorf("building gemfall (run this in its checkout, or give --gemfall): %w: %s", err, text)
		}
	}
	admins := filepath.Join(folder, "admins")
	args := []string{"serve", "--listen=127.0.0.1:0", "--http=127.0.0.1:0", "--countdown=0", "--log-format=json", "--data", filepath.Join(folder, "data"), "--admin-keys", admins}
	// Every client has the same address, so the limits on one address are lifted.
	for _, limit := range []string{"max-connections", "max-per-address", "connect-rate", "accounts-per-hour", "max-rooms"} {
		args = append(args, "--"+limit, strconv.Itoa(2*maxClients))
	}
	return exec.CommandContext(ctx, a.binary, args...), os.WriteFile(admins, ssh.MarshalAuthorizedKey(admin), 0o600)
}

func (arcade) enrol(c *client) error {
	_, err := execute(c.peer, "name "+c.name)
	return err
}

func (arcade) populate(crowd *crowd, w workload) {
	crowd.each(w.Idle, func(c *client) error {
		c.role = idler
		return c.open("campaign", "esc back")
	})
	crowd.each(w.Players, func(c *client) error {
		if crowd.drive(c, (&matcher{tally: c.tally}).choose); w.Churn {
			defer crowd.running.Go(func() { crowd.churn(c) })
		}
		return c.open("campaign 1", "esc start")
	})
	hosts := crowd.rooms("versus", w.Versus, versusSeats, func() strategy { return (&matcher{tally: &crowd.tally}).choose })
	hosts = append(hosts, crowd.rooms("arena", w.Arena, arenaSeats, func() strategy { return bomber })...)
	crowd.each(w.Watchers, func(c *client) error {
		c.role = watcher
		return c.open("watch "+hosts[0], "Watching")
	})
}

// rooms fills rooms through the screens that people use, and returns their hosts' names.
func (crowd *crowd) rooms(game string, n, seats int, play func() strategy) []string {
	hosts := make([]string, n)
	var filled atomic.Int32
	crowd.each(n, func(host *client) error {
		hosts[filled.Add(1)-1] = host.name
		if err := host.open(game, "Create a room"); err != nil {
			return err
		}
		_, _ = io.WriteString(host.keys, "jj\r\r")
		code, err := host.await(`join (\w{8})`)
		if err != nil {
			return err
		}
		players := []*client{host}
		for range seats - 1 {
			guest, err := crowd.arrive()
			if err != nil {
				return err
			}
			if err := guest.open("join "+code[1], "I am ready"); err != nil {
				return err
			}
			players = append(players, guest)
		}
		for _, c := range players {
			_, _ = io.WriteString(c.keys, "r")
			crowd.drive(c, play())
		}
		_, err = host.await(`(?m)^ (arrows|←)`)
		return err
	})
	return hosts
}

// churn makes a player drop in the middle of play and come back, again and again.
func (crowd *crowd) churn(c *client) {
	for crowd.pause(time.Duration(2+rand.IntN(40)) * time.Second) {
		c.close()
		if !crowd.pause(time.Duration(rand.IntN(45)) * time.Second) {
			return
		}
		err := c.connect()
		if err == nil {
			err = c.open("campaign 1", "esc pause|esc start|Resume")
		}
		if err != nil {
			c.tally.fail(err)
			return
		}
	}
}
