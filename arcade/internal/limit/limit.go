// Package limit rations what clients use: tokens and counts for each address,
// heavy answers, and HTTP requests and connections. It knows nothing of the arcade.
package limit

import (
	"context"
	"maps"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// IP is a client's address in its plainest form, or the zero value if it is not on IP.
func IP(addr net.Addr) netip.Addr {
	parsed, _ := netip.ParseAddrPort(addr.String())
	return parsed.Addr().Unmap().WithZone("")
}

// Origin is the unit that limits apply to: an IPv4 address, or an IPv6 /64,
// since one subscriber has all of that.
func Origin(addr net.Addr) string {
	ip := IP(addr)
	if !ip.IsValid() {
		return addr.String()
	}
	if ip.Is4() {
		return ip.String()
	}
	return netip.PrefixFrom(ip, 64).Masked().String()
}

// Buckets is one token bucket for each key. It is safe for concurrent use.
type Buckets struct {
	burst  int
	period time.Duration

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

// PerPeriod allows each key n at once, and n more in each period.
func PerPeriod(n int, period time.Duration) *Buckets {
	return &Buckets{burst: n, period: period, buckets: map[string]*rate.Limiter{}}
}

// Allow spends one of the key's tokens, if it has one.
func (b *Buckets) Allow(key string) bool { return b.bucket(key).Allow() }

// Wait spends n of the key's tokens, or all that it can hold, once it has them.
func (b *Buckets) Wait(ctx context.Context, key string, n int) error {
	return b.bucket(key).WaitN(ctx, min(n, b.burst))
}

func (b *Buckets) bucket(key string) *rate.Limiter {
	b.mu.Lock()
	defer b.mu.Unlock()
	// A full bucket is the same as none, so memory follows recent use only.
	if time.Since(b.swept) > time.Minute {
		b.swept = time.Now()
		maps.DeleteFunc(b.buckets, func(_ string, l *rate.Limiter) bool { return l.Tokens() >= float64(b.burst) })
	}
	if b.buckets[key] == nil {
		b.buckets[key] = rate.NewLimiter(rate.Limit(float64(b.burst)/b.period.Seconds()), b.burst)
	}
	return b.buckets[key]
}

// Refund gives back a token that was spent on something that does not count.
// Spending first keeps attempts that run at once from sharing the last token.
func (b *Buckets) Refund(key string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if bucket := b.buckets[key]; bucket != nil {
		bucket.AllowN(time.Now(), -1)
	}
}
