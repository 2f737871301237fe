package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"gemfall/keys"
	"gemfall/storage"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"
)

// arcade is the real server.
type arcade struct {
	binary string
	// hook is the address of something that takes its news.
	hook string
	// perAddress is its --max-per-address, which also sets how much of its time an address gets.
	perAddress int
	veterans   []veteran
}

// veteran is a player who has won every level before their own.
type veteran struct {
	key   ssh.Signer
	level int
}

const (
	// One player in veteranShare starts on a level after those that a newcomer reaches in a run.
	veteranShare          = 4
	firstLater, lastLevel = 6, 120
)

// build makes the server's binary in a folder.
func build(ctx context.Context, folder string) (binary string, err error) {
	binary = filepath.Join(folder, "gemfall.exe")
	if text, err := exec.CommandContext(
		ctx,
		"go",
		"build",
		"-o",
		binary,
		"gemfall/cmd/gemfall",
	).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building gemfall (run this in its checkout, or give --gemfall): %w: %s", err, text)
	}
	return binary, nil
}

// prepare stores the veterans' accounts, since playing up to their levels would take an hour.
func (a *arcade) prepare(folder string, w workload) error {
	if w.Newcomers {
		return nil
	}
	store, err := storage.Open(filepath.Join(folder, "gemfall.db"), storage.Options{})
	if err != nil {
		return err
	}
	var group errgroup.Group
	for i := range w.Players / veteranShare {
		v, name := veteran{newKey(), firstLater + i%(lastLevel-firstLater+1)}, fmt.Sprint("veteran", i)
		a.veterans = append(a.veterans, v)
		account := &storage.Account{
			Name:    name,
			NameKey: name,
			Keys:    []storage.PublicKey{{Fingerprint: keys.Fingerprint(v.key.PublicKey())}},
			Scores:  map[string]storage.Entry{},
		}
		for n := 1; n < v.level; n++ {
			level := storage.Level{Pack: "campaign", ID: strconv.Itoa(n)}
			account.Scores[level.ProgressKey()] = storage.Entry{
				Score: storage.Score{Tier: 1, Points: 1000 + i, Stars: 1},
			}
		}
		group.Go(func() error {
			_, err := store.Update(func(tx *storage.Tx) error {
				_, err := tx.CreateAccount(account)
				return err
			})
			return err
		})
	}
	return errors.Join(group.Wait(), store.Close())
}

func (*arcade) String() string { return "arcade" }

func (a *arcade) command(ctx context.Context, folder string, admin ssh.PublicKey) (*exec.Cmd, error) {
	admins := filepath.Join(folder, "admins")
	args := []string{
		"serve",
		"--listen=127.0.0.1:0",
		"--http=127.0.0.1:0",
		"--countdown=0",
		"--log-format=json",
		"--data",
		folder,
		"--admin-keys",
		admins,
	}
	args = append(args, "--max-per-address", strconv.Itoa(a.perAddress))
	// Every player has the same address, so the limits on arriving are lifted.
	for _, limit := range []string{"max-connections", "connect-rate", "accounts-per-hour", "max-rooms"} {
		args = append(args, "--"+limit, strconv.Itoa(2*maxClients))
	}
	process := exec.CommandContext(ctx, a.binary, args...)
	// These are variables, which an older server ignores.
	process.Env = append(os.Environ(), "GEMFALL_WEBHOOK="+a.hook, "GEMFALL_BACKUPS="+filepath.Join(folder, "backups"))
	return process, os.WriteFile(admins, ssh.MarshalAuthorizedKey(admin), 0o600)
}

var shownScore = regexp.MustCompile(`Score +([\d,]+) `)

// wayBack asks for the game that was on screen, at the score that it had reached.
func (*arcade) wayBack(c *client) comeback {
	shown := shownScore.FindStringSubmatch(c.screen.String())
	if shown == nil || !strings.Contains(c.screen.footer(), "esc pause") {
		return func() (bool, error) { return false, c.open("campaign", "esc back") }
	}
	pattern := `Score +` + shown[1] + ` `
	if shown[1] == "0" {
		pattern += "|esc start" // it opens with its goals again, which cover the score
	}
	return func() (resumed bool, err error) {
		if c.open("resume campaign", pattern) == nil {
			return true, nil
		}
		// Its time may have run out just before the stop, and then its result must be stored.
		stored, err := execute(c.peer, "export")
		if err == nil && !strings.Contains(stored, `"score":`+strings.ReplaceAll(shown[1], ",", "")) {
			err = fmt.Errorf("%s lost a game at %s points", c.name, shown[1])
		}
		return false, err
	}
}

func (*arcade) enrol(c *client) error {
	_, err := execute(c.peer, "name "+c.name)
	return err
}

func (a *arcade) populate(crowd *crowd, w workload) {
	crowd.each(w.Idle, func(c *client) error {
		c.role = idler
		return c.open("campaign", "esc back")
	})
	play := func(c *client, level int) error {
		crowd.drive(c, crowd.match3())
		if w.Churn {
			defer crowd.running.Go(func() { crowd.churn(c) })
		}
		return c.open(fmt.Sprint("campaign ", level), "esc start")
	}
	crowd.inTurn(w.Players, func(i int) error {
		if i%veteranShare == 0 && i/veteranShare < len(a.veterans) {
			v := a.veterans[i/veteranShare]
			c := crowd.add(v.key)
			if err := c.connect(); err != nil {
				return err
			}
			return play(c, v.level)
		}
		c, err := crowd.arrive()
		if err != nil {
			return err
		}
		return play(c, 1)
	})
	hosts := crowd.rooms("versus", w.Versus, versusSeats, crowd.match3)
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
