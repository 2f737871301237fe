package review

import (
	"slices"

	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
)

// longestDescription wraps to two lines of the narrowest panel.
const longestDescription = 48

// describe says what a move does, as in "makes a bomb, breaks 2 crates". It plays
// on a board where nothing drops in, so it tells only what the player could foresee.
func describe(grid match3.Grid, move match3.Move) words.Text {
	board, err := match3.Restore(grid, match3.Options{Colours: match3.MaxColours, NoRefill: true}, engine.Seed{})
	if err != nil {
		return words.Verbatim(move.String())
	}
	before, ready := *board, prospects(board)
	sum := board.Play(move, nil)

	var clauses []words.Text
	add := func(when bool, clause words.Text) {
		if when {
			clauses = append(clauses, clause)
		}
	}
	add(sum.Removed[match3.Relic] > 0, words.Format("lands %s", some(sum.Removed[match3.Relic], "relic")))
	add(sum.Removed[match3.Relic] == 0 && relicDepth(board) > relicDepth(&before), "lowers a relic")
	add(sum.Made.Total() > 0, words.Format("makes %s", specials(sum.Made)))
	add(sum.Fired.Total() > 0, words.Format("fires %s", specials(sum.Fired)))
	add(sum.Removed[match3.Stone] > 0, words.Format("breaks %s", some(sum.Removed[match3.Stone], "stone")))
	add(sum.Removed[match3.Crate] > 0, words.Format("breaks %s", some(sum.Removed[match3.Crate], "crate")))
	add(sum.Removed[match3.Crate] == 0 && sum.Hits[match3.Crate] > 0, words.Format("cracks %s", some(sum.Hits[match3.Crate], "crate")))
	add(sum.Hits[match3.Ice] > 0, words.Format("melts %d ice", sum.Hits[match3.Ice]))
	add(sum.Removed[match3.Chain] > 0, words.Format("frees %s", some(sum.Removed[match3.Chain], "gem")))
	add(sum.Removed[match3.Moss] > 0, words.Format("clears %d moss", sum.Removed[match3.Moss]))
	if len(clauses) == 0 {
		add(true, words.Format("clears %s", gemsCleared(&sum)))
	}
	add(sum.Steps > 1, words.Format("chains ×%d", sum.Steps))
	next := prospects(board)
	add(next.combination && !ready.combination, "brings two specials together")
	for i, name := range blockerNames {
		add(next.hits[i] > ready.hits[i], words.Format("opens a way to the %s", name))
	}
	if sum.Made.Total() == 0 && next.special != match3.Empty {
		add(next.special <= ready.special, words.Format("keeps a %s in reach", specialNames[next.special]))
		add(next.special > ready.special, words.Format("sets up a %s", specialNames[next.special]))
	}
	for len(clauses) > 1 && term.Width(words.Join(", ", clauses...).String()) > longestDescription {
		clauses = clauses[:len(clauses)-1]
	}
	return words.Join(", ", clauses...)
}

var specialNames = [...]words.Text{
	match3.RowStripe: "stripe", match3.ColumnStripe: "stripe", match3.Bomb: "bomb", match3.Rainbow: "rainbow", match3.Prism: "prism",
}

var blockerNames = [...]words.Text{"stones", "crates", "ice", "chains", "moss"}

// prospect is the most that one move could do, of each kind of thing.
type prospect struct {
	// special is the strongest to be made, or Empty. Both stripes count as one kind.
	special     match3.Kind
	combination bool
	hits        [len(blockerNames)]int
}

func prospects(board *match3.Board) (best prospect) {
	grid := board.Grid()
	for _, move := range board.Moves(nil) {
		sum := board.Preview(move)
		for kind, made := range sum.Made {
			if made > 0 {
				best.special = max(best.special, match3.Kind(kind), match3.ColumnStripe)
			}
		}
		for i, hits := range [...]int{sum.Removed[match3.Stone], sum.Hits[match3.Crate], sum.Hits[match3.Ice], sum.Removed[match3.Chain], sum.Removed[match3.Moss]} {
			best.hits[i] = max(best.hits[i], hits)
		}
		best.combination = best.combination || coach.Combines(grid, move)
	}
	return best
}

func relicDepth(board *match3.Board) (rows int) {
	for relic := range board.Find(match3.Relic) {
		rows += relic.Row
	}
	return rows
}

func specials(counts match3.Specials) words.Text {
	if total := counts.Total(); total != 1 {
		return some(total, "special")
	}
	return some(1, specialNames[slices.Index(counts[:], 1)])
}

// gemsCleared names the gems if they are all alike.
func gemsCleared(sum *match3.Summary) words.Text {
	total := 0
	for _, n := range sum.Cleared {
		total += n
	}
	if colour := slices.Index(sum.Cleared[:], total); colour > 0 {
		return words.Format("%d %s", total, gems.Theme{}.Name(match3.Colour(colour)))
	}
	return some(total, "gem")
}

func some(n int, noun words.Text) words.Text {
	if n == 1 {
		return words.Format("a %s", noun)
	}
	return words.Plural(n, words.Lookup(words.Format("%%d %s", noun).String()), words.Lookup(words.Format("%%d %ss", noun).String()))
}

// grade names an accuracy. The steps lie between those of the campaign's bots.
func grade(accuracy int) words.Text {
	switch {
	case accuracy >= 90:
		return "Masterly"
	case accuracy >= 75:
		return "Sharp"
	case accuracy >= 60:
		return "Steady"
	case accuracy >= 45:
		return "Casual"
	}
	return "Hasty"
}
