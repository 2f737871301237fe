package versus

import "gemfall/engine"

// FumbleMisses is how many swaps in a row may make no line before they cost a
// stone. Were misses free, trying swaps blindly would find lines sooner than looking does.
const FumbleMisses = 3

// miss counts a swap that bounced, and queues a stone for the player if it completes a fumble.
func (p *player) miss(now engine.Millis) []engine.Event {
	p.misses++
	if p.misses < FumbleMisses {
		return nil
	}
	p.misses = 0
	p.incoming = append(p.incoming, Volley{From: p.seat, Stones: 1, LandsAt: now + fuse})
	return []engine.Event{Fumbled{Seat: p.seat}}
}
