package puzzle

import (
	"reflect"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

func allShipped(t testing.TB) (puzzles []Puzzle) {
	t.Helper()
	sets, err := Sets()
	if err != nil {
		t.Fatal(err)
	}
	for _, set := range sets {
		puzzles = append(puzzles, set.Puzzles...)
	}
	return puzzles
}

func TestEveryPuzzleBelongsToItsSet(t *testing.T) {
	seen := map[string]bool{}
	for i, p := range allShipped(t) {
		set := i / puzzlesPerSet
		proof, err := lessons[set].judge(p)
		if err != nil || p.ID != i+1 || p.Moves != ramps[set][i%puzzlesPerSet] ||
			seen[p.Board.String()] || roomIn(p.Board).total() > 0 {
			t.Errorf("puzzle %d (id %d, %d moves): %v\n%s", i+1, p.ID, p.Moves, err, p.Board)
		}
		if set >= 4 && (proof.RandomWins > 2*percent || proof.GreedyWins) {
			t.Errorf("puzzle %d is too easy: %+v", p.ID, proof)
		}
		seen[p.Board.String()] = true
	}
}

func TestEveryLessonCanBeGenerated(t *testing.T) {
	for _, l := range lessons {
		var made Puzzle
		for c := range l.generate(engine.NewRand(engine.SeedOf(1)), 1000, 6) {
			made = c.Puzzle
			break
		}
		if _, err := l.judge(made); err != nil {
			t.Errorf("%s: %v", l.name, err)
		}
	}
}

func TestDailyIsHardNewAndTheSameForAll(t *testing.T) {
	var yesterday Puzzle
	for day := 20_000; day < 20_000+len(dailyLessons); day++ {
		p, _ := Daily(day)
		proof, err := Prove(p)
		if err != nil || len(proof.Solution) != p.Moves || p.Moves < 4 ||
			proof.RandomWins > percent || proof.GreedyWins || reflect.DeepEqual(p, yesterday) {
			t.Errorf("day %d: %+v, %v\n%s", day, proof, err, p.Board)
		}
		yesterday = p
	}
	if again, _ := Daily(20_000 + len(dailyLessons) - 1); !reflect.DeepEqual(again, yesterday) {
		t.Errorf("one day has two puzzles:\n%s\n\n%s", again.Board, yesterday.Board)
	}
}

func TestFitsThrees(t *testing.T) {
	for r, want := range map[room]bool{
		{}: true, {3}: true, {1, 1, 1}: true, {1, 2, 3, 2, 1}: true, {4, 1, 1}: true,
		{2}: false, {1, 2}: false, {1, 0, 1, 1}: false, {2, 1, 3}: false, {match3.MaxSide - 1: 1}: false,
	} {
		if r.fitsThrees() != want {
			t.Errorf("%v: want %t", r, want)
		}
	}
}

func BenchmarkDaily(b *testing.B) {
	for day := 20_000; b.Loop(); day++ {
		if _, err := Daily(day); err != nil {
			b.Fatal(err)
		}
	}
}
