package review

import (
	"slices"

	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
)

// describe lists what a move does, the weightiest first, as in "makes 1 bomb" and "breaks 2 crates".
// It plays on a board where nothing drops in, so it tells only what the player could foresee.
func describe(grid match3.Grid, options match3.Options, move match3.Move) []words.Text {
	options.NoRefill = true
	board, err := match3.Restore(grid, options, engine.Seed{})
	if err != nil {
		return []words.Text{words.Verbatim(move.String())}
	}
	depth, before := relicDepth(board), prospectsOf(board)
	sum := board.Play(move, nil)

	deeds := slices.Concat(specialDeeds(&sum), pieceDeeds(&sum))
	if sum.Removed[match3.Relic] == 0 && relicDepth(board) > depth {
		deeds = append(deeds, "lowers a relic")
	}
	if len(deeds) == 0 {
		deeds = append(deeds, gemsCleared(&sum))
	}
	if sum.Steps > 1 {
		deeds = append(deeds, words.Format("cascades ×%d", sum.Steps))
	}
	return append(deeds, prospectsOf(board).gainsOver(before, sum.Made.Total() > 0)...)
}

func specialDeeds(sum *match3.Summary) (deeds []words.Text) {
	if sum.Made.Total() > 0 {
		deeds = append(deeds, words.Format("makes %s", countSpecials(sum.Made)))
	}
	if sum.Fired.Total() > 0 {
		deeds = append(deeds, words.Format("fires %s", countSpecials(sum.Fired)))
	}
	return deeds
}

func countSpecials(counts match3.Specials) words.Text {
	total := counts.Total()
	if kind := slices.Index(counts[:], total); kind >= 0 {
		return art.Of(match3.Kind(kind)).Count(total)
	}
	return words.Plural(total, "%d special", "%d specials")
}

func pieceDeeds(sum *match3.Summary) (deeds []words.Text) {
	for _, piece := range art.Pieces() {
		switch done, hits := sum.Done(piece.Kind), sum.Hits[piece.Kind]; {
		case done > 0:
			deeds = append(deeds, piece.Deed(done))
		case hits > 0 && piece.Kind != match3.Gate: // its key has been told of
			deeds = append(deeds, words.Format("hits %s", piece.Count(hits)))
		}
	}
	return deeds
}

// gemsCleared names the gems if they are all alike.
func gemsCleared(sum *match3.Summary) words.Text {
	total := 0
	for _, n := range sum.Cleared {
		total += n
	}
	if colour := slices.Index(sum.Cleared[:], total); colour > 0 {
		return words.Format("clears %s", gems.Theme{}.Count(match3.Colour(colour), total))
	}
	return art.Of(match3.Gem).Deed(total)
}

// prospects are the most that one move could do, of each kind of thing.
type prospects struct {
	special, combination bool
	hits                 [match3.KindCount]int
}

func prospectsOf(board *match3.Board) (best prospects) {
	grid := board.Grid()
	for _, move := range board.Moves(nil) {
		sum := board.Preview(move)
		for kind, hits := range sum.Hits {
			best.hits[kind] = max(best.hits[kind], hits)
		}
		best.special = best.special || sum.Made.Total() > 0
		best.combination = best.combination || coach.Combines(grid, move)
	}
	return best
}

// gainsOver says what a move has left for the next one.
func (p prospects) gainsOver(before prospects, madeSpecial bool) (gains []words.Text) {
	if p.combination && !before.combination {
		gains = append(gains, "brings two specials together")
	}
	for _, piece := range art.Pieces() {
		if p.hits[piece.Kind] > before.hits[piece.Kind] {
			gains = append(gains, words.Format("opens a way to the %s", piece.Plural))
		}
	}
	switch {
	case madeSpecial || !p.special:
	case before.special:
		gains = append(gains, "keeps a special in reach")
	default:
		gains = append(gains, "sets up a special")
	}
	return gains
}

func relicDepth(board *match3.Board) (rows int) {
	for relic := range board.Find(match3.Relic) {
		rows += board.Depth(relic)
	}
	return rows
}

// verdict sums up a game. The steps of accuracy lie between those of the campaign's bots.
func verdict(review *coach.Review) words.Text {
	switch {
	case review.Accuracy >= 93:
		return "Masterly play"
	case review.Result.Stars == 3:
		return "Every star earned"
	case review.Accuracy >= 80:
		return "Sharp play"
	case review.Result.Won:
		return "Well played"
	case review.Accuracy >= 60:
		return "Steady play"
	}
	return "There was more to find"
}
