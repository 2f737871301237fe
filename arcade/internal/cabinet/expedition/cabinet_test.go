package expedition

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/expedition"
	"gemfall/storage"
)

// player is one account on a Wednesday, in an arcade that has only these boards and a secret.
type player struct {
	cabinet.World
	t       *testing.T
	account storage.Account
	now     time.Time
}

func newPlayer(t *testing.T) *player {
	p := &player{t: t, now: time.Date(2030, 1, 9, 12, 0, 0, 0, time.UTC)}
	p.account = storage.Account{ID: 1, Scores: map[string]storage.Entry{}, Saves: map[string]json.RawMessage{}}
	return p
}

func (*player) Secret() []byte { return []byte("secret") }

func (*player) Find(name cabinet.BoardName) (cabinet.Board, bool) {
	return map[cabinet.BoardName]cabinet.Board{Board: allTime, WeekBoard: weekly}[name], true
}

func (p *player) ledger() *cabinet.Ledger { return cabinet.NewLedger(p, &p.account, p.now, "replay") }

func (p *player) plan(level string) cabinet.Plan {
	p.t.Helper()
	planned, err := plan(p.ledger(), level)
	if err != nil {
		p.t.Fatal(err)
	}
	return planned
}

// finish settles a run that clears so many boards, and gives up during the next. It starts with perks that win.
func (p *player) finish(planned cabinet.Plan, boards int) (cabinet.Facts, cabinet.Receipt) {
	p.t.Helper()
	config := planned.Config.(expedition.Config)
	config.Kit = []expedition.PerkID{"powder", "shell", "shrapnel", "aftershock", "minefield"}
	game, err := expedition.Rules.Start(engine.SeedOf(1), 1, config)
	bot := casual.NewBot(engine.NewRand(engine.SeedOf(1)))
	for err == nil && game.Status().Outcome == nil {
		view := game.View(0).(expedition.View)
		move, _ := bot.Choose(view)
		if len(view.Path) > boards {
			move = engine.Forfeit
		}
		_, err = game.Play(0, move)
	}
	if err != nil {
		p.t.Fatal(err)
	}
	facts := Cabinet().FactsOf(game)[0]
	return facts, settle(p.ledger(), planned, facts)
}

func (p *player) reached(board cabinet.BoardName) string {
	best, _ := p.ledger().Best(board)
	return Reached(best).String()
}

func TestWinningOpensTheNextTier(t *testing.T) {
	p := newPlayer(t)
	p.finish(p.plan(""), 8)
	if _, err := plan(p.ledger(), "2"); err == nil || !strings.Contains(err.Error(), "win tier 1") {
		t.Errorf("tier 2 after a loss: %v", err)
	}
	facts, receipt := p.finish(p.plan("1"), 9)
	if receipt.Next != "2" || p.plan("").Level != "2" || receipt.Lines[0].String() != "Tier 2 is open" {
		t.Errorf("a win led to %q, and said %q", receipt.Next, receipt.Lines)
	}
	if facts.Counts[tierWon] != 1 || facts.Counts[bosses] != 3 || facts.Counts[perksFired] == 0 {
		t.Errorf("the counts are %v", facts.Counts)
	}
}

func TestRunsRankByTierThenDepth(t *testing.T) {
	p := newPlayer(t)
	for _, run := range []struct {
		level  string
		boards int
		best   string
	}{{"1", 4, "T1 4/9"}, {"1", 2, "T1 4/9"}, {"1", 9, "T1 9/9"}, {"2", 0, "T1 9/9"}, {"2", 1, "T2 1/9"}} {
		p.finish(p.plan(run.level), run.boards)
		if got := p.reached(Board); got != run.best {
			t.Errorf("after %+v the best is %s", run, got)
		}
	}
}

