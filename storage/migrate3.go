package storage

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"

	"gemfall/engine"
)

// upgrade3 turns format 2 into format 3. Levels come to be known by pack, id and
// edition, English becomes ids, and sheets, bans and tallies become tables. It names
// those tables and their fields itself, so that it stays right when their owners change.
type upgrade3 struct {
	from *bolt.Tx
	to   *builder
	// games has what the other records need of each replay.
	games map[string]game2
	// levels has what each key of format 2's scores turned out to hold.
	levels map[string]Level
	// served has the key that each board had last.
	served map[string]string
	// editions lists those of each level, oldest first.
	editions map[string][]seenEdition
}

type game2 struct {
	cabinet, seed string
	level         Level
	practice      bool
}

func toFormat3(from *bolt.Tx, to *builder) error {
	u := &upgrade3{
		from:     from,
		to:       to,
		games:    map[string]game2{},
		levels:   map[string]Level{},
		editions: map[string][]seenEdition{},
	}
	// Each step needs what those before it have found or written.
	steps := []struct {
		bucket  []byte
		convert func(key, text []byte) error
	}{
		{metaBucket, nil},
		{accountBucket, nil},
		{keyBucket, nil},
		{nameBucket, nil},
		{moveBucket, nil},
		{replayBucket, u.game(replayBucket)},
		{gameBucket, u.game(gameBucket)},
		{asideBucket, u.game(asideBucket)},
		{keeperBucket, u.keeper},
		{progressBucket, u.progress},
		{scoreBucket, u.learnLevel},
		{scoreBucket, u.score},
		{banBucket, u.ban},
		{tallyBucket, u.tally},
		{sheetBucket, u.sheet},
	}
	for _, step := range steps {
		if err := to.carry(from, step.bucket, step.convert); err != nil {
			return err
		}
	}
	u.writeEditions()
	return nil
}

// game rewrites a game's plan and outcome, and leaves its record's bytes as they are.
func (u *upgrade3) game(bucket []byte) func(key, text []byte) error {
	return func(key, text []byte) error {
		var game struct {
			Game
			Record  json.RawMessage `json:"record"`
			Outcome *Outcome        `json:"outcome,omitempty"`
			Why     string          `json:"why,omitempty"`
		}
		var record struct {
			Seed   string
			Config json.RawMessage
		}
		var plan map[string]any
		err := json.Unmarshal(text, &game)
		if err = errors.Join(err, json.Unmarshal(game.Record, &record), json.Unmarshal(game.Plan, &plan)); err != nil {
			return err
		}
		found := game2{cabinet: game.Cabinet, seed: record.Seed, practice: plan["retry"] != nil}
		if board, _ := plan["board"].(string); isLevelBoard(board) || plan["lent"] != nil {
			found.level, _ = u.to.levels.Played(game.Cabinet, record.Config)
		}
		if plan != nil {
			convertPlan(plan, found.level)
		}
		if game.Outcome != nil {
			var reason engine.Reason
			err = reason.UnmarshalText([]byte(game.Outcome.Reason))
			game.Outcome.Reason = string(reason)
			u.games[game.ID] = found
		}
		game.Plan, _ = json.Marshal(plan) // it came from JSON
		u.to.put(bucket, key, game)
		return err
	}
}

func convertPlan(plan map[string]any, level Level) {
	for _, field := range []string{"title", "stake", "again"} {
		if english, ok := plan[field].(string); ok {
			plan[field] = messageOf(english)
		}
	}
	delete(plan, "edition")
	if level != (Level{}) {
		plan["content"] = level
	}
}

// keeper leaves out the races, whose runs become scores and so keep their own replays.
func (u *upgrade3) keeper(key, _ []byte) error {
	if _, keeper, _ := bytes.Cut(key, []byte{0}); !bytes.HasPrefix(keeper, []byte("race/")) {
		u.to.putRaw(keeperBucket, key, nil)
	}
	return nil
}

func (u *upgrade3) progress(key, text []byte) error {
	var old progress2
	err := json.Unmarshal(text, &old)
	for _, played := range old.Recent {
		summary, game := played.Summary, u.games[played.Replay]
		summary.Title, summary.Cabinet = messageOf(played.Title), game.cabinet
		if game.practice { // it was played on from a record, perhaps someone else's
			summary.Result = "practice"
		}
		old.progress.Recent = append(old.progress.Recent, summary)
		if game.cabinet != "" && !slices.Contains(old.Cabinets, game.cabinet) {
			old.Cabinets = append(old.Cabinets, game.cabinet)
		}
	}
	u.to.put(progressBucket, key, old.progress)
	return err
}

func (u *upgrade3) ban(key, text []byte) error {
	var ban struct{ Until time.Time }
	err := json.Unmarshal(text, &ban)
	u.to.putRow([]byte(tablePrefix+"bans"), Key{Name: string(key)}, text, ban.Until)
	return err
}

// tally goes to the edition that was served last, which format 2 could not tell from the others.
func (u *upgrade3) tally(key, text []byte) error {
	var tally map[string]any
	if err := json.Unmarshal(text, &tally); err != nil {
		return err
	}
	game, name, _ := strings.Cut(string(key), "/")
	tally["game"], tally["level"] = game, name
	rowName := string(key)
	series := map[string]string{"campaign": "level:", "stack": "stack:"}[game]
	if board := series + name; isLevelBoard(board) {
		level := u.levelOf(cmp.Or(u.lastServed(board), board))
		tally["content"], rowName = level, level.BoardKey()
	}
	u.putRow("tallies", Key{Name: rowName}, tally, time.Time{})
	return nil
}

// putRow leaves out what is about an account that is gone.
func (u *upgrade3) putRow(table string, key Key, value any, until time.Time) {
	if u.to.stands(key) {
		NewTable[any](table).PutUntil(&u.to.Tx, key, value, until)
	}
}
