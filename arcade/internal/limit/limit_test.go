package limit

import (
	"net"
	"testing"
	"testing/synctest"
	"time"
)

func TestOrigin(t *testing.T) {
	for ip, want := range map[string]string{
		"192.0.2.7": "192.0.2.7", "::ffff:192.0.2.7": "192.0.2.7", "2001:db8:1:2:3:4:5:6": "2001:db8:1:2::/64",
	} {
		if got := Origin(&net.TCPAddr{IP: net.ParseIP(ip), Port: 22}); got != want {
			t.Errorf("%s: got %s", ip, got)
		}
	}
}

func TestBucketsRefillAndAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := PerPeriod(1, time.Minute)
		if !b.Allow("a") || b.Allow("a") || !b.Allow("b") {
			t.Error("each key must get exactly its own token")
		}
		b.Refund("a")
		b.Refund("a")
		if !b.Allow("a") || b.Allow("a") {
			t.Error("refunds must fill a bucket, and no more")
		}
		time.Sleep(2 * time.Minute)
		if !b.Allow("a") || len(b.buckets) != 1 {
			t.Errorf("after the period: %d buckets", len(b.buckets))
		}
	})
}
