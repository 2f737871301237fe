// Package puzzle is the Puzzle cabinet's place in the arcade: which puzzle comes
// next, the stars and the day's puzzle, and the proof that each can be solved.
// It knows no screen.
package puzzle

import (
	"strconv"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/puzzle"
)

// Board ranks players by the stars that they have won, since an operator last struck their entry.
const Board cabinet.BoardName = "puzzle"

const solvedHeadline words.Text = "Solved!"

var levelTitle = words.Define("puzzle.level", func(r words.Ref) words.Text { return words.Format("Puzzle %d", r.N) })

// Book holds the puzzles. All are open from the start, so that being stuck on
// one never stops a player.
type Book struct {
	Sets    []puzzle.Set
	puzzles []puzzle.Puzzle
	dailies dailyCache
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
		Solo: &cabinet.Solo{
			Plan:   b.plan,
			Settle: b.settle,
			Daily:  &cabinet.Daily{Title: "Today's puzzle", Level: DailyLevel, Done: dailyDone},
		},
		Boards:  []cabinet.Board{{Name: Board, Title: "Puzzle", Unit: "Stars"}},
		Queries: []cabinet.Query{{Name: "puzzles", Help: "The puzzles, and your stars for each", Run: b.list}},
		SumUp:   sumUp, Badges: b.badges(), Tasks: tasks,
		Phrases: puzzle.Phrases(), Simulate: b.simulate,
	}
}

func (b *Book) plan(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	marks, err := ReadMarks(ledger.Progress)
	if err != nil {
		return cabinet.Plan{}, err
	}
	switch level {
	case "":
		level = strconv.Itoa(b.Next(marks, 0))
	case todayLevel:
		level = DailyLevel(ledger.Now)
	}
	if day, err := time.Parse(time.DateOnly, level); err == nil {
		return b.planDaily(marks, day, ledger.Now)
	}
	id, _ := strconv.Atoi(level)
	p, _, ok := b.Find(id)
	if !ok {
		return cabinet.Plan{}, words.Errorf("there is no puzzle %.20q: give 1 to %d, or %s", level, b.Len(), todayLevel)
	}
	level = strconv.Itoa(id) // "07" must not escape the hints of "7"
	p.Hinted = marks.Hints[level].Routes
	return cabinet.Plan{Config: p, Level: level, Title: levelTitle.With(id, ""), Board: Board}, nil
}

// Next returns the first puzzle after one, going round, that is unsolved or else
// has a star to win. With nothing left to win it is simply the following one.
func (b *Book) Next(marks Marks, after int) int {
	for _, wantStars := range [...]bool{false, true} {
		for i := range b.Len() {
			id := (after+i)%b.Len() + 1
			stars, solved := marks.Stars[id]
			worth, _ := marks.Worth(strconv.Itoa(id))
			if !solved || wantStars && stars < worth {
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

func (b *Book) settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) (receipt cabinet.Receipt) {
	if plan.Level == todayLevel { // a game that an earlier release began
		plan.Level, plan.Day = DailyLevel(ledger.Now), ledger.Now.Truncate(cabinet.Day)
	}
	view := facts.Detail.(puzzle.View)
	marks, err := ReadMarks(ledger.Progress)
	ledger.Fail(err)
	// The ledger's time is when the game began, which may be more than a week before its hints.
	marks.noteHints(plan.Level, view.Hinted, time.Now().UTC())
	switch {
	case !facts.Won:
		receipt.Headline = "Unsolved"
		receipt.Shortfall = words.Plural(view.Pieces, "%d piece left", "%d pieces left")
	case !plan.Day.IsZero():
		receipt = settleDaily(&marks, plan.Day, ledger.Now, view)
	default:
		receipt = b.settleNumbered(ledger, marks, view)
	}
	ledger.Save(saveName, marks)
	return receipt
}

func (b *Book) settleNumbered(ledger *cabinet.Ledger, marks Marks, view puzzle.View) cabinet.Receipt {
	gained := max(view.Stars-marks.Stars[view.ID], 0)
	marks.Stars[view.ID] += gained
	ledger.Add(Board, cabinet.Score{Points: gained})
	_, index, _ := b.Find(view.ID)
	set := b.Sets[index]
	solved := words.Format("%s: %d of %d solved", words.Lookup(set.Name), marks.solvedIn(set), len(set.Puzzles))
	return cabinet.Receipt{
		Headline: solvedHeadline,
		Lines:    []words.Text{solved},
		Next:     strconv.Itoa(b.Next(marks, view.ID)),
	}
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
