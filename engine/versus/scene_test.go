package versus

import (
	"encoding/json"
	"reflect"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// arsenal is a clean board with a line of four to make.
const arsenal = `
	r r b r y y p y
	g b r p o g y o
	b g o y b p o g
	p y g b p o g b
	o p y g o y b p
	y o p o g b p y
	g b o p y g o g
	b g y b p o y p`

// lineOfFour earns two stones on the arsenal board.
const lineOfFour = "swap c2 c1"

// brink is one stone short of the limit.
const brink = `
	r r b r y y p y
	g b r p o g y o
	b g o y b p o g
	p y g b p o g b
	S p y g o y b p
	S S S S S S S S
	S S S S S S S S
	S S S S S S S S`

// scene is a match whose boards a test lays out.
type scene struct {
	*engine.Match
	t    *testing.T
	game *game
}

func newScene(t *testing.T, boards ...string) scene {
	t.Helper()
	s := scene{t: t}
	rules := Rules
	rules.New = func(setup engine.Setup) (engine.Game, error) {
		g, err := newGame(setup)
		s.game, _ = g.(*game)
		return g, err
	}
	match, err := rules.Start(engine.SeedOf(1), len(boards), Standard())
	if err != nil {
		t.Fatal(err)
	}
	s.Match = match
	for seat, text := range boards {
		s.lay(engine.Seat(seat), text)
	}
	return s
}

// lay replaces a board. The gems that then fall start no cascade in these tests.
func (s scene) lay(seat engine.Seat, text string) {
	s.t.Helper()
	grid, err := match3.ParseGrid(text)
	if err != nil {
		s.t.Fatal(err)
	}
	board, err := match3.Restore(grid, match3.Options{Colours: 6}, engine.SeedOf(4))
	if err != nil {
		s.t.Fatal(err)
	}
	s.game.players[seat].board = *board
}

// queue sets the stones that wait for a seat.
func (s scene) queue(seat engine.Seat, volleys []Volley) {
	s.t.Helper()
	s.game.players[seat].incoming = volleys
	s.play(seat, Hint) // a match asks when to wake only after a move
}

func (s scene) play(seat engine.Seat, move string) []engine.Event {
	s.t.Helper()
	events, err := s.Play(seat, move)
	if err != nil {
		s.t.Fatal(err)
	}
	return events
}

// strike makes a line of four on a fresh board, and returns the attack.
func (s scene) strike(seat engine.Seat) Attacked {
	s.t.Helper()
	s.lay(seat, arsenal)
	return s.play(seat, lineOfFour)[1].(Attacked)
}

func (s scene) player(seat engine.Seat) Player { return s.View(engine.Nobody).(View).Players[seat] }

// wantEnd checks the outcome's reason and places, and that only a sole first place wins.
func (s scene) wantEnd(reason string, places ...int) {
	s.t.Helper()
	outcome := s.Status().Outcome
	if outcome == nil {
		s.t.Fatal("the match goes on")
	}
	equal(s.t, "reason", outcome.Reason.String(), reason)
	for seat, result := range outcome.Results {
		equal(s.t, "place", result.Place, places[seat])
		equal(s.t, "won", result.Won, places[seat] == 1 && !outcome.Draw())
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		gotText, _ := json.Marshal(got)
		wantText, _ := json.Marshal(want)
		t.Errorf("%s: got %s, want %s", what, gotText, wantText)
	}
}
