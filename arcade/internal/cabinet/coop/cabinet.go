// Package coop is Co-op's place in the arcade: the campaign's levels for a team,
// with stars and boards of their own, and no rating.
package coop

import (
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
	"gemfall/engine/coop"
)

// Co-op's boards. Each row is a team's.
const (
	TotalBoard  cabinet.BoardName = "coop"
	LevelBoards cabinet.Series    = "coop"
)

var (
	title      = words.Define("coop.title", func(words.Ref) words.Text { return "Co-op" })
	levelTitle = words.Define("coop.level", func(r words.Ref) words.Text { return words.Format("Co-op level %d", r.N) })
)

// Levels are the campaign's.
type Levels campaign.Levels

// Cabinet returns Co-op on these levels.
func (l Levels) Cabinet() *cabinet.Cabinet {
	c := &cabinet.Cabinet{
		Name:   "coop",
		Title:  "Co-op",
		Rules:  coop.Rules,
		Boards: []cabinet.Board{{Name: TotalBoard, Title: "Co-op", Shared: true}},
		Match: &cabinet.Match{
			Title:    title,
			MinSeats: coop.MinSeats,
			MaxSeats: coop.MaxSeats,
			Reached:  l.reached,
			Settle:   l.settle,
			Recount:  l.recount,
		},
		SumUp:    sumUp,
		Badges:   badges,
		Tasks:    tasks,
		Simulate: l.simulate,
	}
	for _, level := range l {
		config, id := coop.LevelConfig(level), strconv.Itoa(level.ID)
		option := cabinet.Option{
			Name:   words.Join(" · ", words.Verbatim(id), words.Lookup(level.Name)),
			Config: config,
			Level:  id,
			Title:  levelTitle.With(level.ID, ""),
			Board:  LevelBoards.Board(level.ID),
		}
		c.Match.Options = append(c.Match.Options, option)
		c.Boards = append(c.Boards, cabinet.Board{
			Name:   option.Board,
			Title:  option.Title.Text(),
			Series: LevelBoards,
			Shared: true,
			Level:  cabinet.Level{Pack: c.Name, ID: id, Edition: campaign.EditionOf(config.Level)},
		})
	}
	return c
}

// reached opens what the campaign has opened, each level won in Co-op, and the one after that.
func (l Levels) reached(progress cabinet.Progress) (open []int, next int) {
	trail, wonLast := campaign.Levels(l).Trail(progress), false
	for i, level := range l {
		_, won := progress.Best(LevelBoards.Board(level.ID))
		if won || wonLast || trail.At(i).State != campaign.Locked {
			open = append(open, i)
		}
		if won {
			next = min(i+1, len(l)-1)
		}
		wonLast = won
	}
	return open, next
}

// settle enters only wins, so any score on a level says that it was won.
func (l Levels) settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) (receipt cabinet.Receipt) {
	end := facts.Detail.(coop.View)
	receipt.Shortfall, receipt.Lines = campaign.Verdict(end.View, facts)
	if !facts.Won {
		return receipt
	}
	ledger.Submit(plan.Board, cabinet.Score{Points: facts.Score, Stars: facts.Stars})
	if i := slices.IndexFunc(l, func(level rules.Level) bool { return level.ID == end.Level }); i >= 0 && i+1 < len(l) {
		receipt.Next = strconv.Itoa(l[i+1].ID)
	}
	return receipt
}

func (l Levels) recount(ledger *cabinet.Ledger) {
	ledger.Set(TotalBoard, l.Standing(ledger.Progress).Total)
}

// Standing is how far a team has come or, without one, a player with any.
func (l Levels) Standing(progress cabinet.Progress) (s campaign.Standing) {
	for _, level := range l {
		if best, won := progress.Best(LevelBoards.Board(level.ID)); won {
			s.Passed++
			s.Total.Stars += best.Stars
			s.Total.Points += best.Points
		}
	}
	s.Total.Tier = s.Total.Stars
	return s
}
