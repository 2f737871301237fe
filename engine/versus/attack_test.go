package versus

import (
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

func TestWhatFeatsAreWorth(t *testing.T) {
	const rest = `
		p y g b p o g b
		o p y g o y b p
		y o p o g b p y
		g b o p y g o g
		b g y b p o y p`
	for name, c := range map[string]struct {
		top, move string
		stones    int
	}{
		"three in a line": {"r r b g y o p y \n g b r p o g y o \n b g o y b p o g", "swap c2 c1", 0},
		"four":            {"r r b r y o p y \n g b r p o g y o \n b g o y b p o g", "swap c2 c1", 2},
		"a corner":        {"r r b r y o p y \n g b r p o g y o \n b g r y b p o g", "swap d1 c1", 3},
		"five":            {"r r b r r o p y \n g b r p o g y o \n b g o y b p o g", "swap c2 c1", 4},
		"firing a stripe": {"r- r b g y o p y \n g b r p o g y o \n b g o y b p o g", "fire a1", 1},
		"a cascade":       {"o y y g p o p y \n r r b y o g y o \n b g r y b p o g", "swap c3 c2", 1},
		"a bounce":        {"r r b g y o p y \n g b r p o g y o \n b g o y b p o g", "swap a1 a2", 0},
	} {
		s := newScene(t, c.top+rest, arsenal)
		s.play(0, c.move)
		equal(t, name, s.player(1).Queued(), c.stones)
	}
}

func TestNoOneMoveBuriesACleanBoard(t *testing.T) {
	s := newScene(t, arsenal, arsenal, arsenal, arsenal)
	if sent := s.game.attack(&s.game.players[0], 2*power(&match3.Summary{Steps: 50}), 0).Sent; sent >= StoneLimit {
		t.Errorf("one move in the frenzy sent %d stones", sent)
	}
}

func TestStonesWaitThreeSeconds(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	s.Advance(500)
	equal(t, "attack", s.strike(0), Attacked{From: 0, To: 1, Sent: 2})
	s.Advance(3499)
	equal(t, "queue", s.player(1).Incoming, []Volley{{From: 0, Stones: 2, LandsAt: 3500}})
	equal(t, "stones before", s.player(1).Stones, 0)
	equal(t, "stones landed", s.Advance(3500)[0].(Landed).Stones, 2)
	equal(t, "stones after", s.player(1).Stones, 2)
	equal(t, "queue after", s.player(1).Queued(), 0)
}

func TestAttacksCancelTheOldestStonesFirst(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	s.queue(0, []Volley{{1, 1, 1000}, {1, 2, 2000}})
	equal(t, "all spent", s.strike(0), Attacked{From: 0, To: engine.Nobody, Cancelled: 2})
	equal(t, "queue", s.player(0).Incoming, []Volley{{1, 1, 2000}})
	s.Advance(1000)
	equal(t, "one left over", s.strike(0), Attacked{From: 0, To: 1, Cancelled: 1, Sent: 1})
	s.Advance(5000)
	equal(t, "stones", []int{s.player(0).Stones, s.player(1).Stones}, []int{0, 1})
}

func TestFrenzyDoublesAttacks(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	s.Advance(89_700)
	equal(t, "before", s.strike(0).Sent, 2)
	s.Advance(90_000)
	equal(t, "in the frenzy", s.strike(0).Sent, 4)
}

func TestAttacksGoRoundTheTable(t *testing.T) {
	s := newScene(t, arsenal, arsenal, arsenal, arsenal)
	for i, want := range []engine.Seat{2, 3, 0, 2, 0, 2} {
		if i == 4 {
			s.play(3, engine.Forfeit)
		}
		s.Advance(s.Now() + match3.Pace)
		equal(t, "announced target", s.player(1).Target, want)
		equal(t, "attack, with two more for the crowd", s.strike(1), Attacked{From: 1, To: want, Sent: 4})
	}
}

func TestStonesPileUpFromTheFloorAndSpareSpecials(t *testing.T) {
	s := newScene(t, arsenal, `
		r r b r y y p y
		g b r p o g y o
		b g o y b p o g
		p y g b p o g b
		o p y g o y b p
		y o p o g b p y
		S b o p y g o g
		S S y b* p o y @`)
	s.queue(1, []Volley{{0, 5, 100}, {0, 3, 100}})
	s.Advance(100)
	want, _ := match3.ParseGrid(`
		r r b r y y p y
		g b r p o g y o
		b g o y b p o g
		p y g b p o g b
		o p y g o y b p
		S o p o g b p y
		S S o S y g o S
		S S S b* S S S @`)
	equal(t, "board", s.player(1).Board, want)
}

func TestALineBreaksTheStonesBesideIt(t *testing.T) {
	s := newScene(t, arsenal, `
		r r b r y y p y
		g b r p o g y o
		b g o y b p o g
		p y g b p o g b
		o p y g o y b p
		y o r o g b p y
		r r o p y g o g
		S S S S S o y p`)
	s.play(1, "swap c6 c7")
	equal(t, "stones left", s.player(1).Stones, 2)
}
