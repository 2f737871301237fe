package arcade_test

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gemfall/arcade"
)

func TestARecoveryCodeWorksOnceAndGetsNobodyRoundTheirSevenDays(t *testing.T) {
	s := serve(t)
	ada := s.player("ada")
	recovery := func() string { return ada.expect("recovery --json", 0, `"code":"(\S+?)"`)[1] }
	replaced, code := recovery(), recovery()
	s.stop()
	s.start()
	database, _ := os.ReadFile(filepath.Join(s.config.Data, "gemfall.db"))
	if secret := strings.ReplaceAll(code[2:], "-", ""); strings.Contains(string(database)+s.log.String(), secret) {
		t.Error("the code itself was kept")
	}
	laptop := s.dial("laptop")
	laptop.expect("link "+replaced, 1, "wrong, used or replaced")
	laptop.expect("link "+strings.ToLower(code), 0, "opens the account ada")
	s.dial("thief").expect("link "+code, 1, "wrong, used or replaced")
	laptop.expect("recovery", 1, "first seven days")
	laptop.expect("delete-account --yes", 1, "first seven days")

	ada = s.dial("ada")
	code = recovery()
	own := ada.expect("whoami", 0, `SHA256:\S+`)[0]
	ada.expect("keys remove "+own, 0, "so is the recovery code")
	s.dial("thief").expect("link "+code, 1, "wrong, used or replaced")
}

func TestAnOperatorFindsAPlayerAndLetsThemBackIn(t *testing.T) {
	s := serve(t)
	ada, admin := s.player("ada"), s.dial("admin")
	s.player("bob")
	ada.expect("name Lovelace", 0, "")
	admin.expect("admin mute Lovelace", 0, "")
	admin.expect(
		"admin players --json",
		0,
		`^\[{"name":"bob","created":"20[^}]*"seen":"20[^}]*},{"name":"Lovelace"[^}]*}]`,
	)
	admin.expect("admin players LOVE --json", 0, `^\[{"name":"Lovelace"[^}]*}]`)
	admin.expect("admin player ada", 0, `(?s)former names +ada\nsanctions +muted.*SHA256:.*Reports`)
	code := admin.expect("admin recover Lovelace --json", 0, `"code":"(\S+?)"`)[1]
	again := s.dial("new laptop")
	again.expect("link "+code, 0, "opens the account Lovelace")
	again.expect("inbox", 0, "An operator has handed out a code")
	if !strings.Contains(s.log.String(), "admin recover") {
		t.Error("it was not logged")
	}
}

func TestAReportReachesOperatorsAndIsResolved(t *testing.T) {
	posts := make(chan string, 9)
	hook := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		posts <- string(body)
	}))
	t.Cleanup(hook.Close)
	s := serve(
		t,
		func(c *arcade.Config) { c.Webhook, c.WebhookEvents, c.Language = hook.URL, []string{"report"}, "zh" },
	)
	admin := s.player("admin")
	watching := admin.openAs("friends", "xterm-256color", 80, 24)
	watching.await("好友")
	s.player("bob")
	ada := s.player("ada")
	ada.expect("follow bob", 0, "")
	reporting := ada.open("friends")
	reporting.await("bob")
	reporting.press("nbob\r!")
	watching.await("ada 举报了 bob")
	if post := <-posts; !strings.Contains(post, `"event":"report","text":"ada 举报了 bob"`) {
		t.Errorf("the webhook got %s", post)
	}
	id := admin.expect("admin reports --json", 0, `"id":"(\w+)"`)[1]
	admin.expect("admin player bob", 0, id)
	admin.expect("admin resolve "+id+" other", 1, `no report "other"`)
	admin.expect("admin status --json", 0, `"open_reports":1`)
	admin.expect("admin resolve "+id, 0, "")
	admin.expect("admin reports --json", 0, `^\[\]`)
	admin.expect("admin reports --all --json", 0, `"resolved":"20`)
}

const oneMoveLevel = `<levels><level id="1" type="score" rows="7" cols="7" moves="1" targetScore="10"/></levels>`

func TestADryRunCountsTheScoresThatWouldLeaveAndChangesNothing(t *testing.T) {
	s := serve(t, withLongFirstLevel(t))
	admin := s.dial("admin")
	admin.expect("admin reload --dry-run --json", 0, `^{"changes":\[\]}`)
	writeFile(t, s.config.Levels, oneMoveLevel)
	admin.expect("admin reload", 0, "")
	playing := s.player("ada").open("campaign 1")
	playing.await("esc start")
	playing.press("\r")
	s.eventually("a win", func() bool {
		playing.swapOnScreen()
		return strings.Contains(playing.String(), "tab board")
	})
	writeFile(t, s.config.Levels, strings.Replace(oneMoveLevel, `moves="1"`, `moves="2"`, 1))
	admin.expect("admin reload --dry-run --json", 0, `"what":"level:1 .* plays differently[^"]*","scores":1}`)
	admin.expect("top level:1", 0, "ada")
	writeFile(t, s.config.Levels, "<")
	admin.expect("admin reload --dry-run", 1, "would be refused")
}

func TestOperatorsSeeEveryHostKeyAndWhichKeyWasRefused(t *testing.T) {
	s := serve(t)
	const all = `ED25519 SHA256:.*(ECDSA|RSA) SHA256:.*(ECDSA|RSA) SHA256:`
	s.dial("admin").expect("admin status", 0, all)
	if page := s.get(s.HTTPAddress(), "/"); strings.Count(page, " SHA256:") != 3 {
		t.Error(page)
	}
	ada := s.dial("ada")
	key := ada.expect("whoami", 0, `SHA256:\S{9}`)[0]
	if said, _ := ada.run(
		"admin status",
	); !strings.Contains(said, key) ||
		!strings.Contains(said, "IdentityAgent=none") {
		t.Errorf("got %s", said)
	}
}

func TestAnAnnouncementCanHaveLines(t *testing.T) {
	s := serve(t)
	ada, admin := s.player("ada").open(""), s.dial("admin")
	ada.await("Today")
	admin.expect(`admin announce Back soon\nStay`, 0, "")
	ada.await(`Back soon *\n +Stay`)
	admin.expect(`admin announce 'a\nb\nc\nd'`, 1, "at most 3 lines")
}

func TestATrustedNetworksSilentClientIsGreetedAndALateHeaderIsRefused(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.TrustedProxies = []string{"127.0.0.1"} })
	conn := s.tcp()
	defer conn.Close()
	from := bufio.NewReader(conn)
	if greeting, err := from.ReadString('\n'); greeting != "SSH-2.0-Gemfall\r\n" {
		t.Fatal(greeting, err)
	}
	_, _ = io.WriteString(conn, "PROXY TCP4 192.0.2.1 192.0.2.2 1 2\r\nSSH-2.0-late\r\n")
	if rest, _ := io.ReadAll(from); len(rest) > 0 {
		t.Errorf("the handshake went on with %d bytes", len(rest))
	}
}
