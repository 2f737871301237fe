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
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"gemfall/arcade"
)

var record = flag.String(
	"record",
	"",
	"folder under testdata to fill with this release's fixtures; takes a few minutes",
)

// answers maps "NAME COMMAND" to what the release answered.
type answers map[string]any

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) []byte {
	content, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return content
}

// upgrade serves a fixture's database, and checks that it answers as the release did.
func upgrade(t *testing.T, fixture string) *process {
	zipped, err := gzip.NewReader(bytes.NewReader(read(t, fixture, "gemfall.db.gz")))
	must(t, err)
	database, err := io.ReadAll(zipped)
	folder := t.TempDir()
	must(t, errors.Join(err, os.WriteFile(filepath.Join(folder, "gemfall.db"), database, 0o600)))
	server := start(t, folder, "--data=.", "--input-rate=100000")

	var want answers
	must(t, json.Unmarshal(read(t, fixture, "answers.json"), &want))
	for question, answer := range want {
		var got any
		if filepath.Base(fixture) == "release1" { // level 1 has had another target since
			question = strings.Replace(question, "level:1", "level:1@1", 1)
		}
		name, command, _ := strings.Cut(question, " ")
		server.ask(t, name, command, &got)
		if where := lacks(lasting(got), lasting(answer)); where != "" {
			t.Errorf("%s, %s: %s", fixture, question, where)
		}
	}
	return server
}

// The fixture is of format 2. Its player has won levels 1 to 4, of which 2 and 4 have since been
// rebuilt, and has begun 2 again.
func TestRebuiltLevelsTakeNothingAway(t *testing.T) {
	t.Parallel()
	server := upgrade(t, "testdata/campaign2")
	var rows, old []struct{ Replay string }
	server.ask(t, "veteran", "top level:2 --bots", &rows)
	server.ask(t, "veteran", "top level:2@1 --bots", &old)
	if len(rows) != 0 {
		t.Errorf("a rebuilt level's board has %v", rows)
	}
	var badges []struct {
		ID         string
		Done, Need int
	}
	server.ask(t, "veteran", "badges", &badges)
	for _, badge := range badges {
		if slices.Contains([]string{"campaign.cascade", "campaign.first", "campaign.combo"}, badge.ID) &&
			badge.Done < badge.Need {
			t.Errorf("%s was taken away", badge.ID)
		}
	}

	var race struct{ Code string }
	server.ask(t, "veteran", "challenge "+old[0].Replay, &race)
	client, err := dial(server.SSH, "veteran")
	must(t, err)
	defer client.Close()
	v, err := view(client, "resume campaign")
	must(t, err)
	_, err = v.press("", `Market Day(?s:.*)90 seconds`)
	must(t, err)
	run, err := playBot(client, "race "+race.Code, rand.New(rand.NewPCG(1, 1)))
	must(t, err)
	var ghost, replay struct {
		Version int
		Config  any
	}
	server.ask(t, "veteran", "replay "+old[0].Replay, &ghost)
	server.ask(t, "veteran", "replay "+run.Replay, &replay)
	if ghost.Version != 2 || !reflect.DeepEqual(ghost, replay) {
		t.Errorf("the ghost played %v, and the run %v", ghost, replay)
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
		server := upgrade(t, release)
		replays, _ := filepath.Glob(filepath.Join(release, "replays", "*.json"))
		for _, path := range replays {
			if _, err := arcade.Verify(bytes.NewReader(read(t, path))); err != nil {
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

// lasting keeps of an answer what holds on any day and in any release. Races and the week's contest
// end, and the order and wording of badges can change.
func lasting(answer any) any {
	if list, ok := answer.([]any); ok {
		return slices.DeleteFunc(list, func(item any) bool { return item.(map[string]any)["name"] == "weekly" })
	}
	export, _ := answer.(map[string]any)
	if account, ok := export["account"].(map[string]any); ok {
		scores, _ := account["scores"].(map[string]any)
		maps.DeleteFunc(scores, func(board string, _ any) bool { return strings.HasPrefix(board, "race:") })
		tables, _ := export["tables"].(map[string]any)
		delete(tables, "races-made")
		delete(tables, "first-runs")
		delete(account, "revision")
	}
	if badges, ok := export["badges"].([]any); ok {
		done := map[string]any{}
		for _, badge := range badges {
			fields := badge.(map[string]any)
			done[fmt.Sprint(fields["id"])] = fields["done"]
		}
		export["badges"] = done
	}
	return answer
}

// lacks says what want has and got does not, if anything. Later releases may add fields.
func lacks(got, want any) (where string) {
	if lapsed(want) {
		return ""
	}
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if inner := lacks(fields[name], value); inner != "" {
				where += "." + name + inner
			}
		}
	case []any:
		items, _ := got.([]any)
		items = append(items, make([]any, len(want))...)
		for i, value := range want {
			if inner := lacks(items[i], value); inner != "" {
				where += fmt.Sprint("[", i, "]", inner)
			}
		}
	default:
		if got != want {
			where = fmt.Sprintf(" is %v, want %v; ", got, want)
		}
	}
	return where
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
	questions := []string{
		"ada export",
		"laptop whoami",
		"cheat export",
		"admin admin levels",
		"ada top level:1",
		"ada top level:1 --bots",
	}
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
