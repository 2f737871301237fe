package match3_test

import (
	"slices"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// strew puts a few of a kind on a layout, wherever they land. The result may be no valid board.
func strew(layout match3.Grid, kind match3.Kind, rng *engine.Rand) {
	anywhere := func() pos { return pos{Row: rng.IntN(layout.Rows()), Col: rng.IntN(layout.Cols())} }
	for n := range uint8(1 + rng.IntN(3)) {
		p := anywhere()
		cell := &layout[p.Row][p.Col]
		switch kind {
		case match3.Conveyor:
			belt := match3.Left + match3.Direction(rng.IntN(4))
			for i := range 2 + rng.IntN(4) {
				if belt >= match3.Up {
					layout[(p.Row+i)%layout.Rows()][p.Col].Belt = belt
				} else {
					layout[p.Row][(p.Col+i)%layout.Cols()].Belt = belt
				}
			}
		case match3.Portal:
			exit := anywhere()
			cell.PortalIn, layout[exit.Row][exit.Col].PortalOut = n+1, n+1
		default:
			if kind < match3.Ice {
				cell.Colour = match3.Red + match3.Colour(rng.IntN(match3.MinColours))
			}
			*cell = cell.With(kind, 1+rng.IntN(3))
			if kind == match3.Generator {
				cell.Gives = match3.RowStripe + match3.Kind(rng.IntN(int(match3.Gate-match3.RowStripe)))
			}
		}
	}
	if kind == match3.Gate {
		strew(layout, match3.Key, rng)
	}
}

// layoutWith returns a small layout that has the kinds, and can be dealt.
func layoutWith(rng *engine.Rand, kinds ...match3.Kind) match3.Grid {
	for {
		layout := match3.NewGrid(5+rng.IntN(3), 5+rng.IntN(3))
		for _, kind := range kinds {
			strew(layout, kind, rng)
		}
		_, err := match3.Deal(layout, match3.Options{Version: match3.Version, Colours: 5, Seekers: true}, rng.Seed())
		missing := func(kind match3.Kind) bool {
			return !slices.ContainsFunc(slices.Concat(layout...), func(c match3.Cell) bool { return c.Has(kind) })
		}
		if err == nil && !slices.ContainsFunc(kinds, missing) {
			return layout
		}
	}
}

// randomOptions want a random part of everything.
func randomOptions(rng *engine.Rand) match3.Options {
	options := match3.Options{Version: match3.Version, Colours: 4 + rng.IntN(3), Seekers: rng.Chance(75)}
	for kind := range options.Wanted.Kinds {
		options.Wanted.Kinds[kind] = rng.Chance(50)
	}
	options.Wanted.Colours[rng.IntN(match3.MaxColours)] = true
	return options
}

// twins deals a board, and a model with the same gems on it and to come.
func twins(layout match3.Grid, options match3.Options, seed engine.Seed) (*match3.Board, *model, error) {
	board, err := match3.Deal(layout, options, seed)
	if err != nil {
		return nil, nil, err
	}
	board.Reseed(seed)
	return board, &model{grid: board.Grid(), options: options, rng: engine.NewRand(seed)}, nil
}

// FuzzEngineAgreesWithModel starts from a board for each pair of pieces, and some with many.
func FuzzEngineAgreesWithModel(f *testing.F) {
	rng, kinds := engine.NewRand(engine.SeedOf(1)), match3.Kinds()
	for i, one := range kinds {
		for _, other := range kinds[i:] {
			f.Add(layoutWith(rng, one, other).String(), rng.Uint64())
		}
	}
	for range 40 {
		rng.Shuffle(len(kinds), func(i, j int) { kinds[i], kinds[j] = kinds[j], kinds[i] })
		f.Add(layoutWith(rng, kinds[:6]...).String(), rng.Uint64())
	}
	f.Add(match3.NewGrid(match3.MaxSide, match3.MaxSide).String(), uint64(1))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		layout, err := match3.ParseGrid(text)
		if err != nil {
			return
		}
		if again := parse(t, layout.String()); !again.Equal(layout) {
			t.Fatalf("%q is written as\n%s\nwhich reads as\n%s", text, layout, again)
		}
		rng := engine.NewRand(engine.SeedOf(seed))
		board, plain, err := twins(layout, randomOptions(rng), rng.Seed())
		for range 12 {
			if err != nil || !agreeOnMove(t, board, plain, rng) {
				return
			}
		}
	})
}

// agreeOnMove plays one random move on both, and reports whether they can go on.
func agreeOnMove(t *testing.T, board *match3.Board, plain *model, rng *engine.Rand) bool {
	t.Helper()
	before, moves := board.Grid(), plain.moves()
	if got := board.Moves(nil); !slices.Equal(got, moves) {
		t.Fatalf("on\n%s\nthe moves are %v, want %v", before, got, moves)
	}
	move := moves[rng.IntN(len(moves))]
	if rng.Chance(50) {
		move.From, move.To = move.To, move.From
	}
	var log match3.Log
	got, want := board.Play(move, &log), plain.play(move)
	after := board.Grid()
	if shown := actOut(t, before, log, got); !shown.Equal(after) {
		t.Fatalf("the events give\n%s\nnot\n%s", shown, after)
	}
	if _, shuffled := log[len(log)-1].(match3.Shuffled); shuffled || got.DeadEnd || plain.unsure {
		return false
	}
	if got != want || after.String() != plain.grid.String() {
		t.Fatalf("%s on\n%s\ngave %+v and\n%s\nwant %+v and\n%s", move, before, got, after, want, plain.grid)
	}
	return true
}

// BenchmarkMove lists the legal moves on 8×8 with six colours, picks one, and settles the board.
func BenchmarkMove(b *testing.B) {
	deal := func(seed engine.Seed) (*match3.Board, *model) {
		board, plain, err := twins(match3.NewGrid(8, 8), match3.Options{Colours: 6}, seed)
		if err != nil {
			b.Fatal(err)
		}
		return board, plain
	}
	b.Run("engine", func(b *testing.B) {
		board, _ := deal(engine.SeedOf(1))
		rng := engine.NewRand(engine.SeedOf(2))
		var moves []match3.Move
		b.ReportAllocs()
		for b.Loop() {
			moves = board.Moves(moves[:0])
			board.Play(moves[rng.IntN(len(moves))], nil)
		}
		b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
	})
	b.Run("model", func(b *testing.B) {
		_, plain := deal(engine.SeedOf(1))
		rng := engine.NewRand(engine.SeedOf(2))
		b.ReportAllocs()
		for b.Loop() {
			moves := plain.moves()
			if len(moves) == 0 {
				_, plain = deal(rng.Seed())
				moves = plain.moves()
			}
			plain.play(moves[rng.IntN(len(moves))])
		}
		b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
	})
}
