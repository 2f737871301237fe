package versus

import (
	"testing"

	"gemfall/engine"
)

func TestFortyPercentStoneIsOut(t *testing.T) {
	s := newScene(t, arsenal, brink)
	s.game.players[1].score = 9000
	s.queue(1, []Volley{{0, 1, 1000}})
	s.Advance(999)
	equal(t, "standing on 25 stones", s.player(1).Out, "")
	equal(t, "event", s.Advance(1000)[1].(Out), Out{1})
	equal(t, "why", s.player(1).Out, Buried)
	s.wantEnd("Knockout", 1, 2)
}

func TestBuriedTogether(t *testing.T) {
	for score, places := range map[int][]int{0: {1, 1}, 100: {2, 1}} {
		s := newScene(t, brink, brink)
		s.game.players[1].score = score
		s.queue(0, []Volley{{1, 1, 1000}})
		s.queue(1, []Volley{{0, 3, 1000}})
		s.Advance(1000)
		s.wantEnd("Knockout", places...)
	}
}

func TestAtTimeTheTopScoreWins(t *testing.T) {
	s := newScene(t, arsenal, arsenal, arsenal)
	s.strike(2)
	s.Advance(119_999)
	equal(t, "outcome", s.Status().Outcome, nil)
	s.Advance(120_000)
	s.wantEnd("Time is up", 2, 2, 1)
}

func TestEqualScoresDraw(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	s.Advance(120_000)
	s.wantEnd("Time is up", 1, 1)
}

func TestLastingLongerBeatsScoring(t *testing.T) {
	s := newScene(t, brink, arsenal, brink, arsenal)
	s.game.players[0].score, s.game.players[1].score, s.game.players[2].score = 500, 900, 100
	s.queue(0, []Volley{{1, 1, 1000}})
	s.queue(2, []Volley{{1, 1, 2000}})
	s.play(1, engine.Forfeit)
	s.Advance(5000)
	s.wantEnd("Knockout", 3, 4, 2, 1)
}

func TestLeaving(t *testing.T) {
	s := newScene(t, arsenal, arsenal, arsenal)
	s.strike(0)
	s.strike(1)
	s.play(1, "swap a1 a2") // held by the pacer
	s.play(1, engine.Forfeit)
	for _, move := range []string{lineOfFour, Hint, engine.Forfeit} {
		_, err := s.Play(1, move)
		equal(t, move+" once out", err, errOut)
	}
	equal(t, "events for a seat that is out", len(s.Advance(10_000)), 0)
	s.play(0, engine.Forfeit)
	s.wantEnd("Forfeit", 2, 3, 1)
}
