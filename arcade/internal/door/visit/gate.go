package visit

import (
	"errors"
	"time"

	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
)

// Gate counts connections, by whichever way they come in. It is safe for concurrent use.
type Gate struct {
	all, each *limit.Counts
	arrivals  *limit.Buckets
	meter     *meter.Meter
}

// burstSeconds of an address's new connections may come at once, as a class does.
const burstSeconds = 3

// NewGate allows so many connections in all, so many from one address, and so many new ones a second from each.
func NewGate(most, perAddress, perSecond int, meter *meter.Meter) *Gate {
	return &Gate{
		limit.AtMost(most),
		limit.AtMost(perAddress),
		limit.PerPeriod(burstSeconds*perSecond, burstSeconds*time.Second),
		meter,
	}
}

// Enter counts a connection until [Gate.Leave], or says why there is no room for it.
func (g *Gate) Enter(origin string) error {
	if !g.all.Take("", 1) {
		return g.meter.Refusal("connections", errors.New("the arcade is full; try again soon"))
	}
	if !g.each.Take(origin, 1) {
		g.all.Give("", 1)
		return g.meter.Refusal(
			"connections_per_address",
			errors.New("too many connections from your address; close one and try again"),
		)
	}
	g.meter.Connections.Inc()
	if !g.arrivals.Allow(origin) {
		g.Leave(origin)
		return g.meter.Refusal("connect_rate", errors.New("too many new connections from your address; wait a second"))
	}
	return nil
}

// Leave frees a connection's place.
func (g *Gate) Leave(origin string) {
	g.all.Give("", 1)
	g.each.Give(origin, 1)
	g.meter.Connections.Dec()
}
