//go:build unix

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"gemfall/arcade"
)

var record = flag.String("record", "", "folder under testdata to fill with this release's fixtures; takes a few minutes")

// answers maps "NAME COMMAND" to what the release answered.
type answers map[string]any

func must(t *testing.T, err error) {
	if t.Helper(); err != nil {
		t.Fatal(err)
	}
}

// TestEarlierReleasesOpenWhole must pass with the fixtures as they are: never record a released folder again.
func TestEarlierReleasesOpenWhole(t *testing.T) {
	t.Parallel()
	releases, _ := filepath.Glob("testdata/release*")
	if len(releases) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, release := range releases {
		read := func(name string) []byte {
			content, err := os.ReadFile(filepath.Join(release, name))
			must(t, err)
			return content
		}
		zipped, err := gzip.NewReader(bytes.NewReader(read("gemfall.db.gz")))
		must(t, err)
		database, err := io.ReadAll(zipped)
		folder := t.TempDir()
		must(t, errors.Join(err, os.WriteFile(filepath.Join(folder, "gemfall.db"), database, 0o600)))
		server := start(t, folder, "--data=.")

		var want answers
		must(t, json.Unmarshal(read("answers.json"), &want))
		for question, answer := range want {
			var got any
			name, command, _ := strings.Cut(question, " ")
			if server.ask(t, name, command, &got); !holds(got, answer) {
				t.Errorf("%s, %s:\ngot  %v\nwant %v", release, question, got, answer)
			}
		}
		replays, _ := filepath.Glob(filepath.Join(release, "replays", "*.json"))
		for _, path := range replays {
			if _, err := arcade.Verify(bytes.NewReader(read(filepath.Join("replays", filepath.Base(path))))); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
		client, err := dial(server.SSH, "ada")
		must(t, err)
		v, err := view(client, "")
		must(t, err)
		_, err = v.press("\r", `Level 1(?s:.*)Score +[1-9]`)
		must(t, errors.Join(err, client.Close()))
	}
}

// holds reports whether got has all that want has. Later releases may add fields.
func holds(got, want any) bool {
	if lapsed(want) {
		return true
	}
	switch want := want.(type) {
	case map[string]any:
		fields, ok := got.(map[string]any)
		for name, value := range want {
			ok = ok && holds(fields[name], value)
		}
		return ok
	case []any:
		items, ok := got.([]any)
		for i, value := range want {
			ok = ok && i < len(items) && holds(items[i], value)
		}
		return ok
	}
	return got == want
}

// lapsed reports whether something was to be kept only until a time that has passed, as a week's score is.
func lapsed(kept any) bool {
	switch kept := kept.(type) {
	case map[string]any:
		until, err := time.Parse(time.RFC3339, fmt.Sprint(kept["until"]))
		return err == nil && until.Before(time.Now())
	case []any:
		return len(kept) > 0 && lapsed(kept[len(kept)-1])
	}
	return false
}

func TestRecordRelease(t *testing.T) {
	if *record == "" {
		t.Skip("give -record NAME to make a release's fixtures")
	}
	folder, into := t.TempDir(), filepath.Join("testdata", *record)
	must(t, errors.Join(os.Mkdir(into, 0o750), os.Mkdir(filepath.Join(into, "replays"), 0o750)))
	server := start(t, folder)
	questions := []string{"ada export", "laptop whoami", "cheat export", "admin admin levels", "ada top level:1", "ada top level:1 --bots"}
	questions = append(questions, "friend export", "zen export", "ada contests", "admin admin bans")
	var bots sync.WaitGroup
	for _, game := range []string{"campaign", "blitz", "puzzle", "versus", "quest", "duel", "stack", "arena"} {
		questions = append(questions, game+" export", "ada top --bots "+game)
		bots.Go(func() { recordBot(t, server, game, filepath.Join(into, "replays", game+".json")) })
	}
	recordPeople(t, server)
	recordCommunity(t, server)
	bots.Wait()

	want := answers{}
	for _, question := range questions {
		var answer any
		name, command, _ := strings.Cut(question, " ")
		server.ask(t, name, command, &answer)
		if export, ok := answer.(map[string]any); ok { // these two depend on the day
			delete(export, "tasks")
			delete(export, "challenges")
		}
		want[question] = answer
	}
	must(t, server.stop(os.Interrupt))
	text, _ := json.Marshal(want)
	database, err := os.ReadFile(filepath.Join(folder, "data", "gemfall.db"))
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = zipper.Write(database)
	must(t, errors.Join(err, zipper.Close(), os.WriteFile(filepath.Join(into, "gemfall.db.gz"), zipped.Bytes(), 0o600),
		os.WriteFile(filepath.Join(into, "answers.json"), text, 0o600)))
}

func newBot(t *testing.T, server *process, game string) (*ssh.Client, error) {
	server.ask(t, game, "name "+game+"-bot", nil)
	server.ask(t, game, "bot enable", nil)
	return dial(server.SSH, game)
}

// recordBot has a bot play a game once or, where losing is quick, until it wins.
func recordBot(t *testing.T, server *process, game, path string) {
	client, err := newBot(t, server, game)
	var result message
	for rng := rand.New(rand.NewPCG(1, 1)); err == nil && (result.Replay == "" || (game == "stack" || game == "puzzle") && !result.Won); {
		result, err = playBot(client, game, rng)
	}
	var replay json.RawMessage
	server.ask(t, game, "replay "+result.Replay, &replay)
	if err := errors.Join(err, os.WriteFile(path, replay, 0o600)); err != nil {
		t.Error(err)
	}
}

// recordPeople leaves a renamed account with two keys, a setting, a loss and an unfinished game, and a banned one.
func recordPeople(t *testing.T, server *process) {
	var link struct{ Code string }
	server.ask(t, "ada", "name Ada", nil)
	server.ask(t, "ada", "name José李", nil)
	server.ask(t, "ada", "link", &link)
	server.ask(t, "laptop", "link "+link.Code, nil)
	server.ask(t, "cheat", "name cheat", nil)
	server.ask(t, "admin", "admin ban cheat a fixture", nil)
	client, err := dial(server.SSH, "ada")
	must(t, err)
	defer client.Close()
	for _, visit := range [][]string{{"", "sj\r", "< on >"}, {"campaign 1", "pqy", "enter play"}, {"campaign 1", "p", "Paused"}} {
		v, err := view(client, visit[0])
		must(t, err)
		if visit[0] != "" {
			_, err = v.press("", "esc start")
			must(t, err)
			lesson, err := v.press("\r", `Press (.) to swap`)
			must(t, err)
			visit[1] = lesson[1] + visit[1]
		}
		_, err = v.press(visit[1], visit[2])
		must(t, err)
	}
}

// recordCommunity leaves a follower with a block, a race and its letter, a contest and a stretch of Zen.
func recordCommunity(t *testing.T, server *process) {
	var best []struct{ Replay string }
	server.ask(t, "friend", "name friend", nil)
	server.ask(t, "friend", "follow José李", nil)
	server.ask(t, "friend", "block cheat", nil)
	server.ask(t, "ada", "top level:1", &best)
	server.ask(t, "ada", "challenge "+best[0].Replay+" friend", nil)
	server.ask(t, "admin", "admin contest create someday --game blitz --starts 2099-01-01T00:00 --for 1h", nil)
	client, err := newBot(t, server, "zen")
	must(t, err)
	_, err = playBot(client, "zen", rand.New(rand.NewPCG(1, 1)))
	must(t, errors.Join(err, client.Close()))
}