func TestPlayUnlocksAndFindsPerks(t *testing.T) {
	p := newPlayer(t)
	before := p.plan("").Config.(expedition.Config).Pool
	_, receipt := p.finish(p.plan(""), 4)
	after := p.plan("").Config.(expedition.Config).Pool
	if slices.Contains(before, "plough") || !slices.Contains(after, "plough") || len(after) != len(before)+1 {
		t.Errorf("four boards changed the pool from %v to %v", before, after)
	}
	if said := words.Join("|", receipt.Lines...).String(); said != "4 of 9 boards cleared|Unlocked: Plough" {
		t.Errorf("the receipt says %q", said)
	}
	listed, _ := listPerks(p.ledger().Progress, 0)
	found, unlocked := 0, 0
	for _, perk := range listed.([]perkDescription) {
		if perk.Found {
			found++
		}
		if perk.Unlocked {
			unlocked++
		}
	}
	if found < 3 || found > 12 || unlocked != len(after) {
		t.Errorf("perks lists %d as found and %d as unlocked", found, unlocked)
	}
}

func TestALossSaysHowNearItWas(t *testing.T) {
	goals := []campaign.Progress{{Done: 6, Need: 6}, {Done: 17, Need: 20}}
	run := story{result: Result{Cleared: 3}, done: percentDone(goals)}
	if got := run.howFar().String(); got != "Board 4 was 85% done" {
		t.Errorf("it says %q", got)
	}
}

func TestOnlyTheWeeksFirstAttemptRanks(t *testing.T) {
	p, other := newPlayer(t), newPlayer(t)
	other.now = other.now.Add(4 * cabinet.Day) // Sunday
	first := p.plan("week")
	if !reflect.DeepEqual(first.Config, other.plan("week:2030-01-07").Config) {
		t.Error("two players have different runs in one week")
	}
	if monday := time.Date(2030, 1, 14, 0, 0, 0, 0, time.UTC); first.Closes != monday || first.Sealed != monday {
		t.Errorf("it closes at %v and is sealed until %v", first.Closes, first.Sealed)
	}
	second := p.plan("week")
	if first.Board != WeekBoard || second.Board != "" || weekDone(p.ledger().Progress) {
		t.Errorf("the attempts rank on %q and %q", first.Board, second.Board)
	}
	_, receipt := p.finish(first, 2)
	shared := words.Join("\n", receipt.Share...).String()
	want := `^Gemfall Expedition, week of 2030-01-07\n[●▲≈]{2}× ··· ···  2/9 · [\d,]+\n.+ \+ .+ \+ .+\n.+$`
	if !regexp.MustCompile(want).MatchString(shared) {
		t.Errorf("the result reads\n%s", shared)
	}
	p.finish(second, 9)
	if p.reached(WeekBoard) != "T1 2/9" || !weekDone(p.ledger().Progress) || p.plan("").Level != "1" {
		t.Errorf("practice left the week at %s, and the tier at %s", p.reached(WeekBoard), p.plan("").Level)
	}
	p.now = p.now.Add(cabinet.Week)
	if weekDone(p.ledger().Progress) {
		t.Error("the next week is done already")
	}
	if next := p.plan("week"); next.Board != WeekBoard || reflect.DeepEqual(next.Config, first.Config) {
		t.Error("the next week has no new ranked run")
	}
}

func TestLevelsThatCannotBePlayedSayWhy(t *testing.T) {
	for level, want := range map[string]string{
		"0":               "give a tier from 1 to 9, or week",
		"summit":          `no level "summit"`,
		"week:2030-01-14": "only this week's Expedition can be played, which is week:2030-01-07",
	} {
		if _, err := plan(newPlayer(t).ledger(), level); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got the error %v, want %q", level, err, want)
		}
	}
}

func TestTheSimulationHasARowForEveryPerk(t *testing.T) {
	var out, progress strings.Builder
	if err := simulate(cabinet.Simulation{Games: 1, Out: &out, Progress: &progress}); err != nil {
		t.Fatal(err)
	}
	for _, perk := range expedition.Perks() {
		if !regexp.MustCompile(`(?m)^` + string(perk.ID) + ` .*%`).MatchString(out.String()) {
			t.Errorf("there is no row for %s in\n%s", perk.ID, &out)
		}
	}
}
