// Package halltest opens halls for tests, and has toy cabinets for testing what
// is the same for every game. It knows no real game.
package halltest

import (
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/access"
	"gemfall/arcade/internal/hall/address"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/meter"
	"gemfall/keys"
	"gemfall/storage"
)

// AdminKey has operator rights in every hall of this package.
const AdminKey = "SHA256:admin"

// Arcade is a hall on a database of its own, closed when its test ends.
type Arcade struct {
	*hall.Hall
	Config hall.Config
	t      testing.TB
	path   string
}

// Open starts a hall with the given cabinets.
func Open(t testing.TB, cabinets ...*cabinet.Cabinet) *Arcade {
	a := &Arcade{t: t, path: filepath.Join(t.TempDir(), "gemfall.db"), Config: hall.Config{
		Content: catalog.Content{
			Cabinets: cabinets,
		},
		Log:   slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError})),
		Meter: meter.New(),
		Access: access.Lists{
			Admins: keys.Set{AdminKey: {{}}},
		},
		Address:         address.Address{Host: "arcade.example", Port: "2222"},
		MaxRooms:        100,
		RoomsPerAddress: 100,
		AccountsPerHour: 100,
		Countdown:       3 * time.Second,
	}}
	a.open()
	t.Cleanup(a.close)
	return a
}

func (a *Arcade) open() {
	store, err := storage.Open(a.path, storage.Options{Levels: catalog.Levels(a.Config.Cabinets)})
	if err != nil {
		a.t.Fatal(err)
	}
	a.Config.Store = store
	a.Hall = hall.Open(a.Config)
}

func (a *Arcade) close() {
	a.Close()
	if err := a.Config.Store.Close(); err != nil {
		a.t.Error(err)
	}
}

// Restart stops the hall and starts it again on the same database, with Config as it is now.
func (a *Arcade) Restart() { a.RestartAfter(0) }

// RestartAfter is [Arcade.Restart] with time passing between, for tests with a fake clock.
func (a *Arcade) RestartAfter(d time.Duration) {
	a.close()
	time.Sleep(d)
	a.open()
}

// RestoreBackup copies the database as a backup does, and starts the hall again on the copy.
func (a *Arcade) RestoreBackup() {
	a.path = filepath.Join(a.t.TempDir(), "gemfall.db")
	if err := a.Config.Store.CopyTo(a.path); err != nil {
		a.t.Fatal(err)
	}
	a.Restart()
}

// SetContent reloads the hall with other content.
func (a *Arcade) SetContent(content catalog.Content) error { return a.Reload(a.Config.Access, content) }

// Operator connects as one.
func (a *Arcade) Operator() *moderation.Operator {
	operator, _ := a.Key(AdminKey).Operator()
	return operator
}

// Key connects with a key, or as a guest if it is empty.
func (a *Arcade) Key(key string) *hall.Visit {
	a.t.Helper()
	player, err := a.Connect(a.t.Context(), who.Visitor{Key: key, Origin: "192.0.2.1"})
	if err != nil {
		a.t.Fatal(err)
	}
	a.t.Cleanup(player.Close)
	return player
}

// Player connects as the account with a name, which it creates the first time.
func (a *Arcade) Player(name string) *hall.Visit {
	a.t.Helper()
	player := a.Key("SHA256:" + name)
	if player.Account.Name() == "" {
		if err := player.Account.SetName(name); err != nil {
			a.t.Fatal(err)
		}
	}
	return player
}

// Step makes n moves in a toy game.
func (a *Arcade) Step(viewer *play.Viewer, n int) {
	a.t.Helper()
	for range n {
		if err := viewer.Play("step"); err != nil {
			a.t.Fatal(err)
		}
	}
}

// Begin starts a level of the first cabinet and takes the seat.
func (a *Arcade) Begin(player *hall.Visit, level string) *play.Viewer {
	a.t.Helper()
	game, err := player.Games.Start(a.Catalog.Cabinets()[0], level, play.AnyGame)
	if err != nil {
		a.t.Fatal(err)
	}
	viewer, err := player.Games.Sit(game)
	if err != nil {
		a.t.Fatal(err)
	}
	return viewer
}

// Win plays a level of [Sprint], which must be the first cabinet, and waits for the result.
func (a *Arcade) Win(player *hall.Visit, level string) cabinet.Receipt {
	a.t.Helper()
	changed := make(chan struct{}, 1)
	player.Inbox().Listen(func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	viewer := a.Begin(player, level)
	a.Step(viewer, toyRace.Goal)
	for {
		if _, _, err := viewer.Next(); err != nil {
			return viewer.Receipt()
		}
		<-changed
	}
}

// Replay finds a finished game, as anyone could.
func (a *Arcade) Replay(id string) (*replays.Replay, error) {
	guest := a.Key("")
	defer guest.Close()
	played, err := guest.Replays.Open(id)
	return played.Replay, err
}
