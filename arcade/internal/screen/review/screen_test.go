package review

import (
	"errors"
	"strconv"
	"testing"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// reviewed has the casual bot play for a while, and reviews that.
func reviewed(t *testing.T, config campaign.Config, until engine.Millis) tui.Reviewed {
	t.Helper()
	match, err := campaign.Rules.Start(engine.SeedOf(1), 1, config)
	if err != nil {
		t.Fatal(err)
	}
	match.PlayOut([]engine.Bot{campaign.Rules.NewBot(engine.Medium, engine.NewRand(engine.SeedOf(3)))}, until)
	review, err := coach.Solo.Review(match.Record(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return tui.Reviewed{Review: review, Title: words.Lookup(config.Level.Name)}
}

// visit opens a cabinet whose first screen is the review.
func visit(t *testing.T, game tui.Reviewed, test func(*testing.T, *screentest.Visit)) {
	t.Helper()
	plan := func(*cabinet.Ledger, string) (cabinet.Plan, error) {
		return cabinet.Plan{}, errors.New("the booth only shows a review")
	}
	booth := &tui.Cabinet{
		Cabinet: &cabinet.Cabinet{
			Name:   "booth",
			Rules:  campaign.Rules,
			Solo:   &cabinet.Solo{Plan: plan},
			Boards: []cabinet.Board{{Name: "booth"}},
		},
		Summary: func(cabinet.Progress) words.Text { return "" },
		Open:    func(s *tui.Session) tui.Screen { return New(s, game) },
	}
	screentest.Run(t, []*tui.Cabinet{booth}, func(t *testing.T, a *screentest.Arcade) {
		test(t, a.Visit(a.Player("ada"), 80, 24, "booth"))
	})
}

func TestTheBestMomentComesFirstAndAnyMoveCanBeTried(t *testing.T) {
	game, tried := reviewed(t, campaign.DailyConfig(engine.SeedOf(2)), engine.Never), -1
	game.TryFrom = func(input int) tea.Cmd {
		tried = input
		return nil
	}
	review := game.Detail.(*coach.Review)
	worst := review.Costliest(2)
	visit(t, game, func(t *testing.T, v *screentest.Visit) {
		shows := func(i int) { t.Helper(); v.Shows(`Move ` + strconv.Itoa(i+1) + ` of 30`) }
		v.GoldenSizes("daily")
		shows(review.Finest())
		v.Press("up")
		shows(worst[1])
		v.Press("2", "left")
		shows(worst[0] - 1)
		v.Click(60, 5)
		shows(worst[0])
		v.Shows(
			`loss of ` + strconv.Itoa(
				game.Moves[worst[0]].Loss,
			) + `%(?s:.*)Accuracy ` + strconv.Itoa(
				game.Accuracy,
			) + `%`,
		)
		v.Press("enter")
		if tried != review.Moves[worst[0]].Input {
			t.Errorf("tried from input %d", tried)
		}
		v.Resize(120, 35)
		v.Golden("daily")
	})
}

func TestAGameWithNoMovesSaysSo(t *testing.T) {
	visit(t, reviewed(t, campaign.BlitzConfig(), 0), func(_ *testing.T, v *screentest.Visit) {
		v.Press("enter", "right", "down", "1")
		v.Shows("Nothing to review")
	})
}

func TestMonkeyOnTheLargestBoardWithMoreMovesThanColumns(t *testing.T) {
	config := campaign.DailyConfig(engine.SeedOf(2))
	config.Level.Board, config.Level.Moves = match3.NewGrid(match3.MaxSide, match3.MaxSide), 150
	visit(t, reviewed(t, config, engine.Never), func(_ *testing.T, v *screentest.Visit) {
		v.GoldenSizes("largest")
		v.Monkey(1, 150)
	})
}

func TestDescriptionsTellWhatCouldBeForeseen(t *testing.T) {
	grid, err := match3.ParseGrid(`
		r r b r y o
		g b r p o g
		p g o y g p
		y o g p y o|
		o p b o p y
		b b y 1 o g`)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"swap c2 c1": "makes 1 column stripe",
		"swap c5 c6": "breaks 1 crate, keeps a special in reach",
		"fire f4":    "fires 1 column stripe, keeps a special in reach",
	} {
		move, _ := match3.ParseMove(text)
		got := words.Join(", ", describe(grid, match3.Options{Colours: 6}, move)...)
		if got.String() != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
