package limit

import "sync"

// Counts is how much of something each key holds. It is safe for concurrent use.
type Counts struct {
	most int
	mu   sync.Mutex
	held map[string]int
}

// AtMost lets each key hold n.
func AtMost(n int) *Counts { return &Counts{most: n, held: map[string]int{}} }

// Take adds n to what the key holds, unless that would be too much.
func (c *Counts) Take(key string, n int) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held[key]+n > c.most {
		return false
	}
	c.held[key] += n
	if c.held[key] == 0 {
		delete(c.held, key)
	}
	return true
}

// Give hands back what was taken.
func (c *Counts) Give(key string, n int) { c.Take(key, -n) }
