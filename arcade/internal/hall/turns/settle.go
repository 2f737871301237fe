package turns

import (
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/result"
	"gemfall/engine"
	"gemfall/storage"
)

// resultLife is how long a finished game can still be found by its code, unless MaxGames others end first.
const resultLife = 30 * cabinet.Day

// finished is how a game ended for one of its players, who may not have been there.
type finished struct {
	Cabinet string            `json:"cabinet"`
	Replay  string            `json:"replay"`
	Ended   time.Time         `json:"ended"`
	Rival   storage.AccountID `json:"rival"`
	Seat    engine.Seat       `json:"seat"`
	Verdict string            `json:"verdict"`
	Result  engine.Result     `json:"result"`
	Reason  string            `json:"reason"`
	// Standing has the player's own first.
	Standing [2]int `json:"standing"`
	Seen     bool   `json:"seen,omitempty"`
}

func putResult(tx *storage.Tx, key storage.Key, f finished) {
	results.PutUntil(tx, key, f, f.Ended.Add(resultLife))
}

// resultsOf lists an account's finished games, newest first.
func resultsOf(r storage.Reader, id storage.AccountID) []storage.Row[finished] {
	list := results.Of(r, id)
	slices.SortFunc(list, func(a, b storage.Row[finished]) int { return b.Value.Ended.Compare(a.Value.Ended) })
	return list
}

// Settler puts a slow game's result in its place, and tells both players.
func Settler(store *storage.Store, letters Letters) result.Settler {
	return rows{store, letters}.settle
}

func (s rows) settle(ended *result.Game) {
	code, tx := ended.Plan.Slow, ended.Tx
	if code == "" || tx == nil {
		return
	}
	g, found := games.Get(tx, byCode(code))
	if !found {
		return
	}
	s.remove(tx, code, g)
	for seat, id := range g.Seats {
		if !tx.Exists(id) {
			continue
		}
		older := resultsOf(tx, id)
		for _, row := range older[min(len(older), MaxGames-1):] {
			results.Delete(tx, row.Key)
		}
		own, other := ended.Seats[seat].Facts, 1-seat
		putResult(tx, owned(id, code), finished{
			Cabinet:  g.Cabinet,
			Replay:   ended.ID,
			Ended:    ended.Ended,
			Rival:    g.Seats[other],
			Seat:     engine.Seat(seat),
			Verdict:  own.Verdict,
			Result:   own.Result,
			Reason:   g.End.Reason,
			Standing: [2]int{g.Standing[seat], g.Standing[other]},
		})
		lead := own.Lead(ended.Seats[other].Facts)
		s.tell(
			tx,
			g.Seats[other],
			id,
			friends.Message{Kind: friends.SlowResult, Title: g.Title, About: code, Points: lead},
		)
	}
}
