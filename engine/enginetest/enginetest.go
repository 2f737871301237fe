// Package enginetest is the conformance suite that every game passes, and a toy
// game for testing whatever runs games. It knows no real game's rules.
package enginetest

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"gemfall/engine"
)

const (
	games   = 3
	longest = 3600 * engine.Second
)

// Run checks that rules keep the [engine.Game] contract from the given set-up.
func Run(t *testing.T, rules engine.Rules, seats int, config any) {
	t.Helper()
	for name, check := range map[string]func(suite){
		"legal moves are accepted and refusals change nothing": suite.moves,
		"views are detached":          suite.detachedViews,
		"bots finish, and it replays": suite.bots,
		"forfeits end the game":       suite.forfeits,
	} {
		t.Run(name, func(t *testing.T) {
			for n := range uint64(games) {
				check(suite{t, rules, engine.SeedOf(n), seats, config})
			}
		})
	}
	t.Run("bad set-ups are refused", func(t *testing.T) {
		setup := engine.Setup{Version: rules.Version, Seats: seats, Config: json.RawMessage(`"nonsense"`)}
		if _, err := rules.New(setup); err == nil {
			t.Error("a set-up of nonsense was accepted")
		}
	})
}

type suite struct {
	t      *testing.T
	rules  engine.Rules
	seed   engine.Seed
	seats  int
	config any
}

func (s suite) start() *engine.Match {
	s.t.Helper()
	match, err := s.rules.Start(s.seed, s.seats, s.config)
	if err != nil {
		s.t.Fatal(err)
	}
	return match
}

// state is everything that can be seen of a game, as comparable text.
func (s suite) state(match *engine.Match) string {
	s.t.Helper()
	parts := []any{match.Status()}
	for seat := engine.Nobody; int(seat) < s.seats; seat++ {
		parts = append(parts, match.View(seat), match.Legal(seat))
	}
	text, err := json.Marshal(parts)
	if err != nil {
		s.t.Fatal(err)
	}
	return string(text)
}

// wander makes random legal moves, calling before ahead of each.
func (s suite) wander(match *engine.Match, steps int, before func(engine.Seat)) {
	s.t.Helper()
	rng := engine.NewRand(s.seed)
	for range steps {
		match.Advance(match.Now() + engine.Millis(rng.IntN(700)))
		if match.Status().Outcome != nil {
			return
		}
		seat := engine.Seat(rng.IntN(s.seats))
		before(seat)
		legal := match.Legal(seat)
		if may := match.Status().MayMove[seat]; may != (len(legal) > 0) {
			s.t.Fatalf("seat %d: MayMove is %t with legal moves %q", seat, may, legal)
		}
		if len(legal) == 0 {
			continue
		}
		move := legal[rng.IntN(len(legal))]
		if _, err := match.Play(seat, move); err != nil {
			s.t.Fatalf("seat %d: legal move %q refused: %v", seat, move, err)
		}
	}
}

func (s suite) moves() {
	plain, pestered := s.start(), s.start()
	s.wander(plain, 80, func(engine.Seat) {})
	s.wander(pestered, 80, func(seat engine.Seat) {
		for _, move := range []string{"", " ", "nonsense", "\x1b[2J", "-1 99999999999999999999", engine.Tick} {
			if _, err := pestered.Play(seat, move); err == nil {
				s.t.Fatalf("move %q was accepted", move)
			}
		}
	})
	if s.state(plain) != s.state(pestered) {
		s.t.Error("refused moves changed the game")
	}
	s.replays(plain)
}

func (s suite) detachedViews() {
	match := s.start()
	s.wander(match, 10, func(seat engine.Seat) {
		before := s.state(match)
		scribble(reflect.ValueOf(match.View(seat)))
		scribble(reflect.ValueOf(match.View(engine.Nobody)))
		if s.state(match) != before {
			s.t.Fatal("writing on a view changed the game")
		}
	})
}

// scribble zeroes everything that can be reached through v.
func scribble(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		scribble(v.Elem())
	case reflect.Struct:
		for _, field := range v.Fields() {
			scribble(field)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			scribble(v.Index(i))
		}
	case reflect.Map:
		if v.CanInterface() {
			v.Clear()
		}
	}
	if v.CanSet() {
		v.SetZero()
	}
}

func (s suite) bots() {
	match := s.start()
	bots := make([]engine.Bot, s.seats)
	for seat := range bots {
		bots[seat] = s.rules.NewBot(
			engine.Strength((seat+int(s.seed[0]))%3),
			engine.NewRand(engine.SeedOf(uint64(seat))),
		)
	}
	if match.PlayOut(bots, longest) == nil {
		s.t.Fatal("the bots did not finish in an hour of game time")
	}
	s.ended(match)
}

func (s suite) forfeits() {
	match := s.start()
	leavers := max(1, s.seats-1)
	if s.rules.Team {
		leavers = s.seats
	}
	for seat := range engine.Seat(leavers) {
		if _, err := match.Play(seat, engine.Forfeit); err != nil {
			s.t.Fatalf("seat %d: forfeit refused: %v", seat, err)
		}
	}
	match.Advance(5 * engine.Second)
	s.ended(match)
	if match.Status().Outcome.Results[0].Won {
		s.t.Error("a seat that forfeited won")
	}
}

func (s suite) ended(match *engine.Match) {
	s.t.Helper()
	status := match.Status()
	outcome := status.Outcome
	if outcome == nil || len(outcome.Results) != s.seats || outcome.Reason == "" {
		s.t.Fatalf("want a reason and %d results, got %+v", s.seats, outcome)
	}
	if slices.Contains(status.MayMove[:], true) {
		s.t.Error("a seat may move after the end")
	}
	winners := 0
	for seat, result := range outcome.Results {
		if result.Won {
			winners++
		}
		if winners > 1 && !s.rules.Team {
			s.t.Errorf("seat %d won too, in a game that has no team", seat)
		}
		if result.Place < 1 || result.Place > s.seats || result.Won && (result.Place != 1 || outcome.Draw()) {
			s.t.Errorf("seat %d has the impossible result %+v", seat, result)
		}
	}
	s.replays(match)
}

func (s suite) replays(match *engine.Match) {
	s.t.Helper()
	text, err := json.Marshal(match.Record())
	if err != nil {
		s.t.Fatal(err)
	}
	if s.state(replay(s.t, s.rules, text)) != s.state(match) {
		s.t.Error("the record replays to another game")
	}
}

func replay(t *testing.T, rules engine.Rules, text []byte) *engine.Match {
	t.Helper()
	var record engine.Record
	if err := json.Unmarshal(text, &record); err != nil {
		t.Fatal(err)
	}
	match, err := rules.Replay(record)
	if err != nil {
		t.Fatal(err)
	}
	return match
}
