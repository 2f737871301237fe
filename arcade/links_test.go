package arcade_test

import (
	"context"
	"image/png"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"gemfall/arcade"
)

// litPixels counts those of a preview's board that are not its background.
func litPixels(t *testing.T, picture string) (lit int) {
	t.Helper()
	image, err := png.Decode(strings.NewReader(picture))
	if err != nil {
		t.Fatalf("%v in %.80q", err, picture)
	}
	for i := range 600 * 600 {
		if image.At(i%600, i/600) != image.At(0, 0) {
			lit++
		}
	}
	return lit
}

func TestARacesLinkShowsTheChallengerAndTheBoard(t *testing.T) {
	s := serve(t)
	ada := s.player("ada")
	playing := ada.open("campaign 1")
	playing.begin()
	s.eventually("a win", func() bool {
		playing.swapOnScreen()
		return strings.Contains(playing.String(), "Next level")
	})
	replay := ada.expect("top level:1 --json", 0, `"replay":"(\w+)"`)[1]
	code := ada.expect("challenge "+replay+" --json", 0, `"code":"(\w+)"`)[1]

	_, page := s.agent().request(http.MethodGet, "/race/"+code, "", nil)
	found := regexp.MustCompile(`og:title" content="ada challenges you to beat [\d,]+ on Level 1(?s:.*)` +
		`og:image" content="http://` + s.HTTPAddress() + `(/[^"]+)`).FindStringSubmatch(page)
	if found == nil {
		t.Fatal(page)
	}
	for _, path := range []string{found[1], "/picture/replay/" + replay, "/picture/arcade/front"} {
		if lit := litPixels(t, s.get(s.HTTPAddress(), path)); lit < 50_000 {
			t.Errorf("%s has %d pixels of a board", path, lit)
		}
	}
	board := s.get(s.HTTPAddress(), "/top/level:1")
	if !strings.Contains(board, `"/play?screen=campaign&amp;level=1">Play this`) ||
		!strings.Contains(board, ">Watch<") {
		t.Error(board)
	}

	ada.expect("delete-account --yes", 0, "")
	if response, _ := s.agent().request(http.MethodGet, found[1], "", nil); response.StatusCode != http.StatusNotFound {
		t.Errorf("after a deletion, the picture gives %s", response.Status)
	}
}

func TestASealedBoardIsInNoPicture(t *testing.T) {
	s := serve(t)
	ada := s.player("ada")
	playing := ada.open("daily")
	playing.await("Play today's board")
	playing.press("\r")
	playing.await("esc start")
	playing.press("\r")
	s.eventually("the board", func() bool {
		playing.swapOnScreen()
		return strings.Contains(playing.String(), "esc pause")
	})
	playing.press("p")
	playing.await("Paused")
	playing.press("qy")
	s.eventually("the result", func() bool {
		data, _ := ada.run("export")
		return strings.Contains(data, `"sealed_replays":["`)
	})
	replay := ada.expect("export", 0, `"sealed_replays":\["(\w+)"`)[1]
	if s.get(s.HTTPAddress(), "/picture/replay/"+replay) != s.get(s.HTTPAddress(), "/picture/arcade/front") {
		t.Error("its picture is not the arcade's usual one")
	}
}

func TestClosedPagesHaveNoPreviews(t *testing.T) {
	allowed := filepath.Join(t.TempDir(), "allowed")
	if err := os.WriteFile(allowed, ssh.MarshalAuthorizedKey(keyOf("ada").PublicKey()), 0o600); err != nil {
		t.Fatal(err)
	}
	a := serve(t, func(c *arcade.Config) { c.AllowKeys = allowed }).agent()
	response, _ := a.request(http.MethodGet, "/picture/arcade/front", "", nil)
	_, page := a.request(http.MethodGet, "/race/ABCDEF", "", nil)
	if response.StatusCode != http.StatusForbidden || strings.Contains(page, "og:image") {
		t.Errorf("got %s and %s", response.Status, page)
	}
}

func TestAnInvitationHasALinkThatWorksWithDefaultSettings(t *testing.T) {
	s := serve(t)
	host := s.player("ada").openAs("duel", "xterm-256color", 80, 24)
	host.await("Create a room")
	host.press("jj\r\r")
	host.await("I am ready")
	host.press("c")
	link := host.await(`(http://\S+/join/\w{8})(?s:.*)camera`)[1]
	request, _ := http.NewRequestWithContext(context.Background(), http.MethodGet, link, nil)
	response, err := s.agent().client.Do(request)
	s.must(err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("%s gives %s", link, response.Status)
	}
}

func TestABrowserCanBeInstalledExportedReadAndSpokenTo(t *testing.T) {
	s := serve(t)
	a := s.agent()
	chinese := http.Header{"Accept-Language": {"zh-CN,zh;q=0.9"}}
	for path, want := range map[string]string{"/play": `lang="zh-Hans"`, "/": "在浏览器里玩", "/reader": `role="log"`} {
		if _, page := a.request(http.MethodGet, path, "", chinese.Clone()); !strings.Contains(page, want) {
			t.Errorf("%s lacks %s", path, want)
		}
	}
	_, manifest := a.request(http.MethodGet, "/play/manifest.webmanifest", "", nil)
	if _, err := png.Decode(
		strings.NewReader(s.get(s.HTTPAddress(), regexp.MustCompile(`/static/[^"]+`).FindString(manifest))),
	); err != nil {
		t.Errorf("the icon of %s: %v", manifest, err)
	}
	if response, _ := a.request(http.MethodGet, "/play/export", "", nil); response.StatusCode != http.StatusForbidden {
		t.Errorf("a browser without an account exports: %s", response.Status)
	}
	a.link(s.player("ada").expect("recovery --json", 0, `"code":"(\S+?)"`)[1])
	if _, data := a.request(http.MethodGet, "/play/export", "", nil); !strings.HasPrefix(data, `{"name":"ada"`) {
		t.Errorf("the export is %.80s", data)
	}
	a.query = url.Values{"reader": {""}}
	a.open().await(`1\. Campaign`).press("quit\n").await("Thanks for playing")
}
