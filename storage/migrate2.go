package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

// summary2 and progress2 are as formats 1 and 2 had them, with titles in English.
type summary2 struct {
	Summary
	Title string `json:"title"`
}

type progress2 struct {
	progress
	Recent []summary2 `json:"recent,omitempty"`
}

// toFormat2 splits each account into its identity, its progress and a row for
// each score; gives the keepers of replays rows too; and files unfinished games by cabinet.
func toFormat2(from *bolt.Tx, to *builder) error {
	converters := map[string]func(key, text []byte) error{
		string(accountBucket): func(_, text []byte) error {
			var a struct {
				Account
				Recent []summary2 `json:"recent"`
			}
			if err := json.Unmarshal(text, &a); err != nil {
				return err
			}
			for board, score := range a.Scores {
				score.At = scoreTime(from, a.Recent, a.Created, score)
				to.putRaw(scoreBucket, scoreKey(a.ID, board), packScore(score))
			}
			to.putAccount(&a.Account)
			kept := progress{Revision: a.Revision, Played: a.Played, Saves: a.Saves, Rivals: a.Rivals}
			to.put(progressBucket, idKey(a.ID), progress2{kept, a.Recent})
			return nil
		},
		string(replayBucket): func(key, text []byte) error {
			var replay struct{ Keepers []AccountID }
			err := json.Unmarshal(text, &replay)
			for _, keeper := range replay.Keepers {
				to.putRaw(keeperBucket, keeperKey(string(key), keeper), nil)
			}
			// The keepers came last, and the rest of the text stays as it is.
			if end := bytes.LastIndex(text, []byte(`,"keepers":`)); end >= 0 {
				text = slices.Concat(text[:end], []byte("}"))
			}
			to.putRaw(replayBucket, key, bytes.Clone(text))
			return err
		},
		string(gameBucket): func(key, text []byte) error {
			var game Game
			err := json.Unmarshal(text, &game)
			to.putRaw(gameBucket, gameKey(keyID(key), game.Cabinet), bytes.Clone(text))
			return err
		},
		string(moveBucket): func(key, text []byte) error {
			var game Game
			err := get(from, gameBucket, key[:idSize], &game)
			to.putRaw(moveBucket, append(gameKey(keyID(key), game.Cabinet), key[idSize:]...), bytes.Clone(text))
			return err
		},
	}
	var err error
	for _, bucket := range bucketsOf[1] {
		err = errors.Join(err, to.carry(from, bucket, converters[string(bucket)]))
	}
	return err
}

// scoreTime is when a score's game ended. Format 1 did not say when a total was
// reached, so that gets the time of the account's last game.
func scoreTime(from *bolt.Tx, recent []summary2, created time.Time, score Entry) time.Time {
	for _, game := range recent {
		if game.Replay == score.Replay || score.Replay == "" {
			return game.Ended
		}
	}
	var replay struct {
		Started time.Time
		Record  struct{ End int64 }
	}
	if score.Replay != "" && get(from, replayBucket, []byte(score.Replay), &replay) == nil {
		return replay.Started.Add(time.Duration(replay.Record.End) * time.Millisecond)
	}
	return created
}
