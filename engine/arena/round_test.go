package arena

import (
	"slices"
	"testing"

	"gemfall/engine"
)

// playRound has the given players soak themselves, and waits for the next round.
func (s *scene) playRound(losers ...int) {
	for _, digit := range losers {
		s.press(digit, "bubble")
	}
	s.pass(Fuse + overTime + readyTime)
}

func (s *scene) expectResults(reason string, want ...engine.Result) {
	s.t.Helper()
	if got := s.Status().Outcome; got == nil || got.Reason.String() != reason || !slices.Equal(got.Results, want) {
		s.t.Errorf("the outcome is %+v, want %q and %+v", got, reason, want)
	}
}

func TestTheLastOutTogetherDraw(t *testing.T) {
	s := newScene(t, `1.2`)
	s.press(1, "bubble")
	s.pass(Fuse + overTime - tick)
	s.expect(`o~o`) // still on show
	equal(t, "phase", s.view().Phase, Over)
	equal(t, "winner", s.view().Winners[0], engine.Nobody)
	s.pass(tick)
	s.expect(`1.2`)
	equal(t, "round", s.view().Round, 2)
	s.refuse(1, "right", "no round")
}

func TestATickLaterIsNoDraw(t *testing.T) {
	s := newScene(t, `1#2`)
	s.press(1, "bubble")
	s.pass(tick)
	s.press(2, "bubble")
	s.pass(Fuse + tick)
	equal(t, "winner", s.view().Winners[0], 1)
	equal(t, "the winner's state", s.player(2).State, Standing)
}

func TestFirstToTwoRoundsWins(t *testing.T) {
	s := newScene(t, `1#2`)
	s.playRound(1)
	s.playRound(2)
	s.playRound(1)
	s.expectResults("First to 2 rounds",
		engine.Result{Place: 2, Score: 1}, engine.Result{Won: true, Place: 1, Score: 2})
}

func TestTheLeaderAfterFiveRoundsWins(t *testing.T) {
	s := newScene(t, `1#2`)
	s.playRound(2)
	for range 4 {
		s.playRound(1, 2)
	}
	s.expectResults("All 5 rounds played", engine.Result{Won: true, Place: 1, Score: 1}, engine.Result{Place: 2})
}

func TestLeavingLosesUnlessTheMatchIsDecided(t *testing.T) {
	s := newScene(t, `1#2#3`)
	s.playRound(2, 3)
	s.press(1, engine.Forfeit)
	s.refuse(1, engine.Forfeit, "already left")
	s.playRound(3)
	equal(t, "the leaver in the next round", s.player(1).State, Left)
	s.press(3, "bubble")
	s.pass(Fuse)
	s.press(2, engine.Forfeit)
	s.pass(overTime)
	s.expectResults("First to 2 rounds",
		engine.Result{Place: 3, Score: 1}, engine.Result{Won: true, Place: 1, Score: 2}, engine.Result{Place: 2})
}

func TestWallsWarnThenCrush(t *testing.T) {
	s := newScene(t, `
		..1..
		.2...`)
	s.pass(openTime - wallWarning)
	equal(t, "first warning", s.view().Walls[0], Wall{Cell{0, 0}, readyTime + openTime})
	s.pass(wallWarning + wallBeat)
	s.expect(`
		##1..
		.2...`)
	s.pass(wallBeat)
	s.expect(`
		###..
		.2...`)
	equal(t, "player 1", s.player(1).State, Crushed)
	equal(t, "winner", s.view().Winners[0], 1)
}

func TestAMatchThatNobodyPlaysEndsInADraw(t *testing.T) {
	s := &scene{t: t}
	s.start(4, Maps()[0])
	s.pass(maxRounds * (readyTime + openTime + overTime))
	s.expectResults("All 5 rounds played", slices.Repeat([]engine.Result{{Place: 1}}, 4)...)
}

func TestTheSpiralCoversEveryCellOnce(t *testing.T) {
	var covered area
	for _, beat := range spiral {
		equal(t, "overlap", covered.meets(beat), false)
		covered = covered.or(beat)
	}
	equal(t, "covered", covered, everywhere)
}
