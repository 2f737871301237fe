package storage

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// formatVersion rises, with a migration, whenever an older build would misread
// the file. docs/maintainers/storage.md describes the format.
const formatVersion = 4

var (
	metaBucket     = []byte("meta")
	accountBucket  = []byte("accounts") // account id → Account, without the next two
	progressBucket = []byte("progress") // account id → progress
	scoreBucket    = []byte("scores")   // account id, board → packed Entry
	keyBucket      = []byte("keys")     // fingerprint → account id
	nameBucket     = []byte("names")    // name key → claim
	replayBucket   = []byte("replays")  // game id → Replay
	keeperBucket   = []byte("keepers")  // game id, 0, account id → nothing
	gameBucket     = []byte("games")    // account id, cabinet, 0 → Game without its inputs
	moveBucket     = []byte("moves")    // the same, index of the first input → chunk
	logBucket      = []byte("log")      // a rising number → the logEntry of each game that has gone on
	asideBucket    = []byte("aside")    // account id, cabinet, 0 → Aside
	mentionBucket  = []byte("mentions") // Key.Other, table, 0, the row's key → nothing
	deletedBucket  = []byte("deleted")  // account id → the replays that it has yet to release

	// Formats 1 and 2 had these, where there are tables now.
	sheetBucket, banBucket, tallyBucket = []byte("sheets"), []byte("bans"), []byte("tallies")

	coreBuckets = [][]byte{metaBucket, accountBucket, keyBucket, nameBucket, replayBucket, gameBucket, moveBucket}
	addedIn2    = [][]byte{progressBucket, scoreBucket, keeperBucket, asideBucket}
	bucketsOf   = [formatVersion + 1][][]byte{
		1: slices.Concat(coreBuckets, [][]byte{banBucket, tallyBucket}),
		2: slices.Concat(coreBuckets, addedIn2, [][]byte{banBucket, tallyBucket, sheetBucket}),
		3: slices.Concat(coreBuckets, addedIn2, [][]byte{mentionBucket, deletedBucket}),
		4: slices.Concat(coreBuckets, addedIn2, [][]byte{mentionBucket, deletedBucket, logBucket}),
	}

	versionKey = []byte("version")
	secretKey  = []byte("secret")
	probeKey   = []byte("probe")
	rewriteKey = []byte("rewrite") // free pages hold a deleted account
)

// tablePrefix starts the name of each [Table]'s bucket, which its first row makes.
const tablePrefix = "table/"

const idSize = 8

func idKey(id AccountID) []byte { return binary.BigEndian.AppendUint64(nil, uint64(id)) }

func keyID(key []byte) AccountID { return AccountID(binary.BigEndian.Uint64(key)) }

// sealed appends a checksum to a value, since bbolt keeps none.
func sealed(key, text []byte) []byte { return binary.BigEndian.AppendUint32(text, checksum(key, text)) }

func checksum(key, text []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, text)
}

func verified(key, stored []byte) ([]byte, error) {
	end := len(stored) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(stored[end:]) != checksum(key, stored[:end]) {
		return nil, damagef("record %.40q fails its checksum", key)
	}
	return stored[:end], nil
}

func decode(key, stored []byte, into any) error {
	text, err := verified(key, stored)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

func get(tx *bolt.Tx, bucket, key []byte, into any) error {
	stored := tx.Bucket(bucket).Get(key)
	if stored == nil {
		return ErrNotFound
	}
	return decode(key, stored, into)
}

// scan visits, in order, the records whose keys start with prefix. What it shows is good only within tx.
func scan(tx *bolt.Tx, bucket, prefix []byte, visit func(key, stored []byte) error) error {
	if tx.Bucket(bucket) == nil {
		return nil
	}
	cursor := tx.Bucket(bucket).Cursor()
	for key, stored := cursor.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix); key, stored = cursor.Next() {
		if err := visit(key, stored); err != nil {
			return err
		}
	}
	return nil
}

// keysOf lists up to limit keys that start with prefix, or all if limit is negative.
func keysOf(tx *bolt.Tx, bucket, prefix []byte, limit int) (keys [][]byte) {
	_ = scan(tx, bucket, prefix, func(key, _ []byte) error { // which fails only if this does
		keys = append(keys, bytes.Clone(key))
		if len(keys) == limit {
			return io.EOF
		}
		return nil
	})
	return keys
}

// each is scan for records of JSON.
func each[T any](tx *bolt.Tx, bucket, prefix []byte, visit func(key []byte, value *T) error) error {
	return scan(tx, bucket, prefix, func(key, stored []byte) error {
		value := new(T)
		if err := decode(key, stored, value); err != nil {
			return err
		}
		return visit(bytes.Clone(key), value)
	})
}

func list[T any](s *Store, bucket, prefix []byte) ([]*T, error) {
	return read(s, func(tx *bolt.Tx) (values []*T, err error) {
		err = each(tx, bucket, prefix, func(_ []byte, value *T) error {
			values = append(values, value)
			return nil
		})
		return values, err
	})
}

// read runs one query on a consistent view.
func read[T any](s *Store, query func(*bolt.Tx) (T, error)) (result T, err error) {
	err = s.db.View(func(tx *bolt.Tx) error {
		result, err = query(tx)
		return err
	})
	return result, err
}

func versionOf(tx *bolt.Tx) (version int, err error) {
	switch {
	case tx.Bucket(metaBucket) == nil:
		return 0, damagef("it holds no Gemfall data")
	case get(tx, metaBucket, versionKey, &version) != nil || version < 1:
		return 0, damagef("its format version is unreadable")
	case version > formatVersion:
		return 0, fmt.Errorf(
			"it was written by a newer Gemfall (format %d; this build reads up to %d)",
			version,
			formatVersion,
		)
	}
	return version, nil
}
