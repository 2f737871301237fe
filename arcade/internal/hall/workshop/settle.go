package workshop

import (
	"maps"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/result"
	"gemfall/storage"
)

// playKept is how long it is remembered that a player has tried a level.
const playKept = 365 * cabinet.Day

// Settle is the [result.Settler] of the Workshop. A maker's win proves an edition, and
// anyone else's game counts as a play of it. A game whose gems were known does neither.
func (s *Service) Settle(g *result.Game) {
	seat := &g.Seats[g.Plan.Seat]
	if g.Cabinet.Format == nil || g.Plan.SkipsProgress() || !g.Stored(seat) {
		return
	}
	code, isDraft := strings.CutPrefix(g.Plan.Level, cabinet.DraftPrefix)
	if !isDraft {
		code, _ = cabinet.MadeBoards.Member(g.Plan.Board)
	}
	trimScores(seat.Account)
	e := s.index.find(code)
	if e == nil {
		return
	}
	played, err := g.Cabinet.Solo.LevelOf(g.Setup.Config)
	seat.Ledger.Fail(err)
	r, ok := records.Get(g.Tx, e.Key)
	switch own := e.Account == seat.Account.ID; {
	case !ok:
	case own && seat.Facts.Won && !r.proves(played.Edition):
		const kept = 8 // so that undoing a change does not cost the proof
		r.Won = append(r.Won[max(len(r.Won)-kept+1, 0):], played.Edition)
		s.put(g.Tx, e.Key, r)
	case !own && seat.Facts.Score > 0:
		plays.PutUntil(g.Tx, e.keyFor(seat.Account.ID), struct{}{}, g.Ended.Add(playKept))
		if r.Listed && r.Release.Edition == played.Edition && r.Release.Bot == seat.Bot {
			s.countPlay(g.Tx, seat, e.Key, r)
		}
	}
}

func (s *Service) countPlay(tx *storage.Tx, seat *result.Seat, key storage.Key, r record) {
	r.Release.Plays++
	if seat.Facts.Won {
		r.Release.Wins++
	}
	if seat.Facts.Won && r.Release.Wins == 1 {
		seat.Receipt.Earned = append(seat.Receipt.Earned, "First to win this level")
		s.config.Deliver(tx, seat.Account.ID, key.Account, friends.Message{Kind: friends.LevelWon, About: key.Name})
	}
	s.put(tx, key, r)
}

// trimScores drops an account's oldest scores on made levels, of which there is no end.
func trimScores(a *storage.Account) {
	boards := slices.DeleteFunc(slices.Collect(maps.Keys(a.Scores)), func(key string) bool {
		_, made := cabinet.MadeBoards.Member(cabinet.BoardName(key))
		return !made
	})
	slices.SortFunc(boards, func(x, y string) int { return a.Scores[y].At.Compare(a.Scores[x].At) })
	for _, key := range boards[min(len(boards), maxScores):] {
		delete(a.Scores, key)
	}
}
