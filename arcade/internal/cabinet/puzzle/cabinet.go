// Package puzzle is the Puzzle cabinet's place in the arcade: which puzzle comes
// next, the stars and the day's puzzle, and the proof that each can be solved.
// It knows no screen.
package puzzle

import (
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/puzzle"
)

// Board ranks players by the stars that they have in all.
const Board cabinet.BoardName = "puzzle"

// Book holds the puzzles. All are open from the start, so that being stuck on
// one never stops a player.
type Book struct {
	Sets    []puzzle.Set
	puzzles []puzzle.Puzzle
	almanac almanac
}

// Open reads the built-in puzzles.
func Open() (*Book, error) {
	sets, err := puzzle.Sets()
	b := &Book{Sets: sets}
	for _, set := range sets {
		b.puzzles = append(b.puzzles, set.Puzzles...)
	}
	return b, err
}

// Len is the number of the last puzzle.
func (b *Book) Len() int { return len(b.puzzles) }

// Find returns the puzzle with a number, and the index of its set.
func (b *Book) Find(id int) (p puzzle.Puzzle, set int, ok bool) {
	if id < 1 || id > b.Len() {
		return p, 0, false
	}
	return b.puzzles[id-1], (id - 1) / len(b.Sets[0].Puzzles), true
}

// Cabinet returns the game as the arcade runs it.
func (b *Book) Cabinet() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name: "puzzle", Title: "Puzzle", Rules: puzzle.Rules,
		Solo:    &cabinet.Solo{Plan: b.plan, Settle: b.settle},
		Boards:  []cabinet.Board{{Name: Board, Title: "Puzzle", Unit: "Stars"}},
		Queries: []cabinet.Query{{Name: "puzzles", Help: "The puzzles, and your stars for each", Run: b.list}},
		SumUp:   sumUp, Badges: b.badges(), Tasks: tasks,
		Simulate: b.simulate,
	}
}

func (b *Book) plan(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	if level == DailyLevel {
		p, err := b.Daily(ledger.Now)
		return cabinet.Plan{Config: p, Level: level, Title: todayTitle}, err
	}
	id, _ := strconv.Atoi(level)
	if level == "" {
		marks, err := ReadMarks(ledger.Progress)
		if err != nil {
			return cabinet.Plan{}, err
		}
		id = b.Next(marks, 0)
	}
	p, _, ok := b.Find(id)
	if !ok {
		return cabinet.Plan{}, words.Errorf("there is no puzzle %.20q: give 1 to %d, or %s", level, b.Len(), DailyLevel)
	}
	return cabinet.Plan{Config: p, Level: strconv.Itoa(id), Title: levelTitle.With(id, ""), Board: Board}, nil
}

// Next returns the first puzzle after one, going round, that is unsolved or else
// lacks a star. With nothing left to win it is simply the following one.
func (b *Book) Next(marks Marks, after int) int {
	for _, enough := range [...]int{0, puzzle.MaxStars} {
		for i := range b.Len() {
			id := (after+i)%b.Len() + 1
			if stars, solved := marks.Stars[id]; !solved || stars < enough {
				return id
			}
		}
	}
	return after%b.Len() + 1
}

func sumUp(game *engine.Match, seats []cabinet.Facts) {
	view, facts := game.View(0).(puzzle.View), &seats[0]
	facts.Detail = view
	if !facts.Won {
		return
	}
	facts.Moments = []cabinet.Moment{
		{Label: "Moves", Value: words.Verbatim(strconv.Itoa(view.Moves - view.MovesLeft))},
		{Label: "Undos", Value: words.Verbatim(strconv.Itoa(view.Undos))},
		{Label: "Hints", Value: words.Verbatim(strconv.Itoa(view.Hints))},
	}
	if view.Undos+view.Hints == 0 {
		facts.Counts[flawlessMoves] = view.Moves
	}
	if view.ID == 0 {
		facts.Counts[dailies] = 1
	}
}

func (b *Book) settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	view := facts.Detail.(puzzle.View)
	if !facts.Won {
		return cabinet.Receipt{Headline: "Unsolved", Shortfall: words.Format("%s left", words.Plural(view.Pieces, "%d piece", "%d pieces"))}
	}
	marks, err := ReadMarks(ledger.Progress)
	ledger.Fail(err)
	receipt := cabinet.Receipt{Headline: "Solved!"}
	if plan.Level == DailyLevel {
		marks.noteDaily(ledger.Now, view)
		receipt.Lines, receipt.Share = []words.Text{words.Format("Streak: %s", words.Plural(marks.Streak, "%d day", "%d days"))}, marks.Share
	} else {
		marks.Stars[view.ID] = max(marks.Stars[view.ID], facts.Stars)
		ledger.Set(Board, cabinet.Score{Points: marks.Total()})
		_, set, _ := b.Find(view.ID)
		receipt.Lines = []words.Text{words.Format("%s: %d of %d solved", b.Sets[set].Name, marks.Solved(b.Sets[set]), len(b.Sets[set].Puzzles))}
		receipt.Next = strconv.Itoa(b.Next(marks, view.ID))
	}
	ledger.Save(saveName, marks)
	return receipt
}

// entry is a row of the puzzles command.
type entry struct {
	ID     int    `json:"id"`
	Set    string `json:"set"`
	Name   string `json:"name"`
	Moves  int    `json:"moves"`
	Solved bool   `json:"solved"`
	Stars  int    `json:"stars"`
}

func (b *Book) list(progress cabinet.Progress, _ int) (any, error) {
	marks, err := ReadMarks(progress)
	var entries []entry
	for _, set := range b.Sets {
		for _, p := range set.Puzzles {
			stars, solved := marks.Stars[p.ID]
			entries = append(entries, entry{p.ID, set.Name, p.Name, p.Moves, solved, stars})
		}
	}
	return entries, err
}

var (
	todayTitle = words.Fixed("puzzle.today", "Today's puzzle")
	levelTitle = words.Define("puzzle.level", func(r words.Ref) words.Text { return words.Format("Puzzle %d", r.N) })
)
