package versus

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/enginetest"
	"gemfall/engine/match3"
)

func TestContract(t *testing.T) {
	for seats := 2; seats <= engine.MaxSeats; seats++ {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) { enginetest.Run(t, Rules, seats, Standard()) })
	}
}

func TestGolden(t *testing.T) { enginetest.Golden(t, Rules, "standard", 3, Standard()) }

func FuzzGame(f *testing.F) { enginetest.Fuzz(f, Rules, 3, Standard()) }

func TestBadSetUps(t *testing.T) {
	for want, c := range map[string]struct {
		seats  int
		config Config
	}{
		"2 to 4 players":   {1, Standard()},
		"1 to 600 seconds": {2, Config{Seconds: 601, Colours: 6}},
		"0 to 60 seconds":  {2, Config{Seconds: 60, Frenzy: 61, Colours: 6}},
		"4 to 7 colours":   {2, Config{Seconds: 60, Colours: 8}},
	} {
		_, err := Rules.Start(engine.SeedOf(1), c.seats, c.config)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}

func TestBoardsStartAlikeButCannotBeCopied(t *testing.T) {
	match, _ := Rules.Start(engine.SeedOf(1), 2, Standard())
	players := match.View(0).(View).Players
	equal(t, "second board", players[1].Board, players[0].Board)
	move := match.Legal(0)[0]
	_, _ = match.Play(0, move)
	_, _ = match.Play(1, move)
	players = match.View(0).(View).Players
	if players[0].Board.String() == players[1].Board.String() {
		t.Error("the same gems fell on both boards")
	}
}

func TestAnEarlyMoveIsHeldAndStillCancels(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	s.queue(0, []Volley{{1, 2, match3.Pace}})
	s.play(0, "swap a1 a2") // bounces
	equal(t, "events of a held move", len(s.play(0, lineOfFour)), 0)
	equal(t, "who may move", s.Status().MayMove, [engine.MaxSeats]bool{1: true})
	if _, err := s.Play(0, lineOfFour); err == nil {
		t.Error("a second early move was accepted")
	}
	equal(t, "attack", s.Advance(match3.Pace)[1].(Attacked).Cancelled, 2)
	equal(t, "stones", s.player(0).Stones, 0)
}

func TestHintsArePrivateAndRationed(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	s.play(0, Hint)
	equal(t, "the opponent's hint", s.View(1).(View).Hint, "")
	equal(t, "a watcher's hint", s.View(engine.Nobody).(View).Hint, "")
	s.play(0, s.View(0).(View).Hint)
	equal(t, "the hint scored", s.player(0).Score > 0, true)
	equal(t, "the hint once used", s.View(0).(View).Hint, "")
	s.Advance(9001)
	_, err := s.Play(0, Hint)
	equal(t, "refusal", fmt.Sprint(err), "the next hint is ready in 1 s")
	s.Advance(10_000)
	s.play(0, Hint)
}

func TestViewAsBotsReadIt(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	s.strike(0)
	text, _ := json.Marshal(s.View(1))
	for _, want := range []string{
		`{"you":1,"now":0,"frenzy_at":90000,"ends_at":120000,"colours":6,"players":[{"board":["`,
		`"score":200,"stones":0,"sent":2,"incoming":[],"target":1,"place":1}`,
		`"incoming":[{"from":0,"stones":2,"lands_at":3000}],"target":0,"place":2}`,
	} {
		if !strings.Contains(string(text), want) {
			t.Errorf("no %s in %s", want, text)
		}
	}
}

func TestNewRefusesRulesFromTheFuture(t *testing.T) {
	config, _ := json.Marshal(Standard())
	_, err := Rules.New(engine.Setup{Version: Rules.Version + 1, Seats: 2, Config: config})
	equal(t, "error", fmt.Sprint(err), "versus rules version 2 is unknown: this build plays up to version 1")
}

// A bounce counts towards a fumble and a hint starts a wait, so no move idles.
func TestALiveMatchRecordsBouncesAndHints(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	for _, move := range []string{"swap a1 a2", Hint} {
		if _, err := s.Try(0, move); err != nil {
			t.Fatal(err)
		}
	}
	equal(t, "inputs", len(s.Record().Inputs), 2)
}

func TestACloneGoesOnAlikeAndAlone(t *testing.T) {
	s := newScene(t, arsenal, arsenal)
	s.queue(0, []Volley{{1, 5, fuse}})
	clone, _ := s.Clone()
	s.play(0, lineOfFour)
	equal(t, "the clone's queue", clone.View(0).(View).Players[0].Queued(), 5)
	if _, err := clone.Play(0, lineOfFour); err != nil {
		t.Fatal(err)
	}
	s.Advance(fuse)
	clone.Advance(fuse)
	equal(t, "the clone's view", clone.View(0), s.View(0))
}
