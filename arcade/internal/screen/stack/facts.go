package stack

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/stack"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// factItems are the scores of the pile under the cursor. Each leads to where it comes from.
func (p *picker) factItems() []tui.Item {
	progress := p.progress()
	best, record, region := words.Text("none yet"), words.Text("none yet"), words.Text("none yet")
	if score, ok := progress.Best(p.board()); ok {
		best = withRank(words.Verbatim(words.Number(score.Points)), progress, p.board())
	}
	if row, ok := progress.Record(p.board()); ok {
		record = words.Format("%d by %s", row.Score, term.Fit(row.Name, 18))
	}
	if progress.Region() != "" {
		name := term.Fit(p.session.Say(words.Lookup(progress.Region())), 20)
		region = withRank(words.Verbatim(name), progress, cabinet.Regions.Name)
	}
	sum, _ := p.levels.Total(progress)
	total := withRank(words.Verbatim(words.Number(sum.Points)), progress, game.TotalBoard)
	leaders := func(board cabinet.BoardName) func() tea.Cmd {
		return func() tea.Cmd { return p.session.Open(tui.ToBoard{Name: p.cabinet.Pack.Board(board)}) }
	}
	return []tui.Item{
		{Label: "Your best", Value: best, Key: "v", Do: p.replayBest},
		{Label: "Record", Value: record, Key: tui.LeaderboardKey.Name, Do: leaders(p.board())},
		{Label: "All levels", Value: total, Do: leaders(game.TotalBoard)},
		{Label: "Region", Value: region, Key: "o", Do: func() tea.Cmd { return p.session.Open(tui.ToRegions{}) }},
	}
}

func (p *picker) replayBest() tea.Cmd {
	if own, _, ok := p.progress().Standing(p.board()); ok {
		return p.session.Open(tui.ToReplay{ID: own.Replay})
	}
	return nil
}

func (p *picker) drawFacts(c term.Canvas) {
	about := words.Text("A new shape each day, at 00:00 UTC")
	if n := p.menu.Cursor; n > 0 {
		pile := p.levels[n-1]
		about = words.List(
			words.Plural(len(pile.Tiles), "%d tile", "%d tiles"),
			words.Plural(pile.Kinds, "%d kind", "%d kinds"))
	}
	c.Center(0, c.Say(about), tui.Bright)
	facts, pairs := p.factItems(), tui.Columns(c, 2, c.W-3)
	if c.Look().HasKeys() {
		p.facts.Draw(tui.Rows(c, 1, len(facts)), facts)
	} else { // the footer's buttons lead to the same places
		for i, fact := range facts {
			tui.Pair(pairs, 1+i, fact.Label, fact.Value, tui.Plain)
		}
	}
	if labels := p.followed[p.menu.Cursor]; len(labels) > 0 {
		tui.Pair(pairs, 1+len(facts), "This far", words.Verbatim(crowd(labels, 26)), term.Fg(tui.Violet))
	}
}

// withRank follows a value with the player's rank on a board, if they have one.
func withRank(value words.Text, progress cabinet.Progress, board cabinet.BoardName) words.Text {
	if row, _, ok := progress.Standing(board); ok {
		return words.Format("%s (%s)", value, words.Ordinal(row.Rank))
	}
	return value
}
