package tour

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/screen/screentest"
)

// mode is one way to play.
type mode struct {
	cabinet string
	// command and keys lead into a game, and bot follows `bot play`. CODE stands for what prepare returns.
	command, keys, bot string
	prepare            func(trial, *hall.Visit) (code string)
	// live games have a clock or other players who wait, so they cannot pause and the reader leaves them out.
	live bool
	// sealed games show a board that others have yet to play, so nobody watches them.
	sealed bool
	// slow games are stored between turns, and need an account.
	slow bool
	// endless games have no result, and so no replay.
	endless bool
}

var modes = []mode{
	{cabinet: "campaign", command: "campaign 1", keys: "enter", bot: "campaign 1"},
	{cabinet: "daily", command: "daily", keys: "enter enter", bot: "daily", sealed: true},
	{cabinet: "blitz", command: "blitz", keys: "enter", bot: "blitz", live: true},
	{cabinet: "expedition", command: "expedition", keys: "enter enter", bot: "expedition"},
	{cabinet: "raid", command: "raid", keys: "enter", bot: "raid"},
	{cabinet: "puzzle", command: "puzzle 110", bot: "puzzle 1"},
	{cabinet: "zen", command: "zen", keys: "enter", bot: "zen", endless: true},
	{cabinet: "stack", command: "stack 1", keys: "esc", bot: "stack 1"},
	{cabinet: "quest", command: "quest", keys: "enter enter", bot: "quest"},
	{cabinet: "duel", command: "duel", keys: "down enter 4s enter", bot: "duel easy", live: true},
	{cabinet: "duel", command: "slow CODE", keys: "10s", prepare: turnComes, slow: true},
	{cabinet: "versus", command: "versus", keys: "down enter", bot: "versus easy", live: true},
	{cabinet: "arena", command: "arena", keys: "down enter", bot: "arena easy", live: true},
	{cabinet: "coop", command: "coop", keys: "down enter", bot: "coop 1", live: true},
	{cabinet: "workshop", command: "workshop CODE", keys: "enter", bot: "workshop CODE", prepare: published},
}

// trial is one mode in an arcade of its own.
type trial struct {
	*testing.T
	*screentest.Arcade
	mode
}

func (a trial) ok(err error) {
	a.Helper()
	if err != nil {
		a.Fatal(err)
	}
}

func (a trial) rules() *cabinet.Cabinet { return a.Catalog.Cabinet(a.cabinet) }

func (a trial) inRoom() bool { return a.rules().Match != nil && !a.slow }

// args splits a line, and prepares what its CODE stands for.
func (a trial) args(player *hall.Visit, line string) []string {
	if a.prepare != nil {
		line = strings.ReplaceAll(line, "CODE", a.prepare(a, player))
	}
	return strings.Fields(line)
}

// enter goes into a game through the screens.
func (a trial) enter(player *hall.Visit) *screentest.Visit {
	a.Helper()
	v := a.Visit(player, 80, 24, a.args(player, a.command)...)
	follow(v, a.keys+" 4s")
	a.wantGame(v)
	return v
}

func inGame(v *screentest.Visit) bool {
	return strings.Contains(v.Showing(), "ingame.game") || strings.Contains(v.Showing(), "ingame.slowGame")
}

func (a trial) wantGame(v *screentest.Visit) {
	a.Helper()
	if !inGame(v) {
		a.Fatalf("want a game, got %s:\n%s", v.Showing(), v)
	}
}

// sit takes a player's seat in the game that they are in.
func (a trial) sit(player *hall.Visit) *play.Viewer {
	a.Helper()
	if a.slow {
		seat, err := player.Turns.Sit(player.Turns.Turns()[0].Code)
		a.ok(err)
		return seat
	}
	var game string
	if a.inRoom() {
		room, err := player.Rooms.Room()
		a.ok(err)
		game = room.Game
	} else {
		var err error
		game, err = player.Games.Resume(a.rules())
		a.ok(err)
	}
	seat, err := player.Games.Sit(game)
	a.ok(err)
	a.ok(seat.Pause(false)) // a solo game waits for its player
	return seat
}

// move makes a move, if the seat's turn comes within ten seconds.
func (a trial) move(seat *play.Viewer) (moved bool) {
	for range 10 {
		time.Sleep(time.Second)
		if _, legal := seat.Turn(); len(legal) > 0 {
			a.ok(seat.Play(legal[0]))
			return true
		}
	}
	return false
}

func (a trial) moveWhileAble(seat *play.Viewer) {
	for moved := true; moved; {
		moved = a.move(seat)
	}
}

// underWay has ada begin a game and move in it.
func (a trial) underWay() (*hall.Visit, *play.Viewer) {
	a.Helper()
	ada := a.Player("ada")
	a.enter(ada)
	seat := a.sit(ada)
	if !a.move(seat) {
		a.Fatal("no move could be made")
	}
	return ada, seat
}

// finished has ada give a game up, and returns its replay's id.
func (a trial) finished() (ada *hall.Visit, replay string) {
	a.Helper()
	ada, seat := a.underWay()
	switch {
	case a.slow:
		a.ok(ada.Turns.Resign(ada.Turns.Turns()[0].Code))
	case a.inRoom():
		a.ok(seat.Play("forfeit"))
	default:
		a.ok(ada.Games.Abandon(a.rules(), seat.Game.ID))
	}
	a.letBotsFinish()
	if a.endless {
		return ada, ""
	}
	profile, err := ada.Profile.Profile("")
	a.ok(err)
	if len(profile.Recent) != 1 {
		a.Fatalf("ada's games are %+v", profile.Recent)
	}
	return ada, profile.Recent[0].Replay
}

// letBotsFinish waits for the end of what a team began.
func (trial) letBotsFinish() { time.Sleep(2 * time.Minute) }

// turnComes returns the code of a slow game against bob, in which both have chosen their skills and it is the player's turn.
func turnComes(a trial, player *hall.Visit) string {
	bob := a.Player("bob")
	game, err := bob.Turns.Challenge(player.Account.Name())
	a.ok(err)
	takeTurn := func(who *hall.Visit) {
		seat := a.sit(who)
		a.moveWhileAble(seat)
		seat.Leave()
	}
	takeTurn(bob)
	a.ok(player.Turns.Accept(game.Code))
	takeTurn(player)
	takeTurn(bob)
	return game.Code
}

// published returns the code of a level that eve has made and won.
func published(a trial, _ *hall.Visit) string {
	const file = `<levels><level id="1" name="bob" rows="7" cols="7" colours="5" moves="30" targetScore="1500"/></levels>`
	eve := a.Player("eve")
	drafts, err := eve.Workshop.Import([]byte(file))
	a.ok(err)
	code := drafts[0].Code
	a.ok(halltest.Err(eve.Games.Start(a.rules(), code, play.AnyGame)))
	a.moveWhileAble(a.sit(eve))
	a.ok(halltest.Err(eve.Workshop.Publish(code)))
	return code
}
