package halltest

import (
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Test is a hall of the toy cabinets on a fake clock, with the steps and checks that the services' tests share.
type Test struct {
	*Arcade
	*testing.T
}

// Run calls test inside a synctest bubble.
func Run(t *testing.T, test func(Test)) {
	synctest.Test(t, func(t *testing.T) { test(Test{Open(t, Sprint(), Relay()), t}) })
}

// Err drops a call's first result.
func Err[T any](_ T, err error) error { return err }

// OK ends the test at an error.
func (a Test) OK(err error) {
	a.Helper()
	if err != nil {
		a.Fatal(err)
	}
}

// Refused checks that an error says why.
func (a Test) Refused(err error, why string) {
	a.Helper()
	if err == nil || !strings.Contains(err.Error(), why) {
		a.Errorf("got %v, want a refusal with %q", err, why)
	}
}

// Wait lets fake time pass.
func (a Test) Wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// Days passes with the hall closed, which spares the test its timers.
func (a Test) Days(n int) { a.RestartAfter(time.Duration(n) * cabinet.Day) }

// Sprint is the hall's solo cabinet.
func (a Test) Sprint() *cabinet.Cabinet { return a.Catalog.Cabinets()[0] }

// Relay is the hall's cabinet for matches.
func (a Test) Relay() *cabinet.Cabinet { return a.Catalog.Cabinets()[1] }

// Rows reads a board.
func (a Test) Rows(name cabinet.BoardName, bots bool) []cabinet.Row {
	a.Helper()
	board, err := a.Boards.Board(name)
	a.OK(err)
	rows, _ := a.Boards.Top(board, bots, 0, 100)
	return rows
}

// Top checks the names on a board of people.
func (a Test) Top(board cabinet.BoardName, want string) {
	a.Helper()
	var names []string
	for _, row := range a.Rows(board, false) {
		names = append(names, row.Name)
	}
	if got := strings.Join(names, " "); got != want {
		a.Errorf("%s has %q, want %q", board, got, want)
	}
}

// News joins its lines with bars.
func (a Test) News() string { return words.Join("|", a.Overview.Overview().News...).String() }

// Inbox checks a player's letters, joined with bars.
func (a Test) Inbox(v *hall.Visit, want string) {
	a.Helper()
	var texts []string
	for _, letter := range v.Friends.Inbox() {
		texts = append(texts, letter.Text.String())
	}
	if strings.Join(texts, "|") != want {
		a.Errorf("%s has %q, want %q", v.Account.Name(), texts, want)
	}
}

// Export returns all that is stored about a player.
func (a Test) Export(v *hall.Visit) string {
	var text strings.Builder
	a.OK(v.Profile.Export(&text))
	return text.String()
}

// LinkCode returns a code that opens a player's account.
func (a Test) LinkCode(v *hall.Visit) string {
	code, err := v.Account.OfferLink()
	a.OK(err)
	return code
}

// Proven returns players whom it is worth points to beat.
func (a Test) Proven(first, second string) (_, _ *hall.Visit) {
	for _, name := range []string{first, second} {
		for range 5 {
			a.Win(a.Player(name), "")
		}
	}
	a.Days(1)
	return a.Player(first), a.Player(second)
}

// Room returns the one that a player is in.
func (a Test) Room(v *hall.Visit) lobby.View {
	a.Helper()
	view, err := v.Rooms.Room()
	a.OK(err)
	return view
}

// Host opens a room.
func (a Test) Host(v *hall.Visit, listed bool) (code string) {
	a.OK(v.Rooms.Create(lobby.Spec{Name: "ours", Cabinet: a.Relay(), Listed: listed}))
	return a.Room(v).Code
}

// SeekMatch has players seek a match.
func (a Test) SeekMatch(players ...*hall.Visit) {
	for _, v := range players {
		a.OK(v.Matches.QuickMatch(a.Relay()))
	}
}

// Beat has a player win the match that their room has begun.
func (a Test) Beat(winner *hall.Visit, losers ...*hall.Visit) {
	a.Helper()
	viewer, err := winner.Games.Sit(a.Room(winner).Game)
	a.OK(err)
	a.Wait(a.Config.Countdown)
	for _, loser := range losers {
		seat, err := loser.Games.Sit(viewer.Game.ID)
		a.OK(err)
		a.Step(seat, 1)
	}
	a.Step(viewer, toyRace.Goal)
	a.Wait(0)
}

// Play returns a function that takes a game just begun, makes so many steps in it, and gives it up unless it is won.
func (a Test) Play(v *hall.Visit, steps int) func(game string, err error) cabinet.Receipt {
	return func(game string, err error) cabinet.Receipt {
		a.Helper()
		a.OK(err)
		viewer, err := v.Games.Sit(game)
		a.OK(err)
		a.Step(viewer, steps)
		a.OK(v.Games.Abandon(viewer.Game.Cabinet, game))
		a.Wait(0)
		return viewer.Receipt()
	}
}

// Race makes a run of so many steps.
func (a Test) Race(v *hall.Visit, code string, steps int) cabinet.Receipt {
	a.Helper()
	course, err := v.Races.Course(code)
	a.OK(err)
	return a.Play(v, steps)(v.Races.StartRace(course, ""))
}

// FillDisk makes Sprint's results fail to be stored, until room is made.
func (a Test) FillDisk() (makeRoom func()) {
	var emptied atomic.Bool
	solo := a.Sprint().Solo
	settle := solo.Settle
	solo.Settle = func(l *cabinet.Ledger, plan cabinet.Plan, game cabinet.Facts) cabinet.Receipt {
		if !emptied.Load() {
			l.Fail(storage.ErrWrite)
		}
		return settle(l, plan, game)
	}
	return func() { emptied.Store(true) }
}
