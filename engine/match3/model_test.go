package match3_test

import (
	"slices"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// model is the basic rules written the plain way, to check the engine against:
// swaps, lines, cascades, scoring, crates, and what each special does alone.
// It shares the engine's data types and its order of drawing new gems.
type model struct {
	grid    match3.Grid
	colours int
	rng     *engine.Rand
}

type cellSet = map[match3.Pos]bool

func (m *model) at(p match3.Pos) *match3.Cell { return &m.grid[p.Row][p.Col] }

func (m *model) positions() []match3.Pos {
	all := make([]match3.Pos, 0, m.grid.Rows()*m.grid.Cols())
	for row := range m.grid {
		for col := range m.grid[row] {
			all = append(all, match3.Pos{Row: row, Col: col})
		}
	}
	return all
}

// lines scans every row and column for runs of three or more.
func (m *model) lines() (lines [][]match3.Pos) {
	for _, step := range []match3.Pos{{Col: 1}, {Row: 1}} {
		for row := range m.grid {
			for col, cell := range m.grid[row] {
				along := func(n int) match3.Pos { return match3.Pos{Row: row + n*step.Row, Col: col + n*step.Col} }
				if cell.Colour == match3.NoColour || m.grid.At(along(-1)).Colour == cell.Colour {
					continue
				}
				length := 1
				for m.grid.At(along(length)).Colour == cell.Colour {
					length++
				}
				if length >= 3 {
					line := make([]match3.Pos, length)
					for n := range line {
						line[n] = along(n)
					}
					lines = append(lines, line)
				}
			}
		}
	}
	return lines
}

func (m *model) swap(move match3.Move) {
	*m.at(move.From), *m.at(move.To) = *m.at(move.To), *m.at(move.From)
}

// swaps tries every swap, and keeps those that make a line.
func (m *model) swaps() (legal []match3.Move) {
	for _, step := range []match3.Pos{{Col: 1}, {Row: 1}} {
		for _, from := range m.positions() {
			move := match3.Move{From: from, To: match3.Pos{Row: from.Row + step.Row, Col: from.Col + step.Col}}
			if m.grid.At(move.From).Colour == match3.NoColour || m.grid.At(move.To).Colour == match3.NoColour {
				continue
			}
			m.swap(move)
			if len(m.lines()) > 0 {
				legal = append(legal, move)
			}
			m.swap(move)
		}
	}
	return legal
}

// play makes a swap that makes a line, and returns its points and cascade depth.
func (m *model) play(move match3.Move) (points, steps int) {
	m.swap(move)
	for lines := m.lines(); len(lines) > 0; lines = m.lines() {
		steps++
		points += steps * m.clear(lines, move)
		m.fall()
		move = match3.Move{From: match3.Pos{Row: -1}, To: match3.Pos{Row: -1}}
	}
	return points, steps
}

func (m *model) clear(lines [][]match3.Pos, move match3.Move) (points int) {
	hit, beside := cellSet{}, cellSet{}
	for _, line := range lines {
		points += (len(line) - 2) * 100
		for _, p := range line {
			hit[p] = true
			for _, step := range []match3.Pos{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
				beside[match3.Pos{Row: p.Row + step.Row, Col: p.Col + step.Col}] = true
			}
		}
	}
	made := map[match3.Pos]match3.Cell{}
	for _, shape := range shapes(lines) {
		if p, special := m.special(shape, move); special.Kind != match3.Empty {
			made[p] = special
		}
	}
	points += 50 * m.blasts(hit)
	for _, p := range m.positions() {
		switch cell := m.at(p); {
		case cell.Layers > 1 && (hit[p] || beside[p]):
			cell.Layers--
		case hit[p], cell.Layers == 1 && beside[p]:
			*cell = made[p]
		}
	}
	return points
}

// shapes groups the lines that share cells.
func shapes(lines [][]match3.Pos) (groups [][][]match3.Pos) {
	for _, line := range lines {
		joined := [][]match3.Pos{line}
		groups = slices.DeleteFunc(groups, func(group [][]match3.Pos) bool {
			cells := slices.Concat(group...)
			touches := slices.ContainsFunc(line, func(p match3.Pos) bool { return slices.Contains(cells, p) })
			if touches {
				joined = slices.Concat(group, joined)
			}
			return touches
		})
		groups = append(groups, joined)
	}
	return groups
}

func (m *model) special(shape [][]match3.Pos, move match3.Move) (match3.Pos, match3.Cell) {
	longest := slices.MaxFunc(shape, func(a, b []match3.Pos) int { return len(a) - len(b) })
	cells := slices.Concat(shape...)
	home, sideways := longest[len(longest)/2], longest[0].Row == longest[1].Row
	if len(shape) > 1 && len(longest) < 5 {
		home = m.firstRepeat(cells)
	}
	for _, p := range []match3.Pos{move.From, move.To} {
		if slices.Contains(cells, p) {
			home, sideways = p, move.From.Row == move.To.Row
		}
	}
	switch colour := m.at(home).Colour; {
	case len(longest) >= 5:
		return home, match3.Cell{Kind: match3.Rainbow}
	case len(shape) > 1:
		return home, match3.Cell{Kind: match3.Bomb, Colour: colour}
	case len(longest) == 4 && sideways:
		return home, match3.Cell{Kind: match3.RowStripe, Colour: colour}
	case len(longest) == 4:
		return home, match3.Cell{Kind: match3.ColumnStripe, Colour: colour}
	}
	return home, match3.Cell{}
}

func (m *model) firstRepeat(cells []match3.Pos) match3.Pos {
	all := m.positions()
	return all[slices.IndexFunc(all, func(p match3.Pos) bool {
		first := slices.Index(cells, p)
		return first >= 0 && slices.Contains(cells[first+1:], p)
	})]
}

// blasts fires the specials that are hit, adds what they reach, and counts the gems taken.
func (m *model) blasts(hit cellSet) (taken int) {
	all, fired := m.positions(), cellSet{}
	for {
		next := slices.IndexFunc(all, func(p match3.Pos) bool { return m.at(p).Kind.Fires() && hit[p] && !fired[p] })
		if next < 0 {
			return taken
		}
		origin, commonest := all[next], m.commonest(hit)
		fired[origin] = true
		for _, p := range all {
			rows, cols := p.Row-origin.Row, p.Col-origin.Col
			kind := m.at(origin).Kind
			reached := kind == match3.RowStripe && rows == 0 || kind == match3.ColumnStripe && cols == 0 ||
				kind == match3.Bomb && rows*rows <= 1 && cols*cols <= 1 ||
				kind == match3.Rainbow && m.at(p).Colour == commonest
			if reached && !hit[p] {
				hit[p] = true
				if m.at(p).Kind != match3.Crate {
					taken++
				}
			}
		}
	}
}

func (m *model) commonest(hit cellSet) match3.Colour {
	counts := make([]int, m.colours)
	for _, p := range m.positions() {
		if colour := m.at(p).Colour; colour != match3.NoColour && !hit[p] {
			counts[colour-match3.Red]++
		}
	}
	return match3.Red + match3.Colour(slices.Index(counts, slices.Max(counts)))
}

func (m *model) fall() {
	for _, p := range slices.Backward(m.positions()) {
		for row := p.Row - 1; row >= 0 && m.at(p).Kind == match3.Empty; row-- {
			m.swap(match3.Move{From: match3.Pos{Row: row, Col: p.Col}, To: p})
		}
		if m.at(p).Kind == match3.Empty {
			*m.at(p) = match3.Cell{Kind: match3.Gem, Colour: match3.Red + match3.Colour(m.rng.IntN(m.colours))}
		}
	}
}

// twins deals a board, and a model with the same gems on it and to come.
func twins(t testing.TB, layout match3.Grid, colours int, seed engine.Seed) (*match3.Board, *model) {
	t.Helper()
	board, err := match3.Deal(layout, match3.Options{Colours: colours}, seed)
	if err != nil {
		t.Fatal(err)
	}
	board.Reseed(seed)
	return board, &model{board.Grid(), colours, engine.NewRand(seed)}
}

func TestEngineAgreesWithModel(t *testing.T) {
	for n := range uint64(150) {
		rng := engine.NewRand(engine.SeedOf(n))
		layout := match3.NewGrid(4+rng.IntN(9), 4+rng.IntN(9))
		for range rng.IntN(layout.Rows()) {
			layout[rng.IntN(layout.Rows())][rng.IntN(layout.Cols())] = match3.Cell{Kind: match3.Crate, Layers: uint8(1 + rng.IntN(3))}
		}
		board, plain := twins(t, layout, 4+rng.IntN(4), rng.Seed())
		for range 20 {
			if !agreeOnMove(t, board, plain, rng) {
				break
			}
		}
	}
}

// agreeOnMove plays one random swap on both, and reports whether they can go on.
// The model knows no combinations and no shuffles.
func agreeOnMove(t *testing.T, board *match3.Board, plain *model, rng *engine.Rand) bool {
	t.Helper()
	before := board.Grid()
	beyondModel := func(m match3.Move) bool {
		from, to := before.At(m.From).Kind, before.At(m.To).Kind
		return from.Fires() && to.Fires() || from == match3.Rainbow || to == match3.Rainbow
	}
	got, want := slices.DeleteFunc(board.Moves(nil), beyondModel), slices.DeleteFunc(plain.swaps(), beyondModel)
	if !slices.Equal(got, want) {
		t.Fatalf("on\n%s\nthe swaps are %v, want %v", before, got, want)
	}
	if len(want) == 0 {
		return false
	}
	move := want[rng.IntN(len(want))]
	if rng.Chance(50) {
		move.From, move.To = move.To, move.From
	}
	var log match3.Log
	sum := board.Play(move, &log)
	if _, shuffled := log[len(log)-1].(match3.Shuffled); shuffled {
		return false
	}
	points, steps := plain.play(move)
	if sum.Points != points || sum.Steps != steps || board.Grid().String() != plain.grid.String() {
		t.Fatalf("%s on\n%s\nscored %d in %d steps and left\n%s\nwant %d in %d and\n%s",
			move, before, sum.Points, sum.Steps, board.Grid(), points, steps, plain.grid)
	}
	return true
}

// BenchmarkMove lists the legal moves on 8×8 with six colours, picks one, and settles the board.
func BenchmarkMove(b *testing.B) {
	b.Run("engine", func(b *testing.B) {
		board, _ := twins(b, match3.NewGrid(8, 8), 6, engine.SeedOf(1))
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
		_, plain := twins(b, match3.NewGrid(8, 8), 6, engine.SeedOf(1))
		rng := engine.NewRand(engine.SeedOf(2))
		b.ReportAllocs()
		for b.Loop() {
			moves := plain.swaps()
			if len(moves) == 0 {
				_, plain = twins(b, match3.NewGrid(8, 8), 6, rng.Seed())
				moves = plain.swaps()
			}
			plain.play(moves[rng.IntN(len(moves))])
		}
		b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
	})
}
