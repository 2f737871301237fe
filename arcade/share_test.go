package arcade_test

import (
	"fmt"
	"io"
	"net"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"gemfall/arcade"
	"gemfall/arcade/internal/term/termtest"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/storage"
)

func liveMiB() float64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&m)
	return float64(m.HeapInuse+m.StackInuse) / (1 << 20)
}

// storeBounces puts a level of so many bounced swaps into a data folder, as the replay "bounces".
func storeBounces(b *testing.B, folder string, n int) {
	must := func(err error) {
		b.Helper()
		if err != nil {
			b.Fatal(err)
		}
	}
	levels, err := campaign.Levels()
	must(err)
	match, err := campaign.Rules.Start(engine.SeedOf(1), 1, campaign.LevelConfig(levels[0]))
	must(err)
	for range n {
		_, err = match.Play(0, "swap a1 b1")
		must(err)
	}
	store, err := storage.Open(filepath.Join(folder, "gemfall.db"), storage.Options{})
	must(err)
	defer store.Close()
	_, err = store.Update(func(tx *storage.Tx) error {
		owner, err := tx.CreateAccount(
			&storage.Account{Name: "ada", NameKey: "ada", Keys: []storage.PublicKey{{Fingerprint: "SHA256:ada"}}},
		)
		if err != nil {
			return err
		}
		game := storage.Game{
			ID:      "bounces",
			Cabinet: "campaign",
			Seats:   []storage.Seat{{Account: owner.ID}},
			Record:  match.Record(),
		}
		return tx.Finish(storage.Replay{Game: game}, func(seats []*storage.Account) error {
			seats[0].Recent = []storage.Summary{{Replay: game.ID}}
			return nil
		})
	})
	must(err)
}

// awaitText reads a screen's output until it has one of the texts, and discards the rest.
func (s *server) awaitText(output io.Reader, seen *termtest.Terminal, texts ...string) {
	for block := make([]byte, 32<<10); ; {
		n, err := output.Read(block)
		s.must(err)
		_, _ = seen.Write(block[:n]) // an emulator takes anything
		shown := seen.String()
		for _, text := range texts {
			if strings.Contains(shown, text) {
				go func() { _, _ = io.Copy(io.Discard, output) }()
				return
			}
		}
	}
}

// BenchmarkOneAddress opens every session that one address may have. The clients
// are in this process, so the figures err high.
func BenchmarkOneAddress(b *testing.B) {
	const watch = "replay bounces --watch"
	for _, c := range []struct {
		screen      string
		w, h, moves int
	}{{"stack 1", 80, 24, 0}, {"stack 1", 240, 80, 0}, {watch, 240, 80, 975}, {watch, 240, 80, engine.MaxInputs}} {
		b.Run(fmt.Sprintf("%s/%dx%d/%d", c.screen, c.w, c.h, c.moves), func(b *testing.B) {
			s := serveOn(b, net.Listen, net.Dial, func(config *arcade.Config) {
				config.ConnectRate = config.MaxPerAddress
				storeBounces(b, config.Data, c.moves)
			})
			before := liveMiB()
			for range s.config.MaxPerAddress {
				guest := s.dial("")
				for range 2 {
					_, output := guest.unread(c.screen, "xterm-direct", c.w, c.h)
					s.awaitText(output, termtest.New(c.w, c.h), "hint", "seek", "long replays")
				}
			}
			b.ReportMetric(liveMiB()-before, "MiB")
		})
	}
}
