package arcade_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/crypto/ssh"

	"gemfall/arcade"
)

// level is one that any first move wins.
func level(id, moves int, name string) string {
	return fmt.Sprintf(`<level id="%d" name="%s" moves="%d" rows="7" cols="7" targetScore="10"/>`, id, name, moves)
}

func file(t *testing.T, path, text string) string {
	if !filepath.IsAbs(path) {
		path = filepath.Join(t.TempDir(), path)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func levels(list ...string) string { return "<levels>" + strings.Join(list, "") + "</levels>" }

// restart serves on the same data with other settings.
func (s *server) restart(adjust func(*arcade.Config)) {
	s.stop()
	adjust(&s.config)
	s.start()
}

// win plays a level on the screen.
func (c *client) win(level string) {
	c.server.t.Helper()
	screen := c.open("campaign " + level)
	screen.await("esc start")
	screen.press("\r")
	screen.playUntil("v replay", screen.swapOnScreen)
	screen.press("\x03")
}

// serveLevels is serveInMemory with a file of levels, which change replaces and reloads.
func serveLevels(t *testing.T, first string, test func(s *server, change func(string))) {
	path := file(t, "levels.xml", first)
	serveInMemory(t, func(s *server) {
		test(s, func(text string) {
			file(t, path, text)
			s.dial("admin").expect("admin reload", 0, "")
		})
	}, func(c *arcade.Config) { c.Levels = path })
}

func TestAScoreBelongsToTheLevelAsItWasPlayed(t *testing.T) {
	first := levels(level(10, 2, "a"), level(20, 2, "b"), level(30, 2, "c"))
	serveLevels(t, first, func(s *server, change func(string)) {
		ada := s.player("ada")
		ada.win("10")
		ada.win("20")
		top := func(board string) string { return s.dial("").expect("top --json "+board, 0, `.*`)[0] }
		total, ten := regexp.MustCompile(`"score":\d+,"stars":\d+`).FindString(top("campaign")), top("level:10")

		change(
			levels(level(10, 2, "renamed"), level(15, 2, "d"), level(20, 3, "b"), level(25, 2, "e"), level(30, 2, "c")),
		)
		ada.expect("levels --json", 0,
			`"id":10,[^}]*passed.*"id":15,[^}]*open.*"id":20,[^}]*passed.*"id":25,[^}]*open.*"id":30,[^}]*open`)
		if top("level:20") != "[]" || top("level:10") != ten || top("level:20@1") == "[]" ||
			!strings.Contains(top("campaign"), total) || !strings.Contains(s.log.String(), "changed=level:20") {
			s.t.Errorf("after a change: %s, %s\n%s", top("level:20"), top("campaign"), s.log)
		}

		suspended := ada.open("campaign 20")
		suspended.await("esc start")
		suspended.press("\x03")
		file(t, s.config.Levels, "<levels><level")
		s.dial("admin").expect("admin reload", 1, "nothing has changed")
		file(t, s.config.Levels, first)
		s.restart(func(*arcade.Config) {})
		twenty, resumed := top("level:20"), s.dial("ada").open("resume campaign")
		resumed.await("esc start")
		resumed.press("\r")
		resumed.playUntil("v replay", resumed.swapOnScreen)
		if twenty == "[]" || top("level:20") != twenty || top("level:20@2") == "[]" ||
			!strings.Contains(s.log.String(), `changed=level:20 removed="level:15 level:25"`) {
			s.t.Errorf("back on the old file: %s, %s\n%s", top("level:20"), top("campaign"), s.log)
		}
	})
}

func TestStruckScoresLeaveProgressAndStayAway(t *testing.T) {
	serveLevels(t, levels(level(1, 2, "a"), level(2, 2, "b"), level(3, 2, "c")), func(s *server, _ func(string)) {
		ada, admin := s.player("ada"), s.dial("admin")
		ada.win("1")
		admin.expect("admin remove-score ada campaign", 0, "")
		ada.expect("top level:1 --json", 0, `^\[\]`)
		ada.expect("levels --json", 0, `"id":1,[^}]*passed`)
		ada.win("2")
		score := ada.expect("top level:2 --json", 0, `"score":\d+,`)[0]
		ada.expect("top campaign --json", 0, score)

		admin.expect("admin ban ada --until 1h", 0, "")
		admin.expect("top campaign --json", 0, `^\[\]`)
		admin.expect("admin unban ada", 0, "")
		admin.expect("top campaign --json", 0, score)

		admin.expect("admin reset-board level:2", 0, "")
		admin.expect("top campaign --json", 0, `^\[\]`)
		ada.win("3")
		admin.expect("admin purge ada", 0, "")
		s.restart(func(*arcade.Config) {})
		s.dial("ada").expect("top level:3 --json", 0, `^\[\]`)
		s.dial("ada").expect("levels --json", 0, `"id":3,[^}]*passed`)
	})
}

func TestNoWayOutOfABan(t *testing.T) {
	s := serve(t)
	admin := s.dial("admin")
	s.player("renamed").expect("name other", 0, "")
	admin.expect("admin ban renamed", 0, "Banned other")
	s.dial("renamed").expect("whoami", 1, "banned")

	gone := s.player("gone")
	gone.expect("name going", 0, "")
	gone.expect("delete-account --yes", 0, "")
	gone.expect("name again", 0, "")
	admin.expect("admin ban gone", 0, "")
	gone.expect("whoami", 1, "banned")

	admin.expect("admin ban "+ssh.FingerprintSHA256(keyOf("new").PublicKey()), 0, "")
	s.dial("new").expect("name new", 1, "banned")

	guest := s.dial("").open("blitz")
	admin.expect("admin ban "+guest.await(`guest-\d+`)[0]+" flooding", 0, "Banned 127.0.0.1/32")
	guest.await("flooding")
	s.restart(func(*arcade.Config) {})
	s.dial("").expect("top", 1, "flooding")
	s.dial("admin").expect("admin unban 127.0.0.1", 0, "")
	s.dial("").expect("top", 0, "")
	if !regexp.MustCompile(`renamed" from=renamed name=other .*address=127.0.0.1`).MatchString(s.log.String()) {
		t.Errorf("the rename is not in the log:\n%s", s.log)
	}
}

func TestNamesAndSignUpsFollowTheOperatorsRules(t *testing.T) {
	words := file(t, "words.txt", "\ufeff# ours\r\nHeck\r\n*darn* # anywhere\r\n")
	s := serve(t, func(c *arcade.Config) { c.RefusedWords = words })
	ada := s.player("checker")
	for name, why := range map[string]string{"ADMIN": "reserved", "ad_min": "reserved", "oh-HECK": "not allow", "xdarnx": "not allow"} {
		ada.expect("name "+name, 1, why)
	}
	s.dial("admin").expect("admin signups off", 0, "")
	s.restart(func(*arcade.Config) {})
	s.dial("bob").expect("name bob", 1, "paused")
	s.dial("checker").expect("name ada", 0, "")
	s.dial("admin").expect("admin signups on", 0, "")
	s.player("bob")
}

func TestAReportLeadsToAMuteAndAClosedRoom(t *testing.T) {
	s := serve(t)
	troll, admin := s.player("troll").open("versus"), s.dial("admin")
	troll.press("jj\r\r")
	code := troll.await(`join (\w{8})`)[1]
	ada := s.player("ada").open("join " + code)
	ada.await("I am ready")
	troll.press("/hello\r/rubbish\r")
	ada.await("rubbish")
	ada.press("!\r")
	ada.await("Thank you")
	admin.expect(
		"admin reports --json",
		0,
		`"from":"ada","kind":"chat","about":"troll","text":"rubbish","address":"127.0.0.1","room":"`+code+`","context":"troll: hello \| troll: rubbish"`,
	)

	admin.expect("admin mute troll", 0, "")
	troll.await("muted you")
	s.eventually(
		"the chat and the name to go",
		func() bool { return !regexp.MustCompile("rubbish|Versus: troll").MatchString(ada.String()) },
	)
	admin.expect("admin close-room "+code, 0, "")
	ada.await("has closed this room")
	admin.expect("admin status --json", 0, `"rooms":0`)
}

func TestAKeyForBackupsCanDoNothingElse(t *testing.T) {
	s := serve(t, func(c *arcade.Config) {
		file(
			t,
			c.AdminKeys,
			`restrict,command="admin backup" `+string(ssh.MarshalAuthorizedKey(keyOf("cron").PublicKey())),
		)
	})
	for _, command := range []string{"admin ban ada", "", "campaign"} {
		backup, status := s.dial("cron").run(command)
		if status != 0 || arcade.CheckBackup(strings.NewReader(backup), t.TempDir()) != nil {
			t.Errorf("%q gave %d and %.80q", command, status, backup)
		}
	}
}

func TestAContestLendsItsLevelAndCrownsAcrossARestart(t *testing.T) {
	serveLevels(t, levels(level(1, 2, "a"), level(2, 2, "b")), func(s *server, _ func(string)) {
		ada := s.player("ada")
		s.dial("admin").expect("admin contest create cup --game versus --for 1h", 1, "no solo game")
		s.dial(
			"admin",
		).expect(
			"admin contest create cup --game campaign --level 2 --starts 5m --for 10m --weekly",
			0,
			"starts in 5 min",
		)
		today := ada.open("today")
		today.await("cup.* starts in 5 min")
		time.Sleep(5*time.Minute + 3*time.Second)
		ada.win("2")
		ada.open("contest cup").await(`1st ada`)
		ada.expect("levels --json", 0, `"id":2,[^}]*locked`)
		s.restart(func(*arcade.Config) { time.Sleep(time.Hour) })
		time.Sleep(3 * time.Second)
		ada = s.dial("ada")
		ada.expect("inbox", 0, "You came 1st in the contest cup")
		ada.expect("badges --json", 0, `"id":"contest.win","name":"Crowned","done":1`)
		ada.expect("top contest:cup", 0, "ada")
		ada.expect("contests --json", 0, `"starts":"2000-01-08T00:05`)
		s.restart(func(*arcade.Config) { time.Sleep(7*24*time.Hour - time.Hour) })
		time.Sleep(3 * time.Second)
		s.dial("").expect("top contest:cup --json", 0, `^\[\]`)
	})
}

func TestADrainVoidsNoMatch(t *testing.T) {
	serveInMemory(t, func(s *server) {
		ada, _, _ := s.quickMatch("versus")
		drained := make(chan string)
		go func() {
			text, _ := s.dial("admin").run("admin drain")
			drained <- text
		}()
		ada.await("restarts soon")
		late := s.player("eve").open("arena")
		late.press("j\r")
		late.await("no new match can start")
		if text := <-drained; !strings.Contains(text, "safe to stop") {
			s.t.Error(text)
		}
		s.dial("ada").expect("export", 0, `"title":"Versus`)
	})
}

func TestNewsReachesTheWebhookAndThePage(t *testing.T) {
	posts := make(chan map[string]any, 10)
	mock := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var post map[string]any
		_ = json.NewDecoder(r.Body).Decode(&post)
		posts <- post
	}))
	t.Cleanup(mock.Close)
	welcome := file(t, "welcome.txt", "Be <b>kind</b>.\r\nHave fun.\r\n")
	s := serve(t, func(c *arcade.Config) {
		c.Webhook, c.Title, c.Welcome, c.Cabinets = mock.URL+"/secret", "Our Place", welcome, []string{
			"blitz",
			" Arena",
		}
	})
	s.dial("admin").expect("admin contest create cup --game blitz --for 1h", 0, "")
	for _, event := range []string{"contest_announced", "contest_started"} {
		if post := <-posts; post["event"] != event || post["text"] != post["content"] {
			t.Errorf("got %v", post)
		}
	}
	page := s.get(s.HTTPAddress(), "/")
	if !regexp.MustCompile(`(?s)Our Place.*Be &lt;b&gt;kind.*cup: Blitz.*ends in`).MatchString(page) ||
		strings.Contains(s.log.String(), "secret") {
		t.Errorf("got %s%s", page, s.log)
	}
	screen := s.dial("ada").open("")
	screen.await(`Our Place(?s:.*)Be <b>kind</b>\. .*\n.*Have fun`)
	screen.press("\r\r")
	screen.await("Blitz")
	s.dial("").expect("campaign", 2, "")
}

