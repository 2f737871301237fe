package arcade_test

import (
	"bytes"
	"context"
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/crypto/ssh"

	"gemfall/arcade"
)

// agent is a browser without the client: a cookie jar and sockets.
type agent struct {
	server *server
	client *http.Client
	// query is what its sockets say beside their size.
	query url.Values
}

func (s *server) agent() agent {
	jar, _ := cookiejar.New(nil)
	return agent{server: s, client: &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}}
}

func (a agent) request(method, path, body string, header http.Header) (*http.Response, string) {
	request, _ := http.NewRequest(method, "http://"+a.server.HTTPAddress()+path, strings.NewReader(body))
	if header != nil {
		request.Header = header
	}
	response, err := a.client.Do(request)
	a.server.must(err)
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response, string(text)
}

func (a agent) link(code string) {
	a.server.t.Helper()
	a.request(http.MethodGet, "/play", "", nil)
	if response, text := a.request(http.MethodPost, "/play/link", code, nil); response.StatusCode != http.StatusOK {
		a.server.t.Fatal(text)
	}
}

type tab struct {
	*websocket.Conn
	t testing.TB
}

func (a agent) open(args ...string) tab {
	query := url.Values{"size": {"80 24"}, "arg": args}
	maps.Copy(query, a.query)
	conn, _, err := websocket.Dial(
		context.Background(),
		"http://"+a.server.HTTPAddress()+"/play/socket?"+query.Encode(),
		&websocket.DialOptions{HTTPClient: a.client},
	)
	a.server.must(err)
	conn.SetReadLimit(1 << 20)
	a.server.t.Cleanup(func() { _ = conn.CloseNow() })
	return tab{conn, a.server.t}
}

// await reads until a message has a pattern: a run of cells, a signal or the farewell.
func (t tab) await(pattern string) tab {
	t.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	for re := regexp.MustCompile(pattern); ; {
		if _, message, err := t.Read(ctx); err != nil {
			t.t.Fatalf("waited in vain for %s: %v", pattern, err)
		} else if re.Match(message) {
			return t
		}
	}
}

func (t tab) press(keys string) tab {
	_ = t.Write(context.Background(), websocket.MessageBinary, []byte(keys))
	return t
}

func TestBrowsersSecretIsAKeyOfItsAccount(t *testing.T) {
	s := serve(t)
	a := s.agent()
	response, _ := a.request(http.MethodGet, "/race/ABCDEF", "", http.Header{"X-Forwarded-Proto": {"https"}})
	c := response.Cookies()[0]
	if !c.HttpOnly || !c.Secure || c.SameSite != http.SameSiteLaxMode ||
		!strings.Contains(response.Header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("got %v", response.Header)
	}
	a = s.agent()
	response, _ = a.request(http.MethodGet, "/play", "", nil)
	secret := response.Cookies()[0].Value
	a.open("blitz").await(`"tune":"blitz"`)
	s.dial("admin").expect("admin who", 0, `player .*BROWSER:`)

	ada := s.player("ada")
	a.link(ada.expect("link", 0, `link (\w+)`)[1])
	playing := a.open().await("ada")
	key := ada.expect("keys", 0, `BROWSER:\S+`)[0]
	database, _ := os.ReadFile(filepath.Join(s.config.Data, "gemfall.db"))
	if bytes.Contains(database, []byte(secret)) || strings.Contains(s.log.String(), secret) {
		t.Error("the secret itself was kept")
	}
	ada.expect("keys remove "+key, 0, "")
	playing.await(`"why":"This key has been removed`)
	a.open().await("I have an account")
}

func TestBrowserRunsNoCommandAndIsBanned(t *testing.T) {
	s := serve(t)
	a, admin := s.agent(), s.player("admin")
	a.link(admin.expect("link", 0, `link (\w+)`)[1])
	a.open("admin", "status").await(`no screen \\"admin`)
	a.open("replay", "x").await(`no screen`)
	playing := a.open().await("admin")
	admin.expect("admin ban admin spam", 0, "")
	playing.await("banned from this arcade: spam")
	a.open().await("banned from this arcade: spam")
}

func TestOtherOriginsAreRefused(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.WebAddress = "https://arcade.example/" })
	for origin, refused := range map[string]bool{"https://other.example": true, "null": true, "http://127.0.0.1:1": true, "https://arcade.example": false} {
		response, _ := s.agent().request(http.MethodGet, "/play/socket", "", http.Header{"Origin": {origin}})
		if (response.StatusCode == http.StatusForbidden) != refused {
			t.Errorf("%s got %s", origin, response.Status)
		}
	}
	host := s.player("ada").open("duel")
	host.press("jj\r\r")
	host.await(`join \w{8}\s+.*https://arcade.example/join/\w{8}`)
}

