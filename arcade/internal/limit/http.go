package limit

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"
)

const (
	// A school of 300 open pages asks 60 times a second.
	requestsAtOnce, requestPeriod = 1000, 5 * time.Second
	// The same school, with nothing cached, asks for two dozen files each.
	filesAtOnce, filePeriod = 7500, 15 * time.Second
	// refusalDelay keeps a client that ignores Retry-After from spinning.
	refusalDelay = 250 * time.Millisecond
)

// Trusts reports whether an address is in one of the networks.
func Trusts(networks []netip.Prefix, ip netip.Addr) bool {
	return slices.ContainsFunc(networks, func(p netip.Prefix) bool { return p.Contains(ip) })
}

// Requests answers an address that asks too often with 429. next finds the client's IP
// address, without a port, in RemoteAddr. Static files and the health check have
// rations of their own, so that pages cannot use those up.
func Requests(next http.Handler, proxies []netip.Prefix, refused func()) http.Handler {
	pages, checks := PerPeriod(requestsAtOnce, requestPeriod), PerPeriod(requestsAtOnce, requestPeriod)
	files := PerPeriod(filesAtOnce, filePeriod)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ration := pages
		if r.URL.Path == "/healthz" {
			ration = checks
		} else if strings.HasPrefix(r.URL.Path, "/static/") {
			ration = files
		}
		ip := client(r, proxies)
		r.RemoteAddr = ip.String()
		if ration.Allow(originOf(ip)) {
			next.ServeHTTP(w, r)
			return
		}
		refused()
		select {
		case <-time.After(refusalDelay):
		case <-r.Context().Done():
		}
		w.Header().Set("Retry-After", "1")
		http.Error(w, "Too many requests from your address; wait a second.", http.StatusTooManyRequests)
	})
}

// client follows X-Forwarded-For from its end for as long as a trusted proxy wrote
// it. Whatever stands before that, the client may have made up.
func client(r *http.Request, proxies []netip.Prefix) netip.Addr {
	ip := hostIP(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		forwarded := hostIP(strings.TrimSpace(hop))
		if !Trusts(proxies, ip) || !forwarded.IsValid() {
			break
		}
		ip = forwarded
	}
	return ip
}

func originOf(ip netip.Addr) string {
	return Origin(net.TCPAddrFromAddrPort(netip.AddrPortFrom(ip, 0)))
}

// Client returns where a request comes from, as an [Origin] and exactly.
func Client(r *http.Request) (origin string, ip netip.Addr) {
	ip = hostIP(r.RemoteAddr)
	return originOf(ip), ip
}

func hostIP(address string) netip.Addr {
	if host, _, err := net.SplitHostPort(address); err == nil {
		address = host
	}
	ip, _ := netip.ParseAddr(address)
	return ip.Unmap().WithZone("")
}
