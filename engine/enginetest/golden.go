package enginetest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"gemfall/engine"
)

type golden struct {
	engine.Record
	Outcome *engine.Outcome `json:"outcome"`
}

// Golden replays testdata/NAME.vN.json for every version of the rules so far
// and compares the outcomes, so that a change to the rules fails until it has a
// version of its own. If the newest version has no file, Golden has bots play
// one from config, writes it, and fails so that it gets committed.
func Golden(t *testing.T, rules engine.Rules, name string, seats int, config any) {
	t.Helper()
	for version := 1; version <= rules.Version; version++ {
		path := filepath.Join("testdata", fmt.Sprintf("%s.v%d.json", name, version))
		text, err := os.ReadFile(path)
		if os.IsNotExist(err) && version == rules.Version {
			suite{t, rules, engine.SeedOf(1), seats, config}.writeGolden(path)
			t.Fatalf("wrote %s: commit it and run the test again", path)
		}
		if err != nil {
			t.Fatal(err)
		}
		var want golden
		if err := json.Unmarshal(text, &want); err != nil {
			t.Fatal(err)
		}
		if got := replay(t, rules, text).Status().Outcome; !reflect.DeepEqual(got, want.Outcome) {
			t.Errorf("%s now ends %+v, not %+v: changed rules need a new version", path, got, want.Outcome)
		}
	}
}

func (s suite) writeGolden(path string) {
	match := s.start()
	bots := make([]engine.Bot, s.seats)
	for seat := range bots {
		bots[seat] = s.rules.NewBot(engine.Medium, engine.NewRand(engine.SeedOf(uint64(seat))))
	}
	outcome := match.PlayOut(bots, longest)
	text, err := json.Marshal(golden{match.Record(), outcome})
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o750)
	}
	if err == nil {
		err = os.WriteFile(path, append(text, '\n'), 0o600)
	}
	if err != nil {
		s.t.Fatal(err)
	}
}

// Fuzz feeds a game arbitrary moves and set-ups, which may be refused but must not panic.
func Fuzz(f *testing.F, rules engine.Rules, seats int, config any) {
	f.Helper()
	first, err := rules.Start(engine.SeedOf(1), seats, config)
	if err != nil {
		f.Fatal(err)
	}
	for _, move := range append(first.Legal(0), engine.Forfeit) {
		f.Add([]byte(first.Record().Config), move)
	}
	f.Fuzz(func(t *testing.T, config []byte, move string) {
		record := first.Record()
		record.Config = config
		match, err := rules.Rewind(record)
		if err != nil {
			return
		}
		s := suite{t: t, rules: rules, seats: seats}
		s.wander(match, 5, func(seat engine.Seat) { _, _ = match.Play(seat, move) })
		s.replays(match)
	})
}