func TestScheduledBackupsAreKeptAndReplaceLiveData(t *testing.T) {
	folder := t.TempDir()
	other := file(t, filepath.Join(folder, "mine.tar.gz"), "")
	serveInMemory(t, func(s *server) {
		s.player("ada")
		time.Sleep(3*time.Hour + time.Minute)
		s.dial("admin").expect("admin metrics", 0, `backup_age_seconds 6\d\n(?s:.*)store_healthy 1`)
		s.dial("ada").expect("name later", 0, "")
		made, _ := filepath.Glob(filepath.Join(folder, "*"))
		if len(made) != 3 || made[2] != other {
			s.t.Fatalf("the folder has %v", made)
		}
		backup, _ := os.ReadFile(made[1])
		_, err := arcade.Replace(bytes.NewReader(backup), s.config.Data)
		if err == nil || !strings.Contains(err.Error(), "stop the server") {
			s.t.Errorf("under a running server: %v", err)
		}
		s.restart(func(c *arcade.Config) {
			if _, err := arcade.Replace(io.LimitReader(bytes.NewReader(backup), 999), c.Data); err == nil {
				s.t.Error("half a backup was taken")
			}
			aside, err := arcade.Replace(bytes.NewReader(backup), c.Data)
			if _, lost := os.Stat(filepath.Join(aside, "gemfall.db")); err != nil || lost != nil {
				s.t.Error(err, lost)
			}
		})
		s.dial("ada").expect("whoami", 0, "ada")
	}, func(c *arcade.Config) { c.Backups, c.BackupEvery, c.BackupKeep = folder, time.Hour, 2 })
}

func TestEverySettingReachesTheContainer(t *testing.T) {
	compose, _ := os.ReadFile("../compose.yaml")
	for _, flag := range kong.Must(new(arcade.Config), kong.DefaultEnvars("GEMFALL")).Model.Flags[1:] {
		if !bytes.Contains(compose, []byte(" "+flag.Envs[0]+":")) {
			t.Errorf("compose.yaml lacks %s", flag.Envs[0])
		}
	}
}
