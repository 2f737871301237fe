// Gemload measures a gemfall server under load, beside two bare SSH servers:
// the floor, which echoes each key, and a matched one, which sends as much as the
// arcade did. It starts each on loopback, and knows the arcade as a player does,
// by what its screens show.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

// workload is what to put on a server.
type workload struct {
	Players   int           `default:"100" help:"Active campaign players."`
	Idle      int           `help:"Connections that sit in a menu."`
	Versus    int           `help:"Versus rooms of two players."`
	Arena     int           `help:"Arena rooms of four players."`
	Watchers  int           `help:"Watchers of the first room."`
	Duration  time.Duration `default:"30s" help:"How long to measure each server."`
	Churn     bool          `help:"Let campaign players leave and return all the time, and report what the server holds before and after."`
	Browsers  bool          `help:"Let the arcade's clients play as browsers do, and not over SSH; once with sprites, and once in cells."`
	Pings     bool          `help:"After each key, send a packet every 20 ms as OpenSSH 9.5 and later do."`
	Restart   bool          `help:"End with a restart, after which every client reconnects at once."`
	Newcomers bool          `help:"Start every player on level 1, and not one in four on levels 6 to 120."`
	Rude      int           `help:"Clients that misbehave, in 13 ways, from the address 127.0.0.2."`

	Gemfall string `type:"existingfile" placeholder:"PATH" help:"The server's binary; without it, go build makes one."`

	// cells has browsers ask for no sprites.
	cells bool
}

type flags struct {
	workload `embed:""`
	JSON     bool `name:"json" help:"Print one JSON object."`
}

const (
	versusSeats = 2
	arenaSeats  = 4
	// maxClients stays within the ports that loopback has.
	maxClients  = 20_000
	maxDuration = time.Hour
	// spareConnections are for the admin, and for players who return before their last connection is gone.
	spareConnections = 56
)

func (w workload) active() int  { return w.Players + w.Versus*versusSeats + w.Arena*arenaSeats }
func (w workload) clients() int { return w.active() + w.Idle + w.Watchers }

// perAddress is out of reach, unless there are rude clients for it to hold back.
func (w workload) perAddress() int {
	if w.Rude > 0 {
		return w.clients() + spareConnections
	}
	return 2 * maxClients
}

func (w workload) check() error {
	switch {
	case min(w.Players, w.Idle, w.Versus, w.Arena, w.Watchers, w.Rude) < 0 || w.clients() < 1 || w.clients()+w.Rude > maxClients:
		return fmt.Errorf("ask for 1 to %d clients in all", maxClients)
	case w.Watchers > 0 && w.Versus+w.Arena == 0:
		return errors.New("--watchers needs a room: add --versus 1 or --arena 1")
	case w.Browsers && (w.Pings || w.Restart):
		return errors.New("--pings and --restart are for SSH clients, so leave out --browsers")
	case w.Restart && (w.Churn || w.Versus+w.Arena > 0):
		return errors.New("--restart is for --players and --idle alone")
	case w.Duration <= 0 || w.Duration > maxDuration:
		return fmt.Errorf("--duration is at most %s", maxDuration)
	}
	return nil
}

func main() {
	if setting := os.Getenv(baselineVariable); setting != "" {
		fmt.Fprintln(os.Stderr, serveBaseline(setting))
		os.Exit(1)
	}
	// The clients share the cores with the server, so their collections would count as its latency.
	debug.SetGCPercent(800)
	var f flags
	parsed := kong.Parse(
		&f,
		kong.Name("gemload"),
		kong.Description("Measure Gemfall beside bare SSH servers, on loopback."),
	)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := f.run(ctx, os.Stdout, os.Stderr)
	stop()
	parsed.FatalIfErrorf(err)
}

func (f flags) run(ctx context.Context, out, progress io.Writer) error {
	if err := f.check(); err != nil {
		return err
	}
	var report report
	var err error
	if report.Arcade, err = f.measureArcade(ctx, progress); err != nil {
		return fmt.Errorf("the arcade: %w", err)
	}
	plain := f.workload
	if plain.cells = true; f.Browsers {
		if report.Cells, err = plain.measureArcade(ctx, progress); err != nil {
			return fmt.Errorf("the arcade in cells: %w", err)
		}
	}
	plain.Browsers = false
	if plain.Churn {
		plain.Churn, plain.Duration = false, min(plain.Duration, 30*time.Second)
	}
	if report.Matched, err = measure(ctx, plain, matching(report.Arcade), progress); err != nil {
		return fmt.Errorf("the matched server: %w", err)
	}
	if report.Floor, err = measure(ctx, plain, baseline{}, progress); err != nil {
		return fmt.Errorf("the floor: %w", err)
	}
	if f.JSON {
		return json.NewEncoder(out).Encode(report)
	}
	return report.print(out)
}

func (w workload) measureArcade(ctx context.Context, progress io.Writer) (figures, error) {
	hook := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer hook.Close()
	subject := &arcade{binary: w.Gemfall, hook: hook.URL, perAddress: w.perAddress()}
	if subject.binary == "" {
		folder, err := os.MkdirTemp("", "gemload")
		if err != nil {
			return figures{}, err
		}
		defer os.RemoveAll(folder)
		if subject.binary, err = build(ctx, folder); err != nil {
			return figures{}, err
		}
	}
	return measure(ctx, w, subject, progress)
}
