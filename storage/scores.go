package storage

import (
	"encoding/binary"
	"strings"
	"time"

	bolt "go.etcd.io/bbolt"
)

// A score is a row of its own, in binary, because every start reads them all.

func scoreKey(id AccountID, board string) []byte { return append(idKey(id), board...) }

func seconds(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.Unix()
}

func moment(seconds int64) time.Time {
	if seconds == 0 {
		return time.Time{}
	}
	return time.Unix(seconds, 0).UTC()
}

// struck follows the numbers of a row that is off its board. No replay's id starts with it.
const struck = "-"

func packScore(s Entry) (row []byte) {
	numbers := [...]int64{
		int64(s.Tier), int64(s.Points), int64(s.Stars), int64(s.Order),
		seconds(s.At), seconds(s.Until), int64(s.Until.Nanosecond()),
	}
	for _, n := range numbers {
		row = binary.AppendVarint(row, n)
	}
	if s.Struck {
		row = append(row, struck...)
	}
	return append(row, s.Replay...)
}

func unpackScore(key, stored []byte) (Entry, error) {
	row, err := verified(key, stored)
	if err != nil {
		return Entry{}, err
	}
	return unpackRow(key, row)
}

func unpackRow(key, row []byte) (Entry, error) {
	var n [7]int64
	for i := range n {
		value, size := binary.Varint(row)
		if size <= 0 {
			return Entry{}, damagef("score %q is cut short", key)
		}
		n[i], row = value, row[size:]
	}
	replay, isStruck := strings.CutPrefix(string(row), struck)
	return Entry{
		Score:  Score{Tier: int(n[0]), Points: int(n[1]), Stars: int(n[2])},
		Order:  uint64(n[3]),
		At:     moment(n[4]),
		Until:  moment(n[5]).Add(time.Duration(n[6])),
		Replay: replay,
		Struck: isStruck,
	}, nil
}

// eachScore visits the scores whose keys start with prefix.
func eachScore(tx *bolt.Tx, prefix []byte, visit func(id AccountID, board []byte, s Entry)) error {
	return scan(tx, scoreBucket, prefix, func(key, stored []byte) error {
		score, err := unpackScore(key, stored)
		if err == nil {
			visit(keyID(key), key[idSize:], score)
		}
		return err
	})
}

// saveScores writes the rows that differ. A score that has not moved keeps its order and its time.
func (tx *Tx) saveScores(before, after *Account) (err error) {
	for board := range before.Scores {
		if _, kept := after.Scores[board]; !kept {
			tx.delete(scoreBucket, scoreKey(after.ID, board))
		}
	}
	for board, score := range after.Scores {
		old, had := before.Scores[board]
		if had && old.Tier == score.Tier && old.Points == score.Points && old.Struck == score.Struck {
			score.Order, score.At = old.Order, old.At
		} else if score.Order, err = tx.bolt.Bucket(metaBucket).NextSequence(); err != nil {
			return err
		}
		score.At = moment(seconds(score.At))
		after.Scores[board] = score
		if score != old {
			tx.putRaw(scoreBucket, scoreKey(after.ID, board), packScore(score))
		}
	}
	return nil
}
