package expedition

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/expedition"
)

const (
	usualRuns = 400
	// longestRun is never reached, since every board ends.
	longestRun = 24 * 3600 * engine.Second
	// allUnlocked is a number of boards that unlocks every perk.
	allUnlocked = math.MaxInt
	// buildFrom is how many perks of one family make a build of that family.
	buildFrom = 3
)

var casual = expedition.Style{Strength: engine.Medium}

// runs is how some simulated runs ended.
type runs []simulated

type simulated struct {
	won            bool
	cleared, moves int
	perks          []expedition.PerkID
}

// play uses the same seeds for every row, so that luck falls on them alike.
func play(s cabinet.Simulation, label string, config expedition.Config, style expedition.Style) (runs, error) {
	return cabinet.Each(s, label, s.GamesOr(usualRuns), func(i int) (simulated, error) {
		rng := engine.NewRand(engine.SeedOf(uint64(i)))
		game, err := expedition.Rules.Start(rng.Seed(), 1, config)
		if err != nil {
			return simulated{}, err
		}
		outcome := game.PlayOut([]engine.Bot{style.NewBot(rng)}, longestRun)
		if outcome == nil {
			return simulated{}, fmt.Errorf("run %d of %s did not end", i, label)
		}
		end := game.View(0).(expedition.View)
		return simulated{outcome.Results[0].Won, end.Cleared, len(game.Record().Inputs), end.Perks}, nil
	})
}

func (r runs) won() runs {
	return slices.DeleteFunc(slices.Clone(r), func(run simulated) bool { return !run.won })
}

func (r runs) share(of func(simulated) bool) string {
	n := 0
	for _, run := range r {
		if of(run) {
			n++
		}
	}
	return cabinet.Percent(n, len(r))
}

func (r runs) winRate() string { return cabinet.Percent(len(r.won()), len(r)) }

func (r runs) mean(of func(simulated) int) string {
	if len(r) == 0 {
		return "-"
	}
	total := 0
	for _, run := range r {
		total += of(run)
	}
	return fmt.Sprintf("%.1f", float64(total)/float64(len(r)))
}

func (r runs) meanCleared() string { return r.mean(func(run simulated) int { return run.cleared }) }

func simulate(s cabinet.Simulation) error {
	first, all, err := compareBots(s)
	if err != nil {
		return err
	}
	if err := compareTiers(s); err != nil {
		return err
	}
	return compareBuilds(s, first.won(), all.won())
}

// compareBots returns the casual bot's runs with a newcomer's perks, and with all of them.
func compareBots(s cabinet.Simulation) (first, all runs, err error) {
	rows := [][]string{{"BOT", "PERKS", "FINISHES", "BOARDS", "MOVES IN A WIN"}}
	careless := expedition.Style{Strength: engine.Medium, RandomPerks: true}
	lookAhead := expedition.Style{Strength: engine.Hard}
	newcomer, veteran := expedition.TierConfig(1, 0), expedition.TierConfig(1, allUnlocked)
	for _, row := range []struct {
		name, pool string
		config     expedition.Config
		style      expedition.Style
		keep       *runs
	}{
		{"random", "first", newcomer, expedition.Style{Strength: engine.Easy}, nil},
		{"casual, random perks", "first", newcomer, careless, nil},
		{"casual", "first", newcomer, casual, &first},
		{"casual, random perks", "all", veteran, careless, nil},
		{"casual", "all", veteran, casual, &all},
		{"look-ahead", "all", veteran, lookAhead, nil},
		{"look-ahead, last tier", "all", expedition.TierConfig(expedition.Tiers, allUnlocked), lookAhead, nil},
	} {
		played, err := play(s, row.name, row.config, row.style)
		if err != nil {
			return nil, nil, err
		}
		if row.keep != nil {
			*row.keep = played
		}
		moves := played.won().mean(func(run simulated) int { return run.moves })
		rows = append(rows, []string{row.name, row.pool, played.winRate(), played.meanCleared(), moves})
	}
	return first, all, s.Table(rows)
}

func compareTiers(s cabinet.Simulation) error {
	rows := [][]string{{"TIER", "CASUAL FINISHES", "BOARDS", "HANDICAP"}}
	for tier := 1; tier <= expedition.Tiers; tier++ {
		name := strconv.Itoa(tier)
		played, err := play(s, "tier "+name, expedition.TierConfig(tier, allUnlocked), casual)
		if err != nil {
			return err
		}
		rows = append(rows, []string{name, played.winRate(), played.meanCleared(), expedition.Handicap(tier)})
	}
	return s.Table(rows)
}
