package replays

import (
	"sync"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// JustPlayed is [Client.OpenOwn] for a game whose result the viewer has been shown, a guest's too.
func JustPlayed(viewer *play.Viewer) Played {
	g := viewer.Game
	replay := &Replay{ID: g.ID, Title: g.Plan.Title.Text(), Plan: g.Plan}
	return Played{Replay: replay, Cabinet: g.Cabinet, Record: viewer.Record(), Seat: viewer.Seat}
}

// Review judges a game, in its turn among other heavy work, unless that has been done lately.
func (cl *Client) Review(p Played) (review cabinet.Review, err error) {
	if p.Cabinet == nil || p.Cabinet.Review == nil {
		return review, words.Errorf("%s has no review", p.Title)
	}
	cache, key := &cl.service.reviews, reviewKey{p.ID, p.Seat}
	review, known := cache.get(key)
	if known {
		return review, nil
	}
	err = cl.Throttle(func() (err error) {
		review, known = cache.get(key)
		if known { // someone further up the queue asked too
			return nil
		}
		if review, err = p.Cabinet.Review(p.Record, p.Seat); err == nil {
			review.Moves = append([]cabinet.JudgedMove{}, review.Moves...)
			cache.put(key, review)
		}
		return err
	})
	return review, err
}

// maxCachedMoves bounds the memory of reviews. Each move has a board.
const maxCachedMoves = 10_000

type reviewKey struct {
	game string
	seat engine.Seat
}

type reviewCache struct {
	mu      sync.Mutex
	reviews map[reviewKey]cabinet.Review
	moves   int
}

func (c *reviewCache) get(key reviewKey) (cabinet.Review, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	review, ok := c.reviews[key]
	return review, ok
}

// put starts afresh when the cache is full. What is in demand soon comes back.
func (c *reviewCache) put(key reviewKey, review cabinet.Review) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.reviews == nil || c.moves > maxCachedMoves {
		c.reviews, c.moves = map[reviewKey]cabinet.Review{}, 0
	}
	c.reviews[key] = review
	c.moves += len(review.Moves) + 1
}
