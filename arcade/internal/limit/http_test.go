package limit

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestRequestsAreRationedByTheAddressThatAProxyVouchesFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var handler http.Handler
		ask := func(from, forwarded, path string) *httptest.ResponseRecorder {
			r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
			r.RemoteAddr, r.Header["X-Forwarded-For"] = from+":1", []string{forwarded}
			handler.ServeHTTP(w, r)
			return w
		}
		for _, c := range []struct {
			from, forwarded, path string
			want                  int
		}{
			{"192.0.2.1", "198.51.100.1", "/", 429},
			{"10.0.0.1", "198.51.100.1, 192.0.2.1, 10.0.0.2", "/", 429},
			{"10.0.0.1", "192.0.2.1, 198.51.100.1", "/", 200},
			{"192.0.2.1", "", "/healthz", 200},
		} {
			handler = Requests(
				http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}),
				[]netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")},
				func() {},
			)
			for range requestsAtOnce {
				ask("192.0.2.1", "", "/")
			}
			got := ask(c.from, c.forwarded, c.path)
			if got.Code != c.want || c.want == 429 && got.Header().Get("Retry-After") == "" {
				t.Errorf("%+v: got %d", c, got.Code)
			}
		}
	})
}

func TestHeavyAnswersTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		heavy, began := NewHeavy(), time.Now()
		var group sync.WaitGroup
		for range 10 {
			group.Go(func() {
				_ = heavy.Answer(t.Context(), "greedy", func() error { time.Sleep(time.Minute); return nil })
			})
		}
		synctest.Wait()
		for range 2 {
			_ = heavy.Answer(t.Context(), "other", func() error {
				return heavy.Work(t.Context(), func() error { time.Sleep(time.Second); return nil })
			})
		}
		if took := time.Since(began); took != 5*time.Second {
			t.Errorf("two seconds of another's work and a rest took %v", took)
		}
		group.Wait()
		if time.Since(began) != 5*time.Minute || len(heavy.addresses) != 0 {
			t.Errorf("ten answers, two at a time, took %v", time.Since(began))
		}
	})
}
