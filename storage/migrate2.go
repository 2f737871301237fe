package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

// toFormat2 splits each account into its identity, its progress and a row for
// each score; gives the keepers of replays rows too; and files unfinished games by cabinet.
func toFormat2(from *bolt.Tx, to *builder) error {
	converters := map[string]func(key, text []byte) error{
		string(accountBucket): func(_, text []byte) error {
			var a Account
			if err := json.Unmarshal(text, &a); err != nil {
				return err
			}
			for board, score := range a.Scores {
				score.At = scoreTime(from, &a, score)
				to.putRaw(scoreBucket, scoreKey(a.ID, board), packScore(score))
			}
			return to.putAccount(&a)
		},
		string(replayBucket): func(key, text []byte) error {
			var replay struct{ Keepers []AccountID }
			err := json.Unmarshal(text, &replay)
			for _, keeper := range replay.Keepers {
				to.keep(string(key), idKey(keeper))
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
func scoreTime(from *bolt.Tx, a *Account, score Score) time.Time {
	if i := slices.IndexFunc(a.Recent, func(s Summary) bool { return s.Replay == score.Replay || score.Replay == "" }); i >= 0 {
		return a.Recent[i].Ended
	}
	var replay struct {
		Started time.Time
		Record  struct{ End int64 }
	}
	if score.Replay != "" && get(from, replayBucket, []byte(score.Replay), &replay) == nil {
		return replay.Started.Add(time.Duration(replay.Record.End) * time.Millisecond)
	}
	return a.Created
}
