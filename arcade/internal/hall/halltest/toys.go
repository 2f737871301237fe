package halltest

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/enginetest"
)

var (
	sprintTitle = words.Fixed("sprint", "Sprint")
	relayTitle  = words.Fixed("relay", "Relay")
)

// Three steps within a minute win a toy game.
var toyRace = enginetest.RaceConfig{Goal: 3, Limit: 60 * engine.Second}

// Sprint is a toy solo cabinet. Its level "ranked" is private, and closes and
// is unsealed with the day; "locked" cannot be played. Each win pays a coin.
func Sprint() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name:  "sprint",
		Title: "Sprint",
		Rules: enginetest.Race,
		Badges: []cabinet.Feat{
			{ID: "twice", Name: "Twice", Need: 2, Total: cabinet.Wins},
			{
				ID:     "ranked",
				Name:   "Ranked",
				Need:   3,
				Proved: func(p cabinet.Progress) int { best, _ := p.Best("sprint"); return best.Points },
			},
		},
		Tasks: []cabinet.Feat{
			{ID: "win", Name: "Win", Does: "Win a sprint", Need: 1, Total: cabinet.Wins},
			{ID: "win-again", Name: "Win", Does: "Win another sprint", Need: 1, Total: cabinet.Wins},
		},
		Boards: []cabinet.Board{
			{Name: "sprint", Title: "Sprint"}, {Name: "today", Title: "Today", Period: cabinet.Day},
			{Name: "yesterday", Title: "Yesterday", Period: cabinet.Day, Previous: "today"}, cabinet.Regions,
		},
		SumUp: func(game *engine.Match, seats []cabinet.Facts) { seats[0].Detail = game.Now() },
		Solo: &cabinet.Solo{
			Plan:   planSprint,
			Settle: settleSprint,
			Race:   func(string) cabinet.Pace { return cabinet.ByMove },
		},
	}
}

func planSprint(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	plan := cabinet.Plan{Config: toyRace, Level: cmp.Or(level, "1"), Title: sprintTitle, Board: "sprint"}
	switch level {
	case "locked":
		return plan, errors.New("that level is locked")
	case "ranked":
		end := cabinet.PeriodEnd(ledger.Now, cabinet.Day)
		plan.Board, plan.Private, plan.Closes, plan.Sealed = "today", true, end, end
	}
	return plan, nil
}

func settleSprint(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	result, coins := facts.Result, 0
	score := cabinet.Score{Points: result.Score}
	if result.Won {
		score = cabinet.Score{Tier: 1, Points: 3 - int(facts.Detail.(engine.Millis)/(20*engine.Second))}
		ledger.Fail(ledger.Load("coins", &coins))
		ledger.Save("coins", coins+1)
		ledger.AddRegionStar()
	}
	ledger.Submit(plan.Board, score)
	return cabinet.Receipt{}
}

// Relay is a toy cabinet for two to three players.
func Relay() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name: "relay", Title: "Relay", Rules: enginetest.Race,
		Match: &cabinet.Match{Title: relayTitle, MinSeats: 2, MaxSeats: 3, Options: []cabinet.Option{
			{
				Name:   "Short",
				Config: toyRace,
			},
			{Name: "Long", Config: enginetest.RaceConfig{Goal: 100, Limit: 600 * engine.Second}},
		}},
	}
}

// Trail is a toy cabinet of levels, each with a board and given as "id:steps". Every level is open.
func Trail(levels ...string) *cabinet.Cabinet {
	c := &cabinet.Cabinet{Name: "trail", Title: "Trail", Rules: enginetest.Race}
	c.Boards = []cabinet.Board{{Name: "trail", Title: "Trail"}}
	var plans []cabinet.Plan
	for i, level := range levels {
		id, steps, _ := strings.Cut(level, ":")
		config, number := toyRace, strconv.Itoa(i+1)
		config.Goal, _ = strconv.Atoi(steps)
		board := cabinet.Board{Name: trailSeries.Named(number), Title: "Leg", Series: trailSeries, WinTier: 1}
		board.Level = cabinet.Level{Pack: "trail", ID: id, Edition: steps}
		c.Boards = append(c.Boards, board)
		plans = append(plans, cabinet.Plan{Config: config, Level: number, Title: sprintTitle, Board: board.Name})
	}
	c.Solo = &cabinet.Solo{
		Plan: func(_ *cabinet.Ledger, level string) (cabinet.Plan, error) {
			n, err := strconv.Atoi(cmp.Or(level, "1"))
			if err != nil || n < 1 || n > len(plans) {
				return cabinet.Plan{}, errors.New("no such level")
			}
			return plans[n-1], nil
		},
		Settle: func(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
			if facts.Won {
				ledger.Submit(plan.Board, cabinet.Score{Tier: 1, Points: facts.Score})
			}
			return cabinet.Receipt{}
		},
	}
	return c
}

const trailSeries cabinet.Series = "leg"
