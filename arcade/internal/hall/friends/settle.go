package friends

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// maxPassed is how many followers hear of one game: those nearest to its score.
const maxPassed = 20

// TellPassed is the [result.Settler] that writes to the followers whose score a game has passed.
func (s *Service) TellPassed(g *result.Game) {
	for seat := range g.Players {
		before, _ := seat.Before.Ranked(g.Plan.Board)
		after, _ := seat.After.Ranked(g.Plan.Board)
		if !after.Beats(before) || !g.Stored(seat) {
			continue
		}
		var followers []storage.AccountID
		for _, key := range follows.About(g.Tx, seat.Account.ID) {
			followers = append(followers, key.Account)
		}
		key, _ := g.Board.Storage(g.Started)
		standings, err := s.store.Among(key, followers)
		seat.Ledger.Fail(err)
		told := 0
		for _, theirs := range standings {
			if told < maxPassed && after.Beats(theirs.Score) && !before.Beats(theirs.Score) {
				told++
				m := Message{Kind: Passed, About: string(g.Board.Name), Points: after.Points}
				s.Deliver(g.Tx, seat.Account.ID, theirs.Account, m)
			}
		}
	}
}

// records has a row for each rival of an account, in each cabinet.
var records = storage.NewTable[Record]("records")

// Record is how a player's matches against one other have ended.
type Record struct {
	Won   int `json:"won"`
	Lost  int `json:"lost"`
	Drawn int `json:"drawn"`
}

// Text words the record, as in "3 won, 1 lost".
func (r Record) Text() words.Text {
	if r.Drawn > 0 {
		return words.Format("%d won, %d lost, %d drawn", r.Won, r.Lost, r.Drawn)
	}
	return words.Format("%d won, %d lost", r.Won, r.Lost)
}

// KeepRecords is the [result.Settler] of rivals' records. It treats a match as a game between each pair.
func KeepRecords(g *result.Game) {
	if g.Team != "" {
		return
	}
	for seat := range g.Players {
		for rival := range g.Players {
			if rival == seat || !g.Stored(seat) || !g.Stored(rival) {
				continue
			}
			key := storage.Key{Account: seat.Account.ID, Other: rival.Account.ID, Name: g.Cabinet.Name}
			record, _ := records.Get(g.Tx, key)
			switch lead := seat.Facts.Lead(rival.Facts); {
			case lead > 0:
				record.Won++
			case lead < 0:
				record.Lost++
			default:
				record.Drawn++
			}
			// Two who have not met for a year start afresh, which bounds the table.
			records.PutUntil(g.Tx, key, record, g.Ended.AddDate(1, 0, 0))
			if len(g.Seats) == 2 {
				seat.Receipt.Record = words.Format("Against %s: %s", rival.Name, record.Text())
			}
		}
	}
}

// Record returns how the player stands with another in a cabinet, if they have met there.
func (cl Client) Record(name string, c *cabinet.Cabinet) (record Record, met bool) {
	if other, err := cl.other(name); err == nil {
		key := storage.Key{Account: cl.self(), Other: other.ID, Name: c.Name}
		cl.service.view(func(r storage.Reader) { record, met = records.Get(r, key) })
	}
	return record, met
}
