package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"gemfall/arcade/internal/door/web"
	"gemfall/arcade/internal/hall/halltest"
)

const hostileRegion = `<img src=x onerror=alert(1)>`

// crowded is an arcade in which 30 players have won, one of them for a region that looks like markup.
func crowded(t *testing.T) (*halltest.Arcade, http.Handler) {
	a := halltest.Open(t, halltest.Sprint(), halltest.Relay())
	a.Config.Regions = []string{hostileRegion}
	a.Restart()
	for i := range 30 {
		name := fmt.Sprint("player", i)
		if i < 3 {
			name = []string{"O'Brien", "José李", "WWWWWWWWWWWWWWWW"}[i]
		}
		player := a.Player(name)
		if err := player.Profile.SetRegion(hostileRegion); err != nil {
			t.Fatal(err)
		}
		a.Win(player, "")
	}
	return a, web.Secured(
		web.NewSite(a.Hall, []string{"ED25519 SHA256:jZ3mK0q8X1vB5nR7tY2wE4uI6oP9aS0dF1gH3jK5lMc"}, true).Handler(),
	)
}

func get(site http.Handler, method, path string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	site.ServeHTTP(response, httptest.NewRequest(method, path, nil))
	return response
}

func TestRoutes(t *testing.T) {
	_, site := crowded(t)
	for _, c := range []struct {
		path   string
		status int
		want   string
	}{
		{"/", 200, "ssh arcade.example -p 2222"},
		{"/", 200, "SHA256:jZ3m"},
		{"/top/sprint", 200, `href="?page=2"`},
		{"/top/sprint?page=2", 200, "player29"},
		{"/top/sprint?page=99", 200, "Page 2 of 2"},
		{"/top/sprint?bots=1", 200, "Nobody is here yet"},
		{"/top/sprint?page=x", 400, "Page is a number"},
		{"/top/regions", 200, "&lt;img src=x"},
		{"/top/%3Cb%3E", 404, "&lt;b&gt;"},
		{"/player/o%27brien", 200, "O&#39;Brien"},
		{"/player/Jos%C3%A9%E6%9D%8E", 200, "of 30"},
		{"/player/nobody", 404, "No player has that name"},
		{"/elsewhere", 404, "nothing at this address"},
		{"/api/top/sprint?limit=1&offset=29", 200, `[{"rank":30,"name":"player29"`},
		{"/api/top/relay", 200, "[]\n"},
		{"/api/top/sprint?limit=0", 400, `{"error":"limit is a number from 1 to 1000"}`},
		{"/api/player/player9", 200, `"result":"won"`},
		{"/api/boards", 200, `"name":"relay"`},
		{"/api/now", 200, `"games":[]`},
		{"/api/replay/none", 404, `"error"`},
		{"/static/style.css", 200, "prefers-color-scheme"},
		{"/healthz", 200, "ok"},
	} {
		response := get(site, http.MethodGet, c.path)
		body := response.Body.String()
		if response.Code != c.status || !strings.Contains(body, c.want) {
			t.Errorf("%s: want %d with %q, got %d:\n%s", c.path, c.status, c.want, response.Code, body)
		}
		if strings.Contains(body, hostileRegion) || strings.Contains(body, "SHA256:player") {
			t.Errorf("%s holds raw markup or a player's key", c.path)
		}
		if strings.HasPrefix(body, "<!doctype") && !strings.HasSuffix(strings.TrimSpace(body), "</html>") {
			t.Errorf("%s stops short:\n%s", c.path, body)
		}
		if !strings.HasPrefix(response.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s has no content security policy", c.path)
		}
	}
	if code := get(site, http.MethodPost, "/api/top/sprint").Code; code != http.StatusMethodNotAllowed {
		t.Errorf("a POST got %d", code)
	}
}

func TestHealthFailsWithTheStore(t *testing.T) {
	a := halltest.Open(t, halltest.Sprint())
	if err := a.Config.Store.Close(); err != nil {
		t.Fatal(err)
	}
	code := get(web.Secured(web.NewSite(a.Hall, []string{""}, true).Handler()), http.MethodGet, "/healthz").Code
	if code != http.StatusServiceUnavailable {
		t.Errorf("got %d", code)
	}
}
