package hall_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
)

type arcade struct {
	*halltest.Arcade
	*testing.T
}

// run gives a test a hall of toy games and a fake clock.
func run(t *testing.T, test func(a arcade)) {
	synctest.Test(t, func(t *testing.T) { test(arcade{halltest.Open(t, halltest.Sprint(), halltest.Relay()), t}) })
}

func (a arcade) ok(err error) {
	if a.Helper(); err != nil {
		a.Fatal(err)
	}
}

func (a arcade) refused(err error, why string) {
	if a.Helper(); err == nil || !strings.Contains(err.Error(), why) {
		a.Errorf("got %v, want a refusal with %q", err, why)
	}
}

func (a arcade) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// days passes with the hall closed, which spares the test its timers.
func (a arcade) days(n int) { a.RestartAfter(time.Duration(n) * cabinet.Day) }

func (a arcade) rows(name cabinet.BoardName, bots bool) []cabinet.Row {
	board, err := a.Boards.Board(name)
	a.ok(err)
	rows, _ := a.Boards.Top(board, bots, 0, 100)
	return rows
}

// top checks the names on a board of people.
func (a arcade) top(board cabinet.BoardName, want string) {
	a.Helper()
	var names []string
	for _, row := range a.rows(board, false) {
		names = append(names, row.Name)
	}
	if got := strings.Join(names, " "); got != want {
		a.Errorf("%s has %q, want %q", board, got, want)
	}
}

func (a arcade) admin() *hall.Admin {
	admin, _ := a.Key(halltest.AdminKey).Admin()
	return admin
}

func errOf[T any](_ T, err error) error { return err }

func (a arcade) export(v *hall.Visit) string {
	var text strings.Builder
	a.ok(v.Export(&text))
	return text.String()
}

// proven returns players whom it is worth points to beat.
func (a arcade) proven(first, second string) (_, _ *hall.Visit) {
	for _, name := range []string{first, second} {
		for range 5 {
			a.Win(a.Player(name), "")
		}
	}
	a.days(1)
	return a.Player(first), a.Player(second)
}
