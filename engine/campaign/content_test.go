package campaign_test

import (
	"slices"
	"testing"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

func botResult(t *testing.T, config campaign.Config, strength engine.Strength, n uint64) engine.Result {
	t.Helper()
	match := start(t, config, n)
	bot := campaign.Rules.NewBot(strength, engine.NewRand(engine.SeedOf(^n)))
	return match.PlayOut([]engine.Bot{bot}, 3600*engine.Second).Results[0]
}

func TestBuiltInLevelsFitTheirScreens(t *testing.T) {
	levels, names := builtIn(t), map[string]bool{}
	if want := 10 * len(campaign.Worlds()); len(levels) != want {
		t.Fatalf("there are %d levels, want %d", len(levels), want)
	}
	for i, level := range levels {
		if level.ID != i+1 || level.World != 1+i/10 || level.Board.Rows() > 10 || level.Board.Cols() > 9 {
			t.Errorf("level %d is out of place or too large", level.ID)
		}
		if level.Tip == "" || level.ThreeStars == 0 || names[level.Name] {
			t.Errorf("level %d needs a tip, star scores and a name of its own", level.ID)
		}
		names[level.Name] = true
	}
}

func TestATimedLevelCanBePassedByMoves(t *testing.T) {
	for _, level := range builtIn(t) {
		if level.Time == 0 {
			continue
		}
		won := false
		for seed := uint64(0); seed < 3 && !won; seed++ {
			result := botResult(t, campaign.UntimedConfig(level), engine.Medium, seed)
			won = result.Won && result.Stars == 0
		}
		if !won {
			t.Errorf("the casual bot does not pass level %d, without stars, in three games", level.ID)
		}
	}
}

func TestSomethingNewComesEverySixLevels(t *testing.T) {
	met, faces, lastNew := map[match3.Kind]int{}, map[string]bool{}, 1
	for _, level := range builtIn(t) {
		if level.ID-lastNew > 6 {
			t.Errorf("nothing is new between levels %d and %d", lastNew, level.ID)
		}
		for _, piece := range level.Pieces() {
			if met[piece] == 0 {
				met[piece], lastNew = level.ID, level.ID
			}
		}
		if (level.Boss != nil) != (level.ID%10 == 0) {
			t.Errorf("level %d: the boss is %v", level.ID, level.Boss)
		}
		if level.Boss != nil && !faces[level.Boss.Face] {
			faces[level.Boss.Face], lastNew = true, level.ID
		}
	}
	for _, piece := range match3.Kinds() {
		if met[piece] == 0 && piece != match3.Gem && piece != match3.Hole {
			t.Errorf("no level has a %s", piece)
		}
	}
	if met[match3.Seeker] > 10 || len(faces) != len(campaign.Faces()) {
		t.Errorf("the seeker comes at level %d, and %d faces in all", met[match3.Seeker], len(faces))
	}
}

func TestWorldsHaveFewTimedLevelsAndOneOrTwoHardOnes(t *testing.T) {
	scoreOnly, boards := 0, map[string]int{}
	for world := range slices.Chunk(builtIn(t), 10) {
		timed, hard := 0, 0
		for _, level := range world {
			timed += min(level.Time, 1)
			if level.Hard {
				hard++
			}
			if level.Type() == string(campaign.ScoreGoal) {
				scoreOnly++
			}
			if twin := boards[level.Board.String()]; twin != 0 {
				t.Errorf("levels %d and %d have the same board", twin, level.ID)
			}
			boards[level.Board.String()] = level.ID
		}
		if timed > 1 || hard < 1 || hard > 2 {
			t.Errorf("world %d has %d timed levels and %d hard ones", world[0].World, timed, hard)
		}
	}
	if scoreOnly > 3 {
		t.Errorf("%d levels ask only for a score", scoreOnly)
	}
}

// A few games cannot measure one level, so this pools them. `gemfall simulate campaign` has each level's figures.
func TestHardLevelsAreHardAndTheNextIsEasy(t *testing.T) {
	levels := builtIn(t)
	var games, hardWins, nextWins int
	for i, level := range levels {
		for n := uint64(0); level.Hard && n < 10; n++ {
			games++
			hardWins += min(botResult(t, campaign.LevelConfig(level), engine.Medium, n).Stars, 1)
			nextWins += min(botResult(t, campaign.LevelConfig(levels[i+1]), engine.Medium, n).Stars, 1)
		}
	}
	if hard, next := 100*hardWins/games, 100*nextWins/games; hard < 15 || hard > 30 || next < 75 {
		t.Errorf("the casual bot wins %d%% on hard levels, and %d%% on those after them", hard, next)
	}
}

func TestEveryLevelCanEarnThreeStars(t *testing.T) {
	for _, level := range builtIn(t) {
		best := 0
		for n := uint64(0); n < 30 && best < 3; n++ {
			best = max(best, botResult(t, campaign.LevelConfig(level), engine.Hard, n).Stars)
		}
		if best < 3 {
			t.Errorf("level %d: the look-ahead bot earned at most %d stars", level.ID, best)
		}
	}
}

func TestFirstLevelIsHardToLose(t *testing.T) {
	level := builtIn(t)[0]
	if level.Time == 0 || level.Time > 90 {
		t.Fatalf("its time limit is %d s", level.Time)
	}
	for n := range uint64(50) {
		if !botResult(t, campaign.LevelConfig(level), engine.Easy, n).Won {
			t.Errorf("random moves lost with seed %d", n)
		}
	}
}

func TestEachBotOutscoresTheOneBelow(t *testing.T) {
	var totals [3]int
	for strength := range totals {
		for n := range uint64(30) {
			totals[strength] += botResult(t, campaign.DailyConfig(engine.SeedOf(n)), engine.Strength(strength), n).Score
		}
	}
	if totals[engine.Easy] >= totals[engine.Medium] || totals[engine.Medium] >= totals[engine.Hard] {
		t.Errorf("the totals are %v", totals)
	}
}
