// Package raid is the week's raid as a cabinet: each player's tries, where they rank,
// and the trophies. The health that everyone shares is the hall's. It knows no screen.
package raid

import (
	"cmp"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
	"gemfall/engine/raid"
)

// Name is what players and bots type.
const Name = "raid"

// The boards: each player's damage this week, and their best try.
const (
	Board     cabinet.BoardName = "raid"
	BestBoard cabinet.BoardName = "raid:best"
)

// The levels. No level at all is a try too.
const (
	Try      = "try"
	Practice = "practice"
)

var (
	weekly   = cabinet.Board{Name: Board, Title: "Raid", Unit: "Damage", Period: cabinet.Week}
	bestHits = cabinet.Board{Name: BestBoard, Title: "Raid, best hits", Unit: "Damage", Period: cabinet.Week}
)

var (
	tryTitle = words.Define("raid.try", func(r words.Ref) words.Text {
		return words.Format("Raid, try %d", r.N)
	})
	practiceTitle = words.Fixed("raid.practice", "Raid practice")
	nextTry       = words.Fixed("raid.again", "Next try")
	practise      = words.Fixed("raid.practise", "Practise")
	tryStake      = words.Fixed("raid.stake", "If you give up, the try is spent, and its damage so far counts.")
)

// Cabinet returns the game as the arcade runs it.
func Cabinet() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name:     Name,
		Title:    "Raid",
		Rules:    raid.Rules,
		Solo:     &cabinet.Solo{Plan: plan, Settle: settle},
		Raiding:  raiding(),
		Boards:   []cabinet.Board{weekly, bestHits},
		Review:   coach.Coach{Rules: raid.Rules, Board: boardOf}.Review,
		Badges:   badges,
		Tasks:    tasks,
		Phrases:  raid.Phrases(),
		Simulate: simulate,
	}
}

func raiding() *cabinet.Raiding {
	r := &cabinet.Raiding{UsualDamage: raid.UsualDamage, Board: weekly, TriesLeft: TriesLeft}
	for _, boss := range raid.Bosses() {
		known := cabinet.RaidBoss{ID: boss.ID, Name: words.Lookup(boss.Name)}
		for i, phase := range boss.Phases {
			known.Phases[i] = words.Lookup(phase.Name)
		}
		r.Bosses = append(r.Bosses, known)
	}
	return r
}

func boardOf(seen engine.View) (match3.Grid, match3.Options) {
	view := seen.(raid.View)
	return view.Grid, view.BoardOptions()
}

// plan gives a guest practice for a try, since anyone can be a new guest at any time.
func plan(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	fight, ok := ledger.Raid(ledger.Now)
	switch level = cmp.Or(level, Try); {
	case level != Try && level != Practice:
		return cabinet.Plan{}, words.Errorf("the raid has no level %.20q; give %s or %s", level, Try, Practice)
	case !ok:
		return cabinet.Plan{}, words.Error("the raid is fought by a whole arcade, and cannot be played this way")
	case level == Practice || ledger.Guest():
		return planPractice(ledger, fight), nil
	case fight.Fallen():
		return cabinet.Plan{}, words.Error("this week's boss has fallen; the next comes on Monday at 00:00 UTC")
	}
	return planTry(ledger, fight)
}

func planPractice(ledger *cabinet.Ledger, fight cabinet.Raid) cabinet.Plan {
	return cabinet.Plan{
		Config: raid.BossOf(fight.Boss).Try(fight.Phase(), fight.Health, fight.Health),
		Level:  Practice,
		Title:  practiceTitle,
		Day:    ledger.Now.Truncate(cabinet.Day),
		Again:  practise,
	}
}

// planTry spends the try as it starts, so that leaving a bad one does not give it back.
func planTry(ledger *cabinet.Ledger, fight cabinet.Raid) (cabinet.Plan, error) {
	j, err := readJournal(ledger.Progress)
	if err != nil {
		return cabinet.Plan{}, err
	}
	if j.triesLeft(ledger.Now) == 0 {
		return cabinet.Plan{}, words.Error("you have used today's three tries; more come at 00:00 UTC")
	}
	j.spendTry(ledger.Now)
	ledger.Save(Name, j)
	plan := cabinet.Plan{
		Config: raid.BossOf(fight.Boss).Try(fight.Phase(), fight.Left(), fight.Health),
		Level:  Try,
		Title:  tryTitle.With(j.Tries, ""),
		Board:  BestBoard,
		Day:    ledger.Now.Truncate(cabinet.Day),
		Closes: fight.Ends(),
		Stake:  tryStake,
		Again:  nextTry,
	}
	if j.triesLeft(ledger.Now) == 0 {
		plan.Level, plan.Again = Practice, practise
	}
	return plan, nil
}

// settle ranks a try in the week that it began in, whatever has become of the boss since.
func settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	receipt := cabinet.Receipt{Headline: praise(facts), Onward: "Back to the raid"}
	if plan.Board == "" {
		receipt.Lines = []words.Text{"Practice does no real damage"}
		return receipt
	}
	if facts.Score == 0 {
		return receipt
	}
	ledger.Submit(BestBoard, cabinet.Score{Points: facts.Score})
	ledger.Add(Board, cabinet.Score{Points: facts.Score})
	j, err := readJournal(ledger.Progress)
	ledger.Fail(err)
	j.noteHit(ledger.Now, facts.Score)
	ledger.Save(Name, j)
	return receipt
}

func praise(facts cabinet.Facts) words.Text {
	if facts.Score == 0 {
		return "No damage"
	}
	return [...]words.Text{"Stopped", "A hit!", "Big hit!", "Crushing!"}[facts.Stars]
}
