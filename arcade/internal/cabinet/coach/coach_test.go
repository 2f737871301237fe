package coach

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
	"gemfall/engine/versus"
)

func start(t testing.TB, seed uint64, config campaign.Config) *engine.Match {
	t.Helper()
	match, err := campaign.Rules.Start(engine.SeedOf(seed), 1, config)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func daily(t testing.TB) engine.Record {
	t.Helper()
	match := start(t, 1, campaign.DailyConfig(engine.SeedOf(2)))
	match.PlayOut([]engine.Bot{campaign.Rules.NewBot(engine.Medium, engine.NewRand(engine.SeedOf(3)))}, engine.Never)
	return match.Record()
}

func review(t testing.TB, c Coach, record engine.Record, seat engine.Seat) *Review {
	t.Helper()
	r, err := c.Judge(record, seat)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func play(t testing.TB, match *engine.Match, seat engine.Seat, move string) {
	t.Helper()
	if _, err := match.Play(seat, move); err != nil {
		t.Fatal(err)
	}
}

func TestTheSameGameGetsTheSameReview(t *testing.T) {
	record := daily(t)
	first := review(t, Solo, record, 0)
	if !reflect.DeepEqual(first, review(t, Solo, record, 0)) {
		t.Error("a second review differs")
	}
	if first.Played != 30 || len(first.Moves) != 30 {
		t.Fatalf("judged %d of %d moves", len(first.Moves), first.Played)
	}
	for _, move := range first.Moves {
		if move.Played.String() != record.Inputs[move.Input].Move || move.Loss < 0 ||
			(move.Loss == 0) != (move.Best == move.Played) {
			t.Errorf("move %d: played %s, best %s, loss %d", move.Number, move.Played, move.Best, move.Loss)
		}
	}
}

func TestLuckIsNeitherPraisedNorBlamed(t *testing.T) {
	verdicts, scores := map[[2]int]bool{}, map[int]bool{}
	for seed := range uint64(12) {
		match := start(t, seed, campaign.DailyConfig(engine.SeedOf(2)))
		play(t, match, 0, match.Legal(0)[0])
		move := review(t, Solo, match.Record(), 0).Moves[0]
		verdicts[[2]int{move.lead, move.Loss}], scores[match.View(0).(campaign.View).Score] = true, true
	}
	if len(verdicts) != 1 || len(scores) < 2 {
		t.Errorf("one move scored %v and was judged %v", scores, verdicts)
	}
}

func TestOnlyTheSeatsOwnClearingMovesAreJudged(t *testing.T) {
	match, err := versus.Rules.Start(engine.SeedOf(1), 2, versus.Standard())
	if err != nil {
		t.Fatal(err)
	}
	const bounce = "swap a1 b1"
	if !match.Bounces(1, bounce) {
		t.Fatal(bounce, "makes a line")
	}
	play(t, match, 0, match.Legal(0)[0])
	play(t, match, 1, versus.Hint)
	play(t, match, 1, bounce)
	play(t, match, 1, match.Legal(1)[0])
	if r := review(t, Versus, match.Record(), 1); r.Played != 1 || r.Moves[0].Input != 3 || r.Moves[0].Number != 1 {
		t.Errorf("got %+v", r)
	}
}

// metered is a game whose views add up the effort spent on them.
type metered struct {
	engine.Game
	spent *int
}

type meteredView struct {
	campaign.View
	spent *int
}

func (m metered) View(seat engine.Seat) engine.View {
	return meteredView{m.Game.View(seat).(campaign.View), m.spent}
}

func (v meteredView) Weigh(moves []match3.Move, effort int) ([]int, int) {
	worths, spent := v.View.Weigh(moves, effort)
	*v.spent += spent
	return worths, spent
}

func TestALongGameOnACostlyBoardTakesNoMoreEffort(t *testing.T) {
	const moves = 999
	config := campaign.DailyConfig(engine.SeedOf(1))
	config.Level.Board, config.Level.Colours, config.Level.Moves = match3.NewGrid(
		match3.MaxSide,
		match3.MaxSide,
	), 5, moves
	match := start(t, 1, config)
	for range moves {
		play(t, match, 0, match.Legal(0)[0])
	}
	spent := 0
	c := Coach{
		campaign.Rules,
		func(v engine.View) (match3.Grid, match3.Options) { return soloBoard(v.(meteredView).View) },
	}
	c.Rules.New = func(setup engine.Setup) (engine.Game, error) {
		game, err := campaign.Rules.New(setup)
		return metered{game, &spent}, err
	}
	r := review(t, c, match.Record(), 0)
	last := r.Moves[len(r.Moves)-1].Number
	if spent > gameEffort*102/100 || r.Played != moves || len(r.Moves) < 50 || last < moves-20 {
		t.Errorf("spent %d on %d of %d moves, up to move %d", spent, len(r.Moves), r.Played, last)
	}
}

func TestTheCabinetsReviewAddsUp(t *testing.T) {
	r, err := Solo.Review(daily(t), 0)
	if err != nil {
		t.Fatal(err)
	}
	kept := 0
	for _, move := range r.Moves {
		kept += 100 - move.Loss
		if move.Loss < 0 || move.Loss > 100 || (move.Loss == 0) != (move.Played == move.Best) {
			t.Errorf("got %+v", move)
		}
	}
	if len(r.Moves) != 30 || r.Accuracy != kept/30 {
		t.Errorf("accuracy %d, but %d moves kept %d", r.Accuracy, len(r.Moves), kept)
	}
}

func TestRefusals(t *testing.T) {
	record := daily(t)
	if _, err := Solo.Judge(record, 1); err == nil || !strings.Contains(err.Error(), "seats 0 to 0") {
		t.Errorf("a seat too many: %v", err)
	}
	record.Inputs[4].Move = "swap a1 h8"
	if _, err := Solo.Judge(record, 0); err == nil || !strings.Contains(err.Error(), "input 5") {
		t.Errorf("a damaged record: %v", err)
	}
}

func TestAccuracyAndMoments(t *testing.T) {
	var r Review
	for i, worths := range [][]int{{900, 800}, {0, 40}, {-500, 1500}, {500, 1000}, {2000, 100}} {
		move := Move{Best: match3.Fire(match3.Pos{Row: i})}
		move.rate(worths)
		r.Moves = append(r.Moves, move)
	}
	r.sumUp()
	if r.Accuracy != (100+90+0+50+100)/5 || r.Finest() != 4 {
		t.Errorf("accuracy %d, and the finest move is %d", r.Accuracy, r.Finest())
	}
	if got := r.Costliest(9); !slices.Equal(got, []int{2, 3, 1}) {
		t.Errorf("costliest %v", got)
	}
	r.Moves[3].Best = r.Moves[2].Best
	if got := r.Costliest(2); !slices.Equal(got, []int{2, 1}) {
		t.Errorf("with a chance missed twice, costliest %v", got)
	}
}

func TestAThreeStarWinByRandomMovesKeepsMostOfItsAccuracy(t *testing.T) {
	level := campaign.Level{
		ID: 1, World: 1, Board: match3.NewGrid(8, 8), Colours: 5, Moves: 30,
		Goals: []campaign.Goal{{Kind: campaign.GemsGoal, Colour: match3.Red, Count: 6}},
	}
	for seed := range uint64(4) {
		match := start(t, seed, campaign.LevelConfig(level))
		match.PlayOut([]engine.Bot{campaign.Rules.NewBot(0, engine.NewRand(engine.SeedOf(seed)))}, engine.Never)
		if r := review(t, Solo, match.Record(), 0); r.Result.Stars != 3 || r.Accuracy < 60 {
			t.Errorf("seed %d: %d stars, with an accuracy of %d", seed, r.Result.Stars, r.Accuracy)
		}
	}
}

func TestTwoSpecialsAreWeighedBothWaysRound(t *testing.T) {
	grid, _ := match3.ParseGrid("r- g| b y\ny p r g\nb r y p\ng y p b")
	board, err := match3.Restore(grid, match3.Options{Colours: 6}, engine.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	played, _ := match3.ParseMove("swap b1 a1")
	var got []string
	for _, move := range candidates(board, played) {
		got = append(got, move.String())
	}
	if want := []string{"swap b1 a1", "swap a1 b1"}; !slices.Equal(got[:2], want) || slices.Contains(got[2:], want[0]) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkReview(b *testing.B) {
	b.Run("a game of 30 moves", func(b *testing.B) {
		record := daily(b)
		for b.Loop() {
			review(b, Solo, record, 0)
		}
	})
	b.Run("200,000 engine moves", func(b *testing.B) {
		board, _ := match3.Deal(match3.NewGrid(8, 8), match3.Options{Colours: 6}, engine.SeedOf(1))
		rng := engine.NewRand(engine.SeedOf(2))
		var moves []match3.Move
		for b.Loop() {
			for range 200_000 {
				moves = board.Moves(moves[:0])
				board.Play(moves[rng.IntN(len(moves))], nil)
			}
		}
	})
}
