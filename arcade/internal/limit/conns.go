package limit

import (
	"container/list"
	"net"
	"net/http"
	"sync"
)

// HTTPConns returns a hook for [http.Server.ConnState] that keeps at most n
// connections open, by closing the one that has been still for longest. Making
// newcomers wait instead would let idle browsers hold up a health check.
func HTTPConns(n int) func(net.Conn, http.ConnState) {
	var (
		mu     sync.Mutex
		order  list.List // the stalest first
		places = map[net.Conn]*list.Element{}
	)
	forget := func(conn net.Conn) {
		order.Remove(places[conn])
		delete(places, conn)
	}
	return func(conn net.Conn, state http.ConnState) {
		mu.Lock()
		defer mu.Unlock()
		switch {
		case state == http.StateNew:
			places[conn] = order.PushBack(conn)
			if order.Len() > n {
				stalest := order.Front().Value.(net.Conn)
				forget(stalest)
				_ = stalest.Close()
			}
		case places[conn] == nil: // closed above
		case state == http.StateClosed, state == http.StateHijacked:
			forget(conn)
		default:
			order.MoveToBack(places[conn])
		}
	}
}
