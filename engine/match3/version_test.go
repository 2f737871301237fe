package match3_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// TestEveryVersionPlaysAsRecorded fails on any change to the rules until that
// has a version of its own. It writes the newest version's file if there is none.
func TestEveryVersionPlaysAsRecorded(t *testing.T) {
	for version := 1; version <= match3.Version; version++ {
		path, got := fmt.Sprintf("testdata/games.v%d.txt", version), playGames(t, version)
		want, err := os.ReadFile(path)
		if os.IsNotExist(err) && version == match3.Version {
			t.Fatalf(
				"wrote %s (error: %v): commit it and run the test again",
				path,
				os.WriteFile(path, []byte(got), 0o600),
			)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got != string(want) {
			t.Errorf(
				"version %d no longer plays as %s has it; changed rules need a new version:\n%s",
				version,
				path,
				got,
			)
		}
	}
}

func TestVersionZeroIsOneAndUnknownVersionsAreRefused(t *testing.T) {
	deal := func(version int) (*match3.Board, error) {
		return match3.Deal(match3.NewGrid(8, 8), match3.Options{Version: version, Colours: 6}, engine.SeedOf(1))
	}
	zero, _ := deal(0)
	if one, err := deal(1); err != nil || !reflect.DeepEqual(zero, one) {
		t.Errorf("versions 0 and 1 deal different boards: %v", err)
	}
	for _, version := range []int{-1, match3.Version + 1} {
		if _, err := deal(version); err == nil || !strings.Contains(err.Error(), fmt.Sprint("version ", version)) {
			t.Errorf("version %d: %v", version, err)
		}
	}
}

// playGames returns a line for each of 60 seeded games: its score and a digest of its course.
func playGames(t *testing.T, version int) string {
	t.Helper()
	var lines strings.Builder
	for game := range uint64(60) {
		rng, course, points := engine.NewRand(engine.SeedOf(game)), sha256.New(), 0
		board, _ := randomBoard(t, version, rng)
		for range 40 {
			hint, _ := board.Hint()
			fmt.Fprintln(course, board.Grid(), board.Legal(), hint)
			if version >= 2 && rng.Chance(20) {
				fmt.Fprintln(course, laterEffect(board, rng).Points)
			}
			sum := moveOrEffect(board, rng)
			writeSummary(course, sum)
			points += sum.Points
			if sum.DeadEnd {
				break
			}
		}
		fmt.Fprintf(&lines, "game %d: %d points, %x\n", game, points, course.Sum(nil)[:8])
	}
	return lines.String()
}

// moveOrEffect mostly moves, and now and then uses one of the effects.
func moveOrEffect(board *match3.Board, rng *engine.Rand) match3.Summary {
	cells := board.Pick(3, rng, func(match3.Cell) bool { return true })
	switch rng.IntN(20) {
	case 0:
		return board.Destroy(cells, nil)
	case 1:
		return board.FireAll(nil)
	case 2:
		return board.Recolour(cells, match3.Green, nil)
	case 3:
		return board.Plant(cells, match3.RowStripe+match3.Kind(rng.IntN(5)), nil)
	case 4:
		board.Shuffle(nil)
	}
	moves := board.Moves(nil)
	if len(moves) == 0 {
		return match3.Summary{DeadEnd: true}
	}
	return board.Play(moves[rng.IntN(len(moves))], nil)
}

// laterEffect uses one of the effects that came with version 2.
func laterEffect(board *match3.Board, rng *engine.Rand) match3.Summary {
	cells := board.Pick(2, rng, func(match3.Cell) bool { return true })
	kind := match3.Kind(rng.IntN(int(match3.Portal) + 1))
	switch rng.IntN(3) {
	case 0:
		return board.Place(cells, kind, rng.IntN(3), nil)
	case 1:
		return board.Remove(board.Pick(20, rng, func(match3.Cell) bool { return true }), []match3.Kind{kind}, nil)
	}
	return board.Slide(board.Pick(20, rng, match3.Cell.Swaps), nil)
}

// writeSummary names its fields, so that Summary can gain one.
func writeSummary(w io.Writer, s match3.Summary) {
	fmt.Fprintln(w, s.Points, s.Steps, s.Longest, s.Cleared, s.Made[:match3.Seeker], s.Fired[:match3.Seeker],
		s.Hits[match3.Crate], s.Hits[match3.Ice], s.Removed[match3.Crate], s.Removed[match3.Stone],
		s.Removed[match3.Chain], s.Removed[match3.Moss], s.Removed[match3.Relic], s.DeadEnd)
}