func TestPrivateArcadeLetsABrowserInWhileItsKeyIsAllowed(t *testing.T) {
	allowed := filepath.Join(t.TempDir(), "allowed")
	allow := func(name string) {
		if err := os.WriteFile(allowed, ssh.MarshalAuthorizedKey(keyOf(name).PublicKey()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	allow("ada")
	s := serve(t, func(c *arcade.Config) { c.AllowKeys = allowed })
	a := s.agent()
	a.open().await(`private arcade.*"askCode":true`)
	if _, text := a.request(http.MethodPost, "/play/link", "WRONG", nil); !strings.Contains(text, "code is wrong") {
		t.Errorf("got %s", text)
	}
	a.link(s.player("ada").expect("link", 0, `link (\w+)`)[1])
	playing := a.open().await("ada")
	allow("bob")
	s.must(s.Reload())
	playing.await("private arcade")
	a.open().await("private arcade")
}

func TestBrowsersShareTheLimitsOfSSH(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.MaxPerAddress, c.Keepalive = 2, 200*time.Millisecond })
	s.dial("ada")
	first := s.agent().open().await("(?i)press")
	first.CloseRead(context.Background()) // it answers pings until the next frame
	first.press(strings.Repeat("x", 5000))
	s.awaitMetric("connections 1")
	s.agent().open().await("(?i)press") // and then reads no more
	s.awaitMetric(`refusals_total{cause="dead_peer"}`)
}

func TestBrowserIsToldThatItsAddressIsFull(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.MaxPerAddress = 1 })
	s.dial("ada")
	s.agent().open().await("too many connections from your address")
}

func TestNoWebPlayLeavesOnlyThePages(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.NoWebPlay = true })
	for _, path := range []string{"/play", "/play/socket", "/play/main.js", "/join/ABCDEFGH"} {
		if response, _ := s.agent().request(http.MethodGet, path, "", nil); response.StatusCode != http.StatusNotFound {
			t.Errorf("%s got %s", path, response.Status)
		}
	}
	if page := s.get(s.HTTPAddress(), "/"); strings.Contains(page, `"/play"`) || !strings.Contains(page, "ssh ") {
		t.Errorf("got %s", page)
	}
}

// The art comes over the socket, so a first level's frames count too.
func TestPageAndArtAreUnder250KBEvenUncompressed(t *testing.T) {
	paths, _ := filepath.Glob("internal/door/browser/client/*")
	size := 0
	for _, path := range paths {
		content, _ := os.ReadFile(path)
		size += len(content)
	}
	a := serve(t).agent()
	a.request(http.MethodGet, "/play", "", nil)
	a.query = url.Values{"cell": {"40;20"}}
	tab := a.open("campaign", "1")
	for shown := false; !shown; {
		_, frame, err := tab.Read(t.Context())
		a.server.must(err)
		size, shown = size+len(frame), bytes.Contains(frame, []byte(`"esc","start"`))
	}
	if len(paths) == 0 || size >= 250_000 {
		t.Errorf("they have %d bytes", size)
	}
}

func TestBrowserThatDropsTheCookieMakesNoAccount(t *testing.T) {
	s := serve(t)
	a := s.agent()
	a.client.Jar = nil
	a.request(http.MethodGet, "/play", "", nil)
	a.open("blitz").await(`guest-\d`)
	code := s.player("ada").expect("link", 0, `link (\w+)`)[1]
	_, text := a.request(http.MethodPost, "/play/link", code, nil)
	if !strings.Contains(text, "does not keep the arcade's cookie") {
		t.Errorf("linking gave %q", text)
	}
}

// Each pupil asks for all that a first visit needs, at once and from one address.
func TestASchoolOf250Arrives(t *testing.T) {
	s := serve(t)
	_, page := s.agent().request(http.MethodGet, "/play", "", nil)
	client := regexp.MustCompile(`/static/client-\w+`).FindString(page)
	files, _ := filepath.Glob("internal/door/browser/client/*.[cj]s*")
	for i := range 250 {
		pupil, paths := s.agent(), []string{"/play"}
		for _, file := range files {
			paths = append(paths, client+"/"+filepath.Base(file))
		}
		for _, path := range paths {
			response, _ := pupil.request(http.MethodGet, path, "", nil)
			cached := strings.Contains(response.Header.Get("Cache-Control"), "immutable")
			if response.StatusCode != http.StatusOK || cached == (path == "/play") {
				t.Fatalf("pupil %d, %s: got %s and %v", i, path, response.Status, response.Header)
			}
		}
		pupil.open("zen").await(`"tune":"zen"`)
	}
	admin := s.dial("admin")
	s.eventually("250 accounts", func() bool {
		status, _ := admin.run("admin status --json")
		return strings.Contains(status, `"accounts":250`)
	})
}
